"""What a seat wins from the plays of a hand, with the luck taken out.

A position is worth what the seat would get if all called and then checked to the end. Dealing a
card leaves that the same on average, so only the plays count. Each turn counts as the change
that it makes on average: over the down cards that the play so far allows, and over the mix of
plays. A mean in place of a draw biases no result.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.ranges import CELL_SIZE
from razz_trainer.odds.showdown import winners
from razz_trainer.odds.tables import Floats, Integers, draw_count, grown, ranked_lows
from razz_trainer.rules.cards import DECK, known
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.lows import MOST_CARDS
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Play


class Turn(NamedTuple):
    hand: Hand
    made: Play
    # [intent, holding]. A seat that cannot tell them is taken with its real cards and plays.
    chances: Floats | None


class _Deals(NamedTuple):
    """Ways that the unseen cards may lie. Each is by seat, and then by deal."""

    holdings: Mapping[int, Integers]
    lows: Mapping[int, Integers]


def gain(turns: Sequence[Turn], seat: int, seed: int, samples: int = 4000) -> float:
    """In chips, past the worth of the first cards. Stacks must be equal, so there is one pot."""
    any_two = np.ones(draw_count(CELL_SIZE))
    ranges = {each.made.seat: any_two for each in turns if each.chances is not None}
    gained = 0.0
    for street, each_turn in groupby(turns, lambda turn: turn.hand.street):
        played = list(each_turn)
        if seat not in played[0].hand.live:
            break
        deals = _sampled(played[0].hand, ranges, np.random.default_rng((seed, street)), samples)
        weights = np.ones(len(deals.lows[seat]))
        for hand, made, chances in played:
            before = _worth(hand, seat, deals)
            if chances is None:
                change = _worth(apply(hand, made), seat, deals) - before
                gained += float(np.average(change, weights=weights))
                continue
            plays, held = [play_for(each, options(hand)) for each in Intent], deals.holdings
            after = np.array([_worth(apply(hand, play), seat, deals) for play in plays])
            change = (chances[:, held[made.seat]] * after).sum(axis=0) - before
            gained += float(np.average(change, weights=weights))
            likely = chances[[play == made for play in plays]].sum(axis=0)
            weights = weights * likely[held[made.seat]]
            if street is not Street.SEVENTH:
                ranges[made.seat] = ranges[made.seat] * likely
    return gained


def _worth(hand: Hand, seat: int, deals: _Deals) -> Floats:
    if hand.seats[seat].folded:
        return np.full(len(deals.lows[seat]), -float(hand.seats[seat].put_in))
    live = [number for number, each in enumerate(hand.seats) if not each.folded]
    level = max(hand.seats[number].put_in for number in live)
    pot = sum(each.put_in if each.folded else level for each in hand.seats)
    has_best, sharing = winners(np.array([deals.lows[number] for number in live]))
    return np.asarray(has_best[live.index(seat)] / sharing * pot - level)


def _sampled(
    hand: Hand, ranges: Mapping[int, Floats], rng: np.random.Generator, samples: int
) -> _Deals:
    """The first has the real down cards, which keeps a weighted mean of a few free of bias."""
    cards = [[DECK.index(card) for card in known(seat.cards)] for seat in hand.seats]
    hidden = [seat for seat in hand.live if seat in ranges]
    seen = {
        card
        for seat, held in enumerate(cards)
        for place, card in enumerate(held)
        if not (seat in hidden and is_down(place))
    }
    ranks = np.array([card.rank - 1 for card in DECK])
    unseen = np.array([card for card in range(len(DECK)) if card not in seen])
    pairs = unseen[np.array(np.triu_indices(len(unseen), 1))]
    down = np.zeros((len(hidden), CELL_SIZE, samples), int)
    for row, seat in enumerate(hidden):
        chances = ranges[seat][_draws(ranks[pairs])]
        down[row] = rng.choice(pairs, samples, p=chances / chances.sum(), axis=1)
        down[row, :, 0] = cards[seat][:CELL_SIZE]
    taken = np.sort(down.reshape(-1, samples), axis=0)
    possible = (taken[1:] != taken[:-1]).all(axis=0)
    down, taken = down[..., possible], taken[:, possible]

    order = rng.random((len(DECK), possible.sum()))
    order[list(seen)] = np.inf
    np.put_along_axis(order, taken, np.inf, axis=0)
    stub = iter(order.argsort(axis=0))
    holdings, lows = {}, {}
    for seat in hand.live:
        whole = np.array(
            [
                np.full(order.shape[1], cards[seat][place]) if place < hand.street else next(stub)
                for place in range(MOST_CARDS)
            ]
        )
        if seat in hidden:
            whole[:CELL_SIZE] = down[hidden.index(seat)]
            if hand.street is Street.SEVENTH:
                whole[-1, 1:] = next(stub)[1:]
            holdings[seat] = _draws(ranks[whole[list(filter(is_down, range(hand.street)))]])
        lows[seat] = ranked_lows()[1][_draws(ranks[whole])]
    return _Deals(holdings, lows)


def _draws(ranks: Iterable[Integers]) -> Integers:
    """From the rank of each card, by place."""
    draws: Integers = np.zeros(1, np.intp)
    for size, each in enumerate(ranks):
        draws = grown(size).take(each * draw_count(size) + draws)
    return draws
