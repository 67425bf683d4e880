"""Heads-up on sixth or seventh street, graded against the solution.

Experts play hands until one comes to such a turn. The user then gets a holding from the range
that the expert has there, so one hand can show any trap.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from razz_trainer.drills.core.ask import Ask
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap
from razz_trainer.drills.strategy.coached import CoachedSkill
from razz_trainer.odds.ranges import Ranks, holdings
from razz_trainer.rules.cards import DECK, Card, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import playing_cards
from razz_trainer.rules.play.intent import Intent, intent_of
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import STANDARD_STAKES, Street
from razz_trainer.solver.turn import BLUFF, Held, Turn
from razz_trainer.staging.policies import by_bots
from razz_trainer.staging.search import NoQuestion
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import deep_table
from razz_trainer.strategy.bots.roster import BOTS
from razz_trainer.strategy.coach.advice import Verdict, advise, judge
from razz_trainer.strategy.reading.on_demand import read
from razz_trainer.strategy.reading.styles import EXPERT, Styles, styles_of
from razz_trainer.text.advice import coach as coach_words
from razz_trainer.text.advice.coach_reasons import reasons
from razz_trainer.text.advice.play_values import play_values
from razz_trainer.text.advice.solution import gist_sentence
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.language import N_, _


class EndgameTrap(Trap):
    THIN_VALUE = "thin-value", N_("A bet with a hand that can lose"), 2
    MEDIUM = "medium", N_("A middling hand that should check"), 2
    LAY_DOWN = "lay-down", N_("A hand that wins too seldom to call"), 2
    BLUFF_CATCH = "bluff-catch", N_("A call that will mostly lose"), 3
    SIXTH = "sixth", N_("Sixth street, with a card to come"), 3


class EndgameSlip(Slip):
    MISSED_VALUE = "missed-value", N_("Leaving a bet unmade"), EndgameTrap.THIN_VALUE
    OVERPLAYED = "overplayed", N_("Betting what only better hands pay"), EndgameTrap.MEDIUM
    PAID_OFF = "paid-off", N_("Paying off a beaten hand"), EndgameTrap.LAY_DOWN
    BLUFFED_OUT = "bluffed-out", N_("Folding a hand that should go on"), EndgameTrap.BLUFF_CATCH


# Every play of a question is mostly made, or nearly as good, or loses this many big bets.
CLEAR_LOSS = 0.1
_AS_GOOD, _MOSTLY, _NEVER = 0.03, 0.8, 0.01
# With equity between these, the play is not obvious.
_HOPELESS, _SURE = 0.02, 0.9
_SEATS = (2, 2, 2, 3)
_MOST_HANDS = 2000  # far more than any trap has needed

_FAVOURITE = 0.5


class EndgameDrill(CoachedSkill):
    key = "endgame"
    name = N_("Heads-up endgames")
    about = N_("Sixth and seventh street against an expert, graded by the solution.")
    levels = N_("Clear hands on seventh"), N_("Middling hands"), N_("Bluff-catchers, and sixth")
    lesson = "giving-up"
    emblem = "6h8cJs?? $64"
    named_traps = EndgameTrap
    slips = EndgameSlip

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        rng = Random(seed)
        trap = self.draw_trap(level, rng, trap)
        street = Street.SIXTH if trap == EndgameTrap.SIXTH else Street.SEVENTH
        for hand, seat in _turns(street, house, rng):
            if fitting := _fitting(view_of(hand, seat), trap):
                [held] = rng.choices(fitting, [held.share for held in fitting])
                hand = _dealt_to(hand, seat, _in_dealt_order(held.down, hand, seat, rng), rng)
                traps = (trap,) if trap else ()
                return self.question_on(
                    hand, advise(view_of(hand, seat), _experts(hand)), level, seed, traps
                )
        raise NoQuestion

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        sixth = hand.street is Street.SIXTH
        prompt = _("Your play on sixth street?") if sixth else _("Your play at the end?")
        return self.ask_play(question, prompt, stakes_label(hand.stakes))

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        advice, move = self.advice_in(question), self.move_of(question, picked)
        view, assessment, judgement = advice.view, advice.assessment, judge(advice, move)
        assert assessment.gist
        mistake = None
        if judgement.verdict is Verdict.MISTAKE:
            slip = _slip(advice.best, intent_of(move))
            mistake = Mistake(slip, slip.label, _reason(slip, assessment.equity))
        price = [coach_words.price_line(advice)] if advice.call_price else []
        these_cards = " ".join((*reasons(advice), coach_words.equity_line(advice), *price))
        solution = _("The solution: {play}.").format(play=coach_words.best_play(advice))
        whole_range = _(
            "Your range is every hand that you could have here, as read from the earlier streets. "
            "{gist}"
        ).format(gist=gist_sentence(assessment.gist))
        return Explanation(
            f"{solution} {coach_words.close_plays(advice)}".strip(),
            f"{these_cards}\n\n{whole_range}",
            playing={view.seat: playing_cards(known(view.me.cards) + known(view.community))},
            mistake=mistake,
            values=play_values(advice, move, asked=True),
            solve=partial(advise, view, _experts(view)),
        )


def _turns(street: Street, house: House, rng: Random) -> Iterator[tuple[Hand, int]]:
    """The heads-up turns of one street, each hand's in any order."""
    for _attempt in range(_MOST_HANDS):
        seats, turns = rng.choice(_SEATS), []
        experts = by_bots([BOTS[EXPERT]] * seats)
        for hand in deep_table(rng, house, STANDARD_STAKES, seats).run(experts):
            if hand.street > street:
                break
            if hand.street is street and hand.to_act is not None and len(hand.live) == 2:
                turns.append((hand, hand.to_act))
        yield from rng.sample(turns, len(turns))


def _experts(table: Hand | SeatView) -> Styles:
    return styles_of([EXPERT] * len(table.seats))


def _fitting(view: SeatView, trap: str) -> list[Held]:
    """The holdings that show a trap, unless they are too rare to be met."""
    path = read(view, _experts(view)).path
    if not path.solution.problem.is_exact:
        return []
    turn = path.solution.turn(path.line)
    fitting = [held for held in turn.hands if _trap_in(turn, held) == trap]
    return fitting if sum(held.share for held in fitting) >= _NEVER else []


def _trap_in(turn: Turn, held: Held) -> str | None:
    """The trap that a holding shows, or None if it has no clear answer."""
    often, move = max(zip(held.policy, turn.moves, strict=True), key=lambda pair: pair[0])
    losses = [max(held.values) - value for value in held.values]
    wrong = [
        loss > CLEAR_LOSS and each < _NEVER for loss, each in zip(losses, held.policy, strict=True)
    ]
    clear = all(bad or loss < _AS_GOOD for loss, bad in zip(losses, wrong, strict=True))
    if often < _MOSTLY or not (clear and any(wrong)):
        return None
    if turn.street is Street.SIXTH:
        return EndgameTrap.SIXTH if _HOPELESS < held.equity < _SURE else None
    if move is Move.FOLD:
        return None if not wrong[1] else EndgameTrap.LAY_DOWN if held.equity > _HOPELESS else PLAIN
    if move is Move.CALL:
        return EndgameTrap.BLUFF_CATCH if held.equity < BLUFF else PLAIN
    if move is Move.CHECK:
        return EndgameTrap.MEDIUM if BLUFF / 2 < held.equity < _SURE else None
    if not wrong[-2] or held.equity < BLUFF:
        return None
    return EndgameTrap.THIN_VALUE if held.equity < _SURE else PLAIN


def _in_dealt_order(down: Ranks, hand: Hand, seat: int, rng: Random) -> Ranks:
    """Order three down cards, by how likely each two of them were to come this far."""
    if hand.street is Street.SIXTH:
        return down
    view = view_of(hand, seat)
    before = replace(
        view, to_act=None, actions=tuple(a for a in view.actions if a.street < hand.street)
    )
    weights = read(before, _experts(view)).weights[seat]
    orders = [(*down[:last], *down[last + 1 :], down[last]) for last in range(len(down))]
    return rng.choices(orders, [weights[holdings(2).index(order[:2])] for order in orders])[0]


def _dealt_to(hand: Hand, seat: int, down: Ranks, rng: Random) -> Hand:
    """The same play with these down cards for one seat, and the others' unknown."""
    taken = {card for each in hand.seats for card in known(each.board)}
    free, ranks = [card for card in rng.sample(DECK, len(DECK)) if card not in taken], iter(down)

    def next_down() -> Card:
        rank = next(ranks)
        free.remove(card := next(card for card in free if card.rank == rank))
        return card

    hands = [
        [
            card if not is_down(place) else next_down() if number == seat else None
            for place, card in enumerate(each.cards)
        ]
        for number, each in enumerate(hand.seats)
    ]
    return Stage(hand).redeal(hands)


def _slip(best: Intent, played: Intent) -> EndgameSlip:
    if played is Intent.WAGER:
        return EndgameSlip.OVERPLAYED
    if played is Intent.FOLD:
        return EndgameSlip.BLUFFED_OUT
    return EndgameSlip.MISSED_VALUE if best is Intent.WAGER else EndgameSlip.PAID_OFF


def _reason(slip: EndgameSlip, equity: float) -> str:
    if slip == EndgameSlip.BLUFFED_OUT and equity > _FAVOURITE:
        return _("This hand wins more often than not, and a fold gives the whole pot away.")
    return {
        EndgameSlip.MISSED_VALUE: _(
            "A bet earns more here, from the hands that pay it or that it folds."
        ),
        EndgameSlip.OVERPLAYED: _("Too few worse hands pay, and too few better ones fold."),
        EndgameSlip.PAID_OFF: _(
            "Even with the bluffs counted, this hand wins too seldom for the price."
        ),
        EndgameSlip.BLUFFED_OUT: _("The pot is many bets, so a hand need not win often to go on."),
    }[slip]
