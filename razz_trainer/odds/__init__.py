"""Ranges and equity. Suits never matter to a result, so all here is in ranks."""
