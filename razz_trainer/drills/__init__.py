"""One file for each drill, in the folder of its group. `skills` lists them."""
