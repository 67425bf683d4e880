"""Text without its case and accents, for sorting and searching."""

import unicodedata


def folded(text: str) -> str:
    """Text without case and accents. Each letter keeps its place, so matches carry over."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower() for letter in text)
