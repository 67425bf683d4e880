"""A practice table: the user and some bots, hand after hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from razz_trainer.activities.coach.bots_in_records import recorded_names
from razz_trainer.activities.coach.cast import portraits_of
from razz_trainer.activities.coach.notes import CoachNotes
from razz_trainer.activities.jobs import Job
from razz_trainer.activities.play import words
from razz_trainer.activities.play.aids import CurrentLow, cards_seen, current_low
from razz_trainer.activities.play.coaching import Coaching
from razz_trainer.activities.play.guidance import Guidance, guidance
from razz_trainer.activities.play.opponents import Opponents
from razz_trainer.activities.play.paced_hand import PacedHand, Upcoming
from razz_trainer.activities.play.set_deals import DealKind, SetDeal, set_deal
from razz_trainer.activities.play.stand_ins import cast_for_deal
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.activities.settings.app_settings import DEFAULTS, Settings
from razz_trainer.history.details import AUTOMATIC
from razz_trainer.history.record import Record, record_of
from razz_trainer.rules.cards import Card
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.play.betting import Choice, Options
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.refusals import Refusal
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.steps import Play
from razz_trainer.scene.hand import hand_scene
from razz_trainer.scene.parts import Scene
from razz_trainer.strategy.reading.styles import Styles, styles_of
from razz_trainer.text.amounts import amount_label, chips_named, result_label, stakes_label
from razz_trainer.text.bots import bot_manner, bot_name
from razz_trainer.text.cards import listed
from razz_trainer.text.language import _
from razz_trainer.text.moves import move_label
from razz_trainer.text.names import house_name
from razz_trainer.text.narration import Line, Narrator, Style

# A set spot needs room to play, however short the table's stacks are.
SET_DEAL_BIG_BETS = 10

# The record, the user's seat, their net result, and the kind of deal if it was a set one.
OnHand = Callable[[Record, int, int, str | None], None]


@dataclass(frozen=True, slots=True)
class ActionOffer:
    label: str
    enabled: bool = False
    reason: str = ""  # why not, where a rule forbids it
    asks_first: bool = False  # folding when a check is free


@dataclass(frozen=True, slots=True)
class PracticeSnapshot:
    scene: Scene
    upcoming: Upcoming
    title: str
    stakes: str
    result: str  # so far, or that this hand is left out of it
    status: str
    guidance: Guidance | None  # while it is turned on
    is_first: bool
    buttons: tuple[ActionOffer, ...]  # by `Intent`
    can_skip: bool
    can_reveal: bool
    low: CurrentLow
    seen: tuple[tuple[str, int], ...]
    log: tuple[Line, ...]
    coach: CoachNotes | None  # while it is open
    has_spot: bool  # whether there is a decision to open in Odds


class PracticeTable:
    def __init__(
        self,
        setup: TableSetup,
        rng: Random,
        on_hand: OnHand,
        seat: int | None = None,
        first: DealKind | None = None,
    ) -> None:
        """`first` is the kind of the first deal, where that is not the table's own."""
        self.setup = setup
        self._rng, self._on_hand = rng, on_hand
        self.user = rng.randrange(len(setup.opponents) + 1) if seat is None else seat
        # The first opponent sits on the user's left.
        order = (None, *setup.characters()[: len(setup.opponents)])
        self._line_up = order[len(order) - self.user :] + order[: len(order) - self.user]
        self._cast = self._line_up  # in this hand, with any stand-ins
        self._opponents = Opponents(self._bots)
        self.stacks = [setup.stack] * len(order)
        self.result = 0
        self.hands_counted = 0
        self._deals, self._kind = 0, first or setup.deal
        self._rebuys: list[int] = []
        self._deal()

    @property
    def _bots(self) -> list[str]:
        return [each.bot if each else "" for each in self._cast]

    @property
    def hand(self) -> Hand:
        return self._paced.hand

    @property
    def upcoming(self) -> Upcoming:
        return self._paced.upcoming

    def leaving_warning(self) -> str:
        """A warning that leaving gives up the hand under way, or "" between hands."""
        if self.upcoming is Upcoming.OVER:
            return ""
        return words.leaving_warning(counted=self._kind is DealKind.ANY)

    def choose_deal(self, kind: DealKind) -> None:
        """Set the kind of deal, from the next hand on."""
        self.setup = replace(self.setup, deal=kind)

    def next_hand(self) -> None:
        if self.upcoming is Upcoming.OVER:
            self._deal()

    def advance(self) -> None:
        """Play the next moment, unless the user is to act or the hand is over."""
        self._paced.advance()

    def next_job(self) -> Job[None] | None:
        """The job for the bot decision that `advance` needs next, or None if it needs none."""
        hand, seat = self.hand, self._paced.bot_to_act
        if seat is None or self._opponents.has_decided(hand):
            return None
        return self._opponents.think_ahead(partial(Opponents.play, hand=hand, seat=seat))

    def play_out_job(self) -> Job[None]:
        """The job for all the bot decisions that `skip_to_end` or `leave` will need."""
        # A set deal's script cannot be pickled, so the job takes over where that ends.
        ahead = PacedHand(self.hand, self._set_deal, self.user, self._opponents.play, _forget)
        while ahead.upcoming not in (Upcoming.USER, Upcoming.OVER) and ahead.bot_to_act is None:
            ahead.advance()
        rehearse = partial(_play_out, ahead.hand, self._set_deal.deck, self.user)
        return self._opponents.think_ahead(rehearse)

    def act(self, intent: Intent) -> None:
        view = self._paced.view
        if view.options and isinstance(choice := _slots(view.options)[intent], Choice):
            self.coaching.note(view, choice.move)
            self._chosen.add(len(self.hand.steps))
            self._paced.play(choice.step)

    def skip_to_end(self) -> None:
        """Play the hand to its end, if the user has nothing left to decide."""
        while self._can_skip():
            self.advance()

    def leave(self) -> None:
        """Finish a dealt hand with the user checking or folding, so that leaving avoids no loss."""
        if self.hand.steps:
            self._paced.play_out()

    def reveal(self) -> None:
        self._revealed = self.upcoming is Upcoming.OVER
        self.coaching.choose(None)

    def _can_skip(self) -> bool:
        me = self.hand.seats[self.user]
        no_say = me.folded or self.hand.betting_closed or bool(self.hand.awards) or me.all_in
        return no_say and self.upcoming is not Upcoming.OVER

    def _deal(self) -> None:
        setup = self.setup
        if self._deals:
            self._kind = setup.deal
        self._deals += 1
        self._rebuys = []
        if self._kind is DealKind.ANY:
            self._rebuys = [seat for seat, stack in enumerate(self.stacks) if stack == 0]
            stacks = self.stacks = [stack or setup.stack for stack in self.stacks]
        else:
            room = setup.stakes.ante + SET_DEAL_BIG_BETS * setup.stakes.big_bet
            stacks = [max(setup.stack, room)] * len(self.stacks)
        self._set_deal = set_deal(self._kind, len(stacks), self.user, self._rng)
        hand = start(setup.stakes, stacks, HOUSES[setup.house])
        self._cast = cast_for_deal(self._line_up, self._set_deal, hand)
        self._begin(hand)

    def _begin(self, hand: Hand) -> None:
        self._revealed = False
        self._chosen: set[int] = set()  # the steps that the user decided
        self._opponents = self._opponents.for_next_hand(self._rng.getrandbits(64), self._bots)
        self._paced = PacedHand(hand, self._set_deal, self.user, self._opponents.play, self._finish)
        self.coaching = Coaching(self._paced, self._styles())

    def _styles(self) -> Styles | None:
        return styles_of(bot or None for bot in self._bots)

    def _finish(self, hand: Hand) -> None:
        net = self._net(hand)
        marked = self._kind is not DealKind.ANY
        if not marked:
            self.stacks = list(hand.stacks)
            self.result += net
            self.hands_counted += 1
            self._opponents.remember(hand)
        record = record_of(hand, recorded_names(self._cast))
        if automatic := [
            number
            for number, step in enumerate(hand.steps)
            if isinstance(step, Play) and step.seat == self.user and number not in self._chosen
        ]:
            record = replace(record, extras={**record.extras, AUTOMATIC: automatic})
        self._on_hand(record, self.user, net, self._kind.value if marked else None)

    def _net(self, hand: Hand) -> int:
        return hand.stacks[self.user] - hand.starting_stacks[self.user]

    def seat_names(self) -> list[str]:
        return [each.name if each else _("You") for each in self._cast]

    def _portraits(self) -> Sequence[str]:
        return portraits_of(self._cast)

    def _title(self) -> str:
        is_set = self._kind is not DealKind.ANY
        return words.deal_name(self._kind.value) if is_set else _("Practice table")

    def _stakes(self) -> str:
        return stakes_label(self.setup.stakes)

    def snapshot(self, settings: Settings = DEFAULTS) -> PracticeSnapshot:
        view, names = self._paced.view, self.seat_names()
        on_table = replace(view, seats=self.hand.seats) if self._revealed else view
        hidden = any(None in seat.cards for seat in on_table.seats)
        moment = self.coaching.moment
        return PracticeSnapshot(
            scene=hand_scene(
                moment or on_table,
                names,
                self._deals,
                self._rebuys,
                avatars=self._portraits(),
                folded_doors=settings.show_seen,
                big_bets=settings.big_bets,
            ),
            upcoming=self.upcoming,
            title=self._title(),
            stakes=self._stakes(),
            result=self._result_shown(),
            status=self.coaching.status() or self._status(view),
            guidance=self._guidance(view, names) if settings.show_guide else None,
            is_first=self._kind is DealKind.FIRST,
            buttons=self._buttons(view),
            can_skip=self._can_skip(),
            can_reveal=self.upcoming is Upcoming.OVER and hidden,
            low=current_low(moment or view),
            seen=cards_seen(moment or view),
            log=self._log(),
            coach=self.coaching.notes(names) if settings.show_coach else None,
            has_spot=self.coaching.has_spot,
        )

    def _guidance(self, view: SeatView, names: Sequence[str]) -> Guidance:
        if decision := self.coaching.status():
            return Guidance(decision)
        told = guidance(view, self._paced.events, names, opening_hand=self._deals == 1)
        if self._kind is DealKind.FIRST and self.upcoming is Upcoming.OVER:
            next_step = _("That was a whole hand of Razz. Play another, or learn it step by step.")
            return replace(told, story=f"{told.story} {next_step}")
        return told

    def _amount(self, chips: int) -> str:
        return amount_label(chips, self.setup.stakes.decimals)

    def _result_shown(self) -> str:
        if self._kind is not DealKind.ANY:
            return _("Left out of your results")
        result, hands = self.result, self.hands_counted
        # The hand is counted at once, but the figure waits for the chips to move.
        if self.hand.awards and self.upcoming is not Upcoming.OVER:
            result, hands = result - self._net(self.hand), hands - 1
        return words.running_result(result_label(result, self.setup.stakes.decimals), hands)

    def _status(self, view: SeatView) -> str:
        if self.upcoming is Upcoming.OVER:
            net = self._net(self.hand)
            return words.hand_outcome(net, self._amount(abs(net)))
        if view.options:
            stay = view.options.stay
            return words.your_turn(stay.move, self._amount(stay.paid), self._amount(view.pot))
        return _("You have folded.") if view.me.folded else ""

    def _buttons(self, view: SeatView) -> tuple[ActionOffer, ...]:
        if view.options is None:
            return tuple(map(ActionOffer, words.idle_labels()))
        free_check = view.options.stay.move is Move.CHECK
        buttons = []
        for slot, idle in zip(_slots(view.options), words.idle_labels(), strict=True):
            if isinstance(slot, Refusal):
                buttons.append(ActionOffer(idle, reason=words.why_you_cannot(slot.why)))
                continue
            amount = self._amount(chips_named(slot))
            label = move_label(slot.move, amount, slot.all_in)
            buttons.append(
                ActionOffer(label, True, asks_first=free_check and slot.move is Move.FOLD)
            )
        return tuple(buttons)

    def _introductions(self) -> list[Line]:
        house = self.setup.house
        rules = _("{stakes} · {house} rules").format(stakes=self._stakes(), house=house_name(house))
        lines = [Line(Style.RULING, rules, words.house_summary(house))]
        for bot in dict.fromkeys(self.setup.opponents):
            names = listed([each.name for each in self._line_up if each and each.bot == bot])
            lines.append(Line(Style.ACTION, f"{names} · {bot_name(bot)}", bot_manner(bot)))
        return lines

    def _log(self) -> tuple[Line, ...]:
        names = self.seat_names()
        stack = self._amount(self.setup.stack)
        lines = self._introductions() if self._deals == 1 else []
        lines += [
            Line(Style.ACTION, words.rebuy(None if seat == self.user else names[seat], stack))
            for seat in self._rebuys
        ]
        if self._kind is not DealKind.ANY:
            kind = self._kind.value
            about = f"{words.deal_summary(kind)} {words.deal_terms(kind)}"
            lines.append(Line(Style.RULING, words.deal_name(kind), about))
            lines += [
                Line(Style.ACTION, words.stand_in(now.name, usual.name))
                for now, usual in zip(self._cast, self._line_up, strict=True)
                if now and usual and now != usual
            ]
        return (*lines, *Narrator(names, self.setup.stakes, self.user).tell(self._paced.events))


def _play_out(hand: Hand, deck: tuple[Card, ...], user: int, bots: Opponents) -> None:
    PacedHand(hand, SetDeal(deck), user, bots.play, _forget).play_out()


def _forget(hand: Hand) -> None:
    """Do nothing, since a rehearsed hand is not recorded."""


def _slots(allowed: Options) -> tuple[Choice | Refusal, ...]:
    return allowed.fold, allowed.stay, allowed.wager
