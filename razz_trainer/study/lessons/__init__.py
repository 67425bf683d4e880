"""The lessons: their files, their tables and their tasks."""
