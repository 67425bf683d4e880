"""Long work: the runner, its progress dialog, and the daily backup."""
