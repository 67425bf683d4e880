"""`razz equity`."""

from dataclasses import asdict

import click

from razz_trainer import library
from razz_trainer.cli.common import (
    echo_json,
    json_option,
    lang_option,
    plain,
    rules_option,
    seed_option,
)
from razz_trainer.odds.checks import shares_seventh
from razz_trainer.odds.notation import read_spot
from razz_trainer.odds.spot import STANDARD_ERROR
from razz_trainer.text.language import pgettext
from razz_trainer.text.numbers import percent_label
from razz_trainer.text.odds import community_text, exactness_text


@click.command()
@click.argument("hands", nargs=-1)
@click.option("--dead", multiple=True, metavar="CARDS", help="Cards that are out of play.")
@click.option("--community", default="", metavar="CARD", help="The shared seventh card.")
@click.option(
    "--error",
    type=float,
    default=STANDARD_ERROR,
    show_default=True,
    help="The standard error at which sampling stops.",
)
@seed_option
@json_option
@rules_option
@lang_option
def equity(
    hands: tuple[str, ...],
    dead: tuple[str, ...],
    community: str,
    error: float,
    seed: int | None,
    as_json: bool,
    rules: object,
) -> None:
    """Give each hand's share of the pot, if all go to the showdown.

    Write two to eight hands, each as one argument, with x for an unknown card: A23 xx8. A hand may
    start with a range of down cards: "[A2,34]7", or "[8-]6K" for two different ranks, eight or
    lower. With just two hands the count is always exact.
    """
    dead_cards = " ".join(dead)
    try:
        result = library.equity(hands, dead_cards, community, error=error, seed=seed)
    except library.InputError as fault:
        raise click.ClickException(str(fault)) from fault
    shared = shares_seventh(read_spot(hands, dead_cards, community))
    if as_json:
        echo_json(asdict(result) | {"error": result.error, "shared_seventh": shared})
        return
    rows = [["", pgettext("odds", "Equity"), pgettext("odds", "Win"), pgettext("odds", "Tie")]]
    for hand, share in zip(hands, result.players, strict=True):
        figures = (share.equity, share.win, share.tie)
        rows.append([plain(hand), *(percent_label(figure, 2) for figure in figures)])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        click.echo("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]))
    if shared and not community.strip():
        click.echo(community_text())
    click.echo(exactness_text(result))
