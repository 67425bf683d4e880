"""A hand as the table draws it: already decided and worded."""
