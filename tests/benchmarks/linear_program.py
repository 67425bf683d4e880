"""A tiny fifth street as a linear program over sequences, with no holdings merged."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import coo_array, hstack

HOLDINGS = list(combinations_with_replacement(range(1, 14), 2))
ROW = {"f": 0, "c": 1, "r": 2}


@cache
def low(cards):
    def order(five):
        groups = sorted(((count, rank) for rank, count in Counter(five).items()), reverse=True)
        return [count for count, _ in groups], [rank for _, rank in groups]

    return min(map(order, combinations(cards, min(5, len(cards)))))


def deals(spot):
    """Each deal as (holdings, sixth cards, seventh cards), with its chance."""
    deck = Counter(list(range(1, 14)) * 4) - Counter([*spot.boards[0], *spot.boards[1], *spot.dead])
    cards = list(deck.elements())
    holdings = Counter()
    for first in combinations(range(len(cards)), 2):
        for second in combinations([i for i in range(len(cards)) if i not in first], 2):
            pair = tuple((cards[i], cards[j]) for i, j in (first, second))
            weights = [spot.ranges[player][HOLDINGS.index(pair[player])] for player in (0, 1)]
            holdings[pair] += weights[0] * weights[1]
    found = {}
    for (pair, weight), drawn in product(holdings.items(), product(deck, repeat=4)):
        left = deck - Counter(pair[0] + pair[1])
        for rank in drawn:
            weight *= left[rank]
            left[rank] -= 1
        if weight:
            found[pair, drawn[:2], drawn[2:]] = weight
    total = sum(found.values())
    return {deal: weight / total for deal, weight in found.items()}


class SequenceForm:
    def __init__(self, spot, fixed):
        self.spot, self.fixed = spot, fixed
        self.payoffs = defaultdict(float)
        self.sizes = [1, 1]
        self.turns = [{}, {}]  # by what the player knows: the sequence before, and those after
        for deal, chance in deals(spot).items():
            self.walk(deal, ("",), (0, 0), (0, 0), chance)

    def walk(self, deal, lines, paid, sequences, chance):
        holdings, sixth, seventh = deal
        boards = [(*self.spot.boards[player], sixth[player]) for player in (0, 1)]
        line, street = lines[-1], len(lines) - 1
        first = 0
        if street:
            ties = self.spot.first_on_ties
            first = min((ties, 1 - ties), key=lambda player: low(boards[player]))
        player = (first + len(line)) % 2
        called = len(line) > 1 and line[-1] == "c"

        if line.endswith("f") or (called and street == 2):
            lows = [low((*boards[p], *holdings[p], seventh[p])) for p in (0, 1)]
            share = (lows[0] < lows[1]) + (lows[0] == lows[1]) / 2 if called else player == 0
            self.payoffs[sequences] += chance * (share * (self.spot.pot + sum(paid)) - paid[0])
            return
        if called:
            self.walk(deal, (*lines, ""), paid, sequences, chance)
            return

        plays = "f" * ("r" in line) + "c" + "r" * (line.count("r") < self.spot.cap)
        known = (holdings[player], lines, street > 0 and sixth, street > 1 and seventh[player])
        for play in plays:
            now_paid, now_sequences, now_chance = list(paid), list(sequences), chance
            if play != "f":
                now_paid[player] = max(paid) + (play == "r")
            if street == 0 and self.fixed and self.fixed.player == player:
                now_chance *= self.fixed.plays[line][ROW[play]][HOLDINGS.index(holdings[player])]
            else:
                now_sequences[player] = self.turn(player, known, sequences[player], plays)[play]
            self.walk(deal, (*lines[:-1], line + play), now_paid, tuple(now_sequences), now_chance)

    def turn(self, player, known, before, plays):
        if known not in self.turns[player]:
            after = {play: self.sizes[player] + i for i, play in enumerate(plays)}
            self.turns[player][known] = before, after
            self.sizes[player] += len(plays)
        return self.turns[player][known][1]

    def constraints(self, player):
        entries = {(0, 0): 1}
        for row, (before, after) in enumerate(self.turns[player].values(), 1):
            entries[row, before] = -1
            entries.update({(row, sequence): 1 for sequence in after.values()})
        return matrix(entries)


def matrix(entries):
    return coo_array((list(entries.values()), tuple(zip(*entries, strict=True))))


def true_value(spot, fixed=None):
    game = SequenceForm(spot, fixed)
    own, other = game.constraints(0), game.constraints(1)
    turns = other.shape[0]
    # Chances of single deals would otherwise be as small as the solver's tolerances.
    scale = 1000
    result = linprog(
        -np.eye(1, game.sizes[0] + turns, game.sizes[0])[0],
        A_ub=hstack([-scale * matrix(game.payoffs).T, other.T]),
        b_ub=np.zeros(game.sizes[1]),
        A_eq=hstack([own, coo_array((own.shape[0], turns))]),
        b_eq=np.eye(1, own.shape[0])[0],
        bounds=[(0, None)] * game.sizes[0] + [(None, None)] * turns,
    )
    assert result.success
    return -result.fun / scale
