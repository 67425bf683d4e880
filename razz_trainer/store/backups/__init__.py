"""Backups, restores, resets and repairs."""
