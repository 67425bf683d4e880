"""What the drills that ask for a play have in common."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.drills.core.words import priced
from razz_trainer.drills.strategy.clear_decisions import (
    AssumedRange,
    ShowdownPrice,
    clear_side,
    dead_ranks,
    equity_against,
    price_of,
)
from razz_trainer.rules.cards import KING, Card
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import STANDARD_STAKES, Stakes, Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.parts import Scene
from razz_trainer.scene.position import with_cards_of
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import FailedDraft, NoQuestion
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import deep_table
from razz_trainer.strategy.coach.advice import advise
from razz_trainer.strategy.table_facts import wagers
from razz_trainer.text.amounts import amount_label, stakes_label
from razz_trainer.text.language import _
from razz_trainer.text.moves import move_label
from razz_trainer.text.numbers import percent_label

# Of a call and a wager, one is wrong only if the coach says so and the equity bears it out.
_NO_WAGER_UNDER, _NO_CALL_OVER = 0.52, 0.57
# With more equity a call is too little, so a drill that offers no raise does not ask.
_MOST_TO_CALL = 0.56
_DRAFTS = 60  # for the trap that was wanted, and as many again for any


@dataclass(frozen=True, slots=True)
class DecisionSpot:
    """The user is to act, and `rival` is the opponent to measure the hand against."""

    hand: Hand
    rival: int
    assumed: AssumedRange

    @property
    def view(self) -> SeatView:
        return view_of(self.hand, options(self.hand).seat)


class DecisionSkill(DraftedSkill):
    """A drill that asks only where equity lies far from the price, and the coach agrees."""

    group = Group.STRATEGY
    slow = True
    offered: int  # how many of fold, call and wager

    @abstractmethod
    def deal_spot(self, trap: str, house: House, pack: Pack) -> DecisionSpot:
        """Raises `FailedDraft` to start again."""

    @abstractmethod
    def traps_in(self, turn: DecisionSpot) -> set[str]: ...

    @abstractmethod
    def lesson_of(self, question: Question, turn: DecisionSpot) -> str:
        """Why, as a player would say it."""

    @abstractmethod
    def mistake_in(self, question: Question, turn: DecisionSpot, play: int) -> tuple[str, str]:
        """The misconception, and its reason."""

    def turns_on_dead_cards(self, traps: Collection[str]) -> bool:
        """Whether the answer must be one that the dead cards decide."""
        return False

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """If the expert disputes all that a trap can show, another trap takes its place."""
        rng = Random(seed)
        wanted = self.draw_trap(level, rng, trap)
        for attempt in range(2 * _DRAFTS):
            if attempt >= _DRAFTS:
                wanted = rng.choice(self.traps[level])
            with suppress(FailedDraft):
                draft = self.draft(level, wanted, house, Pack(rng))
                return self._question(draft, level, seed, house)
        raise NoQuestion

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        """The cheapest check comes first, and the expert last."""
        turn = self.deal_spot(trap, house, pack)
        view, traps = turn.view, self.traps_in(turn)
        if not self.fits(level, trap, traps) or (trap == PLAIN and traps):
            raise FailedDraft
        equity = equity_against(view, turn.rival, turn.assumed, dead_ranks(view, turn.rival))
        goes_on = clear_side(equity, price := price_of(view, turn.rival))
        if goes_on is None or (self.offered <= Intent.WAGER and equity > _MOST_TO_CALL):
            raise FailedDraft
        facts: dict[str, Any] = {"rival": turn.rival, "read": turn.assumed.value, "equity": equity}
        if self.turns_on_dead_cards(traps):
            facts["all_live"] = equity_against(view, turn.rival, turn.assumed, ())
            if clear_side(facts["all_live"], price) is goes_on:
                raise FailedDraft  # the dead cards decide nothing
        advice = advise(view)
        sound = (advice.best, *advice.close)
        if not _borne_out(sound, goes_on, equity, self.offered):
            raise FailedDraft
        if Intent.STAY in sound and not wagers(view):
            raise FailedDraft  # a limp is no habit to teach, even where it costs little
        best, *close = (play.value for play in sound if play < self.offered)
        facts["price"] = [price.now, price.later, price.pot]
        facts["close"] = close
        return draft_of(turn.hand, traps, best, you=view.seat, **facts)

    def is_right(self, question: Question, picked: Sequence[int]) -> bool:
        return any(
            tuple(picked) == (play,) for play in (*question.answer, *question.facts["close"])
        )

    def ask(self, question: Question) -> Ask:
        hand, you = question.hand, question.seat
        return Ask(
            _("How do you play this start?") if hand.street is Street.THIRD else _("Call or fold?"),
            Form.CHOICE,
            scene_with_dead_cards(question),
            stakes_label(hand.stakes),
            action_log(hand, you),
            tuple(Option(_label(hand, choice)) for choice in options(hand).choices[: self.offered]),
            hint=_("Your opponents are sound players. Click a play, or press its key."),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, facts, [play], [best] = question.hand, question.facts, picked, question.answer
        turn = DecisionSpot(hand, facts["rival"], AssumedRange(facts["read"]))
        price = ShowdownPrice(*facts["price"])
        moves = [choice.move for choice in options(hand).choices]
        mistake = None
        if not self.is_right(question, picked):
            misconception, reason = self.mistake_in(question, turn, play)
            mistake = Mistake(misconception, _why_not(moves[play]), reason)
        return Explanation(
            headline=_headline(moves[best], bool(facts["close"])),
            rule="\n\n".join((self.lesson_of(question, turn), _estimate(turn))),
            mistake=mistake,
            sums=_sums(facts["equity"], facts.get("all_live"), price, hand.stakes),
        )


def _borne_out(sound: Collection[Intent], goes_on: bool, equity: float, offered: int) -> bool:
    """Whether the figures that the user is shown speak against every other play."""
    if not goes_on:
        return set(sound) == {Intent.FOLD}
    if Intent.FOLD in sound:
        return False
    if Intent.STAY not in sound:
        return equity > _NO_CALL_OVER
    return Intent.WAGER in sound or offered <= Intent.WAGER or equity < _NO_WAGER_UNDER


def scene_with_dead_cards(question: Question) -> Scene:
    """A dealer would have taken the folded door cards in, but the figures count them."""
    scene = staged_scene(question.hand, question.seat)
    return with_cards_of(question.position, scene, folded=True)


def _label(hand: Hand, choice: Choice) -> str:
    chips = choice.total if choice.move.is_wager else choice.paid
    return move_label(choice.move, amount_label(chips, hand.stakes.decimals))


def third_street_of(
    doors: Sequence[Card], you: int, down: Sequence[Card], house: House, rng: Random
) -> tuple[Stage, list[int]]:
    """Deals third street. `doors` and `you` count from the bring-in, who may sit anywhere.
    Gives the stage with the bring-in posted, and the seat of each door card."""
    count, first = len(doors), rng.randrange(len(doors))
    seats = [(first + place) % count for place in range(count)]
    cards = {
        seat: (*(down if place == you else (None, None)), doors[place])
        for place, seat in enumerate(seats)
    }
    stage = deep_table(rng, house, STANDARD_STAKES, count)
    if stage.give(cards).to_act != first:
        raise FailedDraft
    stage.play(Intent.STAY)
    return stage, seats


def door_above(pack: Pack, doors: Collection[Card]) -> Card:
    """A door card that brings it in."""
    return pack.take(range(max(9, *(card.rank for card in doors)) + 1, KING + 1))


def _headline(best: Move, close: bool) -> str:
    if close:
        return _("Play on. Calling and raising are close, and neither is a mistake.")
    return {
        Move.FOLD: _("This is a clear fold."),
        Move.CALL: _("Call. This hand is too good to fold."),
        Move.COMPLETE: _("Come in for a full bet: complete."),
        Move.RAISE: _("This hand is worth a raise."),
    }[best]


def _why_not(move: Move) -> str:
    return {
        Move.FOLD: _("Why not fold?"),
        Move.CALL: _("Why not call?"),
        Move.COMPLETE: _("Why not complete?"),
        Move.RAISE: _("Why not raise?"),
    }[move]


def _estimate(turn: DecisionSpot) -> str:
    text = {
        AssumedRange.LOW: _(
            "The figures are estimates: heads-up, one bet a street, with seat {number} starting "
            "on three cards to an eight."
        ),
        AssumedRange.ANY: _(
            "The figures are estimates: heads-up, one bet a street, with seat {number} holding "
            "any two down cards."
        ),
    }[turn.assumed]
    return text.format(number=turn.rival + 1)


def _sums(equity: float, all_live: float | None, price: ShowdownPrice, stakes: Stakes) -> Sums:
    text = _("Equity needed, to pay {cost} in all for a final pot of {pot}")
    needed = priced(text, stakes, cost=price.now + price.later, pot=price.pot)
    return (
        (needed, percent_label(price.needed)),
        *([] if all_live is None else [(_("With no dead cards"), _about(all_live))]),
        (_("Your equity"), _about(equity)),
    )


def _about(share: float) -> str:
    return "≈\N{NO-BREAK SPACE}" + percent_label(share)
