"""A typed hand, and the range on the grid that stands for its down cards."""

import re
from dataclasses import dataclass, replace

from razz_trainer.activities.odds import words
from razz_trainer.odds.notation import (
    read_holder,
    read_range,
    unpaired_lows,
    write_holder,
    write_range,
    write_ranks,
)
from razz_trainer.odds.ranges import ALL_HANDS, CELL_SIZE, NO_HANDS, Range, Ranks
from razz_trainer.odds.spot import Holder

# Stands in the text for a range that is too long to write, or that writing would round.
PAINTED = "[#]"

_CEILINGS = (6, 7, 8, 9)
_LONGEST_WRITTEN = 5
_RANGE = re.compile(r"^\s*\[[^\[\]]*\]")
_LAST_CARD = re.compile(r"(\[[^\[\]]*\]|\?\?|(10|\S)[cdhs♣♦♥♠]?)[\s,;\-]*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Preset:
    key: str
    range: Range
    label: str
    name: str
    mark: str = ""  # that stands for it in the text, where it depends on the board


def presets(board: Ranks) -> list[Preset]:
    """For a player who shows this board. One whose ranks the board has used up is left out."""
    lows = {ceiling: unpaired_lows(ceiling, board) for ceiling in _CEILINGS}
    return [
        *(
            Preset(f"{ceiling}-", hands, *words.ceiling_preset(ceiling), f"[≤{ceiling}]")
            for ceiling, hands in lows.items()
            if hands != NO_HANDS
        ),
        Preset("any", ALL_HANDS, *words.full_preset()),
        Preset("none", NO_HANDS, *words.empty_preset()),
    ]


def without_range(text: str) -> str:
    return _RANGE.sub("", text)


def without_last_card(text: str) -> str:
    return _LAST_CARD.sub("", text).rstrip()


class NothingPaintedError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class TypedHand:
    text: str = ""
    painted: Range | None = None

    def read(self) -> Holder:
        """The hand that the text stands for. An empty field is any hand."""
        if self.text.lstrip().startswith(PAINTED):
            if self.painted is None:
                raise NothingPaintedError
            return self._with_range(self.painted)
        if "".join(self.text.split()).startswith("[]"):  # so that it can still be painted
            return self._with_range(NO_HANDS)
        return read_holder(self.text) if self.text.strip() else Holder()

    def _with_range(self, down: Range) -> Holder:
        return replace(TypedHand(without_range(self.text)).read(), range=down)

    def holding(self, holder: Holder) -> "TypedHand":
        """A `TypedHand` that spells `holder`. A painted range is kept until repainted, for undo."""
        if holder.range is None or _is_short(holder.range):
            return replace(self, text=write_holder(holder))
        return TypedHand(PAINTED + write_holder(replace(holder, range=None)), holder.range)

    def with_preset(self, preset: Preset) -> "TypedHand":
        holder = with_down_cards(self.read(), preset.range)
        if not preset.mark:
            return self.holding(holder)
        return replace(self, text=preset.mark + write_holder(replace(holder, range=None)))


def _is_short(hands: Range) -> bool:
    """Whether the range can be written exactly in a few characters."""
    text = write_range(hands)
    return 0 < len(text) <= _LONGEST_WRITTEN and read_range(text) == hands


def split_down_cards(holder: Holder) -> tuple[Range, Holder]:
    """Split a hand into its down cards, as a range, and the rest.

    The unknown cards are taken to be down, and then the first known ones, to make two.
    """
    if holder.range:
        return holder.range, replace(holder, range=None)
    if holder.unknown >= CELL_SIZE or holder.unknown + len(holder.known) <= CELL_SIZE:
        return ALL_HANDS, replace(holder, unknown=max(holder.unknown - CELL_SIZE, 0))
    named = CELL_SIZE - holder.unknown
    down = read_range(write_ranks(holder.known[:named]) + "x" * holder.unknown)
    return down, Holder(holder.known[named:])


def with_down_cards(holder: Holder, hands: Range) -> Holder:
    """The hand with this range for its down cards. It keeps its number of cards."""
    before, rest = split_down_cards(holder)
    unknown = rest.unknown + before.size - hands.size
    if hands == ALL_HANDS:
        return replace(rest, unknown=unknown + CELL_SIZE)
    return replace(rest, unknown=unknown, range=hands)
