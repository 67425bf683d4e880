"""Reference: the rules, the glossary, their search, and the sheet to print."""
