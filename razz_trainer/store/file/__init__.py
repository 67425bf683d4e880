"""The SQLite file: its tables, and opening and writing it safely."""
