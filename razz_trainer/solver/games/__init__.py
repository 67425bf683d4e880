"""A problem in arrays: the sequences of plays, and what each end pays."""
