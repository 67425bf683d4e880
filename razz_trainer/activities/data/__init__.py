"""Exporting, backing up, restoring and repairing the user's data."""
