"""The coach's advice and the solver's solutions in words."""
