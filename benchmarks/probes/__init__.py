"""What the benchmarks start in a process of its own, and the means to time it."""
