"""The fitted values, which stand for the betting on later streets."""
