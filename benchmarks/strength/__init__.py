"""How well a player plays: what it loses to a best response, and what it wins in matches."""
