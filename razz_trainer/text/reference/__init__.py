"""The rules reference: its chapters, and the sheet to print."""
