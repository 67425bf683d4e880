"""A hand as the table draws it, worded."""
