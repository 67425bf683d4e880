"""The table's shape and the scale of its lettering, which depend only on the widget's size."""

import math
from dataclasses import dataclass

from razz_ui.table.geometry import Box

# The smallest widget in which lettering has its full size. One unit is a pixel there.
BASE_WIDTH, BASE_HEIGHT = 724, 500
SQUAREST, WIDEST = 1.35, 2.05


@dataclass(frozen=True, slots=True)
class Outline:
    room: Box  # everything stays inside it
    rail: Box  # the middle line of the rail
    radius: float  # of that line's corners
    unit: float

    def rail_sag(self, x: float) -> float:
        """How far the rail has curved in from its straight run, at this distance across."""
        past = abs(x - self.rail.x) - (self.rail.width / 2 - self.radius)
        return self.radius - math.sqrt(self.radius**2 - min(max(past, 0), self.radius) ** 2)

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


def outline_for(width: int, height: int) -> Outline:
    room = Box.around(
        width / 2, height / 2, min(width, height * WIDEST), min(height, width / SQUAREST)
    )
    scale = min(room.width / BASE_WIDTH, room.height / BASE_HEIGHT)
    # Lettering grows more slowly than the table, which leaves more of a large window to cards.
    unit = min(scale, scale**0.8)
    rail = room.grown(-24 * unit, -39 * unit)
    return Outline(room.grown(-5 * unit, -3 * unit), rail, 0.42 * rail.height, unit)
