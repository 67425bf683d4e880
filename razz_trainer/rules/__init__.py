"""The rules of Razz. Rule numbers are those of docs/rules.md."""
