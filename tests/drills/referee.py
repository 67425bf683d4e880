"""The answers, worked out from a worksheet's JSON with no help from the engine."""

from collections import Counter
from itertools import combinations

RANKS = "A23456789TJQK"


def rank(card):
    return RANKS.index(card[0]) + 1


def value(cards):
    groups = sorted(((n, r) for r, n in Counter(map(rank, cards)).items()), reverse=True)
    return [n for n, _ in groups], [r for _, r in groups]


def best_five(cards):
    return min(combinations(cards, 5), key=value)


def live(question):
    return [n for n, seat in enumerate(question["seats"]) if not seat["folded"]]


def seven(question, seat):
    cards = question["seats"][seat]["down"] + question["seats"][seat]["up"]
    return [*cards, question["community"]] if question["community"] else cards


def holder(question):
    ups = {n: question["seats"][n]["up"] for n in live(question)}
    if question["skill"] == "bring-in":
        return max(ups, key=lambda n: (rank(ups[n][0]), "cdhs".index(ups[n][0][1])))
    return min(ups, key=lambda n: (value(ups[n]), n))


def answer(question):
    seats = question["seats"]
    if question["skill"] == "winning-low":
        lows = {n: value(best_five(seven(question, n))) for n in live(question)}
        return [n for n in lows if lows[n] == min(lows.values())]
    seat = holder(question)
    while seats[seat]["folded"] or seats[seat]["all_in"]:
        seat = (seat + 1) % len(seats)
    return [seat]


def traps(question):
    found = {"bring-in": _door_traps, "first-actor": _board_traps, "winning-low": _low_traps}
    return {trap for trap, there in found[question["skill"]](question).items() if there}


def _door_traps(question):
    ranks = [rank(seat["up"][0]) for seat in question["seats"]]
    return {
        "suit": ranks.count(max(ranks)) > 1,
        "ace": 1 in ranks,
        "lowest": 2 in ranks,
        "all-in": question["seats"][holder(question)]["all_in"],
    }


def _board_traps(question):
    boards = [value(question["seats"][n]["up"]) for n in live(question)]
    best = min(boards)
    return {
        "pair": any(groups[0] > 1 for groups, _ in boards),
        "tie": boards.count(best) > 1,
        "ace": any(1 in board[1] for board in boards if board != best),
        "folded": len(boards) < len(question["seats"]),
        "all-in": question["seats"][holder(question)]["all_in"],
        "community": question["community"],
    }


def _low_traps(question):
    hands = [seven(question, n) for n in live(question)]
    lows = sorted(value(five) for five in map(best_five, hands))
    beaten = [low for low in lows if low != lows[0]]
    shared = 0
    while beaten and beaten[0][0] == lows[0][0] and beaten[0][1][shared] == lows[0][1][shared]:
        shared += 1

    def shaped(hand):
        low = value(best_five(hand))
        fives = [five for five in combinations(hand, 5) if value(five) == low]
        straight = len(low[1]) == 5 and low[1][0] - low[1][4] == 4
        return straight or any(len({card[1] for card in five}) == 1 for five in fives)

    return {
        "third-card": shared == 2,
        "fourth-card": shared == 3,
        "fifth-card": shared == 4,
        "hidden-pair": any(
            [rank(card) for card in hand].count(rank(down)) > 1
            for hand, seat in zip(hands, question["seats"], strict=True)
            for down in seat["down"]
        ),
        "pair-against-pair": lows[0][0][0] > 1,
        "straight-flush": any(map(shaped, hands)),
        "split": lows[0] == lows[1],
        "community": question["community"],
    }
