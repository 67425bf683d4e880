"""What the poker rooms' formats share."""
