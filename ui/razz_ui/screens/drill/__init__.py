"""The Drill screen."""
