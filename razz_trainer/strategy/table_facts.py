"""What any player can read from the table: boards, bets and the price."""

from collections.abc import Mapping

from razz_trainer.odds.ranges import Range, Ranks, holdings
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.rules.cards import KING, Cards, known
from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import BOARD, is_down
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street

# A card this low is one that a Razz player wants.
GOOD = 8


def my_ranks(view: SeatView) -> list[int]:
    return [card.rank for card in view.my_cards]


def down_ranks(view: SeatView) -> Ranks:
    """The ranks of this seat's down cards, from low to high."""
    return tuple(sorted(card.rank for n, card in enumerate(view.me.cards) if card and is_down(n)))


def own_holding(view: SeatView) -> int:
    """The place of this seat's down cards among all `holdings`."""
    if not all(card for place, card in enumerate(view.me.cards) if is_down(place)):
        raise ValueError("this seat's down cards are not known")
    ranks = down_ranks(view)
    return holdings(len(ranks)).index(ranks)


def board_ranks(view: SeatView, seat: int) -> list[int]:
    return [card.rank for card in known(view.seats[seat].board)]


def door(view: SeatView, seat: int) -> int:
    """The rank of a seat's door card. One that a record does not know counts as a king."""
    card = view.seats[seat].board[0]
    return card.rank if card else KING


def good_cards(ranks: list[int]) -> int:
    """How many different ranks are eight or lower."""
    return len({rank for rank in ranks if rank <= GOOD})


def wagers(view: SeatView) -> list[Acted]:
    """The bets and raises of this street."""
    return [acted for acted in view.actions if acted.street is view.street and acted.move.is_wager]


def to_call(view: SeatView) -> int:
    return view.options.stay.paid if view.options else 0


def pot_to_win(view: SeatView) -> int:
    """What a call would play for, itself included. A short stack cannot win all that lies there."""
    mine = view.me.put_in + to_call(view)
    return to_call(view) + sum(min(seat.put_in, mine) for seat in view.seats)


def price(view: SeatView) -> float:
    """The share of the pot that a call must win to break even."""
    return to_call(view) / pot_to_win(view)


def entry(view: SeatView, seat: int) -> Acted | None:
    """The first chips that a seat chose to put in on third street."""
    chosen = (
        acted
        for acted in view.actions
        if acted.seat == seat and acted.street is Street.THIRD and acted.move is not Move.BRING_IN
    )
    return next((acted for acted in chosen if acted.paid), None)


def may_be_stealing(view: SeatView, seat: int) -> bool:
    """Whether a seat completed first in, with at most one good door card left to beat."""
    own = entry(view, seat)
    if own is None or own.move is not Move.COMPLETE:
        return False
    before = view.actions[: view.actions.index(own)]
    if any(acted.move is Move.CALL for acted in before):
        return False
    gone = {acted.seat for acted in before if acted.move is Move.FOLD} | {seat}
    left = [other for other in range(len(view.seats)) if other not in gone]
    return sum(door(view, other) <= GOOD for other in left) <= 1


def holder_of(cards: Cards) -> Holder:
    """A seat's cards for the odds, with the board last, where the solver looks for it."""
    down = [card for place, card in enumerate(cards) if is_down(place)]
    return Holder(tuple(card.rank for card in known((*down, *cards[BOARD]))), cards.count(None))


def spot_against(view: SeatView, ranges: Mapping[int, Range]) -> Spot:
    """The spot of this seat against these ranges, with the opponents clockwise."""
    me = Holder(holder_of(view.me.cards).known)
    others = [
        Holder(tuple(board_ranks(view, seat)), view.seats[seat].board.count(None), ranges[seat])
        for seat in view.opponents
    ]
    gone = [number for number, seat in enumerate(view.seats) if not seat.live]
    dead = tuple(sorted(rank for number in gone for rank in board_ranks(view, number)))
    return Spot((me, *others), dead, view.community[0].rank if view.community else None)
