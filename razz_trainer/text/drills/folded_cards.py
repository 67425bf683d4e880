"""The sentences of the folded-cards drill."""

from collections.abc import Sequence

from razz_trainer.rules.cards import Card
from razz_trainer.text.cards import card_label, listed, rank_label
from razz_trainer.text.drills.seen_cards import ranks_listed
from razz_trainer.text.language import _, pgettext


def title() -> str:
    return _("Folded cards")


def summary() -> str:
    return _("See the up cards once, and remember those that are folded.")


def level_summary(level: int) -> str:
    return (_("Two or three cards"), _("Up to six cards"), _("No warning who folds"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "twice": _("A rank folded twice"),
        "still-showing": _("A folded rank that still shows"),
        "many": _("Five ranks or more"),
        "second-street": _("Folds on two streets"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "live-card-named": _("Taking a live hand's card for folded"),
        "never-shown": _("Remembering a card that never showed"),
        "still-showing-missed": _("Forgetting a fold whose rank still shows"),
        "second-card-missed": _("Remembering only the door cards"),
        "low-card-missed": _("Forgetting a folded low card"),
        "high-card-missed": _("Forgetting a folded high card"),
    }[misconception]


def caption(street: str, warned: bool) -> str:
    if warned:
        text = _("{street}: remember the up cards of those who fold.")
    else:
        text = _("{street}: remember the up cards. Some will be folded.")
    return text.format(street=street)


def folds() -> str:
    return pgettext("a seat that is about to fold", "Folds")


def prompt() -> str:
    return _("Which ranks were on the folded boards?")


def hint() -> str:
    return _("Click each rank once, or press its key (T for 10). Then press Enter.")


def headline(ranks: Sequence[int]) -> str:
    return _("Folded: {ranks}.").format(ranks=ranks_listed(ranks))


def rule(low_cards: Sequence[Card]) -> str:
    if low_cards:
        text = _("The low ones matter most, as nobody can catch them now: {cards}.")
    else:
        text = _("All are above an eight, so no low card was lost with them.")
    advice = _("Say the ranks to yourself from the lowest up, and leave out the suits.")
    return f"{text.format(cards=listed(list(map(card_label, low_cards))))} {advice}"


def _why_not(rank: int) -> str:
    return _("Why not the {rank}?").format(rank=rank_label(rank))


def still_live(card: Card) -> tuple[str, str]:
    text = _("You saw {card}, but in a hand that is still in play. No folded board had that rank.")
    return _why_not(card.rank), text.format(card=card_label(card))


def never_shown(rank: int) -> tuple[str, str]:
    text = _("No {rank} has been in sight in this hand, so all four may still come.")
    return _why_not(rank), text.format(rank=rank_label(rank))


def missed(misconception: str, card: Card, seat: int) -> tuple[str, str]:
    text = {
        "still-showing-missed": _(
            "Seat {number} folded {card}. Another card of that rank is still on the table, and "
            "both are gone from the deck."
        ),
        "second-card-missed": _(
            "Seat {number} caught {card} on fourth street, and then folded. The whole board is "
            "dead, not only the door card."
        ),
        "low-card-missed": _(
            "Seat {number} folded {card}. Forget it, and you may count an out that cannot come."
        ),
        "high-card-missed": _(
            "Seat {number} folded {card}. That is one bad card fewer for anyone to catch."
        ),
    }[misconception]
    title = _("What about the {rank}?").format(rank=rank_label(card.rank))
    return title, text.format(number=seat + 1, card=card_label(card))
