"""The sentences of the name-low drill."""

from collections.abc import Sequence

from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, low_of_ranks
from razz_trainer.text.cards import capitalised, low_label, low_name, rank_label, rank_name
from razz_trainer.text.drills import own_cards
from razz_trainer.text.language import _

level_summary, trap_title = own_cards.level_summary, own_cards.trap_title


def title() -> str:
    return _("Name the low")


def summary() -> str:
    return _("Read seven cards, and call the low as a dealer would.")


def misconception_title(misconception: str) -> str:
    return {
        "ace-high": _("Taking the ace for a high card"),
        "pair-kept": _("Playing a pair that need not play"),
        "pair-as-two": _("Counting a pair as two good cards"),
        "straight-avoided": _("Breaking up a straight or flush"),
        "pair-overlooked": _("Overlooking a pair that must play"),
        "wrong-pair": _("Keeping the higher pair"),
        "extra-pair": _("Playing more matching cards than needed"),
        "from-the-bottom": _("Naming a low by its lowest cards"),
        "spare-cards-named": _("Naming cards that do not play"),
        "four-cards": _("Making a low of four cards"),
        "second-card": _("Skipping the second card"),
    }[misconception]


def prompt() -> str:
    return _("What is your low called?")


def name_label(ranks: Sequence[int]) -> str:
    """From the two ranks that name a low without a pair, or all five of a paired one."""
    if len(ranks) == LOW_SIZE:
        return capitalised(low_name(low_of_ranks(ranks)))
    first, second = map(rank_name, ranks)
    return capitalised(_("{first}-{second} low").format(first=first, second=second))


def headline(low: Low) -> str:
    return f"{capitalised(low_name(low))}: {low_label(low)}."


def naming(low: Low) -> str:
    if low.kind is Kind.NO_PAIR:
        return _("The two highest of the five give the low its name.")
    return _("The pair gives the hand its name.")


def mistake(misconception: str, name: Sequence[int], low: Low) -> tuple[str, str]:
    text = {
        "ace-high": _(
            "That leaves out the ace, which is the lowest card in Razz. With it, you do not need "
            "the {named}."
        ),
        "pair-kept": _(
            "You hold the {named} more than once, but only one need play. Five different ranks "
            "beat any pair."
        ),
        "pair-as-two": _(
            "Your five smallest cards hold a pair, and a second card of a rank is no help. For "
            "five different ranks you need the {first}."
        ),
        "straight-avoided": _(
            "That breaks up {low}, but a straight or flush does not count against a low. You do "
            "not need the {named}."
        ),
        "pair-overlooked": _(
            "That name needs five different ranks, and you have four. The fifth card has to be a "
            "second {first}."
        ),
        "wrong-pair": _("You may choose which pair plays, and {first} is lower than {named}."),
        "extra-pair": _(
            "Only five cards play. With four different ranks among them, one pair is all that "
            "you must keep."
        ),
        "from-the-bottom": _(
            "Those are your two lowest cards. A low is read from the top, and its highest card "
            "is the {first}."
        ),
        "spare-cards-named": _(
            "The {named} does not play. You have five different ranks below it, and the two "
            "cards left over count for nothing."
        ),
        "four-cards": _(
            "You have only four different ranks up to the {named}. A low needs five, so the "
            "{first} plays too."
        ),
        "second-card": _(
            "The {first} is right, but the next of your five is the {second}. It cannot be left "
            "out."
        ),
    }[misconception]
    return _("Why not “{answer}”?").format(answer=name_label(name)), text.format(
        low=low_label(low),
        named=rank_label(name[0]),
        first=rank_label(low.ranks[0]),
        second=rank_label(low.ranks[1]),
    )
