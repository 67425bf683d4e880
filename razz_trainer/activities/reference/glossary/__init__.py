"""The words of the game: their entries, and finding them in any text."""
