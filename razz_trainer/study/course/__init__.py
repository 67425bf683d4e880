"""What to study next: the schedule, levels, placement and the exam."""
