"""The parts of the tour. Each uses some screens, and stops at whatever there is to see."""
