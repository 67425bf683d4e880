"""Heads-up sixth and seventh street, solved over every holding."""
