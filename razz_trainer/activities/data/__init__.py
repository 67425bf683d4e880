"""The user's data as a whole, for every screen and command: opening it, its troubles, its jobs."""
