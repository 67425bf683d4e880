"""Short hands that are steered to a ticklish moment, where the table slips or gets it right."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from razz_trainer.drills.betting.first_actor import FirstActorDrill, OpenerTrap
from razz_trainer.drills.core.beats import forced
from razz_trainer.drills.core.decks import cards_to_come, deep_stacks, is_close, position_to_come
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import BOARD, Hand, Phase, Round
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, best_low
from razz_trainer.rules.opening import rule_bring_in
from razz_trainer.rules.play.betting import Choice, Options, options
from razz_trainer.rules.play.dealer import dealer_step, shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.refusals import Why
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import BringIn, CheckOrCall, Play, Step, WagerTo
from razz_trainer.staging.search import MOST_SHUFFLES, NoQuestion
from razz_trainer.staging.story import WHOLE_STAKES, Story


class Plot(Enum):
    BRING_IN = auto()
    SUIT = auto()
    FIRST_ACTOR = auto()
    PAIRED_BOARD = auto()
    SIZE = auto()
    OPEN_PAIR = auto()
    CAP = auto()
    SHORT_ALL_IN = auto()
    EARLY_CARD = auto()
    SEVENTH_UP = auto()
    WINNER = auto()
    CLOSE_LOWS = auto()


# Where each can happen. Short all-ins keep off third street, where the rule is our own.
_STREETS = {
    Plot.BRING_IN: (3,),
    Plot.SUIT: (3,),
    Plot.FIRST_ACTOR: (4, 5, 6, 7),
    Plot.PAIRED_BOARD: (4, 5, 6),
    Plot.SIZE: (3, 4, 5, 5),
    Plot.OPEN_PAIR: (4,),
    Plot.CAP: (3, 4, 4),
    Plot.SHORT_ALL_IN: (4, 5),
    Plot.EARLY_CARD: (4, 5, 6),
}
_OPENERS = (Plot.BRING_IN, Plot.SUIT, Plot.FIRST_ACTOR, Plot.PAIRED_BOARD)
_SIZES = (Plot.SIZE, Plot.OPEN_PAIR)


def play_plot(plot: Plot, slip: bool, house: House, rng: Random) -> Story:
    """With `slip`, one step is likely to be refused, if the plot's mistake is a step."""
    street = Street(rng.choice(_STREETS.get(plot, (Street.SEVENTH,))))
    seats = {Plot.SHORT_ALL_IN: 3, Plot.CAP: rng.randint(3, 4)}.get(plot, rng.randint(3, 5))
    count = 3 if plot is Plot.SHORT_ALL_IN or rng.random() < 0.4 else 2
    deck, staying = _deck_for(plot, street, seats, count, rng)
    # The street on which all but one fold. The sooner the slip, the sooner that may be.
    endings = [*range(street + 1, Street.SEVENTH + 1), None, None]
    ending = None if plot is Plot.SHORT_ALL_IN else rng.choice(endings)
    table = _Table(plot, street, slip, staying, ending, deck, rng)
    stakes = rng.choice(WHOLE_STAKES)
    hand = start(stakes, deep_stacks(rng, stakes, seats), house)
    while hand.phase is not Phase.OVER:
        hand = table.with_short_stack(hand)
        hand, _ = forced(hand, table.next_step(hand))
    return Story(stakes, hand.starting_stacks, tuple(table.steps))


def _deck_for(
    plot: Plot, street: Street, seats: int, count: int, rng: Random
) -> tuple[list[Card], list[int]]:
    """With the seats that will stay, which have the best door cards."""
    for _ in range(MOST_SHUFFLES):
        deck = shuffled(rng)
        hands = cards_to_come(deck, seats, street)
        doors = {seat: cards[BOARD.start] for seat, cards in enumerate(hands)}
        staying = sorted(doors, key=doors.__getitem__)[:count]
        match plot:
            case Plot.SUIT:
                fits = bool(rule_bring_in(doors, doors).tied)
            case Plot.PAIRED_BOARD:
                fits = OpenerTrap.PAIR in FirstActorDrill().traps_in(
                    position_to_come(deck, seats, street, staying)
                )
            case Plot.OPEN_PAIR:
                fits = any(is_paired(hands[seat][BOARD]) for seat in staying)
            case _:
                fits = plot is not Plot.CLOSE_LOWS or is_close([hands[seat] for seat in staying])
        if fits:
            return deck, staying
    raise NoQuestion


def is_paired(board: Sequence[Card | None]) -> bool:
    return best_low(known(tuple(board))).kind is not Kind.NO_PAIR


@dataclass(slots=True)
class _Table:
    plot: Plot
    street: Street
    slip: bool  # still to come
    staying: Sequence[int]
    ending: int | None
    deck: Sequence[Card]
    rng: Random
    steps: tuple[Step, ...] = ()
    slipped: bool = False

    def with_short_stack(self, hand: Hand) -> Hand:
        """Cut the stack of the second to act down to a bet and a part of a raise."""
        betting = hand.round
        if self.plot is not Plot.SHORT_ALL_IN or hand.street is not self.street or not betting:
            return hand
        if betting.wagers != 1 or len(betting.acted) != 1:
            return hand
        bet, number = hand.stakes.bet(hand.street), betting.to_act
        seat = hand.seats[number]
        seat = seat._replace(stack=bet + self.rng.randrange(1, bet // 2 if self.slip else bet))
        stacks = list(hand.starting_stacks)
        stacks[number] = seat.put_in + seat.stack
        return hand.with_seat(number, seat)._replace(starting_stacks=tuple(stacks))

    def next_step(self, hand: Hand) -> Step:
        step = dealer_step(hand, self.deck)
        if step is None:
            assert hand.round
            allowed = options(hand)
            if self.slip and hand.street is self.street:
                step = self._slip(hand, hand.round, allowed)
                self.slip, self.slipped = step is None, step is not None
            step = step or self._play(hand, hand.round, allowed)
        self.steps += (step,)
        return step

    def _slip(self, hand: Hand, betting: Round, allowed: Options) -> Step | None:
        stakes, seat, wager = hand.stakes, allowed.seat, allowed.wager
        if self.plot in _OPENERS:
            return self._wrong_opener(hand, betting)
        if self.plot in _SIZES and not betting.bring_in_due and self._wagers(hand, betting):
            if hand.street is Street.THIRD:
                return WagerTo(seat, stakes.bring_in + stakes.small_bet)
            return WagerTo(seat, stakes.small_bet + stakes.big_bet - stakes.bet(hand.street))
        if not isinstance(wager, Choice) and wager.why in (Why.CAPPED, Why.NOT_REOPENED):
            return WagerTo(seat, betting.full + stakes.bet(hand.street))
        if self.plot is Plot.EARLY_CARD and set(hand.live) - betting.acted == {seat}:
            return dealer_step(apply(hand, CheckOrCall(seat)), self.deck)
        return None

    def _wrong_opener(self, hand: Hand, betting: Round) -> Play:
        ruling = betting.openings[0]
        others = [seat for seat in hand.live if seat != ruling.seat]
        if self.plot is Plot.SUIT:
            others = list(ruling.tied)
        elif self.plot is Plot.PAIRED_BOARD:
            others = [seat for seat in others if is_paired(hand.seats[seat].board)] or others
        seat = self.rng.choice(others)
        if betting.bring_in_due:
            return BringIn(seat)
        return self.rng.choice((CheckOrCall(seat), WagerTo(seat, hand.stakes.bet(hand.street))))

    def _play(self, hand: Hand, betting: Round, allowed: Options) -> Play:
        leaving = allowed.seat not in self.staying or hand.street == self.ending
        if leaving and allowed.stay.move is Move.CALL and isinstance(allowed.fold, Choice):
            return allowed.fold.step
        if isinstance(allowed.wager, Choice) and self._wagers(hand, betting):
            return allowed.wager.step
        return allowed.stay.step

    def _wagers(self, hand: Hand, betting: Round) -> bool:
        if hand.street == self.ending:
            return True
        if betting.to_act not in self.staying or betting.bring_in_due:
            return False
        if hand.street is self.street:
            if self.slipped and self.plot not in _OPENERS:
                return False
            match self.plot:
                case Plot.CAP:
                    return betting.wagers <= (hand.house.cap or 0)
                case Plot.SHORT_ALL_IN:
                    return self._wagers_around_all_in(hand, betting)
                case Plot.SIZE | Plot.OPEN_PAIR:
                    return not betting.wagers
                case Plot.EARLY_CARD:
                    return False
        checked_to = hand.street is not Street.THIRD and betting.acted
        return self.rng.random() < (0.06 if betting.wagers else 0.2 if checked_to else 0.6)

    def _wagers_around_all_in(self, hand: Hand, betting: Round) -> bool:
        """A bet, the all-in over it, and at most one raise after that."""
        if len(hand.with_chips) == len(hand.live):
            return True
        on_the_all_in = betting.last_wagerer not in hand.with_chips
        has_bet = bool(hand.seats[betting.to_act].bet)
        return on_the_all_in and not self.slip and (has_bet or self.rng.random() < 0.3)
