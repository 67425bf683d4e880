"""The driver that steps a staged hand through the engine."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from random import Random

from razz_trainer.rules.cards import Card, Cards
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.dealer import dealer_step, shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.play.moments import Moment, moments_of
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Deal, Step
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.slips import apply_anyway

# Gives the next step whenever a player is to act.
Policy = Callable[["Stage"], Step]


class Stage:
    """A hand that is being staged, with its deck and its random source.

    The stage does the dealing. The players' steps are given one by one, or come from a `Policy`. A
    method that cannot bring the hand where it should be raises `FailedDraft`.
    """

    def __init__(self, hand: Hand, rng: Random | None = None, deck: Sequence[Card] = ()) -> None:
        """Start from `hand`. `rng` may be left out if nothing is left to chance."""
        self.hand = hand
        self.rng = rng or Random(0)
        self._deck = deck
        self.leaving: dict[int, int] = {}  # the street on which a seat means to fold
        self.overlooks_slips = False  # whether a step that breaks a rule of betting is taken

    @property
    def deck(self) -> Sequence[Card]:
        """The deck that was given, or else one that is shuffled on first use."""
        if not self._deck:
            self._deck = shuffled(self.rng)
        return self._deck

    @property
    def dealers_step(self) -> Step | None:
        """The dealer's next step, or None if a player is to act or the hand is over."""
        return dealer_step(self.hand, self.deck)

    # Steps that are given

    def take(self, *steps: Step) -> Hand:
        for step in steps:
            self.hand = (apply_anyway if self.overlooks_slips else apply)(self.hand, step)
        return self.hand

    def play(self, *intents: Intent) -> Hand:
        """Have the next players fold, stay or wager, one intent each."""
        for intent in intents:
            self.take(play_for(intent, options(self.hand)))
        return self.hand

    def give(self, cards: Mapping[int, Cards]) -> Hand:
        """Deal these cards to these seats, in place of the deck's."""
        return self.take(*(Deal(seat, cards[seat]) for seat in sorted(cards)))

    def watch(self, steps: Iterable[Step]) -> list[Moment]:
        """Take steps, slips included, and give the moments that a dealer would see."""
        self.overlooks_slips = True
        return list(moments_of(chain([self.hand], map(self.take, steps)), showdown_as_one=True))

    # Steps that the dealer and a policy choose

    def draw_staying(self, count: int, until: int) -> list[int]:
        """Choose and return `count` seats to stay in.

        The others are set to fold by street `until`.
        """
        seats = range(len(self.hand.seats))
        staying = sorted(self.rng.sample(seats, count))
        self.leaving = {n: self.rng.randint(Street.THIRD, until) for n in seats if n not in staying}
        return staying

    def run(self, policy: Policy) -> Iterator[Hand]:
        """Play on, and yield the hand after each step until it is over."""
        while self.hand.phase is not Phase.OVER:
            yield self.take(self.dealers_step or policy(self))

    def play_out(self, policy: Policy) -> Hand:
        for _hand in self.run(policy):
            pass
        return self.hand

    def next_moment(self, policy: Policy) -> Moment:
        return next(moments_of(chain([self.hand], self.run(policy))))

    def act(self, policy: Policy) -> None:
        if self.hand.phase is not Phase.BETTING:
            raise FailedDraft
        self.take(policy(self))

    def bet_round(self, policy: Policy) -> list[Hand]:
        """Finish the street's betting, and give the hand as it was before each action."""
        turns = []
        while self.hand.phase is Phase.BETTING:
            turns.append(self.hand)
            self.act(policy)
        return turns

    def reach(self, street: int, policy: Policy) -> None:
        """Play on to the start of that street's betting."""
        self._dealer_finishes(Phase.DEALING)
        while self.hand.street < street and self.hand.phase is Phase.BETTING:
            self.bet_round(policy)
            self._dealer_finishes(Phase.DEALING)
        if self.hand.phase is not Phase.BETTING:
            raise FailedDraft

    def show_down(self) -> None:
        self._dealer_finishes(Phase.SHOWDOWN)

    def _dealer_finishes(self, phase: Phase) -> None:
        while self.hand.phase is phase and (step := self.dealers_step):
            self.take(step)

    # Changes to what has been played

    def shorten(self, seat: int, left: int) -> Hand:
        """Play the same steps again, with a stack that by now is down to `left`."""
        stacks = list(self.hand.starting_stacks)
        stacks[seat] = self.hand.seats[seat].put_in + left
        return self._start_over(stacks, self.hand.steps)

    def shove(self, total: int) -> None:
        """Shorten the stack of the seat to act, and put it all-in for this total on the street."""
        seat = self.hand.to_act
        if seat is None:
            raise FailedDraft
        wager = options(self.shorten(seat, total - self.hand.seats[seat].bet)).wager
        if not isinstance(wager, Choice):
            raise FailedDraft
        self.take(wager.step)

    def redeal(self, hands: Sequence[Iterable[Card | None]]) -> Hand:
        """Play the same steps again, with each seat getting these cards in this order."""
        cards = [iter(each) for each in hands]
        steps = [
            Deal(step.seat, tuple(next(cards[step.seat]) for _card in step.cards))
            if isinstance(step, Deal)
            else step
            for step in self.hand.steps
        ]
        return self._start_over(self.hand.starting_stacks, steps)

    def _start_over(self, stacks: Sequence[int], steps: Iterable[Step]) -> Hand:
        self.hand = start(self.hand.stakes, stacks, self.hand.house)
        return self.take(*steps)
