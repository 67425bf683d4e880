"""How a learner stands in the course, for every screen that shows it."""
