"""`razz solve`."""

from typing import TYPE_CHECKING

import click

from razz_trainer.cli.common import (
    echo_json,
    json_option,
    lang_option,
    move_key,
    progress_bar,
    rules_option,
    seed_option,
)
from razz_trainer.odds.checks import SpotError
from razz_trainer.odds.notation import read_spot, write_ranks
from razz_trainer.rules.events import Move
from razz_trainer.rules.house import House
from razz_trainer.rules.stakes import Street
from razz_trainer.solver import on_demand
from razz_trainer.solver.problem import USUAL_CAP
from razz_trainer.solver.turn import SLIVER, gist_of
from razz_trainer.solver.typed import (
    MOST_POT,
    USUAL_ANTE,
    USUAL_BRING_IN,
    ProblemError,
    ProblemFault,
    street_of,
    typed_problem,
)
from razz_trainer.text.advice import solution as words
from razz_trainer.text.amounts import AmountError, read_big_bets
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label, percent_label
from razz_trainer.text.odds import spot_error_text

if TYPE_CHECKING:
    from razz_trainer.solver.solution import Solution


def _big_bets(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        return read_big_bets(text)
    except AmountError as error:
        raise click.BadParameter(str(error)) from error


@click.command()
@click.argument("hands", nargs=-1)
@click.option(
    "--pot",
    callback=_big_bets,
    metavar="BIG_BETS",
    help="The pot; on third street, two antes by default.",
)
@click.option(
    "--ante",
    callback=_big_bets,
    metavar="BIG_BETS",
    help="On third street, in place of --pot; 0.1 by default.",
)
@click.option(
    "--bring-in", callback=_big_bets, metavar="BIG_BETS", help="On third street; 0.15 by default."
)
@click.option("--dead", multiple=True, metavar="CARDS", help="Cards that are out of play.")
@click.option("--community", default="", metavar="CARD", help="The shared seventh card.")
@click.option(
    "--cap", type=int, metavar="BETS", help="The most bets on a street; 4, or the cap of --rules."
)
@click.option(
    "--stack", callback=_big_bets, metavar="BIG_BETS", help="The shorter stack; deep by default."
)
@seed_option
@json_option
@rules_option
@lang_option
def solve(
    hands: tuple[str, ...],
    pot: float | None,
    ante: float | None,
    bring_in: float | None,
    dead: tuple[str, ...],
    community: str,
    cap: int | None,
    stack: float | None,
    seed: int | None,
    as_json: bool,
    rules: House | None,
) -> None:
    """Solve a heads-up street, from its first action.

    Write two hands as for equity, each ending in its board: "xxK" on third street, "[8-]357" on
    fifth, and "[A23,A24]5679" or "[8-]x5679" on seventh. The first hand acts first.
    """
    assumed = cap is None and rules is not None and not rules.cap_heads_up
    if cap is None:
        cap = rules.cap if rules and rules.cap and rules.cap_heads_up else USUAL_CAP
    try:
        if len(hands) != 2:
            raise ProblemError(ProblemFault.NOT_HEADS_UP)
        spot = read_spot(hands, " ".join(dead), community)
        pot = _pot(street_of(spot), pot, ante, bring_in)
        bring_in = USUAL_BRING_IN if bring_in is None else bring_in
        problem = typed_problem(spot, pot, stack, cap, bring_in=bring_in)
    except SpotError as error:
        raise click.ClickException(" ".join(spot_error_text(error).split())) from error
    except ProblemError as error:
        raise click.ClickException(words.problem_error_text(error)) from error
    with progress_bar() as report:
        solution = on_demand.solve(problem, report)
    if as_json:
        _print_json(solution, cap)
    else:
        _print_summary(solution)
        precision = words.exploitability_line(solution.exploitability, problem.is_exact)
        click.echo(f"{precision} {words.caveat(cap, assumed)}")


def _pot(street: Street, pot: float | None, ante: float | None, bring_in: float | None) -> float:
    if street is not Street.THIRD:
        if ante is not None or bring_in is not None:
            message = _("--ante and --bring-in are for third street. Later, give only --pot.")
            raise click.UsageError(message)
        if pot is None:
            raise click.UsageError(_("Give the pot in big bets, with --pot."))
    if ante is None:
        return 2 * USUAL_ANTE if pot is None else pot
    if pot is not None:
        raise click.UsageError(_("Give --ante or --pot, not both: here the pot is the antes."))
    if not 0 <= 2 * ante <= MOST_POT:
        message = _("The ante must be from 0 to {most} big bets.")
        raise click.UsageError(message.format(most=number_label(MOST_POT / 2)))
    return 2 * ante


def _print_json(solution: "Solution", cap: int) -> None:
    def plays(line: tuple[Move, ...]) -> dict[str, dict[str, float]]:
        turn = solution.turn(line)
        names = list(map(move_key, turn.moves))
        return {
            write_ranks(held.down): {
                name: round(often, 7) for name, often in zip(names, held.policy, strict=True)
            }
            for held in sorted(turn.hands)
        }

    nodes = {" ".join(map(move_key, line)): plays(line) for line in solution.forks}
    figures = {"value": solution.value, "exploitability": solution.exploitability, "cap": cap}
    echo_json(
        figures
        | {"iterations": solution.rounds, "exact": solution.problem.is_exact, "nodes": nodes}
    )


def _print_summary(solution: "Solution") -> None:
    for player, value in enumerate(solution.value):
        click.echo(words.value_line(words.player_name(player), value, solution.problem.pot))
        if len(solution.downs(player)) == 1:
            click.echo(f"  {words.face_up_warning(words.player_name(player))}")
    for line in sorted(solution.forks, key=len):
        if solution.tables[line].chance < SLIVER:
            continue
        turn = solution.turn(line)
        shares = [
            f"{words.play_name(move)} {percent_label(turn.how_often(play))}"
            for play, move in enumerate(turn.moves)
        ]
        click.echo(f"\n{words.turn_heading(words.player_name(turn.player), line)}")
        click.echo(f"  {' · '.join(shares)}")
        if len(turn.moves) > 1:
            click.echo(f"  {words.gist_sentence(gist_of(turn))}")
    click.echo()
