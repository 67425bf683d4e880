"""The coach's second reason: what matters most about the other players."""

from dataclasses import dataclass
from enum import Enum, auto
from math import prod

from razz_trainer.odds.ranges import Ranks
from razz_trainer.rules.cards import Card
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import Low, low_of_ranks
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.coach import facts
from razz_trainer.strategy.coach.advice import THIN, Advice
from razz_trainer.strategy.coach.facts import OpponentEstimate
from razz_trainer.strategy.table_facts import GOOD, door, entry, may_be_stealing, wagers

_CLEARLY = 0.1  # a gap between two chances
_LIKELY = 0.55
# With two good cards down this often, a completion is not called a steal.
_HONEST = 0.6


class DoorsPoint(Enum):
    ALL_HIGH = auto()
    SOME_LOW = auto()
    LOW_BRING_IN = auto()


@dataclass(frozen=True, slots=True)
class DoorsLeft:
    """Third street, while nobody has come in."""

    point: DoorsPoint
    ranks: Ranks  # the low door cards, or all where none is low


class RivalPoint(Enum):
    # Third street
    MAY_BE_STEALING = auto()
    RAISED = auto()
    COMPLETED = auto()
    CALLED = auto()
    # Later streets
    BEATEN_FOR_GOOD = auto()
    BEATEN_FOR_NOW = auto()
    LOWER_WITH_WORSE_DRAW = auto()
    HIGHER_WITH_BETTER_DRAW = auto()
    NO_BETTER = auto()
    FINAL_BOARD = auto()
    PAIRED_BOARD = auto()
    CAUGHT_BAD = auto()
    STRONG_BOARD = auto()
    PLAIN_BOARD = auto()


@dataclass(frozen=True, slots=True)
class Rival:
    """The one opponent who is worth a word."""

    point: RivalPoint
    seat: int
    last_card: Card | None  # of the board
    board: Low
    best: Low  # with the best down cards
    chance: float  # of two good cards down on third street, and later of ending ahead


def opposition(advice: Advice) -> DoorsLeft | Rival:
    view = advice.view
    if view.street is not Street.THIRD:
        rival = _main_threat(advice)
        return _rival(view, rival, _on_later_street(advice, rival), advice.beaten_by(rival.seat))
    entered = [each for each in advice.opponents if entry(view, each.seat)]
    if not entered:
        return _doors_left(view)
    rival = advice.rival if wagers(view) else min(entered, key=lambda each: each.board[0])
    return _rival(view, rival, _on_third(view, rival), rival.good_down)


def _main_threat(advice: Advice) -> OpponentEstimate:
    """The bettor, unless another is clearly likelier to win."""
    if advice.locked:
        return min(advice.opponents, key=lambda each: each.best)
    strongest = max(advice.opponents, key=lambda each: advice.beaten_by(each.seat))
    gap = advice.beaten_by(strongest.seat) - advice.beaten_by(advice.rival.seat)
    return strongest if gap > _CLEARLY else advice.rival


def _rival(view: SeatView, rival: OpponentEstimate, point: RivalPoint, chance: float) -> Rival:
    last_card = view.seats[rival.seat].board[-1]
    return Rival(point, rival.seat, last_card, low_of_ranks(rival.board), rival.best, chance)


def _doors_left(view: SeatView) -> DoorsLeft:
    doors = {seat: door(view, seat) for seat in view.opponents}
    low = {seat: rank for seat, rank in doors.items() if rank <= GOOD}
    if not low:
        point = DoorsPoint.ALL_HIGH
    elif len(low) == 1 and facts.brought_it_in(view, *low):
        point = DoorsPoint.LOW_BRING_IN
    else:
        point = DoorsPoint.SOME_LOW
    return DoorsLeft(point, tuple(sorted((low or doors).values())))


def _on_third(view: SeatView, rival: OpponentEstimate) -> RivalPoint:
    move = next(acted.move for acted in reversed(view.actions) if acted.seat == rival.seat)
    if move is Move.COMPLETE and may_be_stealing(view, rival.seat) and rival.good_down < _HONEST:
        return RivalPoint.MAY_BE_STEALING
    if move is Move.RAISE:
        return RivalPoint.RAISED
    return RivalPoint.COMPLETED if move.is_wager else RivalPoint.CALLED


def _on_later_street(advice: Advice, rival: OpponentEstimate) -> RivalPoint:
    drawing, board = advice.view.street is not Street.SEVENTH, rival.board
    lowest_for_now = prod(1 - each.ahead for each in advice.opponents)
    if advice.locked:
        return RivalPoint.BEATEN_FOR_NOW if drawing else RivalPoint.BEATEN_FOR_GOOD
    holds_up = advice.lead >= -THIN and advice.beaten_by(rival.seat) < 0.5
    if drawing and holds_up and rival.ahead > _LIKELY:
        return RivalPoint.LOWER_WITH_WORSE_DRAW
    if drawing and advice.lead < -THIN and lowest_for_now > _LIKELY:
        return RivalPoint.HIGHER_WITH_BETTER_DRAW
    if facts.my_low(advice.view) <= rival.best and (holds_up or not drawing):
        return RivalPoint.NO_BETTER
    if not drawing:
        return RivalPoint.FINAL_BOARD
    if board[-1] in board[:-1]:
        return RivalPoint.PAIRED_BOARD
    if facts.caught_bad(board):
        return RivalPoint.CAUGHT_BAD
    strong = max(board) <= GOOD and len(set(board)) == len(board)
    return RivalPoint.STRONG_BOARD if strong else RivalPoint.PLAIN_BOARD
