"""Building a hand that shows something, for a question, a lesson or a set deal."""
