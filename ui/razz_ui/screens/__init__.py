"""One folder for each screen, named as its activity is."""
