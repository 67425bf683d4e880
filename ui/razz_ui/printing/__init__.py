"""Documents for paper and PDF."""
