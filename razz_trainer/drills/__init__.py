"""One module a skill: make a question, and explain its answer."""
