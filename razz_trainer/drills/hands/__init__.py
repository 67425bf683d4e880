"""Drills that follow a whole hand."""
