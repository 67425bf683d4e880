"""What to learn next: the schedule, levels, exams and lessons."""
