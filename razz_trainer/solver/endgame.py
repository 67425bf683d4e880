"""What the solver is asked, as plain data. Importing this does not load NumPy."""

from dataclasses import dataclass
from enum import Enum, auto

from razz_trainer.odds.checks import cards_held, check, shares_seventh
from razz_trainer.odds.ranges import Ranks
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.rules.cards import Card, Suit
from razz_trainer.rules.hand import BOARD, Hand, Phase, Round, Seat
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.opening import rule_first_to_act
from razz_trainer.rules.stakes import Stakes, Street

USUAL_CAP, HIGHEST_CAP = 4, 10
LEAST_POT, MOST_POT = 0.1, 1000  # in big bets
TARGET = 0.001  # the exploitability at which solving stops, as a share of the pot
_BOARD_SIZE = BOARD.stop - BOARD.start
_BIG_BET = 1_000_000  # in chips, so that any typed amount is a whole number of them


class EndgameFault(Enum):
    NOT_HEADS_UP = auto()
    NOT_AN_ENDGAME = auto()
    UNEQUAL_HANDS = auto()
    NO_BOARD = auto()
    COMMUNITY_TO_COME = auto()
    BAD_POT = auto()
    BAD_STACK = auto()
    BAD_CAP = auto()


class EndgameError(ValueError):
    def __init__(self, fault: EndgameFault, player: int = 0) -> None:
        super().__init__(fault, player)
        self.fault, self.player = fault, player


@dataclass(frozen=True, slots=True)
class Endgame:
    """A heads-up ending to solve.

    Players 0 and 1 are the spot's, and sit in `seats` of the hand.
    """

    spot: Spot
    hand: Hand  # with one of them to act, and a cap. Only its chips are looked at.
    seats: tuple[int, int]
    first_on_seventh: int  # a seat
    cap_on_seventh: int
    cap_assumed: bool = False  # because the house has none

    @property
    def pot(self) -> float:
        return self.hand.pot / self.hand.stakes.big_bet


def known_down(player: Holder) -> Ranks:
    return player.known[:-_BOARD_SIZE]


def board_of(player: Holder) -> Ranks:
    return player.known[-_BOARD_SIZE:]


def lower_board(spot: Spot) -> int:
    """The player who would act first at a table."""
    boards = {
        number: [Card(rank, suit) for rank, suit in zip(board_of(player), Suit, strict=True)]
        for number, player in enumerate(spot.players)
    }
    return rule_first_to_act(street_of(spot), boards, boards.keys()).seat


def street_of(spot: Spot) -> Street:
    """The spot's street. Raises `SpotError` or `EndgameError` unless the spot is one to solve."""
    if len(spot.players) != 2:
        raise EndgameError(EndgameFault.NOT_HEADS_UP)
    check(spot)
    sizes = [cards_held(player) + (spot.community is not None) for player in spot.players]
    for number, player in enumerate(spot.players):
        if sizes[number] < (Street.SIXTH if spot.community is None else Street.SEVENTH):
            raise EndgameError(EndgameFault.NOT_AN_ENDGAME, number)
        if len(player.known) < _BOARD_SIZE:
            raise EndgameError(EndgameFault.NO_BOARD, number)
    if sizes[0] != sizes[1]:
        raise EndgameError(EndgameFault.UNEQUAL_HANDS)
    if sizes[0] == Street.SIXTH and shares_seventh(spot):
        raise EndgameError(EndgameFault.COMMUNITY_TO_COME)
    return Street(sizes[0])


def endgame_from(
    spot: Spot, pot: float, stack: float | None = None, cap: int = USUAL_CAP, first: int = 0
) -> Endgame:
    """An endgame at a street's start. `stack` is the shorter one, in big bets, or None if deep."""
    street = street_of(spot)
    if not LEAST_POT <= pot <= MOST_POT:
        raise EndgameError(EndgameFault.BAD_POT)
    if not 1 <= cap <= HIGHEST_CAP:
        raise EndgameError(EndgameFault.BAD_CAP)
    if stack is not None and not stack > 0:
        raise EndgameError(EndgameFault.BAD_STACK)
    behind = max(round(min(stack or 2 * cap, 2 * cap) * _BIG_BET), 1)
    seat = Seat(behind, put_in=round(pot * _BIG_BET / 2))
    stakes, stacks = Stakes(0, 1, _BIG_BET, _BIG_BET), (seat.stack + seat.put_in,) * 2
    hand = Hand(stakes, ONLINE, stacks, (seat, seat), street, Phase.BETTING, Round(first, cap))
    return Endgame(spot, hand, (0, 1), first, cap)
