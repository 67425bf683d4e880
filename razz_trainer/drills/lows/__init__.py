"""Drills on reading and comparing lows."""
