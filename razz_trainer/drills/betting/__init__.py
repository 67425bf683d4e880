"""Drills on who acts, and what they may bet."""
