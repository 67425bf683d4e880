"""A learner's record: answers, schedule, lessons and exams."""
