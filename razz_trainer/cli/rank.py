"""`razz rank`."""

from dataclasses import asdict

import click

from razz_trainer import library
from razz_trainer.cli.common import echo_json, json_option, lang_option, plain, rules_option
from razz_trainer.rules.cards import RANK_LETTERS
from razz_trainer.text.cards import ranks_label
from razz_trainer.text.language import _


@click.command()
@click.argument("hands", nargs=-1, required=True)
@json_option
@rules_option
@lang_option
def rank(hands: tuple[str, ...], as_json: bool, rules: object) -> None:
    """Name the low of each hand, and say which wins.

    Write each hand as one argument, like "As 2d 3c 4h 9s" or A2349. Hands of one to four
    cards are compared as boards. Lows rank the same in every house.
    """
    try:
        ranking = library.rank(hands)
    except library.InputError as error:
        raise click.ClickException(str(error)) from error
    if as_json:
        echo_json(asdict(ranking))
        return
    winners = ranking.winners
    verdict = "" if len(hands) == 1 else _("wins") if len(winners) == 1 else _("ties")
    rows = [
        (plain(hand), _dashed(low.best), low.name, verdict if seat in winners else "")
        for seat, (hand, low) in enumerate(zip(hands, ranking.hands, strict=True))
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _dashed(best: str) -> str:
    return ranks_label(RANK_LETTERS.index(letter) + 1 for letter in best)
