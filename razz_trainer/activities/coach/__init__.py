"""The coach's notes and the solution view, which Play, Review and Odds share."""
