"""Drills on reading boards and prices."""
