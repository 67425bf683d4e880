"""Third street: fold, call, or put in a full bet?"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from random import Random

from razz_trainer.drills.core.explanation import Explanation
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap
from razz_trainer.drills.core.words import labelled
from razz_trainer.drills.strategy.decision import (
    DecisionSkill,
    NotBorneOut,
    door_above,
    equity_in,
    third_street_of,
)
from razz_trainer.odds.on_demand import equity
from razz_trainer.rules.cards import JACK, KING, QUEEN, TEN
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.staging.pack import Pack
from razz_trainer.strategy.coach.advice import THIN, Advice, spot_of
from razz_trainer.strategy.table_facts import (
    GOOD,
    door,
    down_ranks,
    good_cards,
    may_be_stealing,
    my_ranks,
    to_call,
    wagers,
)
from razz_trainer.text.cards import card_label, rank_label, ranks_label
from razz_trainer.text.language import N_, _
from razz_trainer.text.numbers import percent_label


class StartTrap(Trap):
    TWO_GOOD = "two-good", N_("Two good cards and a brick"), 2
    PAIR = "pair", N_("A small pair"), 2
    STEAL = "steal", N_("A steal"), 2
    BRING_IN = "bring-in", N_("Defending the bring-in"), 3
    DEAD_CARDS = "dead-cards", N_("Dead cards"), 3


class StartSlip(Slip):
    TOO_LOOSE = "too-loose", N_("Playing a bad start")
    TOO_TIGHT = "too-tight", N_("Folding a good start")
    TOO_PASSIVE = "too-passive", N_("Only calling with the best of it")
    OVERPLAYED = "overplayed", N_("Raising without an edge"), StartTrap.BRING_IN
    TWO_CARDS_ENOUGH = (
        "two-cards-enough",
        N_("Playing two good cards and a brick"),
        StartTrap.TWO_GOOD,
    )
    PAIR_COUNTED = "pair-counted", N_("Counting a pair as two good cards"), StartTrap.PAIR
    STEAL_MISSED = "steal-missed", N_("Passing up a steal"), StartTrap.STEAL
    BRING_IN_PROTECTED = (
        "bring-in-protected",
        N_("Throwing chips after the bring-in"),
        StartTrap.BRING_IN,
    )
    BRING_IN_GIVEN_UP = "bring-in-given-up", N_("Giving in to every steal"), StartTrap.BRING_IN
    DEAD_CARDS_IGNORED = (
        "dead-cards-ignored",
        N_("Overlooking the dead cards"),
        StartTrap.DEAD_CARDS,
    )


_LOOSE_CALLS = [
    StartSlip.TWO_CARDS_ENOUGH,
    StartSlip.PAIR_COUNTED,
    StartSlip.BRING_IN_PROTECTED,
    StartSlip.DEAD_CARDS_IGNORED,
]
_TIGHT_FOLDS = [StartSlip.STEAL_MISSED, StartSlip.BRING_IN_GIVEN_UP, StartSlip.DEAD_CARDS_IGNORED]

_WHEEL, _LOW, _HIGH = range(1, 6), range(1, GOOD + 1), range(GOOD + 1, QUEEN + 1)
# So many low door cards behind it show that a completion is no steal; and so many behind
# the user, that one of them is likely to be a real hand.
_NO_STEAL, _MANY_LOW = 2, 3
_MANY_NEEDED, _MANY_PAIRS = 5, 3  # dead cards
_OFTEN = 0.3  # that all fold to a steal
_HONEST = 0.5  # the chance of two good cards down, from which a completion is hardly a steal
_EQUITY_ERROR = 0.002


@dataclass(frozen=True, slots=True)
class _Sketch:
    """Ranks, in the order of play after the bring-in."""

    mine: Sequence[int]  # the door card last
    before: Sequence[int]
    behind: Sequence[int] | None  # None if the user is the bring-in
    completer: int | None = None  # a place in `before`


class ThirdStreetDrill(DecisionSkill):
    key = "third-street"
    name = N_("Starting hands")
    about = N_("Fold, call or put in a full bet on third street.")
    levels = (
        N_("Good starts and bad"),
        N_("Pretty hands and steals"),
        N_("Bring-ins and dead cards"),
    )
    lesson = "starting-hands"
    emblem = "Ac2dKh $2"
    offered = 3
    named_traps = StartTrap
    slips = StartSlip

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        lesson = "dead-cards" if StartTrap.DEAD_CARDS in question.traps else ""
        return replace(super().explain(question, picked), lesson=lesson)

    def deal_spot(self, trap: str, house: House, pack: Pack) -> Hand:
        sketch = _SKETCHES[trap](pack.rng)
        *down, mine = pack.take_each(sketch.mine)
        doors = pack.take_each(sketch.before)
        if sketch.behind is None:
            you, doors = 0, [mine, *doors]
        else:
            you, doors = len(doors) + 1, [*doors, mine, *pack.take_each(sketch.behind)]
            doors.insert(0, door_above(pack, doors))
        stage, _seats = third_street_of(doors, you, down, house, pack.rng)
        for place in range(len(sketch.before)):
            stage.play(Intent.WAGER if place == sketch.completer else Intent.FOLD)
        return stage.hand

    def traps_in(self, view: SeatView) -> set[str]:
        ranks = sorted(my_ranks(view))
        good = good_cards(ranks)
        if view.me.bet:
            return {StartTrap.BRING_IN}
        needed, pairs = _dead_cards(view)
        playable = len(set(ranks)) == len(ranks) and ranks[-1] <= GOOD + 1
        if playable and (needed >= _MANY_NEEDED or pairs >= _MANY_PAIRS):
            return {StartTrap.DEAD_CARDS}
        if good == len(ranks):
            return set()
        lowest_left = min(door(view, seat) for seat in view.opponents)
        if not wagers(view) and lowest_left > max(GOOD, door(view, view.seat)):
            return {StartTrap.STEAL}
        if ranks[-1] <= GOOD:
            return {StartTrap.PAIR}
        return {StartTrap.TWO_GOOD} if good == 2 and ranks[1] in _WHEEL else set()

    def words_hold(self, advice: Advice, traps: Collection[str]) -> bool:
        view, goes_on = advice.view, advice.best is not Intent.FOLD
        # Where only one of a call and a wager is right, the reason given is an edge or its lack.
        if goes_on and not advice.close and (advice.lead > THIN) != (advice.best is Intent.WAGER):
            return False
        if StartTrap.STEAL in traps:
            answers = advice.assessment.answers
            return bool(goes_on and answers and answers.all_fold >= _OFTEN)
        if StartTrap.BRING_IN in traps:
            stealing = may_be_stealing(view, advice.rival.seat)
            two_good = good_cards(list(down_ranks(view))) == 2
            read_alike = stealing == (advice.rival.good_down < _HONEST)
            return read_alike and goes_on == (stealing and two_good)
        if StartTrap.DEAD_CARDS in traps:
            needed, pairs = _dead_cards(view)
            return goes_on == (pairs > needed)
        # Three good cards are folded only as too rough.
        ranks = my_ranks(view)
        return goes_on or good_cards(ranks) < len(ranks) or max(ranks) >= GOOD - 1

    def more_figures(self, advice: Advice, traps: Collection[str]) -> dict[str, float]:
        """The folded cards must move the equity toward the answer."""
        if StartTrap.DEAD_CARDS not in traps:
            return {}
        spot = replace(spot_of(advice), dead=())
        all_live = equity(spot, error=_EQUITY_ERROR, seed=0).players[0].equity
        gain = advice.assessment.equity - all_live
        if (-gain if advice.best is Intent.FOLD else gain) < THIN:
            raise NotBorneOut
        return {"all_live": all_live}

    def lesson_of(self, question: Question, view: SeatView) -> str:
        goes_on = question.answer != (Intent.FOLD,)
        ranks, trap = sorted(my_ranks(view), reverse=True), next(iter(question.traps), PLAIN)
        if trap == StartTrap.DEAD_CARDS:
            return _dead_cards_lesson(ranks, *_dead_cards(view), goes_on)
        if trap == StartTrap.BRING_IN:
            rival = wagers(view)[-1].seat
            return _defence(rival, may_be_stealing(view, rival), goes_on)
        if trap == StartTrap.STEAL and goes_on:
            return _(
                "Only high cards are left, and all they see is your {card}. They will often fold."
            ).format(card=card_label(view.me.board[0]))
        return _start(ranks, good_cards(ranks), trap, goes_on)

    def mistake_in(self, question: Question, view: SeatView, play: int) -> tuple[str, str]:
        if question.answer == (Intent.FOLD,):
            slips, usual = _LOOSE_CALLS, StartSlip.TOO_LOOSE
        elif play == Intent.FOLD:
            slips, usual = _TIGHT_FOLDS, StartSlip.TOO_TIGHT
        else:
            slips = []
            usual = StartSlip.TOO_PASSIVE if play == Intent.STAY else StartSlip.OVERPLAYED
        slip = next((slip for slip in slips if slip.trap in question.traps), usual)
        return slip, _reason(slip, question, view)


def _dead_cards(view: SeatView) -> tuple[int, int]:
    """The low cards on other boards that the user needs, and those that would pair the user."""
    doors = (door(view, seat) for seat in range(len(view.seats)) if seat != view.seat)
    low = [rank for rank in doors if rank <= GOOD]
    pairs = sum(rank in my_ranks(view) for rank in low)
    return len(low) - pairs, pairs


def _mixed(rng: Random, low: int, high: int) -> list[int]:
    ranks = rng.choices(_LOW, k=low) + rng.choices(_HIGH, k=high)
    return rng.sample(ranks, len(ranks))


def _against_low_cards(rng: Random, mine: Sequence[int], doors: Sequence[int] = _LOW) -> _Sketch:
    """A completion in the face of low door cards, or many of them still to act.

    The second is the rarer, since a call of the bring-in seldom loses enough to be asked about.
    """
    folded = _mixed(rng, 0, rng.randint(0, 2))
    if rng.random() < 0.15:
        return _Sketch(mine, folded, _mixed(rng, _MANY_LOW, rng.randint(0, 1)))
    mine_is_low = mine[-1] <= GOOD
    others = _mixed(rng, _MANY_LOW - mine_is_low, rng.randint(0, mine_is_low))
    between = rng.randint(0, 1)
    before = [*folded, rng.choice(doors), *others[:between]]
    return _Sketch(mine, before, others[between:], len(folded))


def _plain(rng: Random) -> _Sketch:
    if rng.random() < 0.4:
        mine = [rng.choice(_LOW), *rng.sample(range(GOOD + 1, KING + 1), 2)]
        return _against_low_cards(rng, rng.sample(mine, len(mine)))
    if rng.random() < 0.65:
        return _against_low_cards(rng, rng.sample(_WHEEL, 3), doors=(GOOD,))
    before = _mixed(rng, rng.randint(0, 1), rng.randint(0, 2))
    return _Sketch(rng.sample(_LOW, 3), before, _mixed(rng, rng.randint(1, 2), 1))


def _two_good(rng: Random) -> _Sketch:
    first, second = rng.sample(_WHEEL, 2)
    if rng.random() < 0.25:
        return _against_low_cards(rng, [first, second, rng.choice((JACK, QUEEN))])
    return _against_low_cards(rng, [*rng.sample([first, rng.randint(JACK, KING)], 2), second])


def _pair(rng: Random) -> _Sketch:
    paired, other = rng.sample(range(1, GOOD), 2)
    return _against_low_cards(rng, rng.sample([paired, paired, other], 3))


def _steal(rng: Random) -> _Sketch:
    up, good = rng.sample(_LOW, 2)
    down = rng.sample([good, rng.randint(GOOD + 1, QUEEN)], 2)
    behind = rng.choices(range(TEN, QUEEN + 1), k=rng.choice((0, 0, 1)))
    return _Sketch([*down, up], _mixed(rng, rng.randint(1, 2), 2), behind)


def _bring_in(rng: Random) -> _Sketch:
    defends = rng.random() < 0.5
    up = rng.choice((TEN, JACK) if defends else (JACK, QUEEN, KING))
    stealing = defends or rng.random() < 0.4

    def high(count: int) -> list[int]:
        return rng.choices(range(GOOD + 1, up), k=count)

    if defends:
        down = rng.sample(_WHEEL, 2)
    else:
        down = [rng.choice(_HIGH if stealing else range(4, GOOD + 1)), rng.randint(TEN, KING)]
    early, late = high(rng.randint(0, 1)), high(rng.randint(0, 1))
    low = rng.choices(_LOW, k=rng.randint(_NO_STEAL, 3))
    first, last = ([*early, *low], late) if stealing else (early, [*low, *late])
    before = [*rng.sample(first, len(first)), rng.randint(4, GOOD), *last]
    return _Sketch([*rng.sample(down, 2), up], before, None, len(first))


def _dead(rng: Random) -> _Sketch:
    """The same kind of hand with its outs dead, or with its pairs dead."""
    live = rng.random() < 0.4
    top = rng.choice((GOOD - 1, GOOD)) if live else GOOD + 1
    mine = rng.sample([top, *rng.sample(range(1 if live else 5, top), 2)], 3)
    needed = [rank for rank in range(1, 7) if rank not in mine]
    theirs = rng.choice(needed)
    if live:
        others = [*rng.sample(mine * 2, _MANY_PAIRS), rng.choice(mine), rng.choice(_HIGH)]
    else:
        others = [theirs, theirs, *rng.sample(needed * 2, _MANY_NEEDED - 2)]
    rng.shuffle(others)
    early, between = rng.randint(0, 2), rng.randint(3, len(others) - (not live))
    before = [*others[:early], theirs, *others[early:between]]
    return _Sketch(mine, before, others[between:], early)


_SKETCHES: dict[str, Callable[[Random], _Sketch]] = {
    PLAIN: _plain,
    StartTrap.TWO_GOOD: _two_good,
    StartTrap.PAIR: _pair,
    StartTrap.STEAL: _steal,
    StartTrap.BRING_IN: _bring_in,
    StartTrap.DEAD_CARDS: _dead,
}


def _start(ranks: Sequence[int], good: int, trap: str, goes_on: bool) -> str:
    if goes_on and good == len(ranks):
        text = _("{start} is a real start: three different cards, eight or lower.")
    elif goes_on:
        text = _("{start} is no beauty, but it is good enough against what is left.")
    elif good == len(ranks):
        text = _("{start} is too rough to play against low door cards.")
    elif trap == StartTrap.PAIR:
        text = _("A pair is as bad as a king, so {start} starts a whole card behind.")
    elif trap == StartTrap.TWO_GOOD:
        text = _("A start is only as good as its worst card, and {start} is a whole card behind.")
    else:
        text = _("{start} needs too much help to catch three low cards.")
    return text.format(start=ranks_label(ranks))


def _defence(rival: int, stealing: bool, goes_on: bool) -> str:
    if goes_on:
        text = _(
            "Seat {number} had only high cards to beat, so it may well be a steal. With two "
            "good cards underneath, defend."
        )
    elif stealing:
        text = _("Seat {number} may be stealing, but you have too little underneath to fight back.")
    else:
        text = _(
            "Seat {number} completed into low door cards, so it is hardly a steal. You start at "
            "least a card behind."
        )
    return text.format(number=rival + 1)


def _dead_cards_lesson(ranks: Sequence[int], needed: int, pairs: int, goes_on: bool) -> str:
    if not goes_on:
        text = _("{start} needs live cards, and the other boards hold {needed} of those it wants.")
    else:
        text = _(
            "The other boards hold {pairs} of the cards that would pair {start}. That makes it "
            "stronger than it looks."
        )
    return text.format(start=ranks_label(ranks), needed=needed, pairs=pairs)


def _reason(slip: StartSlip, question: Question, view: SeatView) -> str:
    ranks = sorted(my_ranks(view), reverse=True)
    return {
        StartSlip.TOO_LOOSE: _(
            "{start} has only about {equity}, and would be chasing all the way. A fold costs "
            "only your ante."
        ),
        StartSlip.TOO_TIGHT: _(
            "{start} has about {equity} here. Hands this good pay for your antes."
        ),
        StartSlip.TOO_PASSIVE: _(
            "With about {equity} you want more chips in the pot. A call lets worse hands see a "
            "cheap card."
        ),
        StartSlip.OVERPLAYED: _(
            "With about {equity} you have no edge to push. Take the price, and see fourth street."
        ),
        StartSlip.TWO_CARDS_ENOUGH: _(
            "{two} looks lovely, but the {worst} is no help. You need three good cards of the "
            "next four, and a real hand needs two."
        ),
        StartSlip.PAIR_COUNTED: _(
            "{start} looks low, but only two of its cards can play. You need three good cards "
            "of the next four, and a real hand needs two."
        ),
        StartSlip.STEAL_MISSED: _(
            "That hands a pot of {pot} to a high card. Steals pay for all the hands that you fold."
        ),
        StartSlip.BRING_IN_PROTECTED: _(
            "The {bet} that you brought in belongs to the pot. The {call} more looks cheap, but "
            "it buys only one card, and the big bets are still to come."
        ),
        StartSlip.BRING_IN_GIVEN_UP: _(
            "It costs {call} to play for {pot}. If you fold even {two} underneath, every steal "
            "works."
        ),
        StartSlip.DEAD_CARDS_IGNORED: _(
            "Read the other door cards first. The dead ones take {start} from about {all_live} to "
            "about {equity}."
        ),
    }[slip].format(
        start=ranks_label(ranks),
        two=ranks_label(ranks[1:]),
        worst=rank_label(ranks[0]),
        equity=percent_label(equity_in(question.facts)),
        all_live=percent_label(question.facts.get("all_live", 0)),
        **labelled(view.stakes, bet=view.me.bet, call=to_call(view), pot=view.pot),
    )
