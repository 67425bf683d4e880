"""Open the user's data, report its problems, and make the jobs that work on all of it."""
