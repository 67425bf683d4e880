"""What is the name of your low?"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import Slip
from razz_trainer.drills.core.words import why_not_answer
from razz_trainer.drills.core.wrong_options import shuffled_options
from razz_trainer.drills.lows.own_cards import (
    SEVEN_LEVELS,
    SevenTrap,
    best_five_rule,
    deal_own_seven,
    low_row,
    smallest_five,
    traps_among,
)
from razz_trainer.rules.cards import Card
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, low_of_ranks, playing_cards
from razz_trainer.scene.position import rows_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import capitalised, low_label, low_name, rank_label, rank_name
from razz_trainer.text.language import N_, _, pgettext
from razz_trainer.text.names import street_name


class NameSlip(Slip):
    ACE_HIGH = "ace-high", N_("Taking the ace for a high card"), SevenTrap.ACE
    PAIR_KEPT = "pair-kept", N_("Playing a pair that need not play"), SevenTrap.PAIR
    PAIR_AS_TWO = "pair-as-two", N_("Counting a pair as two good cards"), SevenTrap.PAIR
    STRAIGHT_AVOIDED = (
        "straight-avoided",
        N_("Breaking up a straight or flush"),
        SevenTrap.STRAIGHT_FLUSH,
    )
    PAIR_OVERLOOKED = (
        "pair-overlooked",
        N_("Overlooking a pair that must play"),
        SevenTrap.FORCED_PAIR,
    )
    WRONG_PAIR = "wrong-pair", N_("Keeping the higher pair"), SevenTrap.FORCED_PAIR
    EXTRA_PAIR = "extra-pair", N_("Playing more matching cards than needed"), SevenTrap.FORCED_PAIR
    FROM_THE_BOTTOM = "from-the-bottom", N_("Naming a low by its lowest cards")
    SPARE_CARDS_NAMED = "spare-cards-named", N_("Naming cards that do not play")
    FOUR_CARDS = "four-cards", N_("Making a low of four cards")
    SECOND_CARD = "second-card", N_("Skipping the second card")


# The two ranks that name a low without a pair, or all five of a paired one.
Name = list[int]


class NameLowDrill(DraftedSkill):
    key = "name-low"
    name = N_("Name the low")
    about = N_("Read seven cards, and name the low as a dealer would.")
    levels = SEVEN_LEVELS
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "8d6s4h3cAd"
    named_traps = tuple(trap for trap in SevenTrap if trap is not SevenTrap.TWO_PAIR)
    slips = NameSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        position, seat = deal_own_seven(trap, pack)
        cards = position.cards_of(seat)
        low, traps = best_low(cards), traps_among(cards)
        if low.kind is Kind.NO_PAIR:
            wrong = [*_trapped(cards, traps), *_misread(cards, pack.rng)]
        else:
            wrong = list(_mispaired(cards))
        options, right = shuffled_options(_name(low), wrong, pack.rng)
        return Draft(position, traps, (right,), seat, facts={"options": options})

    def ask(self, question: Question) -> Ask:
        return Ask(
            _("What is the name of your low?"),
            Form.CHOICE,
            rows_scene(question.position, question.seat, alone=True),
            street_name(question.position.street),
            options=tuple(Option(name_label(name)) for _slip, name in question.facts["options"]),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        cards = question.position.cards_of(question.seat)
        low, (slip, name) = best_low(cards), question.facts["options"][picked[0]]
        if low.kind is Kind.NO_PAIR:
            naming = _("The two highest of the five give the low its name.")
        else:
            naming = _("The pair gives the hand its name.")
        row = low_row(pgettext("a row of five cards", "Best"), low, good=True)
        return Explanation(
            headline=f"{capitalised(low_name(low))}: {low_label(low)}.",
            rule=f"{best_five_rule(low, question.traps)} {naming}",
            comparison=Comparison((row,)),
            labels={question.seat: low_label(low)},
            playing={question.seat: playing_cards(cards)},
            mistake=_mistake(slip, name, low) if slip else None,
        )


def _name(low: Low) -> Name:
    return list(low.ranks[:2] if low.kind is Kind.NO_PAIR else low.ranks)


def _different(cards: Sequence[Card]) -> list[int]:
    return sorted({card.rank for card in cards})


def _trapped(cards: Sequence[Card], traps: set[str]) -> Iterator[tuple[str, Name]]:
    ranks = _different(cards)
    if SevenTrap.PAIR in traps:
        smallest = smallest_five(cards)
        yield NameSlip.PAIR_KEPT, _name(best_low(smallest))
        yield NameSlip.PAIR_AS_TWO, _different(smallest)[:-3:-1]
    if SevenTrap.ACE in traps:
        yield NameSlip.ACE_HIGH, [ranks[LOW_SIZE], ranks[LOW_SIZE - 1]]
    if SevenTrap.STRAIGHT_FLUSH in traps:
        yield NameSlip.STRAIGHT_AVOIDED, [ranks[LOW_SIZE], ranks[LOW_SIZE - 2]]


def _misread(cards: Sequence[Card], rng: Random) -> list[tuple[str, Name]]:
    ranks = _different(cards)
    first, second, third, *_ = best_low(cards).ranks
    wrong = [
        (NameSlip.FROM_THE_BOTTOM, ranks[:2]),
        (NameSlip.FOUR_CARDS, [second, third]),
        (NameSlip.SECOND_CARD, [first, third]),
        *(
            (NameSlip.SPARE_CARDS_NAMED, [ranks[n], ranks[n - 1]])
            for n in range(LOW_SIZE, len(ranks))
        ),
    ]
    return rng.sample(wrong, len(wrong))


def _mispaired(cards: Sequence[Card]) -> Iterator[tuple[str, Name]]:
    best, ranks = best_low(cards), _different(cards)
    yield NameSlip.PAIR_OVERLOOKED, ranks[:-3:-1]
    lows = sorted({best_low(five) for five in combinations(cards, LOW_SIZE)})
    same_kind = [low for low in lows[1:] if low.kind is best.kind]
    yield from ((NameSlip.WRONG_PAIR, _name(low)) for low in same_kind[-1:])
    worse_kind = [low for low in lows if low.kind > best.kind]
    yield from ((NameSlip.EXTRA_PAIR, _name(low)) for low in worse_kind[:1])


def name_label(ranks: Name) -> str:
    if len(ranks) == LOW_SIZE:
        return capitalised(low_name(low_of_ranks(ranks)))
    first, second = map(rank_name, ranks)
    return capitalised(_("{first}-{second} low").format(first=first, second=second))


def _mistake(slip: NameSlip, name: Name, low: Low) -> Mistake:
    text = {
        NameSlip.ACE_HIGH: _(
            "That leaves out the ace, which is the lowest card in Razz. With it, you do not need "
            "the {named}."
        ),
        NameSlip.PAIR_KEPT: _(
            "You hold the {named} more than once, but only one need play. Five different ranks "
            "beat any pair."
        ),
        NameSlip.PAIR_AS_TWO: _(
            "Your five smallest cards hold a pair, and a second card of a rank is no help. For "
            "five different ranks you need the {first}."
        ),
        NameSlip.STRAIGHT_AVOIDED: _(
            "That breaks up {low}, but a straight or flush does not count against a low. You do "
            "not need the {named}."
        ),
        NameSlip.PAIR_OVERLOOKED: _(
            "That name needs five different ranks, and you have four. The fifth card has to be a "
            "second {first}."
        ),
        NameSlip.WRONG_PAIR: _(
            "You may choose which pair plays, and {first} is lower than {named}."
        ),
        NameSlip.EXTRA_PAIR: _(
            "Only five cards play. With four different ranks among them, one pair is all that "
            "you must keep."
        ),
        NameSlip.FROM_THE_BOTTOM: _(
            "Those are your two lowest cards. A low is read from the top, and its highest card "
            "is the {first}."
        ),
        NameSlip.SPARE_CARDS_NAMED: _(
            "The {named} does not play. You have five different ranks below it, and the two "
            "cards left over count for nothing."
        ),
        NameSlip.FOUR_CARDS: _(
            "You have only four different ranks up to the {named}. A low needs five, so the "
            "{first} plays too."
        ),
        NameSlip.SECOND_CARD: _(
            "The {first} is right, but the next of your five is the {second}. It cannot be left "
            "out."
        ),
    }[slip]
    named, first, second = map(rank_label, (name[0], *low.ranks[:2]))
    reason = text.format(low=low_label(low), named=named, first=first, second=second)
    return Mistake(slip, why_not_answer(name_label(name)), reason)
