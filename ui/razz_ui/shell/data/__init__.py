"""The window's side of the user's data: the banner, the dialogs, and closing with work unsaved."""
