"""A learner's hands, with their marks and the coach's verdicts."""
