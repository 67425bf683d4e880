"""Drills on the dealer's procedure."""
