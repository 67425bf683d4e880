"""Fifth street, where the bets double: call or fold?"""

from collections.abc import Callable, Collection, Sequence
from random import Random

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present
from razz_trainer.drills.core.words import labelled
from razz_trainer.drills.strategy.decision import DecisionSkill, door_above, third_street_of
from razz_trainer.rules.cards import JACK, KING, QUEEN, TEN
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import scripted
from razz_trainer.strategy.coach.advice import Advice
from razz_trainer.strategy.table_facts import GOOD, board_ranks, good_cards, my_ranks, to_call
from razz_trainer.text.cards import rank_label, ranks_label
from razz_trainer.text.language import N_, _


class FifthTrap(Trap):
    TWO_BAD = "two-bad", N_("A fine start, and two bad cards"), 2
    GOOD_DRAW = "good-draw", N_("A good draw against a low board"), 2
    HIDDEN_PAIR = "hidden-pair", N_("A pair that only you can see"), 3
    OPEN_PAIR = "open-pair", N_("A pair on the other board"), 3


class FifthSlip(Slip):
    CHASING = "chasing", N_("Chasing from far behind")
    GAVE_UP_EARLY = "gave-up-early", N_("Giving up too soon")
    WEDDED_TO_THE_START = "wedded-to-the-start", N_("Clinging to a fine start"), FifthTrap.TWO_BAD
    OWN_CARDS_ONLY = "own-cards-only", N_("Seeing only your own bricks"), FifthTrap.TWO_BAD
    LOW_BOARD_FEARED = (
        "low-board-feared",
        N_("Folding a good draw to a low board"),
        FifthTrap.GOOD_DRAW,
    )
    PAIR_COUNTED = "pair-counted", N_("Counting a pair as two good cards"), FifthTrap.HIDDEN_PAIR
    OPEN_PAIR_MISSED = "open-pair-missed", N_("Fearing a paired board"), FifthTrap.OPEN_PAIR


# The first whose trap a question holds is blamed, or else the last.
_LOOSE_CALLS = (FifthSlip.PAIR_COUNTED, FifthSlip.WEDDED_TO_THE_START, FifthSlip.CHASING)
_TIGHT_FOLDS = (
    FifthSlip.OPEN_PAIR_MISSED,
    FifthSlip.LOW_BOARD_FEARED,
    FifthSlip.OWN_CARDS_ONLY,
    FifthSlip.GAVE_UP_EARLY,
)

_LOW, _BRICKS = range(1, GOOD + 1), range(JACK, KING + 1)
_FINE_START = 6  # its highest card
_START, _BOARD = 3, 3  # cards
_SELDOM_DRAWING = 0.7  # the chance that a low board is a made hand

# The user's five ranks and the opponent's three, each in the order dealt.
_Sketch = tuple[Sequence[int], Sequence[int]]


class FifthStreetDrill(DecisionSkill):
    key = "fifth-street"
    name = N_("Call or fold on fifth")
    about = N_("The bets have doubled. Pay to the end, or give up now.")
    levels = N_("Count the good cards"), N_("Bricks and draws"), N_("Pairs, open and hidden")
    lesson = "giving-up"
    emblem = "6hKdQc $4"
    offered = 2
    named_traps = FifthTrap
    slips = FifthSlip

    def deal_spot(self, trap: str, house: House, pack: Pack) -> Hand:
        """The opponent completes into two low door cards or more, and only the user plays on."""
        rng = pack.rng
        mine, theirs = map(pack.take_each, _SKETCHES[trap](rng))
        folded = [pack.take(range(1, QUEEN + 1)) for _ in range(rng.randint(1, 3))]
        later = [mine[2], pack.take(_LOW), *folded[1:]]
        rng.shuffle(later)
        doors = [folded[0], theirs[0], *later]
        doors.insert(0, door_above(pack, doors))
        stage, seats = third_street_of(doors, doors.index(mine[2]), mine[:2], house, rng)
        you, rival = seats[doors.index(mine[2])], seats[doors.index(theirs[0])]
        stage.bet_round(scripted({you: Intent.STAY, rival: Intent.WAGER}))
        stage.give({you: (mine[3],), rival: (theirs[1],)})
        stage.play(Intent.WAGER, Intent.STAY)
        if stage.give({you: (mine[4],), rival: (theirs[2],)}).to_act == you:
            stage.play(Intent.STAY)
        return stage.play(Intent.WAGER)

    def traps_in(self, view: SeatView) -> set[str]:
        mine, theirs = my_ranks(view), board_ranks(view, *view.opponents)
        good, caught = good_cards(mine), mine[_START:]
        found = {
            FifthTrap.TWO_BAD: max(mine[:_START]) <= _FINE_START and min(caught) > GOOD,
            FifthTrap.GOOD_DRAW: good == _START + 1
            and len(set(mine)) == len(mine)
            and good_cards(theirs) == _BOARD,
            FifthTrap.HIDDEN_PAIR: any(rank in mine[:2] for rank in caught),
            FifthTrap.OPEN_PAIR: len(set(theirs)) < _BOARD,
        }
        return present(found)

    def words_hold(self, advice: Advice, traps: Collection[str]) -> bool:
        good, shown = good_cards(my_ranks(advice.view)), good_cards(list(advice.rival.board))
        if advice.best is Intent.FOLD:
            return good == _START
        if good == _START:
            return FifthTrap.TWO_BAD in traps and shown == 1
        return shown < _BOARD or advice.rival.good_down < _SELDOM_DRAWING

    def lesson_of(self, question: Question, view: SeatView) -> str:
        [rival] = view.opponents
        good, shown = good_cards(my_ranks(view)), good_cards(board_ranks(view, rival))
        count = _(
            "Count the different cards, eight or lower. You have {good}, and seat {number} has at "
            "most {most}."
        ).format(good=good, number=rival + 1, most=shown + 2)
        if question.answer == (Intent.FOLD,):
            verdict = _("You are too far behind to pay a big bet on every street.")
        else:
            verdict = _("With two cards to come, your chances are well worth this price.")
        return f"{count} {verdict}"

    def mistake_in(self, question: Question, view: SeatView, play: int) -> tuple[str, str]:
        *trapped, usual = _TIGHT_FOLDS if play == Intent.FOLD else _LOOSE_CALLS
        slip = next((slip for slip in trapped if slip.trap in question.traps), usual)
        return slip, _reason(slip, view)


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
    if rng.random() < 0.5:
        start = _start(rng, rng.randint(_FINE_START + 1, GOOD))
        return [*start, *rng.sample(_BRICKS, 2)], _low_board(rng)
    first, second = rng.sample(range(1, GOOD), 2)
    theirs = _then(rng, [first], second, rng.randint(TEN, QUEEN))
    return _draw(rng, GOOD, rng.choice(_BRICKS)), theirs


def _two_bad(rng: Random) -> _Sketch:
    mine = [*_start(rng, rng.randint(4, _FINE_START)), *rng.sample(_BRICKS, 2)]
    if rng.random() < 0.4:
        return mine, _low_board(rng)
    # Against bricks as high as the user's own, a call is too little.
    return mine, _then(rng, [rng.randint(1, 5)], TEN, rng.choice((TEN - 1, JACK)))


def _good_draw(rng: Random) -> _Sketch:
    return _draw(rng, rng.randint(GOOD - 1, GOOD), rng.choice(_BRICKS)), _low_board(rng)


def _hidden_pair(rng: Random) -> _Sketch:
    if rng.random() < 0.25:
        return _draw(rng, rng.randint(GOOD - 1, GOOD)), _low_board(rng)
    start = _start(rng, rng.randint(_FINE_START, GOOD))
    one, other = rng.sample(start[:2], 2)
    return _then(rng, start, one, rng.choice((other, *_BRICKS))), _low_board(rng)


def _open_pair(rng: Random) -> _Sketch:
    first, second = rng.sample(range(1, GOOD), 2)
    theirs = _then(rng, [first], second, rng.choice((first, second)))
    return _draw(rng, GOOD, rng.choice(_BRICKS)), theirs


_SKETCHES: dict[str, Callable[[Random], _Sketch]] = {
    PLAIN: _plain,
    FifthTrap.TWO_BAD: _two_bad,
    FifthTrap.GOOD_DRAW: _good_draw,
    FifthTrap.HIDDEN_PAIR: _hidden_pair,
    FifthTrap.OPEN_PAIR: _open_pair,
}


def _from_the_top(ranks: Sequence[int]) -> str:
    return ranks_label(sorted(ranks, reverse=True))


def _reason(slip: FifthSlip, view: SeatView) -> str:
    mine, [rival] = my_ranks(view), view.opponents
    later = sum(view.stakes.bet(street) for street in Street if street > view.street)
    return {
        FifthSlip.CHASING: _(
            "A call of {call} buys one card, with {later} more likely to follow. Against {board} "
            "you need two good cards running, and may lose even then."
        ),
        FifthSlip.GAVE_UP_EARLY: _(
            "One bad card is no reason to give up a pot of {pot}. Seat {number} shows {board}, "
            "and may well need help too."
        ),
        FifthSlip.WEDDED_TO_THE_START: _(
            "{start} was a fine start, but you have caught {caught} since. What you put in "
            "earlier is no longer yours."
        ),
        FifthSlip.OWN_CARDS_ONLY: _(
            "You caught {caught}, but seat {number} shows {board} and has caught two bad cards "
            "too. The pot of {pot} is still open."
        ),
        FifthSlip.LOW_BOARD_FEARED: _(
            "{board} looks like a made hand, but a low catch often pairs a down card. You have "
            "four good cards, and two tries at a fifth."
        ),
        FifthSlip.PAIR_COUNTED: _(
            "Your board looks better than your hand. The {pair} paired a down card, and a pair is "
            "as bad as a king."
        ),
        FifthSlip.OPEN_PAIR_MISSED: _(
            "{board} looks low, but a pair is as bad as a king. Seat {number} is drawing, just "
            "as you are."
        ),
    }[slip].format(
        start=_from_the_top(mine[:_START]),
        caught=_from_the_top(mine[_START:]),
        pair=rank_label(max(mine, key=mine.count)),
        board=_from_the_top(board_ranks(view, rival)),
        number=rival + 1,
        **labelled(view.stakes, call=to_call(view), later=later, pot=view.pot),
    )
