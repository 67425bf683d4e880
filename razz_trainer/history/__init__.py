"""The record of a hand, and the formats that hold one."""
