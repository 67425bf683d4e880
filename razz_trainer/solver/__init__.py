"""One solver for every street and any number of players."""
