"""Razz Trainer's core."""

__version__ = "0.1.0"
