"""The screens of the top bar, and their pages."""
