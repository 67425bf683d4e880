"""Third street: fold, call, or put in a full bet?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN
from razz_trainer.drills.strategy.clear_decisions import AssumedRange
from razz_trainer.drills.strategy.decision import DecisionSkill, DecisionSpot, above, played, seated
from razz_trainer.rules.cards import JACK, KING, QUEEN, TEN
from razz_trainer.rules.house import House
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.strategy.table_facts import GOOD, door, good_cards, my_ranks, to_call, wagers
from razz_trainer.text.drills import third_street as words

_COMMON = ("two-good", "pair", "steal")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "bring-in", "dead-cards")}
_TEMPTS = {
    "too-loose": PLAIN,
    "too-tight": PLAIN,
    "too-passive": PLAIN,
    "overplayed": "bring-in",
    "two-cards-enough": "two-good",
    "pair-counted": "pair",
    "steal-missed": "steal",
    "bring-in-protected": "bring-in",
    "bring-in-given-up": "bring-in",
    "dead-cards-ignored": "dead-cards",
}
_LOOSE_CALLS = {
    "two-good": "two-cards-enough",
    "pair": "pair-counted",
    "bring-in": "bring-in-protected",
    "dead-cards": "dead-cards-ignored",
}
_TIGHT_FOLDS = {
    "steal": "steal-missed",
    "bring-in": "bring-in-given-up",
    "dead-cards": "dead-cards-ignored",
}

_WHEEL, _LOW, _HIGH = range(1, 6), range(1, GOOD + 1), range(GOOD + 1, QUEEN + 1)
# So many low door cards behind it show that a completion is no steal; and so many behind
# the user, that one of them is likely to be a real hand.
_NO_STEAL, _CROWD = 2, 3
_MANY_NEEDED, _MANY_PAIRS = 5, 3  # dead cards


@dataclass(frozen=True, slots=True)
class _Sketch:
    """Ranks, in the order of play after the bring-in."""

    mine: Sequence[int]  # the door card last
    before: Sequence[int]
    behind: Sequence[int] | None  # None if the user is the bring-in
    completer: int | None = None  # a place in `before`


class ThirdStreetDrill(DecisionSkill):
    key = "third-street"
    lesson = "starting-hands"
    emblem = "Ac2dKh"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words
    offered = 3

    def stage(self, trap: str, house: House, pack: Pack) -> DecisionSpot:
        sketch = _SKETCHES[trap](pack.rng)
        *down, mine = pack.take_each(sketch.mine)
        doors = pack.take_each(sketch.before)
        if sketch.behind is None:
            you, doors = 0, [mine, *doors]
        else:
            you, doors = len(doors) + 1, [*doors, mine, *pack.take_each(sketch.behind)]
            doors.insert(0, above(pack, doors))
        hand, seats = seated(doors, you, down, house, pack.rng)
        for place in range(len(sketch.before)):
            hand = played(hand, Intent.WAGER if place == sketch.completer else Intent.FOLD)
        # Each opponent's place in the order of play counts the bring-in as 0.
        if sketch.completer is None:
            left = [0, *range(you + 1, len(doors))]
            rival = min(left, key=lambda place: doors[place])
            honest = sum(doors[place].rank <= GOOD for place in left) >= _CROWD
        else:
            rival = sketch.completer + 1
            threats = sum(card.rank <= GOOD for card in doors[rival + 1 :])
            if 0 < threats < _NO_STEAL:
                raise OutOfCards  # it may or may not be a steal, so no plain range fits
            honest = threats > 0
        return DecisionSpot(hand, seats[rival], AssumedRange.LOW if honest else AssumedRange.ANY)

    def traps_in(self, turn: DecisionSpot) -> set[str]:
        view = turn.view
        ranks = sorted(my_ranks(view))
        good = good_cards(ranks)
        if view.me.bet:
            return {"bring-in"}
        needed, pairs = _dead_cards(view)
        playable = len(set(ranks)) == len(ranks) and ranks[-1] <= GOOD + 1
        if playable and (needed >= _MANY_NEEDED or pairs >= _MANY_PAIRS):
            return {"dead-cards"}
        if good == len(ranks):
            return set()
        if not wagers(view) and door(view, turn.rival) > max(GOOD, door(view, view.seat)):
            return {"steal"}
        if ranks[-1] <= GOOD:
            return {"pair"}
        return {"two-good"} if good == 2 and ranks[1] in _WHEEL else set()

    def lesson_of(self, question: Question, turn: DecisionSpot) -> str:
        view, goes_on = turn.view, question.answer != (Intent.FOLD,)
        ranks, trap = sorted(my_ranks(view), reverse=True), next(iter(question.traps), PLAIN)
        if trap == "dead-cards":
            needed, pairs = _dead_cards(view)
            return words.dead_cards(ranks, needed, pairs, goes_on)
        if trap == "bring-in":
            return words.defence(turn.rival, turn.read is AssumedRange.ANY, goes_on)
        if trap == "steal" and goes_on:
            return words.steal(view.me.board[0])
        return words.start(ranks, good_cards(ranks), trap, goes_on)

    def mistake_in(self, question: Question, turn: DecisionSpot, play: int) -> tuple[str, str]:
        view, trap = turn.view, next(iter(question.traps), PLAIN)
        if question.answer == (Intent.FOLD,):
            misconception = _LOOSE_CALLS.get(trap, "too-loose")
        elif play == Intent.FOLD:
            misconception = _TIGHT_FOLDS.get(trap, "too-tight")
        else:
            misconception = {Intent.STAY: "too-passive", Intent.WAGER: "overplayed"}[Intent(play)]
        reason = words.mistake(
            misconception,
            sorted(my_ranks(view), reverse=True),
            question.facts["equity"],
            question.facts.get("all_live", 0),
            chips=(view.me.bet, to_call(view), view.pot),
            decimals=view.stakes.decimals,
        )
        return misconception, reason


def _dead_cards(view: SeatView) -> tuple[int, int]:
    """On the other boards: low cards that the user needs, and those that would pair the user."""
    doors = (door(view, seat) for seat in range(len(view.seats)) if seat != view.seat)
    low = [rank for rank in doors if rank <= GOOD]
    pairs = sum(rank in my_ranks(view) for rank in low)
    return len(low) - pairs, pairs


def _mixed(rng: Random, low: int, high: int) -> list[int]:
    ranks = rng.choices(_LOW, k=low) + rng.choices(_HIGH, k=high)
    return rng.sample(ranks, len(ranks))


def _against_low_cards(rng: Random, mine: Sequence[int], doors: Sequence[int] = _LOW) -> _Sketch:
    """A completion in the face of low door cards, or a crowd of them still to act."""
    folded = _mixed(rng, 0, rng.randint(0, 2))
    if rng.random() < 0.35:
        return _Sketch(mine, folded, _mixed(rng, _CROWD, rng.randint(0, 1)))
    others = _mixed(rng, _NO_STEAL - (mine[-1] <= GOOD), rng.randint(1, 2) - (mine[-1] > GOOD))
    between = rng.randint(0, len(others))
    before = [*folded, rng.choice(doors), *others[:between]]
    return _Sketch(mine, before, others[between:], len(folded))


def _plain(rng: Random) -> _Sketch:
    if rng.random() < 0.35:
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
    behind = rng.choices(range(TEN, QUEEN + 1), k=rng.randint(0, 2))
    return _Sketch([*down, up], _mixed(rng, rng.randint(1, 2), 2), behind)


def _bring_in(rng: Random) -> _Sketch:
    defends = rng.random() < 0.6
    up = rng.choice((TEN, JACK) if defends else (JACK, QUEEN, KING))
    stealing = defends or rng.random() < 0.4

    def high(count: int) -> list[int]:
        return rng.choices(range(GOOD + 1, up), k=count)

    if stealing and not defends:
        down = [rng.randint(4, GOOD), rng.randint(TEN, KING)]
    else:
        down = rng.sample(_WHEEL if defends else _LOW, 2)
    early, late = high(rng.randint(0, 1)), high(rng.randint(0, 1))
    low = rng.choices(_LOW, k=rng.randint(_NO_STEAL, 3))
    first, last = ([*early, *low], late) if stealing else (early, [*low, *late])
    before = [*rng.sample(first, len(first)), rng.randint(4, GOOD), *last]
    return _Sketch([*rng.sample(down, 2), up], before, None, len(first))


def _dead(rng: Random) -> _Sketch:
    """The same kind of hand with its outs dead, or with its pairs dead."""
    live = rng.random() < 0.4
    top = rng.choice((GOOD - 1, GOOD) if live else (GOOD, GOOD + 1))
    mine = rng.sample([top, *rng.sample(range(1 if live else 5, top), 2)], 3)
    needed = [rank for rank in range(1, 7) if rank not in mine]
    theirs = rng.choice(needed)
    if live:
        others = [*rng.sample(mine * 2, _MANY_PAIRS), rng.choice(mine), rng.choice(_HIGH)]
    else:
        others = [theirs, theirs, *rng.sample(needed * 2, _MANY_NEEDED - 2)]
    rng.shuffle(others)
    early, between = rng.randint(0, 2), rng.randint(3, len(others))
    before = [*others[:early], theirs, *others[early:between]]
    return _Sketch(mine, before, others[between:], early)


_SKETCHES: dict[str, Callable[[Random], _Sketch]] = {
    PLAIN: _plain,
    "two-good": _two_good,
    "pair": _pair,
    "steal": _steal,
    "bring-in": _bring_in,
    "dead-cards": _dead,
}
