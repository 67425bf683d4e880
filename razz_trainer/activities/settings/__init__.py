"""The app's settings, and the copies of the user's data that Settings offers."""
