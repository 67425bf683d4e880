"""Lay out the table, with the largest cards at which nothing overlaps.

Room is kept for all that a deal can bring, so no place moves while it lasts.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from razz_ui.table.geometry import Box
from razz_ui.table.outline import Outline, outline_for
from razz_ui.table.pictures.cards import CARD_HEIGHT, FACE_STEP

LIFT = 0.18  # in card widths

# In units.
PLATE_WIDTH, PLATE_HEIGHT = 132, 36
TAG_WIDTH, TAG_HEIGHT = 214, 17
DEALER_WIDTH = 58
CAPTION_HEIGHT = 14
SMALLEST_CARD, AMPLE_CARD, LARGEST_CARD = 24, 54, 100

# Seats along the bottom, on each side and along the top, by the number of seats.
AROUND_USER = {
    1: (1, 0, 0),
    2: (1, 0, 1),
    3: (1, 0, 2),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (3, 0, 3),
    7: (3, 1, 2),
    8: (3, 1, 3),
}
AROUND_DEALER = {
    0: (0, 0, 0),
    1: (0, 0, 1),
    2: (0, 0, 2),
    3: (2, 0, 1),
    4: (2, 0, 2),
    5: (2, 0, 3),
    6: (2, 1, 2),
    7: (2, 1, 3),
    8: (2, 1, 4),
}
# The distance between neighbours in a row, as a share of the width, by the length of the row.
ROW_PITCH = {2: 0.43, 3: 0.295, 4: 0.22}
SPREADS = (1.0, 0.92, 1.08, 0.84, 0.72)


class SeatPlace(NamedTuple):
    cards: Box
    plate: Box
    tag: Box
    chips: Box


@dataclass(frozen=True, slots=True)
class Layout:
    outline: Outline
    card_width: float
    seats: tuple[SeatPlace, ...]
    dealer: Box
    pot: Box
    pot_parts: Box
    community: Box  # the card, over its caption

    def boxes(self) -> list[Box]:
        of_seats = [box for seat in self.seats for box in seat]
        return [*of_seats, self.dealer, self.pot, self.pot_parts, self.community]


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One set of measures to try. `_arrange` finds whether everything fits with them."""

    outline: Outline
    seats: int
    bottom: int | None
    most_cards: int
    card_width: float
    spread: float = 1.0  # scales the distance between neighbours in a row
    sag: float = 0.0  # how closely the ends of a row follow the curve of the rail
    side_shift: float = 0.0  # in units, of the side seats, away from the longer row
    side_inset: float = 0.0  # in units, from the edge of the widget
    dealer_scale: float = 1.0

    @property
    def seats_per_edge(self) -> tuple[int, int, int]:
        return (AROUND_DEALER if self.bottom is None else AROUND_USER)[self.seats]

    @property
    def hand_size(self) -> tuple[float, float]:
        width = 1 + FACE_STEP * (self.most_cards - 1)
        return self.card_width * width, self.card_width * (CARD_HEIGHT + LIFT)


@lru_cache(maxsize=128)
def lay_out(width: int, height: int, seats: int, bottom: int | None, most_cards: int) -> Layout:
    outline = outline_for(width, height)
    best = _with_largest_cards(_Attempt(outline, seats, bottom, most_cards, 0))
    # Once cards are ample, some of the room does more good as air between things.
    surplus = max(best.card_width - AMPLE_CARD * outline.unit, 0)
    best = _first_to_fit(_variants(best, best.card_width - 0.3 * surplus)) or best
    best = _first_to_fit(replace(best, sag=sag) for sag in (1, 0.7, 0.4, 0.2)) or best
    best = _first_to_fit(replace(best, side_inset=inset) for inset in (20, 12, 6)) or best
    best = _first_to_fit(replace(best, dealer_scale=scale) for scale in (1.4, 1.2)) or best
    layout = _arrange(best)
    assert layout, "the smallest cards fit at every size, since units scale with the widget"
    return _with_wider_pot_parts(layout)


def _with_largest_cards(attempt: _Attempt) -> _Attempt:
    best = replace(attempt, card_width=SMALLEST_CARD * attempt.outline.unit)
    too_wide = LARGEST_CARD * attempt.outline.unit
    for _ in range(7):
        middle = (best.card_width + too_wide) / 2
        if found := _first_to_fit(_variants(attempt, middle)):
            best = found
        else:
            too_wide = middle
    return best


def _variants(attempt: _Attempt, card_width: float) -> Iterator[_Attempt]:
    """Ways to seat everyone with cards of one size, the most even first."""
    below, beside, above = attempt.seats_per_edge
    for shift in (0, 22) if beside and below != above else (0,):
        for spread in SPREADS:
            yield replace(attempt, card_width=card_width, spread=spread, side_shift=shift)


def _first_to_fit(attempts: Iterable[_Attempt]) -> _Attempt | None:
    return next(filter(_arrange, attempts), None)


def _arrange(attempt: _Attempt) -> Layout | None:
    room, unit = attempt.outline.room, attempt.outline.unit
    seats = _seat_places(attempt)
    centre = _centre(attempt)
    taken: list[Box] = []
    for group in (centre, *seats):
        for box in group:
            if not room.holds(box) or any(map(box.grown(3 * unit, 2 * unit).hits, taken)):
                return None
        taken += group
    for dealer in _dealer_places(attempt, seats):
        if not any(map(dealer.grown(5 * unit, 0.5 * unit).hits, taken)):
            return Layout(attempt.outline, attempt.card_width, seats, dealer, *centre)
    return None


def _seat_places(attempt: _Attempt) -> tuple[SeatPlace, ...]:
    below, beside, above = attempt.seats_per_edge
    room = attempt.outline.room
    near = _near_row(attempt, below)
    far = [_flipped(place, room) for place in _near_row(attempt, above)]
    left = [_left_seat(attempt)] * beside
    right = [_mirrored(place, room) for place in left]
    half = (below + 1) // 2
    clockwise = near[:half][::-1] + left + far + right + near[half:][::-1]
    first = -(attempt.bottom or 0)
    return tuple(clockwise[first:] + clockwise[:first])


def _near_row(attempt: _Attempt, count: int) -> list[SeatPlace]:
    """Seats on the bottom rail, from left to right, with their cards on the felt."""
    outline = attempt.outline
    room, unit = outline.room, outline.unit
    hand_width, hand_height = attempt.hand_size
    tightest = max(hand_width + (20 if count < 4 else 14) * unit, (PLATE_WIDTH + 12) * unit)
    pitch = max(ROW_PITCH.get(count, 1) * room.width * attempt.spread, tightest)
    places = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * pitch
        x = room.x + offset
        y = outline.rail.bottom - attempt.sag * outline.rail_sag(x)
        plate = Box.around(x, y, PLATE_WIDTH * unit, PLATE_HEIGHT * unit)
        cards = Box.around(x, plate.top - 3 * unit - hand_height / 2, hand_width, hand_height)
        tag = _tag_under(plate, min(TAG_WIDTH * unit, pitch - 8 * unit), unit)
        tag = tag._replace(left=max(tag.left, room.left), right=min(tag.right, room.right))
        # Chips lean towards the pot, away from a neighbour on the side.
        lean = -offset / room.width * 0.9 * min(hand_width, 190 * unit)
        chips = Box.around(x + lean, cards.top - 15 * unit, 132 * unit, 26 * unit)
        places.append(SeatPlace(cards, plate, tag, chips))
    return places


def _left_seat(attempt: _Attempt) -> SeatPlace:
    room, unit = attempt.outline.room, attempt.outline.unit
    hand_width, hand_height = attempt.hand_size
    below, _, above = attempt.seats_per_edge
    room = room.moved(attempt.side_inset * unit, 0)
    shift = math.copysign(attempt.side_shift * unit, above - below)
    top = room.y + shift - (hand_height + (PLATE_HEIGHT + TAG_HEIGHT + 4) * unit) / 2
    plate = Box.at(room.left, top + hand_height + 3 * unit, PLATE_WIDTH * unit, PLATE_HEIGHT * unit)
    cards = Box.at(max(room.left, plate.x - hand_width / 2), top, hand_width, hand_height)
    tag = _tag_under(plate, TAG_WIDTH * unit, unit).kept_in(attempt.outline.room)
    chips = Box.at(plate.right + 7 * unit, plate.top - 2 * unit, 84 * unit, plate.height + 2 * unit)
    return SeatPlace(cards, plate, tag, chips)


def _tag_under(plate: Box, width: float, unit: float) -> Box:
    return Box.at(plate.x - width / 2, plate.bottom + 0.9 * unit, width, TAG_HEIGHT * unit)


def _flipped(place: SeatPlace, room: Box) -> SeatPlace:
    return SeatPlace(*(box.moved(0, 2 * (room.y - box.y)) for box in place))


def _mirrored(place: SeatPlace, room: Box) -> SeatPlace:
    return SeatPlace(*(box.moved(2 * (room.x - box.x), 0) for box in place))


def _centre(attempt: _Attempt) -> tuple[Box, Box, Box]:
    """The pot, the names of its parts, and the community card."""
    room, unit = attempt.outline.room, attempt.outline.unit
    # Each seat but one can make a pot, and their names run in two columns.
    parts_height = max(attempt.seats // 2, 2) * CAPTION_HEIGHT * unit
    card_height = CARD_HEIGHT * min(attempt.card_width, (46 if attempt.seats > 6 else 38) * unit)
    upper = max(card_height + CAPTION_HEIGHT * unit, 64 * unit)
    line = room.y + (upper - parts_height) / 2
    pot = Box(room.x - 56 * unit, line - 66 * unit, room.x + 56 * unit, line - 2 * unit)
    parts = Box.at(room.x - 120 * unit, line, 240 * unit, parts_height)
    community = Box.at(pot.right + unit, line - upper - unit, 68 * unit, upper)
    return pot, parts, community


def _dealer_places(attempt: _Attempt, seats: tuple[SeatPlace, ...]) -> Iterator[Box]:
    """Places on the rail between the last seat and the first, from the middle outwards."""
    outline = attempt.outline
    bearings = [0.0]
    if attempt.bottom is not None:
        last, first = (outline.bearing(seats[i].cards.joined(seats[i].plate)) for i in (-1, 0))
        span = (first - last) % math.tau or math.tau
        bearings = [last + span * (0.5 + step / 50) for step in sorted(range(-20, 21), key=abs)]
    width = DEALER_WIDTH * outline.unit * attempt.dealer_scale
    height = PLATE_HEIGHT * outline.unit * attempt.dealer_scale
    for bearing in bearings:
        yield Box.around(*outline.on_rail(bearing), width, height).kept_in(outline.room)


def _with_wider_pot_parts(layout: Layout) -> Layout:
    unit = layout.outline.unit
    others = [box for box in layout.boxes() if box != layout.pot_parts]
    for extra in range(70, 0, -5):
        parts = layout.pot_parts.grown(extra * unit, 0)
        if not any(map(parts.grown(3 * unit, 0).hits, others)):
            return replace(layout, pot_parts=parts)
    return layout
