"""What a screen drives: each takes a click, asks the rules, and gives a snapshot to draw."""
