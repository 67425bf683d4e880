"""An endgame over real cards, written from the rules and sharing nothing with the solver.

Deep stacks, one big bet a wager, and a showdown that PokerKit decides.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from pokerkit import RegularLowHand
from scipy.optimize import linprog
from scipy.sparse import bmat, dok_array

ORDER = "A23456789TJQK"


def ranks_of(cards):
    return "".join(sorted((card[0] for card in cards), key=ORDER.index))


@cache
def low_of(ranks):
    """The better low is the greater."""
    suited = [rank + "cdhs"[ranks[:place].count(rank)] for place, rank in enumerate(ranks)]
    return RegularLowHand.from_game("".join(suited))


def showdown_share(mine, board, seen, weights):
    """Of seven cards against three unseen ones. `weights` go by holding, from A-A-A to K-K-K."""
    by_holding = dict(zip(combinations_with_replacement(ORDER, 3), weights, strict=True))
    deck = [rank for rank in ORDER for _ in range(4 - ranks_of(seen).count(rank))]
    low, won, total = low_of(ranks_of(mine)), 0, 0
    for down in combinations(deck, 3):
        other = low_of(ranks_of([*down, *board]))
        won += by_holding[down] * (0.5 if low == other else low > other)
        total += by_holding[down]
    return won / total


def endings(cap, line=(), paid=(0, 0)):
    """Each way that a street ends: its line, what each paid, and who folded."""
    actor, most = len(line) % 2, max(paid)

    def paying(total):
        return (total, paid[1]) if actor == 0 else (paid[0], total)

    if paid[actor] < most:
        yield (*line, "fold"), paid, actor
        yield (*line, "call"), paying(most), None
    elif line:
        yield (*line, "check"), paid, None
    else:
        yield from endings(cap, ("check",), paid)
    if most < cap:
        yield from endings(cap, (*line, "raise" if most else "bet"), paying(most + 1))


class RealGame:
    """`ranges` give the weight of each real combination of the holdings that they name."""

    def __init__(self, boards, dead, ranges, pot, cap):
        seen = "".join(boards) + dead
        self.deck = [rank + suit for rank in ORDER for suit in "cdhs"[seen.count(rank) :]]
        self.boards, self.pot, self.ends = boards, pot, list(endings(cap))
        hands = [
            [
                (cards, weights[ranks_of(cards)])
                for cards in combinations(self.deck, len(next(iter(weights))))
                if ranks_of(cards) in weights
            ]
            for weights in ranges
        ]
        # By the two players' sequences, each a path of (what they know, play): player 0's gain.
        self.payoffs, total = defaultdict(float), 0
        deals = defaultdict(float)
        for one, weight in hands[0]:
            for other, its_weight in hands[1]:
                if not set(one) & set(other):
                    total += weight * its_weight
                    for last, chance in self._last_cards(one, other):
                        deals[ranks_of(one), ranks_of(other), last] += weight * its_weight * chance
        for (*downs, last), weight in deals.items():
            self._play(downs, last, weight / total)

    def _last_cards(self, one, other):
        if len(one) == 3:
            return [(None, 1)]
        left = [card for card in self.deck if card not in one + other]
        pairs = [(a[0], b[0]) for a in left for b in left if a != b]
        return [(pair, 1 / len(pairs)) for pair in pairs]

    def _play(self, downs, last, chance, before=(), paths=((), ()), stake=0):
        """A player remembers which card came last."""
        final = last is None or bool(before)
        knows = [downs[p] + (last[p] if before else "") for p in (0, 1)]
        for line, paid, folder in self.ends:
            now = tuple(
                paths[p]
                + tuple(((knows[p], before, line[:n]), line[n]) for n in range(p, len(line), 2))
                for p in (0, 1)
            )
            if folder is not None:
                self.payoffs[now] += chance * (
                    self.pot + stake + paid[1] if folder else -stake - paid[0]
                )
            elif final:
                one, other = (low_of(ranks_of(knows[p] + self.boards[p])) for p in (0, 1))
                share = 0.5 if one == other else float(one > other)
                self.payoffs[now] += chance * (
                    share * (self.pot + 2 * (stake + paid[0])) - stake - paid[0]
                )
            else:
                self._play(downs, last, chance, line, now, paid[0])

    def _forks(self, player):
        """By the sequence before, and by what the player knows: the sequences that may follow."""
        forks = defaultdict(lambda: defaultdict(set))
        for paths in self.payoffs:
            for n, (known, _play) in enumerate(path := paths[player]):
                forks[path[:n]][known].add(path[: n + 1])
        return forks

    def best_response(self, player, strategy):
        """What the player gets against `strategy(known, play)`, the rival's chance of each play."""
        direct, forks = defaultdict(float), self._forks(player)
        for paths, payoff in self.payoffs.items():
            reach = np.prod([strategy(known, play) for known, play in paths[1 - player]])
            direct[paths[player]] += reach * (-payoff if player else payoff)

        def value(path):
            return direct[path] + sum(max(map(value, after)) for after in forks[path].values())

        return value(()) + self.pot * player

    def value(self):
        """Player 0's, by the linear program of the sequence form."""
        places, rules = [], []
        for player in 0, 1:
            forks = [
                (path, after)
                for path, each in self._forks(player).items()
                for after in each.values()
            ]
            paths = [(), *(path for _before, after in forks for path in after)]
            place = {path: n for n, path in enumerate(paths)}
            rule = dok_array((len(forks) + 1, len(paths)))
            rule[0, 0] = 1
            for row, (before, after) in enumerate(forks, start=1):
                rule[row, place[before]] = -1
                for path in after:
                    rule[row, place[path]] = 1
            places.append(place)
            rules.append(rule)
        payoffs = dok_array((len(places[1]), len(places[0])))
        for (one, other), payoff in self.payoffs.items():
            payoffs[places[1][other], places[0][one]] = payoff
        plays, duals = len(places[0]), rules[1].shape[0]
        found = linprog(
            -np.eye(1, plays + duals, plays)[0],
            A_ub=bmat([[-payoffs, rules[1].T]]),
            b_ub=np.zeros(len(places[1])),
            A_eq=bmat([[rules[0], dok_array((rules[0].shape[0], duals))]]),
            b_eq=np.eye(1, rules[0].shape[0])[0],
            bounds=[(0, None)] * plays + [(None, None)] * duals,
        )
        assert found.success
        return -found.fun
