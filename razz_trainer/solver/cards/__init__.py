"""The holdings of a problem: how they stand in each other's way, and how they end."""
