"""Widgets about poker that several screens use."""
