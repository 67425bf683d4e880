"""An exact judge of fifth-street play. It shares no code with the solver that it measures."""
