"""The middle of the felt: find room there, and share it among the pot and the community card."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from razz_ui.table.geometry import Box
from razz_ui.table.outline import Outline
from razz_ui.table.pictures.cards import CARD_HEIGHT
from razz_ui.table.pictures.chips import POT_HEIGHT, POT_LABEL_HEIGHT
from razz_ui.table.pictures.lettering import smallest_type
from razz_ui.table.places import Needs

# In units.
POT_WIDTH, LINE_HEIGHT, COMMUNITY_WIDTH = 112, 16, 54
TALLEST = 190
OFF_CENTRE = 0.16  # at most, as a share of the felt's height
# The least room for the name of a pot, in sizes of the smallest type.
PART_WIDTH, PART_HEIGHT = 10.5, 1.2


class PotPlaces(NamedTuple):
    pot: Box
    parts: Box
    columns: int  # of the parts


def widest_gap(top: float, bottom: float, boxes: Iterable[Box]) -> tuple[float, float]:
    """The top and bottom of the tallest stretch that none of the boxes reaches into."""
    gaps = []
    for box in sorted(boxes, key=lambda box: box.top):
        gaps.append((top, min(box.top, bottom)))
        top = max(top, box.bottom)
    return max([*gaps, (top, bottom)], key=lambda gap: gap[1] - gap[0])


def find_centre(
    outline: Outline, needs: Needs, card_width: float, unit: float, taken: Sequence[Box]
) -> Box | None:
    """The free box in the middle, if there is one that holds all that the deal can put there."""
    felt = outline.rail.grown(-2 * outline.clearance, -outline.clearance)
    small = smallest_type(unit)
    parts = max(needs.pots, 1)
    found = []
    for columns in range(1, min(parts, 4) + 1):
        width = height = 0.0
        if needs.pots:
            width = max(POT_WIDTH * unit, columns * PART_WIDTH * small)
            lines = math.ceil(parts / columns) * PART_HEIGHT * small
            height = POT_LABEL_HEIGHT * unit + max(lines, 1.5 * LINE_HEIGHT * unit)
            # Among large cards, a pot without air around it would pass for a bet.
            height = max(height, min(2 * card_width - 45 * unit, 110 * unit))
        if needs.community:
            width += max(COMMUNITY_WIDTH * unit, card_width)
            # Its caption lies under it, and its sign over it.
            height = max(height, CARD_HEIGHT * card_width + 2 * LINE_HEIGHT * unit)
        # A community card with no air beside it would join the hands on either side into one.
        air = 1.4 * card_width if needs.community and needs.seats == 2 else 6 * unit
        column = Box.around(felt.x, felt.y, width + air, felt.height)
        top, bottom = widest_gap(felt.top, felt.bottom, filter(column.hits, taken))
        gap = column._replace(top=top, bottom=bottom).grown(0, -2 * unit)
        least = Box.around(felt.x, felt.y, width, height).kept_in(gap)
        # A pot far from the middle would seem to be someone's.
        if gap.height >= height and abs(least.y - felt.y) <= OFF_CENTRE * felt.height:
            even = min(2 * min(felt.y - gap.top, gap.bottom - felt.y), TALLEST * unit)
            tall = min(gap.height, max(height, even, (POT_HEIGHT + LINE_HEIGHT) * unit))
            found.append(Box.around(felt.x, felt.y, width, tall).kept_in(gap))
    centre = min(found, key=lambda box: round(abs(box.y - felt.y)), default=None)
    if centre is None:
        return None
    return next(
        filter(outline.on_felt, [_widened(centre, felt.width / 4, taken, 4 * unit), centre]), None
    )


def _widened(centre: Box, reach: float, taken: Sequence[Box], air: float) -> Box:
    band = centre.grown(reach, 0)
    for box in filter(band.hits, taken):
        reach = min(reach, abs(box.x - centre.x) - box.width / 2 - air)
    return centre.grown(max(reach - centre.width / 2, 0), 0)


def community_places(
    centre: Box, card_width: float, unit: float, *, alone: bool
) -> tuple[Box, Box, Box]:
    """The community card, its caption, and what is left of the centre."""
    width, height = max(COMMUNITY_WIDTH * unit, card_width), CARD_HEIGHT * card_width
    x = centre.x if alone else min(centre.right - width / 2, centre.x + 100 * unit + width / 2)
    card = Box.around(x, centre.y, card_width, height)
    caption = Box.at(x - width / 2, card.bottom, width, LINE_HEIGHT * unit)
    return card, caption, centre._replace(right=caption.left)


def pot_places(centre: Box, parts: int, unit: float) -> PotPlaces:
    """One line is always kept under the pot, so that it lies still as the bets come and go."""
    spare = centre.height - POT_LABEL_HEIGHT * unit
    most_columns = max(int(centre.width / (PART_WIDTH * smallest_type(unit)) + 1e-6), 1)
    rows = max(math.ceil(parts / most_columns), min(parts, int(spare / LINE_HEIGHT / unit), 3), 1)
    lines = min(rows * LINE_HEIGHT * unit, spare)
    height = min(POT_HEIGHT * unit, centre.height - lines)
    top = centre.y - (height + lines) / 2
    pot = Box(centre.left, top, centre.right, top + height)
    pot = pot.grown(min(110 * unit - pot.width / 2, 0), 0)
    under = Box(centre.left, pot.bottom, centre.right, pot.bottom + lines)
    return PotPlaces(pot, under, max(math.ceil(parts / rows), 1))
