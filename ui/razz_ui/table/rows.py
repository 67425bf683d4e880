"""Lay hands in rows in the middle of the felt, each with its caption."""

import math
from functools import lru_cache
from typing import NamedTuple

from razz_ui.table.geometry import Box
from razz_ui.table.outline import Outline, outline_for
from razz_ui.table.pictures.cards import CARD_HEIGHT, FACE_STEP, SPREAD_STEP
from razz_ui.table.places import (
    LIFT,
    PLATE_HEIGHT,
    PLATE_WIDTH,
    TAG_HEIGHT,
    Layout,
    SeatPlace,
    band_under,
    sign_band,
    tag_under,
)

# In units.
CAPTION_WIDTH, CAPTION_HEIGHT = PLATE_WIDTH + 12, PLATE_HEIGHT + TAG_HEIGHT + 2
BESIDE_CAPTION, BETWEEN_COLUMNS = 15, 46
AMPLE_CARD = 56
LARGEST_CARD = 0.22  # as a share of the table's height
# Hands compare best in one column, with cards side by side. Either is given up only for cards
# that are this much larger.
WORTH_A_CHANGE = 1.22


class _Rows(NamedTuple):
    outline: Outline
    unit: float
    seats: tuple[int, ...]
    most_cards: int
    uneven: bool  # some cards may stand above others
    columns: int = 1
    side_by_side: bool = True


@lru_cache(maxsize=32)
def lay_out_rows(
    width: int, height: int, unit: float, seats: tuple[int, ...], most_cards: int, uneven: bool
) -> Layout:
    outline = outline_for(width, height)
    rail = outline.rail
    # Captions are larger here than on the rail, as far as the rows leave room.
    unit = min(1.15 * unit, rail.width / 470, 0.8 * rail.height / len(seats) / CAPTION_HEIGHT)
    rows = _Rows(outline, unit, seats, most_cards, uneven)
    best = _with_largest_cards(rows)
    for other in rows._replace(side_by_side=False), rows._replace(side_by_side=False, columns=2):
        if len(seats) >= 2 * other.columns and best.card_width < AMPLE_CARD * unit:
            layout = _with_largest_cards(other)
            if layout.card_width > WORTH_A_CHANGE * best.card_width:
                best = layout
    return best


def _with_largest_cards(rows: _Rows) -> Layout:
    outline = rows.outline
    fits, too_wide = 1.0, LARGEST_CARD * outline.rail.height
    for _ in range(8):
        middle = (fits + too_wide) / 2
        boxes = (
            box.grown(1.2 * outline.half_rail, 0.3 * outline.half_rail)
            for place in _arrange(rows, middle).seats.values()
            for box in (place.cards, place.signs, place.plate, place.tag)
        )
        fits, too_wide = (middle, too_wide) if all(map(outline.on_felt, boxes)) else (fits, middle)
    return _arrange(rows, fits)


def _arrange(rows: _Rows, card_width: float) -> Layout:
    outline, unit, seats, most_cards, uneven, columns, side_by_side = rows
    rail, band = outline.rail, sign_band(card_width, unit)
    width = card_width * (1 + (SPREAD_STEP if side_by_side else FACE_STEP) * (most_cards - 1))
    height = card_width * (CARD_HEIGHT + LIFT * uneven)
    if len(seats) == 1:
        places = {
            seats[0]: _alone(Box.around(rail.x, rail.y + 14 * unit, width, height), band, unit)
        }
        return Layout(outline, unit, card_width, places, side_by_side=True)
    beside = (CAPTION_WIDTH + BESIDE_CAPTION) * unit
    across = beside + width + BETWEEN_COLUMNS * unit
    down = max(height + band + 0.14 * card_width, (CAPTION_HEIGHT + 3) * unit)
    places = {}
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        x = rail.x + beside / 2 + (column - (columns - 1) / 2) * across
        y = rail.y - band / 3 + (row - (math.ceil(len(seats) / columns) - 1) / 2) * down
        places[seat] = _captioned(Box.around(x, y, width, height), band, unit)
    return Layout(outline, unit, card_width, places, side_by_side=side_by_side)


def _alone(cards: Box, band: float, unit: float) -> SeatPlace:
    """A hand on its own takes the whole width, under its caption."""
    y = cards.top - (CAPTION_HEIGHT - 10) * unit
    plate = Box.around(cards.x, y, CAPTION_WIDTH * unit, PLATE_HEIGHT * unit)
    tag = tag_under(plate, 1.6 * plate.width, unit)
    return SeatPlace(cards, band_under(cards, band), plate, tag, None, cards.x)


def _captioned(cards: Box, band: float, unit: float) -> SeatPlace:
    # The plate is level with the cards, unless its tag would then hang below them.
    hangs = cards.y + (CAPTION_HEIGHT - PLATE_HEIGHT / 2) * unit - cards.bottom
    y = cards.y - min(max(hangs, 0), TAG_HEIGHT / 2 * unit)
    x = cards.left - (BESIDE_CAPTION + CAPTION_WIDTH / 2) * unit
    plate = Box.around(x, y, CAPTION_WIDTH * unit, PLATE_HEIGHT * unit)
    tag = tag_under(plate, plate.width + 1.4 * BESIDE_CAPTION * unit, unit)
    return SeatPlace(cards, band_under(cards, band), plate, tag, None, cards.left)
