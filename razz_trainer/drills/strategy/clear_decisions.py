"""What makes a decision clear: exact equity against a plain range, and the price of a showdown."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import Enum

from razz_trainer.odds.on_demand import equity
from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.odds.spot import Holder, Share, Spot
from razz_trainer.rules.cards import known
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.table_facts import GOOD, board_ranks, door, my_ranks

# How far equity must lie from the price. A player who goes on can still fold later, and so
# needs less than the whole price: that is why a fold takes the wider margin.
FOLD_MARGIN, STAY_MARGIN = 0.12, 0.06
_PLACES = 4


class AssumedRange(Enum):
    """The down cards that an opponent is given. The values are stored."""

    LOW = "low"  # two that make three different cards, eight or lower, with the door card
    ANY = "any"


@dataclass(frozen=True, slots=True)
class ShowdownPrice:
    """What a showdown with one opponent costs, at one bet on every street."""

    now: int
    later: int
    pot: int  # at the end

    @property
    def needed(self) -> float:
        return (self.now + self.later) / self.pot


def price_of(view: SeatView, rival: int) -> ShowdownPrice:
    stakes = view.stakes
    bet = stakes.bet(view.street)
    later = sum(stakes.bet(street) for street in Street if street > view.street)
    now, theirs = bet - view.me.bet, bet - view.seats[rival].bet
    return ShowdownPrice(now, later, view.pot + now + theirs + 2 * later)


def clear_side(equity: float, price: ShowdownPrice) -> bool | None:
    """True to go on, False to fold, and None where it is too close to ask."""
    if equity >= price.needed + STAY_MARGIN:
        return True
    return False if equity <= price.needed - FOLD_MARGIN else None


def dead_ranks(view: SeatView, rival: int) -> list[int]:
    others = (seat for n, seat in enumerate(view.seats) if n not in (view.seat, rival))
    return [card.rank for seat in others for card in known(seat.board)]


def equity_against(view: SeatView, rival: int, assumed: AssumedRange, dead: Iterable[int]) -> float:
    board = tuple(board_ranks(view, rival))
    theirs = Holder(board, unknown=BOARD.start)
    if assumed is AssumedRange.LOW:
        theirs = Holder(board, range=_low_cards_under(door(view, rival)))
    return exact_shares(Spot((Holder(tuple(my_ranks(view))), theirs), tuple(dead)))[0].equity


def exact_shares(spot: Spot) -> list[Share]:
    """The exact equities of two players, rounded to be stored."""
    result = equity(spot)
    assert result.exact, "two players' equity is counted, and not sampled"
    return [
        Share(*(round(figure, _PLACES) for figure in astuple(share))) for share in result.players
    ]


def _low_cards_under(door_rank: int) -> Range:
    weights = (
        float(low < high <= GOOD and door_rank not in (low, high))
        for low, high in holdings(BOARD.start)
    )
    return Range(BOARD.start, tuple(weights))
