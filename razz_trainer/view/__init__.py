"""What one seat sees, as plain data for bots and the table."""
