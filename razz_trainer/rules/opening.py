"""Who acts first (rules 8, 10 and 11)."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from razz_trainer.rules.cards import Card, Cards, known
from razz_trainer.rules.lows import Low, best_low, lowest
from razz_trainer.rules.stakes import Street


@dataclass(frozen=True, slots=True)
class Opening:
    """The ruling on who opens a street, with its reason."""

    street: Street
    seat: int  # who acts
    holder: int  # who has the highest door card or the best board; all-in, if not `seat`
    board: tuple[Card, ...]  # the holder's
    tied: tuple[int, ...] = ()  # others with that rank or board, who lose on suit or by seat
    as_recorded: bool = False  # a record's word, where houses differ or cards are unknown

    @property
    def low(self) -> Low:
        """The board as a low, by which it opens a street after third."""
        return best_low(self.board)


def next_clockwise(seat: int, among: Collection[int]) -> int:
    """`seat` itself if it is among them, or else the first to its left."""
    if seat in among:
        return seat
    return min((other for other in among if other > seat), default=min(among))


def rule_bring_in(doors: Mapping[int, Card], with_chips: Collection[int]) -> Opening:
    """The highest door card brings it in, and suits break a tie."""
    holder = max(doors, key=doors.__getitem__)
    door = doors[holder]
    tied = tuple(seat for seat in doors if seat != holder and doors[seat].rank == door.rank)
    return Opening(Street.THIRD, next_clockwise(holder, with_chips), holder, (door,), tied)


def rule_first_to_act(
    street: Street, boards: Mapping[int, Sequence[Card]], with_chips: Collection[int]
) -> Opening:
    """The lowest board acts first, and of tied boards the lowest seat. Leave out folded seats."""
    holder, *tied = lowest({seat: best_low(board) for seat, board in boards.items()})
    seat = next_clockwise(holder, with_chips)
    return Opening(street, seat, holder, tuple(boards[holder]), tuple(tied))


def openings(
    street: Street,
    boards: Mapping[int, Cards],
    with_chips: Collection[int],
    community: Cards,
    lenient: bool,
) -> Iterator[Opening]:
    """The ruling, and after it any other that a record may hold."""
    readable = {seat: known(board) for seat, board in boards.items() if all(board)}
    others = [seat for seat in boards if seat not in readable]
    if readable and street is Street.THIRD:
        yield rule_bring_in({seat: board[0] for seat, board in readable.items()}, with_chips)
    elif readable:
        ruling = rule_first_to_act(street, readable, with_chips)
        yield ruling
        if lenient:
            others += ruling.tied
        if lenient and community:
            # Some houses count the community card in the boards.
            shared = known(community)
            others += lowest({seat: best_low(board + shared) for seat, board in readable.items()})
    for holder in others:
        seat = next_clockwise(holder, with_chips)
        yield Opening(street, seat, holder, known(boards[holder]), as_recorded=True)
