"""How to play: the bots, the coach, and the arena that compares bots."""
