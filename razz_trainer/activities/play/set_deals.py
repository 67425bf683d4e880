"""Deals made to order, so that practice is not mostly folding."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from random import Random

from razz_trainer.rules.cards import ACE, JACK, KING, QUEEN, RANKS, TEN
from razz_trainer.rules.hand import BOARD, Hand
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.stakes import FEWEST_SEATS, Street
from razz_trainer.rules.steps import Play
from razz_trainer.staging.decks import Deck, DeckStacker

DOOR, FOURTH = BOARD.start, BOARD.start + 1
GOOD = range(ACE, 9)
SMALL = range(ACE, 8)
BRICKS = range(JACK, KING + 1)


class DealKind(Enum):
    """The kinds of deal. The values are stored in the data file."""

    ANY = "any"
    PLAYABLE = "playable"
    STEAL = "steal"
    DEFEND = "defend"
    BAD_FOURTH = "bad-fourth"
    FIRST = "first"  # a newcomer's first hand, which cannot be chosen


ON_OFFER = tuple(kind for kind in DealKind if kind is not DealKind.FIRST)


@dataclass(frozen=True, slots=True)
class SetDeal:
    deck: Deck
    script: tuple[Intent, ...] = ()  # the hand's first actions, which lead to the spot

    def scripted_play(self, hand: Hand) -> Play | None:
        """The scripted play for the seat to act, even the user's, or None after the script ends."""
        turn = len(hand.actions)
        return play_for(self.script[turn], options(hand)) if turn < len(self.script) else None


def set_deal(kind: DealKind, seats: int, user: int, rng: Random) -> SetDeal:
    stacker = DeckStacker(seats, rng)
    match kind:
        case DealKind.ANY:
            return SetDeal(stacker.deck())
        case DealKind.PLAYABLE:
            _give_start(stacker, user)
            return SetDeal(stacker.deck())
        case DealKind.STEAL:
            return _steal(stacker, user)
        case DealKind.DEFEND:
            return _defend(stacker, user)
        case DealKind.BAD_FOURTH:
            return _bad_fourth(stacker, user)
        case DealKind.FIRST:
            return _first(stacker, user)


def _first(stacker: DeckStacker, user: int) -> SetDeal:
    """A deal in which the user makes a six, and a rival an eight that is worth calling with.

    The user's one high card keeps their board from scaring the rival off. Someone else brings it
    in, and the others fold high door cards.
    """
    seats = stacker.seats
    rival = (user - 1) % seats
    tiny, high = range(ACE, 7), range(9, KING + 1)
    for seat, wanted in (
        (user, (tiny, tiny, tiny, tiny, (9, TEN), tiny, high)),
        (rival, (tiny, tiny, (7,), tiny, (8,), BRICKS, high)),
    ):
        for number, ranks in enumerate(wanted):
            stacker.give(seat, number, ranks)
    if seats == FEWEST_SEATS:
        return SetDeal(stacker.deck())
    bring_in = (user + 1) % seats
    stacker.give(bring_in, DOOR, (KING,))
    for seat in sorted(set(range(seats)) - {user, rival, bring_in}):
        stacker.give(seat, DOOR, range(9, KING))
    return SetDeal(stacker.deck(), _once_round(seats, bring_in, [rival])[:-1])


def _steal(stacker: DeckStacker, user: int) -> SetDeal:
    """A deal in which all fold to the user, who has a low door card over a poor hand.

    Only high door cards are left to act.
    """
    seats, rng = stacker.seats, stacker.rng
    behind = [(user + step) % seats for step in range(1, rng.randint(2, min(3, seats)))]
    highest = stacker.give(behind[-1], DOOR, (QUEEN, KING)).rank
    for seat in behind[:-1]:
        stacker.give(seat, DOOR, range(TEN, highest))
    stacker.give(user, DOOR, SMALL)
    stacker.give(user, rng.randrange(DOOR), range(9, KING + 1))
    _give_folders(stacker, [user, *behind], highest - 1)
    before_user = _once_round(seats, behind[-1], ())[: (user - behind[-1]) % seats]
    return SetDeal(stacker.deck(), before_user)


def _defend(stacker: DeckStacker, user: int) -> SetDeal:
    """A deal in which the user brings it in, one low card completes, and the rest fold."""
    seats, rng = stacker.seats, stacker.rng
    # Mostly from the last seats, where a completion is most often a steal.
    raiser = (user - min(rng.choice((1, 1, 2, 3)), seats - 1)) % seats
    door = stacker.give(user, DOOR, range(9, KING + 1)).rank
    stacker.give(raiser, DOOR, GOOD)
    for number in range(DOOR):
        stacker.give(user, number, rng.choice((SMALL, SMALL, RANKS)))
    stacker.give(raiser, 0, GOOD)
    stacker.give(raiser, 1, rng.choice((GOOD, RANKS)))
    _give_folders(stacker, [user, raiser], door - 1)
    return SetDeal(stacker.deck(), _once_round(seats, user, [raiser]))


def _bad_fourth(stacker: DeckStacker, user: int) -> SetDeal:
    """A deal in which two good starts see fourth street, and only the rival catches well."""
    seats, rng = stacker.seats, stacker.rng
    rival, *others = rng.sample([seat for seat in range(seats) if seat != user], seats - 1)
    _give_start(stacker, user)
    _give_start(stacker, rival)
    stacker.give(user, FOURTH, BRICKS)
    stacker.give(rival, FOURTH, GOOD)
    if not others:
        return SetDeal(stacker.deck(), (Intent.STAY, Intent.WAGER, Intent.STAY))
    highest = stacker.give(others[0], DOOR, (QUEEN, KING)).rank
    _give_folders(stacker, [user, rival, others[0]], highest - 1)
    return SetDeal(stacker.deck(), (*_once_round(seats, others[0], [user, rival]), Intent.FOLD))


def _give_start(stacker: DeckStacker, seat: int) -> None:
    for number in range(Street.THIRD):
        stacker.give(seat, number, GOOD)


def _give_folders(stacker: DeckStacker, but: Collection[int], highest_door: int) -> None:
    """Give the seats not in `but` hands worth folding, with door cards too low to bring it in."""
    folders = [seat for seat in range(stacker.seats) if seat not in but]
    for seat in folders:
        stacker.give(seat, DOOR, range(ACE, highest_door + 1))
    for seat in folders:
        stacker.give(seat, 0, range(TEN, KING + 1), may_pair=True)


def _once_round(seats: int, bring_in: int, players: Collection[int]) -> tuple[Intent, ...]:
    """Script one round from the bring-in.

    The first of `players` completes, the next calls, and the other seats fold.
    """
    plays = iter((Intent.WAGER, Intent.STAY))
    others = ((bring_in + step) % seats for step in range(1, seats))
    return Intent.STAY, *(next(plays) if seat in players else Intent.FOLD for seat in others)
