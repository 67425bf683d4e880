"""The `razz` command."""
