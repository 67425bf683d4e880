"""The sentences of each drill."""
