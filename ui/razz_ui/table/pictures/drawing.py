"""For the screens that do not yet import from `design.strokes` and `signs`."""

from razz_ui.design.strokes import edge, fill, grown, shade, shadow
from razz_ui.table.pictures.signs import badge

__all__ = ["badge", "edge", "fill", "grown", "shade", "shadow"]
