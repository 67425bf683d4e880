"""Deals made to order, so that practice is not mostly folding."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum
from random import Random

from razz_trainer.rules.cards import ACE, JACK, KING, QUEEN, RANKS, TEN, Card
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import BOARD, Hand
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.dealer import place_in_deck, shuffled
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Fold, Play

DOOR, FOURTH = BOARD.start, BOARD.start + 1
GOOD = range(ACE, 9)
SMALL = range(ACE, 8)
BRICKS = range(JACK, KING + 1)


class DealKind(Enum):
    """The values are stored."""

    ANY = "any"
    PLAYABLE = "playable"
    STEAL = "steal"
    DEFEND = "defend"
    BAD_FOURTH = "bad-fourth"


@dataclass(frozen=True, slots=True)
class SetDeal:
    deck: tuple[Card, ...]
    # The action that leads to the spot, for any seat. None once the spot has come.
    script: Callable[[Hand], Play | None] = lambda hand: None


class _Stacker:
    """Puts chosen cards in their places, and leaves the rest to chance."""

    def __init__(self, seats: int, rng: Random) -> None:
        self.seats, self.rng = seats, rng
        self._loose = shuffled(rng)
        self._placed: dict[int, Card] = {}

    def give(self, seat: int, number: int, ranks: Collection[int], pair: bool = False) -> Card:
        held = () if pair else self.ranks_of(seat)
        card = next(card for card in self._loose if card.rank in ranks and card.rank not in held)
        self._loose.remove(card)
        # What lay before it did not fit, and would otherwise be favoured in the next choice.
        self.rng.shuffle(self._loose)
        self._placed[place_in_deck(seat, number, self.seats)] = card
        return card

    def give_start(self, seat: int, ranks: Collection[int]) -> None:
        for number in range(Street.THIRD):
            self.give(seat, number, ranks)

    def ranks_of(self, seat: int) -> set[int]:
        return {card.rank for place, card in self._placed.items() if place % self.seats == seat}

    def give_folders(self, but: Collection[int], highest_door: int) -> None:
        """Hands that anyone might fold, none of which brings it in."""
        folders = [seat for seat in range(self.seats) if seat not in but]
        for seat in folders:
            self.give(seat, DOOR, range(ACE, highest_door + 1))
        for seat in folders:
            self.give(seat, 0, range(TEN, KING + 1), pair=True)

    def deck(self) -> tuple[Card, ...]:
        loose = iter(self._loose)
        size = len(self._loose) + len(self._placed)
        return tuple(self._placed.get(place) or next(loose) for place in range(size))


def set_deal(kind: DealKind, seats: int, user: int, rng: Random) -> SetDeal:
    stacker = _Stacker(seats, rng)
    match kind:
        case DealKind.ANY:
            return SetDeal(stacker.deck())
        case DealKind.PLAYABLE:
            stacker.give_start(user, GOOD)
            return SetDeal(stacker.deck())
        case DealKind.STEAL:
            return _steal(stacker, user)
        case DealKind.DEFEND:
            return _defend(stacker, user)
        case DealKind.BAD_FOURTH:
            return _bad_fourth(stacker, user)


def _steal(stacker: _Stacker, user: int) -> SetDeal:
    """All fold to the user, whose low door card hides a poor hand. Only high cards are left."""
    seats, rng = stacker.seats, stacker.rng
    behind = [(user + step) % seats for step in range(1, rng.randint(2, min(3, seats)))]
    highest = stacker.give(behind[-1], DOOR, (QUEEN, KING)).rank
    for seat in behind[:-1]:
        stacker.give(seat, DOOR, range(TEN, highest))
    stacker.give(user, DOOR, SMALL)
    stacker.give(user, rng.randrange(DOOR), range(9, KING + 1))
    stacker.give_folders([user, *behind], highest - 1)

    def script(hand: Hand) -> Play | None:
        arrived = hand.to_act == user or any(action.seat == user for action in hand.actions)
        return None if arrived else _bring_in_or_fold(hand)

    return SetDeal(stacker.deck(), script)


def _defend(stacker: _Stacker, user: int) -> SetDeal:
    """The user has brought it in, one low card has completed, and the rest have folded."""
    seats, rng = stacker.seats, stacker.rng
    # Mostly from the last seats, where a completion is most often a steal.
    raiser = (user - min(rng.choice((1, 1, 2, 3)), seats - 1)) % seats
    door = stacker.give(user, DOOR, range(9, KING + 1)).rank
    stacker.give(raiser, DOOR, GOOD)
    for number in range(DOOR):
        stacker.give(user, number, rng.choice((SMALL, SMALL, RANKS)))
    stacker.give(raiser, 0, GOOD)
    stacker.give(raiser, 1, rng.choice((GOOD, RANKS)))
    stacker.give_folders([user, raiser], door - 1)

    def script(hand: Hand) -> Play | None:
        if len(hand.actions) >= seats:
            return None
        return _complete_or_call(hand) if hand.to_act == raiser else _bring_in_or_fold(hand)

    return SetDeal(stacker.deck(), script)


def _bad_fourth(stacker: _Stacker, user: int) -> SetDeal:
    """Two good starts see fourth street, where only the rival catches well."""
    seats, rng = stacker.seats, stacker.rng
    rival, *others = rng.sample([seat for seat in range(seats) if seat != user], seats - 1)
    stacker.give_start(user, GOOD)
    stacker.give_start(rival, GOOD)
    stacker.give(user, FOURTH, BRICKS)
    stacker.give(rival, FOURTH, GOOD)
    if others:
        highest = stacker.give(others[0], DOOR, (QUEEN, KING)).rank
        stacker.give_folders([user, rival, others[0]], highest - 1)

    def script(hand: Hand) -> Play | None:
        if hand.street is not Street.THIRD:
            return None
        if hand.to_act in (user, rival) and hand.actions:
            return _complete_or_call(hand)
        return _bring_in_or_fold(hand)

    return SetDeal(stacker.deck(), script)


def _bring_in_or_fold(hand: Hand) -> Play:
    allowed = options(hand)
    return allowed.stay.step if allowed.stay.move is Move.BRING_IN else Fold(allowed.seat)


def _complete_or_call(hand: Hand) -> Play:
    allowed = options(hand)
    if isinstance(allowed.wager, Choice) and allowed.wager.move is Move.COMPLETE:
        return allowed.wager.step
    return allowed.stay.step
