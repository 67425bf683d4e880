"""Build hands to order, for questions, lessons and set deals."""
