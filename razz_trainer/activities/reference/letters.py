"""Text without its case and accents, for sorting and searching."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Strip case and accents. Each letter keeps its index, so a match applies to the original."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower() for letter in text)
