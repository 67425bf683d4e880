"""Playing a hand: which steps are legal, and what each one does."""
