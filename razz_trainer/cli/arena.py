"""`razz arena`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from decimal import Decimal, InvalidOperation
from pathlib import Path
from random import Random

import click

from razz_trainer.cli.common import (
    PathArgument,
    echo_json,
    json_option,
    lang_option,
    rules_option,
    seed_option,
)
from razz_trainer.cli.hand_file import force_option, hand_file
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.history.record import record_of
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.rules.stakes import FEWEST_SEATS, MOST_SEATS, STANDARD_STAKES
from razz_trainer.store.hands.seal import write_sealed
from razz_trainer.strategy.arena import ArenaResult, DealResults, Rotation, play_deals
from razz_trainer.strategy.bots.roster import BOTS
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.bots import bot_summary
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.numbers import number_label, signed_label

MOST_HANDS = 10_000_000
DEEPEST_STACK = 10_000  # big bets


@click.command()
@click.argument(
    "bots", nargs=-1, metavar="BOT...", type=click.Choice(list(BOTS), case_sensitive=False)
)
@click.option("--list", "list_bots", is_flag=True, help="Name the bots, and stop.")
@click.option(
    "--hands",
    type=click.IntRange(1, MOST_HANDS),
    default=1000,
    show_default=True,
    help="Hands to play, rounded up to whole deals.",
)
@click.option(
    "--stack",
    default="100",
    show_default=True,
    metavar="BIG_BETS",
    help="One figure, or one a seat with commas.",
)
@click.option("--out", type=PathArgument(), help="Write every hand to this .phhs file.")
@force_option
@click.option(
    "--sixth", is_flag=True, help="Let expert solve sixth street to the showdown, which is slow."
)
@seed_option
@rules_option
@json_option
@lang_option
def arena(
    bots: tuple[str, ...],
    list_bots: bool,
    hands: int,
    stack: str,
    out: Path | None,
    force: bool,
    sixth: bool,
    seed: int | None,
    rules: House | None,
    as_json: bool,
) -> None:
    """Seat two to eight bots, and play each deal once from every seat."""
    if list_bots:
        _list_bots(as_json)
        return
    if not FEWEST_SEATS <= len(bots) <= MOST_SEATS:
        raise click.UsageError(_("Name two to eight bots. See them with: razz arena --list"))
    stacks = _stacks(stack, len(bots))
    count = -(-hands // len(bots))
    deals = play_deals(bots, stacks, rules or CARDROOM, count, Random(seed), quick=not sixth)
    tally = DealResults(bots)
    if out is None:
        for deal in _with_progress(deals, count):
            tally.add(deal)
    else:
        with hand_file(out, force) as file:
            write_sealed(file, _tallied_hands(_with_progress(deals, count), bots, tally))
    if as_json:
        echo_json({"hands": tally.hands, "seats": [asdict(each) for each in tally.standings()]})
    else:
        _print_table(tally.hands, tally.standings())


def _list_bots(as_json: bool) -> None:
    for bot in BOTS:
        if as_json:
            echo_json({"bot": bot, "summary": bot_summary(bot)})
        else:
            click.echo(f"{bot:<10}{bot_summary(bot)}")


def _stacks(text: str, seats: int) -> list[int]:
    stacks = [_chips(figure) for figure in text.replace(",", " ").replace(";", " ").split()]
    if len(stacks) not in (1, seats):
        message = _("--stack needs one figure, or one a seat: {count} in all.")
        raise click.UsageError(message.format(count=seats))
    return stacks * (seats // len(stacks))


def _chips(figure: str) -> int:
    big_bet = STANDARD_STAKES.big_bet
    try:
        big_bets = Decimal(figure)
        if 0 < big_bets <= DEEPEST_STACK and (chips := round(big_bets * big_bet)):
            return chips
    except InvalidOperation:
        pass
    message = _("“{text}” is not a stack: give a number of big bets from {least} to {most}.")
    # The limits are written as they must be typed: here a comma separates the seats.
    raise click.UsageError(message.format(text=figure, least=1 / big_bet, most=DEEPEST_STACK))


def _with_progress(deals: Iterable[list[Rotation]], count: int) -> Iterator[list[Rotation]]:
    with click.progressbar(deals, count, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar


def _tallied_hands(
    deals: Iterable[list[Rotation]], bots: Sequence[str], tally: DealResults
) -> Iterator[str]:
    names = [bot if bots.count(bot) == 1 else f"{bot} {n}" for n, bot in enumerate(bots, start=1)]
    for deal in deals:
        for number, rotation in enumerate(deal, start=tally.hands + 1):
            seated = [names[entrant] for entrant in rotation.entrants]
            yield write_hand(record_of(rotation.hand, seated), table=number)
        tally.add(deal)


def _print_table(hands: int, standings: Sequence[ArenaResult]) -> None:
    played = ngettext("{count} hand", "{count} hands", hands).format(count=number_label(hands))
    click.echo(f"{played} · {stakes_label(STANDARD_STAKES)}")
    click.echo(_("Big bets won per 100 hands, with the standard error:"))
    for standing in standings:
        error = "" if standing.error is None else f" ± {number_label(standing.error, 1)}"
        # Scripts read this figure, so its minus is the one on the keyboard.
        won = signed_label(standing.bb_per_100, 1).replace("−", "-")
        click.echo(f"  {standing.bot:<10}{won:>8}{error}")
