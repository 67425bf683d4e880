"""Drills that ask for a play or an estimate."""
