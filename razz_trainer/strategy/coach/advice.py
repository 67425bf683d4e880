"""The coach: advice on a turn, and a verdict on the play made, from one seat's view alone."""

from dataclasses import dataclass
from enum import Enum, auto

from razz_trainer.odds.spot import Spot
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.betting import Choice
from razz_trainer.rules.play.intent import Intent, intent_of
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.expert.assessment import Assessment
from razz_trainer.strategy.bots.on_demand import assess
from razz_trainer.strategy.coach.facts import OpponentEstimate, estimate_of, has_lock
from razz_trainer.strategy.coach.leaks import Leak, is_speculative, leak_in
from razz_trainer.strategy.table_facts import pot_to_win, spot_against, to_call, wagers

# A play that the expert makes this often is a part of its game.
MIXED = 0.15
# A play is close if it costs no more than the larger of these, since an error in the estimated
# equity grows with the pot.
CLOSE_BIG_BETS = 0.05
CLOSE_SHARE_OF_POT = 0.03
# Values against several players are rougher, and the course teaches to fold a flawed start.
CLOSE_TIGHT_FOLD = 0.25
# Two equities that differ by no more than this are about the same.
THIN = 0.03
# The bets to come are mentioned once they add this much to the price.
_WORTH_SAYING = 0.015


class Verdict(Enum):
    GOOD = auto()
    CLOSE = auto()
    MISTAKE = auto()


# A mistake that is no classic leak is named by its way and its street. These are stored.
WAYS = ("call", "wager", "fold", "passive")
MISTAKE_KINDS = (
    *(leak.value for leak in Leak),
    *(f"{way}-{street}" for street in Street for way in WAYS),
)


@dataclass(frozen=True, slots=True)
class CallPrice:
    call: int
    to_win: int  # without the call itself
    equity: float  # at which the call breaks even
    with_later_bets: float | None  # the equity needed then, where that is markedly more


@dataclass(frozen=True, slots=True)
class Advice:
    view: SeatView
    assessment: Assessment
    opponents: tuple[OpponentEstimate, ...]  # clockwise from the user
    best: Intent
    close: tuple[Intent, ...]  # the other plays that are no mistake

    @property
    def solved(self) -> bool:
        return self.assessment.gist is not None

    @property
    def locked(self) -> bool:
        return has_lock(self.view, self.opponents, self.assessment.equity)

    @property
    def lead(self) -> float:
        """The user's equity, less an equal share of the pot."""
        return self.assessment.equity - 1 / (1 + len(self.opponents))

    @property
    def rival(self) -> OpponentEstimate:
        """The last to bet or raise on this street, or else the likeliest ahead who has chips."""
        by_seat = {each.seat: each for each in self.opponents}
        if bettors := [acted.seat for acted in wagers(self.view) if acted.seat in by_seat]:
            return by_seat[bettors[-1]]
        seats = self.view.seats
        return min(
            self.opponents, key=lambda each: (seats[each.seat].all_in, -each.ahead, each.typical)
        )

    @property
    def best_choice(self) -> Choice:
        return plays_open(self.view)[self.best]

    @property
    def close_choices(self) -> list[Choice]:
        return [plays_open(self.view)[intent] for intent in self.close]

    @property
    def mixes_close_plays(self) -> bool:
        """Whether the expert, or the solution, itself makes each of the close plays."""
        return all(is_mixed(self.assessment, intent) for intent in self.close)

    @property
    def call_price(self) -> CallPrice | None:
        """What a call costs and needs. None where there is no bet to call."""
        if plays_open(self.view)[Intent.STAY].move is not Move.CALL:
            return None
        call, now, needed = to_call(self.view), self.assessment.price, self.assessment.needed
        later = needed if needed - now >= _WORTH_SAYING else None
        return CallPrice(call, pot_to_win(self.view) - call, now, later)


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    cost: float = 0  # in big bets: of a mistake, or of any play against a solution
    leak: Leak | None = None


def advise(view: SeatView) -> Advice:
    """Advice for the seat to act, whose view this is. The first call builds the expert's tables."""
    return advice_from(view, assess(view))


def advice_from(view: SeatView, assessment: Assessment) -> Advice:
    opponents = tuple(estimate_of(view, seat, assessment.ranges[seat]) for seat in view.opponents)
    policy, values = assessment.policy, assessment.values
    sensible = [
        intent
        for intent, choice in plays_open(view).items()
        if not folds_for_free(view, choice.move)
    ]
    best = max(sensible, key=lambda intent: (policy.get(intent, 0), values[intent]))
    solved = assessment.gist is not None
    doubt = 0 if solved else CLOSE_SHARE_OF_POT * pot_to_win(view) / view.stakes.big_bet
    margin = max(CLOSE_BIG_BETS, doubt)
    # The expert may lay a trap with a hand that cannot lose, but betting it is never wrong.
    cannot_lose = view.street is Street.SEVENTH and has_lock(view, opponents, assessment.equity)

    def is_close(intent: Intent) -> bool:
        if is_mixed(assessment, intent) or (cannot_lose and intent is Intent.WAGER):
            return True
        tight = intent is Intent.FOLD and is_speculative(view)
        return _cost(assessment, best, intent) <= max(margin, CLOSE_TIGHT_FOLD * tight)

    close = tuple(intent for intent in sensible if intent is not best and is_close(intent))
    return Advice(view, assessment, opponents, best, close)


def judge(advice: Advice, move: Move) -> Judgement:
    played, assessment = intent_of(move), advice.assessment
    if played is advice.best or (advice.solved and is_mixed(assessment, played)):
        return Judgement(Verdict.GOOD)
    cost = _cost(assessment, advice.best, played)
    if played in advice.close:
        return Judgement(Verdict.CLOSE, cost if advice.solved else 0)
    return Judgement(
        Verdict.MISTAKE, cost, leak_in(advice.view, advice.locked, advice.best, played)
    )


def is_mixed(assessment: Assessment, intent: Intent) -> bool:
    """Whether the play is a part of the expert's game, or however seldom of a solution."""
    often = assessment.policy.get(intent, 0)
    return often > 0 if assessment.gist else often >= MIXED


def _cost(assessment: Assessment, best: Intent, played: Intent) -> float:
    return max(assessment.values[best] - assessment.values.get(played, 0), 0)


def kind_of(advice: Advice, move: Move) -> str:
    """Which of `MISTAKE_KINDS` a mistaken move is."""
    if leak := judge(advice, move).leak:
        return leak.value
    ways = {Intent.WAGER: "wager", Intent.FOLD: "fold"}
    way = ways.get(intent_of(move), "passive" if advice.best is Intent.WAGER else "call")
    return f"{way}-{advice.view.street}"


def plays_open(view: SeatView) -> dict[Intent, Choice]:
    assert view.options, "the coach is asked only on the seat's turn"
    return {intent_of(choice.move): choice for choice in view.options.choices}


def choice_made(view: SeatView, move: Move) -> Choice:
    return plays_open(view)[intent_of(move)]


def folds_for_free(view: SeatView, move: Move) -> bool:
    return move is Move.FOLD and plays_open(view)[Intent.STAY].move is Move.CHECK


def spot_of(advice: Advice) -> Spot:
    return spot_against(advice.view, advice.assessment.ranges)
