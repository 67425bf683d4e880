"""Fifth street, where the bets double: call or fold?"""

from collections.abc import Callable, Sequence
from random import Random

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN
from razz_trainer.drills.strategy.clear_decisions import AssumedRange, ShowdownPrice
from razz_trainer.drills.strategy.decision import (
    DecisionSkill,
    DecisionSpot,
    above,
    dealt,
    played,
    seated,
)
from razz_trainer.rules.cards import JACK, KING, QUEEN, TEN, Card
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.intent import Intent
from razz_trainer.staging.pack import Pack
from razz_trainer.strategy.table_facts import GOOD, board_ranks, good_cards, my_ranks
from razz_trainer.text.drills import fifth_street as words

_COMMON = ("two-bad", "good-draw")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "hidden-pair", "open-pair")}
_TEMPTS = {
    "chasing": PLAIN,
    "gave-up-early": PLAIN,
    "wedded-to-the-start": "two-bad",
    "own-cards-only": "two-bad",
    "low-board-feared": "good-draw",
    "pair-counted": "hidden-pair",
    "open-pair-missed": "open-pair",
}
_LOOSE_CALLS = {"hidden-pair": "pair-counted", "two-bad": "wedded-to-the-start"}
_TIGHT_FOLDS = {
    "open-pair": "open-pair-missed",
    "good-draw": "low-board-feared",
    "two-bad": "own-cards-only",
}

_LOW, _BRICKS = range(1, GOOD + 1), range(JACK, KING + 1)
_FINE_START = 6  # its highest card
_START, _BOARD = 3, 3  # cards

# The user's five ranks and the opponent's three, each in the order dealt.
_Sketch = tuple[Sequence[int], Sequence[int]]


class FifthStreetDrill(DecisionSkill):
    key = "fifth-street"
    lesson = "giving-up"
    emblem = "Ac3s6hKdQc"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words
    offered = 2

    def stage(self, trap: str, house: House, pack: Pack) -> DecisionSpot:
        """The opponent completes into two low door cards or more, and only the user plays on."""
        rng = pack.rng
        mine, theirs = map(pack.take_each, _SKETCHES[trap](rng))
        folded = [pack.take(range(1, QUEEN + 1)) for _ in range(rng.randint(1, 3))]
        later = [mine[2], pack.take(_LOW), *folded[1:]]
        rng.shuffle(later)
        doors = [folded[0], theirs[0], *later]
        doors.insert(0, above(pack, doors))
        hand, seats = seated(doors, doors.index(mine[2]), mine[:2], house, rng)
        you, rival = seats[doors.index(mine[2])], seats[doors.index(theirs[0])]
        plays = {you: Intent.STAY, rival: Intent.WAGER}
        while hand.to_act is not None:
            hand = played(hand, plays.get(hand.to_act, Intent.FOLD))
        hand = played(_deal(hand, you, mine[3], rival, theirs[1]), Intent.WAGER, Intent.STAY)
        hand = _deal(hand, you, mine[4], rival, theirs[2])
        if hand.to_act == you:
            hand = played(hand, Intent.STAY)
        return DecisionSpot(played(hand, Intent.WAGER), rival, AssumedRange.LOW)

    def traps_in(self, turn: DecisionSpot) -> set[str]:
        mine, theirs = my_ranks(turn.view), board_ranks(turn.view, turn.rival)
        good, caught = good_cards(mine), mine[_START:]
        found = {
            "two-bad": max(mine[:_START]) <= _FINE_START and min(caught) > GOOD,
            "good-draw": good == _START + 1
            and len(set(mine)) == len(mine)
            and good_cards(theirs) == _BOARD,
            "hidden-pair": any(rank in mine[:2] for rank in caught),
            "open-pair": len(set(theirs)) < _BOARD,
        }
        return {trap for trap, present in found.items() if present}

    def lesson_of(self, question: Question, turn: DecisionSpot) -> str:
        mine, theirs = my_ranks(turn.view), board_ranks(turn.view, turn.rival)
        return words.lesson(
            good_cards(mine), turn.rival, good_cards(theirs), question.answer != (Intent.FOLD,)
        )

    def mistake_in(self, question: Question, turn: DecisionSpot, play: int) -> tuple[str, str]:
        view, slips = turn.view, _TIGHT_FOLDS if play == Intent.FOLD else _LOOSE_CALLS
        usual = "gave-up-early" if play == Intent.FOLD else "chasing"
        misconception = next((slips[trap] for trap in slips if trap in question.traps), usual)
        price = ShowdownPrice(*question.facts["price"])
        reason = words.mistake(
            misconception,
            my_ranks(view),
            board_ranks(view, turn.rival),
            turn.rival,
            chips=(price.now, price.later, view.pot),
            decimals=view.stakes.decimals,
        )
        return misconception, reason


def _deal(hand: Hand, you: int, yours: Card, rival: int, theirs: Card) -> Hand:
    return dealt(hand, {you: (yours,), rival: (theirs,)})


def _start(rng: Random, highest: int) -> list[int]:
    return rng.sample([highest, *rng.sample(range(1, highest), 2)], _START)


def _then(rng: Random, first: Sequence[int], one: int, other: int) -> list[int]:
    return [*first, *rng.sample([one, other], 2)]


def _low_board(rng: Random) -> list[int]:
    return rng.sample(range(1, GOOD), _BOARD)


def _draw(rng: Random, highest: int, brick: int | None = None) -> list[int]:
    """Four good cards. Without a brick, the fifth pairs a down card."""
    *start, fourth = rng.sample([highest, *rng.sample(range(1, highest), _START)], _START + 1)
    return _then(rng, start, fourth, brick or rng.choice(start[:2]))


def _plain(rng: Random) -> _Sketch:
    if rng.random() < 0.4:
        start = _start(rng, rng.randint(_FINE_START + 1, GOOD))
        return [*start, *rng.sample(_BRICKS, 2)], _low_board(rng)
    first, second = rng.sample(range(1, GOOD), 2)
    theirs = _then(rng, [first], second, rng.randint(TEN, QUEEN))
    return _draw(rng, GOOD, rng.choice(_BRICKS)), theirs


def _two_bad(rng: Random) -> _Sketch:
    mine = [*_start(rng, rng.randint(4, _FINE_START)), *rng.sample(_BRICKS, 2)]
    if rng.random() < 0.4:
        return mine, _low_board(rng)
    return mine, [rng.randint(1, 5), *rng.sample(mine[_START:], 2)]


def _good_draw(rng: Random) -> _Sketch:
    return _draw(rng, rng.randint(5, GOOD - 1), rng.choice(_BRICKS)), _start(
        rng, rng.randint(6, GOOD)
    )


def _hidden_pair(rng: Random) -> _Sketch:
    if rng.random() < 0.25:
        return _draw(rng, rng.randint(5, GOOD - 1)), _start(rng, rng.randint(6, GOOD))
    start = _start(rng, rng.randint(_FINE_START, GOOD))
    one, other = rng.sample(start[:2], 2)
    return _then(rng, start, one, rng.choice((other, *_BRICKS))), _low_board(rng)


def _open_pair(rng: Random) -> _Sketch:
    first, second = rng.sample(range(1, GOOD), 2)
    theirs = _then(rng, [first], second, rng.choice((first, second)))
    return _draw(rng, GOOD, rng.choice(_BRICKS)), theirs


_SKETCHES: dict[str, Callable[[Random], _Sketch]] = {
    PLAIN: _plain,
    "two-bad": _two_bad,
    "good-draw": _good_draw,
    "hidden-pair": _hidden_pair,
    "open-pair": _open_pair,
}
