"""Progress: accuracy and speed over time."""
