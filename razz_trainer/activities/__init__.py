"""The logic behind each screen: it takes the user's input, and returns a snapshot to draw."""
