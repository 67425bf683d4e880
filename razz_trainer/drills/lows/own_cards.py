"""A hand whose cards are all seen, built so that its low is easy to misread."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from razz_trainer.drills.core.explanation import Row
from razz_trainer.drills.core.traps import Trap, present
from razz_trainer.rules.cards import ACE, KING, RANKS, Card, Suit
from razz_trainer.rules.lows import (
    LOW_SIZE,
    MOST_CARDS,
    Kind,
    Low,
    best_low,
    deciding_place,
    playing_cards,
)
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import rank_label
from razz_trainer.text.language import N_, _


class SevenTrap(Trap):
    ACE = "ace", N_("Aces"), 2
    PAIR = "pair", N_("Small cards that are paired"), 2
    STRAIGHT_FLUSH = "straight-flush", N_("Straights and flushes"), 2
    FORCED_PAIR = "forced-pair", N_("A pair that must play"), 2
    TWO_PAIR = "two-pair", N_("Two pair that must play"), 3


SEVEN_LEVELS = N_("Plain hands"), N_("Aces, pairs and straights"), N_("Traps only")
DEUCE = ACE + 1


def deal_own_seven(trap: str, pack: Pack) -> tuple[Position, int]:
    """Seventh street against one opponent, and the user's seat."""
    cards = _BUILDERS.get(trap, _plain)(pack)
    players = [Player(tuple(pack.rng.sample(cards, MOST_CARDS)))]
    seat = pack.rng.randrange(2)
    players.insert(1 - seat, Player((None, None, *(pack.take() for _ in range(4)), None)))
    return Position(Street.SEVENTH, tuple(players)), seat


def traps_among(cards: Sequence[Card]) -> set[str]:
    kind = best_low(cards).kind
    has_choice = len({card.rank for card in cards}) > LOW_SIZE
    found = {
        SevenTrap.ACE: has_choice and min(cards).rank == ACE,
        SevenTrap.PAIR: kind is Kind.NO_PAIR
        and best_low(smallest_five(cards)).kind is not Kind.NO_PAIR,
        SevenTrap.STRAIGHT_FLUSH: has_choice and is_straight_or_flush(playing_cards(cards)),
        SevenTrap.FORCED_PAIR: kind is Kind.PAIR,
        SevenTrap.TWO_PAIR: kind > Kind.PAIR,
    }
    return present(found)


def smallest_five(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards)[:LOW_SIZE]


def is_straight_or_flush(five: Sequence[Card]) -> bool:
    """What these five would be in a game played for high."""
    ranks = {card.rank for card in five}
    in_a_row = len(ranks) == LOW_SIZE == max(ranks) - min(ranks) + 1
    return in_a_row or len({card.suit for card in five}) == 1


def low_row(label: str, low: Low, good: bool, against: Low | None = None) -> Row:
    place = None
    if against is not None:
        # Where the kind of hand decides, the ring goes to the pair, which comes first.
        place = 0 if low.kind > against.kind else deciding_place(low, against)
    return Row(label, tuple(map(rank_label, low.ranks)), place, good)


def unpaired_ranks(rng: Random, highest: int, lowest: int = ACE) -> list[int]:
    """Five, from the highest down."""
    return [highest, *sorted(rng.sample(range(lowest, highest), LOW_SIZE - 1), reverse=True)]


def paired_ranks(rng: Random, pair: int, among: Sequence[int]) -> list[int]:
    return [pair, pair, *rng.sample([rank for rank in among if rank != pair], LOW_SIZE - 2)]


def straight_or_flush(pack: Pack) -> list[Card]:
    rng = pack.rng
    if rng.random() < 0.5:
        highest = rng.randint(5, 9)
        return pack.take_each(range(highest, highest - LOW_SIZE, -1))
    return pack.take_each(unpaired_ranks(rng, rng.randint(7, 10)), rng.choice(list(Suit)))


def _with_higher(cards: list[Card], pack: Pack) -> list[Card]:
    higher = range(max(cards).rank + 1, KING + 1)
    return cards + [pack.take(higher) for _ in range(MOST_CARDS - len(cards))]


def _plain(pack: Pack) -> list[Card]:
    ranks = unpaired_ranks(pack.rng, pack.rng.randint(7, 11), DEUCE)
    return _with_higher(pack.take_each(ranks), pack)


def _ace(pack: Pack) -> list[Card]:
    ranks = unpaired_ranks(pack.rng, pack.rng.randint(6, 10), DEUCE)
    return _with_higher(pack.take_each([*ranks[:-1], ACE]), pack)


def _pair(pack: Pack) -> list[Card]:
    rng = pack.rng
    ranks = [rng.randint(8, KING), *rng.sample(range(ACE, 8), LOW_SIZE - 1)]
    copies = rng.choices(ranks[1:], k=2 if ranks[0] == KING else rng.randint(1, 2))
    return _with_higher(pack.take_each(ranks + copies), pack)


def _few_ranks(different: int, pack: Pack) -> list[Card]:
    rng = pack.rng
    ranks = rng.sample(rng.choice((RANKS[:8], RANKS)), different)
    return pack.take_each(ranks + rng.sample(ranks * 2, MOST_CARDS - different))


_BUILDERS: dict[str, Callable[[Pack], list[Card]]] = {
    SevenTrap.ACE: _ace,
    SevenTrap.PAIR: _pair,
    SevenTrap.STRAIGHT_FLUSH: lambda pack: _with_higher(straight_or_flush(pack), pack),
    SevenTrap.FORCED_PAIR: lambda pack: _few_ranks(4, pack),
    SevenTrap.TWO_PAIR: lambda pack: _few_ranks(3, pack),
}


def best_five_rule(low: Low, traps: Collection[str]) -> str:
    if low.kind is Kind.PAIR:
        return _("With only four different ranks, one pair must play. Keep the lowest pair.")
    if low.kind is not Kind.NO_PAIR:
        return _(
            "With only three different ranks, two pair must play. Keep the two lowest pairs: "
            "they beat three of a kind."
        )
    sentences = {
        SevenTrap.ACE: _("The ace is always low."),
        SevenTrap.PAIR: _("Of two cards of a rank, either plays, but only one."),
        SevenTrap.STRAIGHT_FLUSH: _("Straights and flushes do not count."),
    }
    fitting = [sentence for trap, sentence in sentences.items() if trap in traps]
    return " ".join(
        [_("Take the five lowest different ranks, whether face up or face down."), *fitting]
    )
