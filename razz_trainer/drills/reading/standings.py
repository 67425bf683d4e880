"""A hand against one board, built to be ahead, behind, or neither for certain."""

from enum import IntEnum
from random import Random

from razz_trainer.drills.core.question import Position
from razz_trainer.drills.lows.own_cards import paired_ranks, unpaired_ranks
from razz_trainer.drills.reading.seen_cards import (
    all_but,
    board_size,
    down_count,
    folded_players,
    opponent,
    own_player,
    seated,
)
from razz_trainer.rules.cards import ACE, KING, QUEEN, RANKS, Card
from razz_trainer.rules.hidden import Reach, needed, reach
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, low_of_ranks
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack

_TRIES_FOR_A_LOW = 30


class Standing(IntEnum):
    """The value is the option's place."""

    AHEAD = 0
    OPEN = 1
    BEHIND = 2


def standing_of(low: Low, lows: Reach) -> Standing:
    if low < lows.best.low:
        return Standing.AHEAD
    return Standing.BEHIND if low > lows.worst.low else Standing.OPEN


def is_close(low: Low, lows: Reach) -> bool:
    """It starts like the opponent's best low."""
    return (low.kind, low.ranks[0]) == (lows.best.low.kind, lows.best.low.ranks[0])


def deal_standing(trap: str, wanted: Standing, folds: int, pack: Pack) -> tuple[Position, int]:
    """A position that is likely to hold the trap, and the user's seat."""
    rng = pack.rng
    # A low is sure to lose only to a board of four different ranks.
    four_up = wanted is Standing.BEHIND or trap == "may-be-paired"
    street = Street(rng.randint(6 if four_up else 5, 7))
    small = four_up or (wanted is Standing.OPEN and rng.random() < 0.5)
    ranks = rng.sample(RANKS[:9] if small else RANKS[1:], board_size(street))
    if trap == "paired-board":
        ranks[0] = ranks[1]
    board, down = pack.take_each(ranks), down_count(street)
    ideal = reach(board, down)
    gone = []
    # A rank that is gone and changes nothing is a decoy.
    if trap == "dead-cards" or (trap and rng.random() < 0.25):
        rank = max(ranks) if four_up else rng.choice(needed(board, ideal.best.low))
        gone = all_but(rng.randint(0, 1) if four_up else 0, rank, board, pack)
    lows = reach(board, down, gone)
    for _ in range(_TRIES_FOR_A_LOW):
        low = low_of_ranks(_own_ranks(trap, lows, rng))
        telling = trap != "dead-cards" or standing_of(low, ideal) is not wanted
        if standing_of(low, lows) is wanted and telling:
            break
    else:
        raise OutOfCards
    own = _cards_for(low, street, gone, pack)
    folded = folded_players([card for card in gone if card not in own], folds, street, pack)
    players = [own_player(own, pack), opponent(board, street, pack), *folded]
    position, (you, *_) = seated(street, players, pack)
    return position, you


def _own_ranks(trap: str, lows: Reach, rng: Random) -> list[int]:
    if trap == "two-pair":
        one, other, odd = rng.sample(RANKS[:7], 3)
        return [one, one, other, other, odd]
    if trap == "may-be-paired" and rng.random() < 0.5:
        return [KING, *unpaired_ranks(rng, rng.randint(10, QUEEN))[:-1]]
    if trap == "close":
        return _near(lows.best.low, rng)
    if trap == "dead-cards" and rng.random() < 0.8:
        return _near(rng.choice(lows).low, rng)
    if trap == "may-be-paired" or rng.random() < 0.3:
        return paired_ranks(rng, rng.choice(RANKS), RANKS)
    return unpaired_ranks(rng, rng.randint(6, QUEEN))


def _near(low: Low, rng: Random) -> list[int]:
    """A low that starts like this one."""
    if low.kind is not Kind.NO_PAIR:
        return paired_ranks(rng, low.ranks[0], RANKS[:10])
    shared = low.ranks[: rng.randint(1, LOW_SIZE - 1)]
    return [*shared, *rng.sample(range(ACE, shared[-1]), LOW_SIZE - len(shared))]


def _cards_for(low: Low, street: Street, gone: list[Card], pack: Pack) -> list[Card]:
    """These five ranks, from the cards that are to be gone if they fit, and cards of no help."""
    spare, cards = list(gone), []
    for rank in low.ranks:
        cards.append(spare.pop() if spare and spare[-1].rank == rank else pack.take((rank,)))
    if low.kind is Kind.NO_PAIR:
        useless = {*low.ranks, *range(low.ranks[0], KING + 1)}
    else:
        useless = {rank for rank in low.ranks if rank >= low.ranks[0]}
    return cards + [pack.take(useless) for _ in range(street - LOW_SIZE)]
