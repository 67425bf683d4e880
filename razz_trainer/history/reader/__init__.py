"""Reading files of hand histories, one checked hand at a time."""
