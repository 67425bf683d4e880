"""The coach: advice on a turn, and a verdict on the play that was made."""
