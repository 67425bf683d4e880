"""Play: a practice table against bots."""
