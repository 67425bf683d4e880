"""The sentences of the live-outs drill."""

from collections.abc import Mapping, Sequence

from razz_trainer.rules.hidden import COPIES
from razz_trainer.text.cards import rank_label, ranks_label
from razz_trainer.text.drills.seen_cards import ranks_listed
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.numbers import number_label


def title() -> str:
    return _("Live outs")


def summary() -> str:
    return _("Count the unseen cards that make your low on the next street.")


def level_summary(level: int) -> str:
    return (_("Against one board"), _("Folded boards and pairs"), _("Traps only"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "folded-outs": _("Outs on folded boards"),
        "own-pair": _("Small cards that are paired"),
        "pairing-cards": _("Dead cards that are not outs"),
        "dead-rank": _("A rank that is all gone"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "false-draw": _("Counting a pair as two good cards"),
        "dead-cards-ignored": _("Counting four outs for every rank"),
        "folded-forgotten": _("Forgetting the folded boards"),
        "boards-forgotten": _("Forgetting the live boards"),
        "pairs-counted": _("Counting cards that pair you as outs"),
        "pairing-cards-subtracted": _("Taking off cards that were never outs"),
        "target-left-out": _("Leaving out the highest rank that will do"),
        "ranks-counted": _("Counting ranks instead of cards"),
        "miscounted": _("Miscounting the outs"),
    }[misconception]


def prompt(target: int) -> str:
    return {
        6: _("How many outs give you a six or better?"),
        7: _("How many outs give you a seven or better?"),
        8: _("How many outs give you an eight or better?"),
        9: _("How many outs give you a nine or better?"),
    }[target]


def situation(street: str) -> str:
    return _("{street} · with the next card alone").format(street=street)


def hint() -> str:
    return _(
        "Count every card that you do not see and that would make it. Type the number, and "
        "press Enter."
    )


def headline(outs: int) -> str:
    if not outs:
        return _("You have no outs.")
    return ngettext("You have {count} out.", "You have {count} outs.", outs).format(count=outs)


def rule(held: Sequence[int], ranks: Sequence[int], target: int) -> str:
    if ranks:
        text = _(
            "You hold {held}, and need one more rank no higher than {target}. A card in sight "
            "cannot come, folded or not."
        )
    else:
        text = _("Up to the {target} you hold only {held}. You need two more ranks, not one.")
    return text.format(held=ranks_label(held), target=rank_label(target))


def sums(
    ranks: Sequence[int], on_boards: int, folded: int, outs: int
) -> tuple[tuple[str, str], ...]:
    if not ranks:
        return ()
    gone = (_("On live boards"), on_boards), (_("On folded boards"), folded)
    return (
        (_("Four each of {ranks}").format(ranks=ranks_listed(ranks)), str(COPIES * len(ranks))),
        *((label, f"−{count}") for label, count in gone if count),
        (_("Live outs"), str(outs)),
    )


def mistake(
    misconception: str, count: int, target: int, held: Sequence[int], left: Mapping[int, int]
) -> tuple[str, str]:
    """`left` counts the unseen cards of each rank that makes the low."""
    text = {
        "false-draw": _(
            "Two of your small cards are a pair, and count as one. With only {held}, no single "
            "card gives you five different ranks that low."
        ),
        "dead-cards-ignored": _("That counts all four cards of each rank, also those in sight."),
        "folded-forgotten": _(
            "That counts the outs on the folded boards. Folded cards are never dealt again."
        ),
        "boards-forgotten": _(
            "That counts the outs that an opponent is showing. They cannot come to you."
        ),
        "pairs-counted": _(
            "That is every unseen card up to the {target}. But a card that pairs {held} is no help."
        ),
        "pairing-cards-subtracted": _(
            "That also takes off the cards in sight that match your {held}. They would only pair "
            "you, so they were never outs."
        ),
        "target-left-out": _("That leaves out the {target} itself, which is good enough."),
        "ranks-counted": _(
            "That is the number of ranks that help. Count their unseen cards: {left}."
        ),
        "miscounted": _(
            "Go rank by rank, and take off what you can see. Of {ranks} that leaves {left}."
        ),
    }[misconception]
    return _("Why not {count}?").format(count=number_label(count)), text.format(
        held=ranks_label(held),
        target=rank_label(target),
        ranks=ranks_listed(left),
        left=" + ".join(map(str, left.values())),
    )
