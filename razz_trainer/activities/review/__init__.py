"""Review: stored hands, their import and export, and the replayer."""
