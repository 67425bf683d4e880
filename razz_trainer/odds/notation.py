"""Hands and ranges as people type them. Bad input raises `SpotError`. This does not load NumPy."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from razz_trainer.odds.checks import SpotError, SpotFault, check
from razz_trainer.odds.ranges import CELL_SIZE, RANGE_SIZES, Range, Ranks, holdings
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.rules.cards import (
    ACE,
    KING,
    Card,
    CardError,
    CardFault,
    Written,
    rank_letter,
    scan_cards,
)

LEAST_WEIGHT, MOST_WEIGHT = 0.001, 100

_HAND = re.compile(r"\s*(?:\[([^\[\]]*)\])?([^\[\]]*)")
_OR_LOWER = re.compile(r"(10|[2-9atjqk])\s*([-–−]{1,2})", re.IGNORECASE | re.ASCII)
_WEIGHT = re.compile(r"(\d+\.?\d*|\.\d+)\s*(%?)", re.ASCII)
# `A2:0,25` could be a weight of a quarter, or none and then the holding 2-5.
_DECIMAL_COMMA = re.compile(r":\s*(0,\d+|\d+,\d)(?=\s*(?:[%,;]|$))", re.ASCII)
# Two low cards that pair nothing. Those of `[8-]` may pair the board.
_UNPAIRED = re.compile(r"\s*(?:≤|<=)\s*([2-9])\s*")
_UNKNOWN = re.compile(r"\?\?|[x*?]", re.IGNORECASE)


def read_spot(hands: Sequence[str], dead: str = "", community: str = "") -> Spot:
    """Read a spot, and check that it can happen."""
    seen: set[Card] = set()
    players = []
    for player, hand in enumerate(hands):
        try:
            players.append(_read_holder(hand, seen))
        except SpotError as error:
            raise SpotError(error.fault, error.text, player, error.card_error) from error
    dead_ranks, unknown_dead = _read_cards(dead, seen)
    shared, unknown_shared = _read_cards(community, seen)
    if len(shared) > 1 or unknown_shared:
        raise SpotError(SpotFault.NOT_ONE_COMMUNITY_CARD, community)
    spot = Spot(tuple(players), dead_ranks, shared[0] if shared else None, unknown_dead)
    check(spot)
    return spot


def read_holder(text: str) -> Holder:
    """Read `A23`, `As 2d 10c`, `xx8` or `[A2,34]7`. The known cards keep their order."""
    return _read_holder(text, set())


def read_range(text: str) -> Range:
    """Read what stands between the brackets. Of two weights for one holding, the later holds."""
    if comma := _DECIMAL_COMMA.search(text):
        raise SpotError(SpotFault.DECIMAL_COMMA, comma[1])
    weights: dict[Ranks, float] = {}
    for entry in _entries(text):
        cards, colon, weight = entry.partition(":")
        weights |= dict.fromkeys(_holdings(cards.strip()), _weight(weight) if colon else 1.0)
    if not any(weights.values()):
        raise SpotError(SpotFault.EMPTY_RANGE)
    size, *others = {len(holding) for holding in weights}
    if others:
        raise SpotError(SpotFault.MIXED_SIZES, text)
    return Range.of(size, lambda holding: weights.get(holding, 0))


def unpaired_lows(ceiling: int, board: Ranks) -> Range:
    """What `[≤8]` stands for, before this board."""
    ranks = set(range(ACE, ceiling + 1)) - set(board)
    return Range.of(CELL_SIZE, lambda holding: len(ranks.intersection(holding)) == CELL_SIZE)


def write_holder(holder: Holder) -> str:
    down = "" if holder.range is None else f"[{write_range(holder.range)}]"
    return down + "x" * holder.unknown + write_ranks(holder.known)


def write_ranks(ranks: Ranks) -> str:
    return "".join(map(rank_letter, ranks))


def write_range(down: Range) -> str:
    """Each weight is written as a share of the heaviest, to three decimals."""
    full = down.full_weight
    weights = {holding: round(weight / full, 3) for holding, weight in down.items()}
    if set(weights.values()) == {1}:
        return "x" * down.size
    entries = []
    for top in range(KING, down.size, -1):
        covered = list(combinations(range(ACE, top + 1), down.size))
        if all(weights[holding] == 1 for holding in covered):
            entries.append(rank_letter(top) + "-" * (down.size - 1))
            weights |= dict.fromkeys(covered, 0)
            break
    for holding, weight in weights.items():
        if weight:
            entries.append(write_ranks(holding) + ("" if weight == 1 else f":{weight}"))
    return ",".join(entries)


def _read_holder(text: str, seen: set[Card]) -> Holder:
    match = _HAND.fullmatch(text)
    if not match:
        raise SpotError(SpotFault.BRACKETS, text)
    lows = _UNPAIRED.fullmatch(match[1] or "")
    down = None if match[1] is None or lows else read_range(match[1])
    known, unknown = _read_cards(match[2], seen)
    if lows:
        down = unpaired_lows(int(lows[1]), known)
    if not (known or unknown or down):
        raise SpotError(SpotFault.EMPTY_HAND)
    return Holder(known, unknown, down)


def _scan(text: str) -> list[Written]:
    try:
        # `??` is one card, as in a hand history; `xx` is two.
        return scan_cards(_UNKNOWN.sub(" ? ", text))
    except CardError as error:
        raise _bad_card(error) from error


def _bad_card(error: CardError) -> SpotError:
    return SpotError(SpotFault.BAD_CARD, error.text, card_error=error)


def _read_cards(text: str, seen: set[Card]) -> tuple[Ranks, int]:
    """The known ranks, and the number of unknown cards."""
    cards = _scan(text)
    for rank, suit, _ in cards:
        if rank is not None and suit is not None:
            if (card := Card(rank, suit)) in seen:
                raise _bad_card(CardError(CardFault.DUPLICATE, str(card)))
            seen.add(card)
    known = tuple(card.rank for card in cards if card.rank is not None)
    return known, len(cards) - len(known)


def _entries(text: str) -> Iterator[str]:
    """Commas part the entries. So do spaces, unless they part the cards of one: `A 2, 3 4`."""
    for entry in re.split("[,;]", text):
        words = re.sub(r"\s*:\s*", ":", " ".join(entry.split())).replace(" %", "%").split()
        if all(len(word.partition(":")[0].replace("10", "T")) > 1 for word in words):
            yield from words
        else:
            yield entry


def _holdings(text: str) -> list[Ranks]:
    if match := _OR_LOWER.fullmatch(text):
        top = scan_cards(match[1])[0].rank or ACE
        return list(combinations(range(ACE, top + 1), len(match[2]) + 1))
    cards = _scan(text)
    if any(card.suit is not None for card in cards):
        raise SpotError(SpotFault.SUIT_IN_RANGE, text)
    if len(cards) not in RANGE_SIZES or text.endswith(tuple("-–−")):
        raise SpotError(SpotFault.NOT_A_HOLDING, text)
    named = tuple(card.rank for card in cards if card.rank is not None)
    return [tuple(sorted(named + rest)) for rest in holdings(len(cards) - len(named))]


def _weight(text: str) -> float:
    if match := _WEIGHT.fullmatch(text.strip()):
        weight = float(match[1]) / (100 if match[2] else 1)
        if weight == 0 or LEAST_WEIGHT <= weight <= MOST_WEIGHT:
            return weight
    raise SpotError(SpotFault.BAD_WEIGHT, text.strip())
