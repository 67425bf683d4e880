"""The main window, its menus and the job runner, and what every page is given."""
