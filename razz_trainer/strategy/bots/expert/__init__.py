"""The expert bot, whose estimates the coach uses too."""
