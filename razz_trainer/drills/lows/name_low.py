"""What is your low called?"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.drills.core.wrong_options import shuffled_options
from razz_trainer.drills.lows.own_cards import deal_own_seven, low_row, smallest_five, traps_among
from razz_trainer.rules.cards import Card
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, playing_cards
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import name_low as words
from razz_trainer.text.drills import own_cards as own_words
from razz_trainer.text.drills.best_five import best_row
from razz_trainer.text.names import street_name

_COMMON = ("ace", "pair", "straight-flush", "forced-pair")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: _COMMON}
_TEMPTS = {
    "ace-high": "ace",
    "pair-kept": "pair",
    "pair-as-two": "pair",
    "straight-avoided": "straight-flush",
    "pair-overlooked": "forced-pair",
    "wrong-pair": "forced-pair",
    "extra-pair": "forced-pair",
    "from-the-bottom": PLAIN,
    "spare-cards-named": PLAIN,
    "four-cards": PLAIN,
    "second-card": PLAIN,
}

# The two ranks that name a low without a pair, or all five of a paired one.
Name = list[int]


class NameLowDrill(DraftedSkill):
    key = "name-low"
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "8d6s4h3cAd"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        position, seat = deal_own_seven(trap, pack)
        cards = position.cards_of(seat)
        low, traps = best_low(cards), traps_among(cards)
        if low.kind is Kind.NO_PAIR:
            lures = [*_trapped(cards, traps), *_misread(cards, pack.rng)]
        else:
            lures = list(_mispaired(cards))
        options, right = shuffled_options(_name(low), lures, pack.rng)
        return Draft(position, traps, (right,), seat, facts={"options": options})

    def ask(self, question: Question) -> Ask:
        return Ask(
            words.prompt(),
            Form.CHOICE,
            position_scene(question.position, question.seat),
            street_name(question.position.street),
            options=tuple(Option(words.name_label(name)) for _, name in question.facts["options"]),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        cards = question.position.cards_of(question.seat)
        low, mistake = best_low(cards), None
        misconception, name = question.facts["options"][picked[0]]
        if misconception:
            mistake = Mistake(misconception, *words.mistake(misconception, name, low))
        return Explanation(
            headline=words.headline(low),
            rule=f"{own_words.rule(low, question.traps)} {words.naming(low)}",
            comparison=Comparison((low_row(best_row(), low, good=True),)),
            labels={question.seat: low_label(low)},
            playing={question.seat: playing_cards(cards)},
            mistake=mistake,
        )


def _name(low: Low) -> Name:
    return list(low.ranks[:2] if low.kind is Kind.NO_PAIR else low.ranks)


def _different(cards: Sequence[Card]) -> list[int]:
    return sorted({card.rank for card in cards})


def _trapped(cards: Sequence[Card], traps: set[str]) -> Iterator[tuple[str, Name]]:
    ranks = _different(cards)
    if "pair" in traps:
        smallest = smallest_five(cards)
        yield "pair-kept", _name(best_low(smallest))
        yield "pair-as-two", _different(smallest)[:-3:-1]
    if "ace" in traps:
        yield "ace-high", [ranks[LOW_SIZE], ranks[LOW_SIZE - 1]]
    if "straight-flush" in traps:
        yield "straight-avoided", [ranks[LOW_SIZE], ranks[LOW_SIZE - 2]]


def _misread(cards: Sequence[Card], rng: Random) -> list[tuple[str, Name]]:
    ranks = _different(cards)
    first, second, third, *_ = best_low(cards).ranks
    lures = [
        ("from-the-bottom", ranks[:2]),
        ("four-cards", [second, third]),
        ("second-card", [first, third]),
        *(("spare-cards-named", [ranks[n], ranks[n - 1]]) for n in range(LOW_SIZE, len(ranks))),
    ]
    return rng.sample(lures, len(lures))


def _mispaired(cards: Sequence[Card]) -> Iterator[tuple[str, Name]]:
    best, ranks = best_low(cards), _different(cards)
    yield "pair-overlooked", ranks[:-3:-1]
    lows = sorted({best_low(five) for five in combinations(cards, LOW_SIZE)})
    same_kind = [low for low in lows[1:] if low.kind is best.kind]
    yield from (("wrong-pair", _name(low)) for low in same_kind[-1:])
    worse_kind = [low for low in lows if low.kind > best.kind]
    yield from (("extra-pair", _name(low)) for low in worse_kind[:1])
