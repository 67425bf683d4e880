"""Today: the day's run, the placement test, and how the learner stands."""
