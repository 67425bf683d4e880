"""Drill: a run of questions. Today and the exam use it too."""
