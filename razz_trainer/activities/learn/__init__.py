"""Learn: the list of lessons, and stepping through one."""
