"""Put four or five lows in order."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows
from razz_trainer.drills.core.question import Player, Position, Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.drills.lows.own_cards import (
    DEUCE,
    is_straight_or_flush,
    paired_ranks,
    straight_or_flush,
    unpaired_ranks,
)
from razz_trainer.rules.cards import ACE, KING, RANKS, Card
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, deciding_place
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import order_lows as words

_COMMON = ("late-card", "ace", "pair", "straight-flush")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "pair-against-pair")}
_TEMPTS = {
    "worst-first": PLAIN,
    "pair-ignored": "pair",
    "pairs-misread": "pair-against-pair",
    "straight-counts-against": "straight-flush",
    "straight-counts-for": "straight-flush",
    "ace-high": "ace",
    "lowest-card-decides": "ace",
    "stopped-early": "late-card",
    "misread-low": PLAIN,
}
_LATE = 2  # the third card, or a later one

Hands = list[list[Card]]


class OrderLowsDrill(DraftedSkill):
    key = "order-lows"
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "7s6h 8d4c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        hands = _BUILDERS[trap](pack)
        seats = 5 if level == 3 else 4
        highest = range(7, KING + 1)
        tops = rng.sample(highest, seats) if level == 1 else rng.choices(highest, k=seats)
        for top in tops[len(hands) :]:
            hands.append(pack.take_each(unpaired_ranks(rng, top, ACE if trap else DEUCE)))
        if len(set(map(best_low, hands))) < seats:
            raise OutOfCards
        rng.shuffle(hands)
        players = tuple(Player(tuple(rng.sample(hand, LOW_SIZE))) for hand in hands)
        order = sorted(range(seats), key=lambda seat: best_low(hands[seat]))
        return Draft(Position(Street.FIFTH, players), _traps_among(hands), tuple(order))

    def ask(self, question: Question) -> Ask:
        scene = position_scene(question.position)
        return Ask(words.prompt(), Form.ORDER, scene, words.situation(), count=len(scene.seats))

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hands = {seat: question.position.cards_of(seat) for seat in question.answer}
        lows = {seat: best_low(cards) for seat, cards in hands.items()}
        swapped = [(late, early) for early, late in pairwise(picked) if lows[late] < lows[early]]
        better, worse = max(
            swapped or pairwise(question.answer),
            key=lambda seats: _closeness(lows[seats[0]], lows[seats[1]]),
        )
        mistake = None
        if swapped:
            backwards = tuple(reversed(picked)) == question.answer
            found = "worst-first" if backwards else _misconception(hands[better], hands[worse])
            mistake = Mistake(found, *words.mistake(found, better, worse, lows))
        return Explanation(
            headline=words.headline(question.answer),
            rule=words.rule(lows[better], lows[worse], "straight-flush" in question.traps),
            comparison=compare_lows(hands, [better], worse),
            labels={seat: low_label(low) for seat, low in lows.items()},
            mistake=mistake,
        )


def _closeness(better: Low, worse: Low) -> int:
    """How much there is to learn from comparing the two."""
    return _LATE if worse.kind is not Kind.NO_PAIR else deciding_place(better, worse) or 0


def _traps_among(hands: Hands) -> set[str]:
    lows = sorted(map(best_low, hands))
    unpaired = [low for low in lows if low.kind is Kind.NO_PAIR]
    paired = lows[len(unpaired) :]
    found = {
        "late-card": any(_closeness(*two) >= _LATE for two in pairwise(unpaired)),
        "ace": any(
            ACE in worse.ranks and ACE not in better.ranks for better, worse in pairwise(unpaired)
        ),
        "pair": any(max(low.ranks) < unpaired[-1].ranks[0] for low in paired),
        "pair-against-pair": len(paired) > 1,
        "straight-flush": any(map(is_straight_or_flush, hands)),
    }
    return {trap for trap, present in found.items() if present}


def _misconception(better_cards: Sequence[Card], worse_cards: Sequence[Card]) -> str:
    better, worse = best_low(better_cards), best_low(worse_cards)
    if worse.kind is not Kind.NO_PAIR:
        return "pair-ignored" if better.kind is Kind.NO_PAIR else "pairs-misread"
    if is_straight_or_flush(better_cards):
        return "straight-counts-against"
    if is_straight_or_flush(worse_cards):
        return "straight-counts-for"
    if ACE in better.ranks and ACE not in worse.ranks:
        return "ace-high"
    if worse.ranks[-1] < better.ranks[-1]:
        return "lowest-card-decides"
    return "stopped-early" if deciding_place(better, worse) else "misread-low"


def _late_card(pack: Pack) -> Hands:
    rng = pack.rng
    shared = unpaired_ranks(rng, rng.randint(7, 10))[: rng.randint(_LATE, LOW_SIZE - 1)]
    endings = list(combinations(range(ACE, shared[-1]), LOW_SIZE - len(shared)))
    chosen = rng.sample(endings, min(len(endings), rng.randint(2, 3)))
    return [pack.take_each([*shared, *ending]) for ending in chosen]


def _ace(pack: Pack) -> Hands:
    rng = pack.rng
    highest = rng.randint(7, 10)
    with_ace = [highest + rng.randint(0, 1), *rng.sample(range(DEUCE, highest), 3), ACE]
    return [pack.take_each(unpaired_ranks(rng, highest, DEUCE)), pack.take_each(with_ace)]


def _small_pair(pack: Pack) -> list[Card]:
    return pack.take_each(paired_ranks(pack.rng, pack.rng.randint(ACE, 6), RANKS[:7]))


def _pair_against_pair(pack: Pack) -> Hands:
    rng = pack.rng
    hands = [_small_pair(pack), pack.take_each(paired_ranks(rng, rng.randint(ACE, 8), RANKS))]
    if rng.random() < 0.5:
        one, other, odd = rng.sample(RANKS[:7], 3)
        hands.append(pack.take_each([one, one, rng.choice((one, other, other)), other, odd]))
    return hands


_BUILDERS: dict[str, Callable[[Pack], Hands]] = {
    PLAIN: lambda pack: [],
    "late-card": _late_card,
    "ace": _ace,
    "pair": lambda pack: [_small_pair(pack)],
    "straight-flush": lambda pack: [straight_or_flush(pack)],
    "pair-against-pair": _pair_against_pair,
}
