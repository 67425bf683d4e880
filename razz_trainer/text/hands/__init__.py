"""Recorded hands in words."""
