"""One file for each format of hand history. `registry` lists the rooms."""
