"""What the play says of each player: their range in this hand, and their style over many."""
