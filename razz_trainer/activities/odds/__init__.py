"""Odds: a typed spot, and its figures."""
