"""The SVG pictures of cards, chips and portraits."""

import re
from functools import cache

from PySide6.QtSvg import QSvgRenderer

import razz_resources


@cache
def art(name: str, ink: str = "") -> QSvgRenderer:
    """The cached renderer of an SVG picture.

    `ink` replaces the colour of a card's rank and suit.
    """
    source = (razz_resources.ROOT / "art" / f"{name}.svg").read_text(encoding="utf-8")
    if ink:
        source = re.sub(r' color="#\w+"', f' color="{ink}"', source)
    return QSvgRenderer(source.encode())


@cache
def portrait(name: str) -> QSvgRenderer:
    return QSvgRenderer((razz_resources.ROOT / "portraits" / f"{name}.svg").read_bytes())
