"""Duplicate matches: one player against a table of another, with each deal from every seat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.strength.blocks import RESULTS, WinRate, in_blocks
from benchmarks.strength.luck import Turn, gain
from benchmarks.strength.strategy import OpenBook, Watcher
from razz_trainer.rules.cards import DECK, Card
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.lows import MOST_CARDS
from razz_trainer.rules.play.dealer import dealer_step, shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.play.intent import play_for
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.strategy.bots.expert import drawn_from
from razz_trainer.strategy.bots.roster import Bot

BotMaker = Callable[[], Bot | OpenBook]

_STACK = 100 * STANDARD_STAKES.big_bet


class DealResult(NamedTuple):
    """The player's big bets in a hand, averaged over the seats."""

    won: float
    without_luck: float


def measure(
    name: str,
    player: BotMaker,
    rival: BotMaker,
    seats: int,
    blocks: Iterable[int],
    deals: int = 100,
    results: Path = RESULTS,
) -> WinRate:
    """What the player wins. Each block is one match, and one played under this name is read."""

    def play(block: int) -> list[float]:
        return [deal.without_luck for deal in play_match(player, rival, seats, deals, block)]

    return in_blocks(results / f"{seats}-seats" / name, blocks, deals, play)


def play_match(
    player: BotMaker, rival: BotMaker, seats: int, deals: int, seed: int
) -> Iterator[DealResult]:
    """Each seating has bots of its own, so that none changes seats or sees a deal twice."""
    if seats * MOST_CARDS > len(DECK):
        raise ValueError("the luck of a community card is not worked out")
    tables = [
        [player() if seat == own else rival() for seat in range(seats)] for own in range(seats)
    ]
    for number in range(deals):
        rng = Random(f"{seats}/{seed}/{number}")
        deck, luck, whims = shuffled(rng), rng.getrandbits(64), rng.getrandbits(64)
        hands = [_play(bots, own, deck, luck, whims) for own, bots in enumerate(tables)]
        won, gained = (sum(each) for each in zip(*hands, strict=True))
        # The first cards' worth adds up to nothing over the seats, so the gains are all.
        scale = seats * STANDARD_STAKES.big_bet
        yield DealResult(won / scale, gained / scale)


def _play(
    bots: Sequence[Bot | OpenBook], own: int, deck: Sequence[Card], luck: int, whims: int
) -> tuple[int, float]:
    """The chips that one seat wins, and what the plays gain it with the luck taken out."""
    hand, turns = start(STANDARD_STAKES, [_STACK] * len(bots), ONLINE), []
    while hand.phase is not Phase.OVER:
        while step := dealer_step(hand, deck):
            hand = apply(hand, step)
        if (seat := hand.to_act) is not None:
            # The same dice at the same turn in every seating, so that the same play cancels.
            turn = sum(acted.seat == seat for acted in hand.actions_on(hand.street))
            dice = Random(f"{whims}/{seat}/{hand.street}/{turn}")
            bot, view = bots[seat], view_of(hand, seat)
            if isinstance(bot, OpenBook):
                assert view.options
                chances = bot.strategy(view)
                made = play_for(drawn_from(chances, view, dice), view.options)
            else:
                chances, made = None, bot(view, dice)
            turns.append(Turn(hand, made, chances))
            hand = apply(hand, made)
    for seat, bot in enumerate(bots):
        if isinstance(bot, Watcher):
            bot.watch(view_of(hand, seat))
    return hand.stacks[own] - _STACK, gain(turns, own, luck)
