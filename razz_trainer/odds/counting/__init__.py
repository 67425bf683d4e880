"""Exact counts of how a spot ends."""
