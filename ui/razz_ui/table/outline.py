"""The table's shape, and the scale of its lettering."""

import math
from dataclasses import dataclass

from razz_ui.table.geometry import Box

# The widget in which lettering is just as large as the text around it.
BASE_WIDTH, BASE_HEIGHT = 724, 500
SQUAREST, WIDEST = 1.25, 2.3
ROUNDNESS = 0.33  # the radius of the corners, as a share of the height


@dataclass(frozen=True, slots=True)
class Outline:
    room: Box  # everything stays inside it
    rail: Box  # the middle line of the rail
    radius: float  # of that line's corners
    half_rail: float

    def sag(self, x: float, inset: float = 0) -> float:
        """How far from the rail's straight run a line `inset` inside it is, this far across."""
        past = max(abs(x - self.rail.x) - (self.rail.width / 2 - self.radius), 0)
        return self.radius - math.sqrt(max((self.radius - inset) ** 2 - past**2, 0))

    @property
    def clearance(self) -> float:
        """How far cards and chips stay from the middle of the rail."""
        return 1.6 * self.half_rail

    def on_felt(self, box: Box) -> bool:
        rail = self.rail
        across = max(rail.x - box.left, box.right - rail.x) - rail.width / 2 + self.radius
        down = max(rail.y - box.top, box.bottom - rail.y) - rail.height / 2 + self.radius
        return math.hypot(max(across, 0), max(down, 0)) <= self.radius - self.clearance + 1e-6

    def bearing(self, box: Box) -> float:
        """The angle of a box around the table, clockwise from the bottom centre."""
        return math.atan2(self.rail.x - box.x, box.y - self.rail.y) % math.tau

    def on_rail(self, bearing: float) -> tuple[float, float]:
        across, down = abs(math.sin(bearing)), abs(math.cos(bearing))
        half_width, half_height = self.rail.width / 2, self.rail.height / 2
        reach = 1 / max(across / half_width, down / half_height)
        corner_x, corner_y = half_width - self.radius, half_height - self.radius
        if reach * across > corner_x and reach * down > corner_y:
            along = across * corner_x + down * corner_y
            reach = along + math.sqrt(along**2 - corner_x**2 - corner_y**2 + self.radius**2)
        return self.rail.x - reach * math.sin(bearing), self.rail.y + reach * math.cos(bearing)


def _room(width: int, height: int) -> tuple[Box, float]:
    """The part of the widget that the table takes, and its size against the base."""
    room = Box.around(
        width / 2, height / 2, min(width, height * WIDEST), min(height, width / SQUAREST)
    )
    return room, min(room.width / BASE_WIDTH, room.height / BASE_HEIGHT)


def unit_for(width: int, height: int, text_scale: float) -> float:
    """The pixels in one unit of lettering. It follows the app's text, and the room a little."""
    scale = _room(width, height)[1]
    return float(min(text_scale * scale ** (0.42 if scale > 1 else 0.35), 1.7 * scale))


def outline_for(width: int, height: int, overhang: float = 0) -> Outline:
    """`overhang` is the room that seats need above and below the middle of the rail."""
    whole, scale = _room(width, height)
    half_rail = 8.5 * min(scale, scale**0.8)
    margin = 2.1 * half_rail
    rail = whole.grown(-margin, -max(margin, overhang + 0.25 * half_rail))
    room = whole.grown(-0.6 * half_rail, -0.2 * half_rail)
    return Outline(room, rail, ROUNDNESS * min(rail.height, 0.55 * rail.width), half_rail)
