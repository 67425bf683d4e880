"""Exam: the timed exam and the sprints."""
