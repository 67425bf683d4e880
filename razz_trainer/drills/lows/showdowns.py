"""Seven-card hands that are built to be easy to misjudge."""

from collections.abc import Callable, Sequence
from random import Random

from razz_trainer.drills.core.question import Player, Position
from razz_trainer.rules.cards import ACE, JACK, KING, RANKS, Card, Suit, known
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, best_low, lowest
from razz_trainer.rules.short_deck import rule_last_card
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack

_TRIES_FOR_A_LOSER = 12

Hands = list[list[Card]]


def deal_showdown(trap: str, seats: int, house: House, pack: Pack) -> Position:
    if rule_last_card(house, Street.SIXTH * seats, seats).community:
        return _with_community(seats, pack)
    hands = _BUILDERS.get(trap, _apart_early)(pack)
    while len(hands) < seats:
        hands.append(_loser(hands, pack))
    players = (Player(tuple(pack.rng.sample(hand, MOST_CARDS))) for hand in hands)
    return Position(Street.SEVENTH, tuple(players))


def _with_community(seats: int, pack: Pack) -> Position:
    players = [Player(tuple(pack.take() for _ in range(Street.SIXTH))) for _ in range(seats)]
    position = Position(Street.SEVENTH, tuple(players), pack.take())
    without = lowest({seat: best_low(known(player.cards)) for seat, player in enumerate(players)})
    if without == lowest({seat: best_low(position.cards_of(seat)) for seat in range(seats)}):
        raise OutOfCards  # the community card changes nothing
    return position


def _loser(hands: Hands, pack: Pack) -> list[Card]:
    """A hand that loses to the two that the question is about."""
    for _ in range(_TRIES_FOR_A_LOSER):
        cards = [pack.take() for _ in range(MOST_CARDS)]
        if best_low(cards) > max(map(best_low, hands[:2])):
            return cards
        pack.put_back(cards)
    raise OutOfCards


def _hand(five: Sequence[int], pack: Pack, suit: Suit | None = None) -> list[Card]:
    """These five ranks, and two cards that do not improve them."""
    useless = {*range(max(five) + 1, KING + 1), *(() if suit is not None else five)}
    return [*pack.take_each(five, suit), pack.take(useless), pack.take(useless)]


def _a_low(rng: Random) -> list[int]:
    highest = rng.choice((6, 7, 7, 8, 8, 8, 9, 9, 10))
    return [highest, *sorted(rng.sample(range(ACE, highest), LOW_SIZE - 1), reverse=True)]


def _apart_at(place: int, pack: Pack) -> Hands:
    rng = pack.rng
    better = _a_low(rng)
    ceiling = better[place - 1] if place else JACK + 1
    if better[place] + 1 >= ceiling:
        raise OutOfCards
    higher = rng.randrange(better[place] + 1, ceiling)
    # The loser's last cards are often the smaller, which is what makes it tempting.
    last = LOW_SIZE - 1 - place
    rest = rng.sample(range(ACE, rng.choice((higher, last + 2))), last)
    return [_hand(better, pack), _hand([*better[:place], higher, *rest], pack)]


def _apart_early(pack: Pack) -> Hands:
    return _apart_at(pack.rng.randrange(2), pack)


def _hidden_pair(pack: Pack) -> Hands:
    rng = pack.rng
    winner = _a_low(rng)
    small = rng.sample(range(ACE, winner[0]), LOW_SIZE - 1)
    bait = [*small, rng.choice(small), rng.randint(winner[0] + 1, KING)]
    bait.append(rng.choice((*small, *range(bait[-1], KING + 1))))
    return [_hand(winner, pack), pack.take_each(bait)]


def _pair_against_pair(pack: Pack) -> Hands:
    hands = []
    for _ in range(3):
        ranks = pack.rng.sample(pack.rng.choice((RANKS[:8], RANKS)), LOW_SIZE - 1)
        hands.append(pack.take_each([*ranks, *pack.rng.choices(ranks, k=3)]))
    hands.sort(key=best_low)
    pack.put_back(hands.pop())
    return hands


def _straight_or_flush(pack: Pack) -> Hands:
    rng = pack.rng
    if rng.random() < 0.5:
        highest = rng.randint(5, 8)
        shaped = _hand(range(highest, highest - LOW_SIZE, -1), pack)
    else:
        shaped = _hand(_a_low(rng), pack, rng.choice(list(Suit)))
    other = _hand(_a_low(rng), pack)
    # It mostly wins, and sometimes loses, so that its shape alone tells nothing.
    if best_low(other) <= best_low(shaped) and rng.random() < 0.6:
        raise OutOfCards
    return [shaped, other]


def _split(pack: Pack) -> Hands:
    low = _a_low(pack.rng)
    return [_hand(low, pack), _hand(low, pack)]


_BUILDERS: dict[str, Callable[[Pack], Hands]] = {
    "third-card": lambda pack: _apart_at(2, pack),
    "fourth-card": lambda pack: _apart_at(3, pack),
    "fifth-card": lambda pack: _apart_at(4, pack),
    "hidden-pair": _hidden_pair,
    "pair-against-pair": _pair_against_pair,
    "straight-flush": _straight_or_flush,
    "split": _split,
}
