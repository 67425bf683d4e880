"""The window. It draws what the core tells it, and decides nothing about poker."""
