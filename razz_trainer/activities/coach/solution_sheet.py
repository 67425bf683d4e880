"""Browse a solution, turn by turn and holding by holding."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from razz_trainer.activities.forms import FormError
from razz_trainer.activities.jobs import Job, long_computation
from razz_trainer.odds.checks import SpotError
from razz_trainer.odds.ranges import Ranks
from razz_trainer.odds.spot import Spot
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import Kind
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.on_demand import solve
from razz_trainer.solver.problem import USUAL_CAP, Problem
from razz_trainer.solver.turn import SLIVER, Held, gist_of
from razz_trainer.solver.typed import (
    HIGHEST_CAP,
    USUAL_ANTE,
    USUAL_BRING_IN,
    ProblemError,
    first_at_a_table,
    street_of,
    typed_problem,
)
from razz_trainer.store.file.faults import Report
from razz_trainer.strategy.coach.advice import Advice
from razz_trainer.strategy.table_facts import down_ranks
from razz_trainer.text.advice import solution as words
from razz_trainer.text.advice.play_values import worth_label
from razz_trainer.text.amounts import AmountError, read_big_bets
from razz_trainer.text.cards import low_label, rank_label, ranks_label
from razz_trainer.text.language import _, pgettext
from razz_trainer.text.names import name_at, street_name
from razz_trainer.text.numbers import number_label, percent_label
from razz_trainer.text.odds import spot_error_text

if TYPE_CHECKING:
    from razz_trainer.solver.solution import Solution

_FIRST_POTS = {Street.FOURTH: 2, Street.FIFTH: 3, Street.SIXTH: 6, Street.SEVENTH: 6}


@dataclass(frozen=True, slots=True)
class Stripe:
    """One holding of the chart."""

    share: float
    policy: tuple[float, ...]
    group: str  # its kind of low, or before seventh street its band of equity


@dataclass(frozen=True, slots=True)
class PlayRow:
    move: Move
    name: str
    of_range: str
    of_hand: str
    value: str
    is_best: bool  # or mixed in, and so no loss
    goes_on: bool  # whether another turn follows it on this street


@dataclass(frozen=True, slots=True)
class SolutionSnapshot:
    heading: str
    situation: str
    sentence: str
    stripes: tuple[Stripe, ...]
    axis: str  # what their groups are
    picked: int
    own: int | None
    reading: str
    plays: tuple[PlayRow, ...]
    can_go_back: bool
    footnote: str


class SolutionSheet:
    def __init__(
        self,
        solution: "Solution",
        names: Sequence[str],
        line: tuple[Move, ...] = (),
        own: tuple[int, Ranks] | None = None,
    ) -> None:
        """Open at the turn after `line`. `own` is the user's player index and down cards."""
        self._solution, self._names = solution, names
        self._own = own
        self._go_to(line)

    def _go_to(self, line: tuple[Move, ...]) -> None:
        self._line, self._turn = line, self._solution.turn(line)
        turn = self._turn
        own = self._own[1] if self._own and self._own[0] == turn.player else None
        self._hands = [
            held for held in turn.hands if held.share > SLIVER / 1000 or held.down == own
        ]
        self._own_place = next((n for n, held in enumerate(self._hands) if held.down == own), None)
        self._gist, self.picked = gist_of(turn, own), self._own_place or 0

    def pick(self, place: int) -> None:
        self.picked = min(max(place, 0), len(self._hands) - 1)

    def follow(self, play: int) -> None:
        if self._goes_on(self._turn.moves[play]):
            self._go_to((*self._line, self._turn.moves[play]))

    def back(self) -> None:
        self._go_to(self._line[:-1])

    def _goes_on(self, move: Move) -> bool:
        tables = self._solution.tables
        after = tables.get((*self._line, move))
        return after is not None and after.chance >= SLIVER * tables[self._line].chance

    def snapshot(self) -> SolutionSnapshot:
        turn, held, solution = self._turn, self._hands[self.picked], self._solution
        problem = solution.problem
        actor = words.turn_heading(self._names[turn.player], self._line)
        own = self.picked == self._own_place
        return SolutionSnapshot(
            heading=f"{street_name(turn.street)} · {actor}",
            situation=self._situation(),
            sentence=words.gist_sentence(self._gist),
            stripes=tuple(Stripe(h.share, h.policy, self._group(h)) for h in self._hands),
            axis=_("Low, by its top card") if turn.street is Street.SEVENTH else _("Equity"),
            picked=self.picked,
            own=self._own_place,
            reading=words.hand_reading(
                ranks_label(held.down), low_label(held.low), held.equity, own
            ),
            plays=tuple(
                PlayRow(
                    move,
                    words.play_name(move),
                    percent_label(turn.how_often(play)),
                    percent_label(held.policy[play]),
                    worth_label(held.values[play]),
                    held.makes(play),
                    self._goes_on(move),
                )
                for play, move in enumerate(turn.moves)
            ),
            can_go_back=bool(self._line),
            footnote=" ".join(
                (
                    *(
                        words.face_up_warning(self._names[n])
                        for n in (0, 1)
                        if len(solution.downs(n)) == 1
                    ),
                    words.caveat(problem.cap, problem.cap_assumed),
                    words.exploitability_line(solution.exploitability, problem.is_exact),
                )
            ),
        )

    def _situation(self) -> str:
        players = zip(self._names, self._solution.problem.boards, strict=True)
        boards = [f"{name}: {ranks_label(board)}" for name, board in players]
        return " · ".join((*boards, words.pot_label(self._solution.forks[self._line].pot)))

    def _group(self, held: Held) -> str:
        if self._turn.street is not Street.SEVENTH:
            # Equity gives the order there.
            return words.equity_band(held.equity)
        return (
            rank_label(held.low.ranks[0])
            if held.low.kind is Kind.NO_PAIR
            else pgettext("low", "Pair")
        )


def sheet_for(advice: Advice, names: Sequence[str] = ()) -> SolutionSheet:
    """The solution behind the coach's advice, opened at that turn."""
    view, path = advice.view, advice.assessment.path
    assert path
    seats = path.solution.problem.seats
    players = [_("You") if seat == view.seat else name_at(seat, names) for seat in seats]
    own = seats.index(view.seat), down_ranks(view)
    return SolutionSheet(path.solution, players, path.line, own)


def why_not_solvable(spot: Spot | None) -> str:
    """Why a spot cannot be solved, or "" for one that is heads-up."""
    if spot is None:
        return _("Give two whole hands first.")
    try:
        street_of(spot)
    except SpotError as error:
        return spot_error_text(error)
    except ProblemError as error:
        return words.problem_error_text(error)
    return ""


def cap_choices() -> list[str]:
    return [str(cap) for cap in range(1, HIGHEST_CAP + 1)]


def form_entries(spot: Spot, last: Mapping[str, str]) -> dict[str, str]:
    """The solve form's fields, filled as they were `last`, or else as is usual.

    Third street has the antes and the bring-in in place of a pot.
    """
    street = street_of(spot)
    if street is Street.THIRD:
        amounts = {"antes": 2 * USUAL_ANTE, "bring_in": USUAL_BRING_IN}
        usual = {name: number_label(amount, 2) for name, amount in amounts.items()}
    else:
        usual = {"pot": str(_FIRST_POTS[street])}
    usual |= {"stack": "", "cap": str(USUAL_CAP)}
    entries = {name: last.get(name, text) for name, text in usual.items()}
    return entries | {"first": str(first_at_a_table(spot))}


def field_names(entries: Mapping[str, str]) -> dict[str, str]:
    names = {
        "pot": _("Pot, in big bets"),
        "antes": _("All antes, in big bets"),
        "bring_in": _("Bring-in, in big bets"),
        "stack": _("Shorter stack, in big bets"),
        "cap": _("Cap"),
        "first": _("Brings it in") if "bring_in" in entries else _("First to act"),
    }
    return {field: names[field] for field in entries}


def solving_job(spot: Spot, entries: Mapping[str, str]) -> Job[SolutionSheet]:
    """Make the job that solves a spot, from the form's fields.

    Raises `FormError`. Amounts are in big bets, and an empty stack means a deep one.
    """

    def amount(field: str) -> float:
        return read_big_bets(entries[field])

    third = street_of(spot) is Street.THIRD
    try:
        problem = typed_problem(
            spot,
            amount("antes" if third else "pot"),
            amount("stack") if entries["stack"].strip() else None,
            int(entries["cap"]),
            int(entries["first"]),
            amount("bring_in") if third else USUAL_BRING_IN,
        )
    except AmountError as error:
        raise FormError(str(error)) from error
    except ProblemError as error:
        raise FormError(words.problem_error_text(error)) from error
    return long_computation(partial(_solve, problem))


def _solve(problem: Problem, report: Report) -> SolutionSheet:
    names = [words.player_name(player) for player in (0, 1)]
    return SolutionSheet(solve(problem, report), names)
