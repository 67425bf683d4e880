"""Every deal of real cards, with an evaluator of its own. It takes only plain data from the app."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

from razz_trainer.odds.ranges import Range
from razz_trainer.odds.spot import Holder, Spot

DECK = [(rank, suit) for rank in range(1, 14) for suit in "cdhs"]


@cache
def five_card_low(ranks):
    groups = sorted(((copies, rank) for rank, copies in Counter(ranks).items()), reverse=True)
    return tuple(copies for copies, _ in groups), tuple(rank for _, rank in groups)


@cache
def low(ranks):
    return min(map(five_card_low, set(combinations(ranks, 5))))


def all_holdings(size):
    return list(combinations_with_replacement(range(1, 14), size))


def held(player):
    return len(player.known) + player.unknown + (player.range.size if player.range else 0)


def is_shared(spot):
    dead = len(spot.dead) + spot.unknown_dead
    return spot.community is not None or 52 - dead < 7 * len(spot.players)


def stub_of(spot):
    named = Counter([*spot.dead, spot.community, *(r for each in spot.players for r in each.known)])
    return [(rank, suit) for rank, suit in DECK if "cdhs".index(suit) >= named[rank]]


def deals(spot):
    """Each deal's weight, community rank, and by player the low and the ranks drawn freely."""
    stub, shared = stub_of(spot), is_shared(spot)
    weights = [
        each.range and dict(zip(all_holdings(each.range.size), each.range.weights, strict=True))
        for each in spot.players
    ]

    def deal(seat, cards, common):
        if seat == len(spot.players):
            yield 1, ()
            return
        player = spot.players[seat]
        size = player.range.size if player.range else 0
        for down in combinations(cards, size):
            holding = tuple(rank for rank, _ in down)
            weight = weights[seat][holding] if player.range else 1
            if not weight:
                continue
            rest = [card for card in cards if card not in down]
            fixed = player.known + holding + common
            for drawn in combinations(rest, 7 - len(fixed)):
                ranks = tuple(rank for rank, _ in drawn)
                hand = low(tuple(sorted(fixed + ranks))), ranks
                for later, hands in deal(seat + 1, [c for c in rest if c not in drawn], common):
                    yield weight * later, (hand, *hands)

    if shared and spot.community is None:
        starts = [([c for c in stub if c != card], (card[0],)) for card in stub]
    else:
        starts = [(stub, (spot.community,) if shared else ())]
    for cards, common in starts:
        for weight, hands in deal(0, cards, common):
            yield weight, common, hands


class Truth:
    """By player: equity, win, tie, the low's top card (0 for a pair), and by next card."""

    def __init__(self, spot):
        players = range(len(spot.players))
        self.total = 0
        self.equity, self.win, self.tie = ([0] * len(players) for _ in range(3))
        self.tops, self.next_chance, self.next_equity = (
            [defaultdict(float) for _ in players] for _ in range(3)
        )
        own_cards = [held(each) < 7 - is_shared(spot) for each in spot.players]
        for weight, common, hands in deals(spot):
            lows = [each for each, _ in hands]
            best = min(lows)
            sharing = lows.count(best)
            self.total += weight
            for seat, ((shape, ranks), drawn) in enumerate(hands):
                share = (lows[seat] == best) / sharing
                self.equity[seat] += weight * share
                self.win[seat] += weight * (share == 1)
                self.tie[seat] += weight * (0 < share < 1)
                self.tops[seat][ranks[0] if shape[0] == 1 else 0] += weight
                coming = drawn if own_cards[seat] else common if spot.community is None else ()
                for rank in coming:
                    self.next_chance[seat][rank] += weight / len(coming)
                    self.next_equity[seat][rank] += weight * share / len(coming)
        for seat in players if self.total else ():
            for figures in self.equity, self.win, self.tie:
                figures[seat] /= self.total
            for rank in self.next_chance[seat]:
                self.next_equity[seat][rank] /= self.next_chance[seat][rank]
                self.next_chance[seat][rank] /= self.total
            for top in self.tops[seat]:
                self.tops[seat][top] /= self.total


def work(spot):
    """About how many deals there are."""
    cards, shared = len(stub_of(spot)), is_shared(spot)
    count = cards if shared and spot.community is None else 1
    cards -= count > 1
    for player in spot.players:
        size = player.range.size if player.range else 0
        for drawn in size, 7 - shared - len(player.known) - size:
            count *= comb(max(cards, 0), drawn)
            cards -= drawn
        count /= 3 if size else 1
    return count


def random_spot(rng, players, most_work):
    """Cards are dead until the deals are few. The spot may be impossible through its ranges."""
    while True:
        deck = [rank for rank, _ in DECK]
        # Low cards first make for pairs, ties and ranges that overlap.
        slope = rng.choice([0, 0, 0.2, -0.2])
        deck.sort(key=lambda rank, slope=slope: rng.random() + slope * rank)
        way = rng.choice(["own", "own", "given", "needed"])
        community = deck.pop() if way == "given" else None
        room = 7 - (way != "own")
        holders = []
        for _ in range(players):
            size = rng.choice([0, 0, 2, 3] if players < 4 else [0, 0, 0, 0, 2])
            missing = rng.randint(0, {2: 7, 3: 2}.get(players, 1))
            known = max(0, room - size - missing)
            weights = [rng.choice([0, 0, 0, 0, 1, rng.random()]) for _ in all_holdings(size)]
            down = Range(size, tuple(weights)) if size else None
            unknown = rng.randint(0, room - size - known)
            holders.append(Holder(tuple(deck.pop() for _ in range(known)), unknown, down))
        rng.shuffle(deck)
        most_dead = 52 - (7 * players if way == "own" else 6 * players + 1)
        for dead in range(max(most_dead, 0) + 1):
            unseen = max(0, rng.randint(53 - 7 * players, 51 - 6 * players) - dead) * (
                way == "needed"
            )
            spot = Spot(tuple(holders), tuple(deck[:dead]), community, unseen)
            if most_dead >= dead + unseen and work(spot) <= most_work:
                return spot
