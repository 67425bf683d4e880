"""Makes the solver's fitted values afresh: see docs/develop/fitting.md."""
