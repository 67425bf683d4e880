"""The Odds screen."""
