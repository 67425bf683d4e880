"""Text without its case and accents, for sorting and searching."""

import unicodedata


def folded(text: str) -> str:
    """Each letter keeps its place, so a match in the result is a match in `text`."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower() for letter in text)
