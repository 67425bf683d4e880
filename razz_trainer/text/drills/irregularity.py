"""The sentences of the irregularity drill."""

from collections.abc import Sequence
from dataclasses import dataclass

from razz_trainer.rules.cards import Cards
from razz_trainer.rules.irregularities import Book, Incident, Remedy, Ruling
from razz_trainer.text.cards import cards_label
from razz_trainer.text.irregularities import ruling_text, source_text
from razz_trainer.text.language import _, ngettext


@dataclass(frozen=True, slots=True)
class Case:
    seat: int  # whom it befell
    due: int  # whose turn it really was
    following: int  # on the seat's left
    cards: Cards  # face up by mistake
    held: int

    def told(self, text: str) -> str:
        return text.format(
            number=self.seat + 1,
            due=self.due + 1,
            following=self.following + 1,
            cards=cards_label(self.cards),
            count=self.held,
        )


def title() -> str:
    return _("Irregularities")


def summary() -> str:
    return _("Something has gone wrong in the deal. Give the rulebook's ruling.")


def level_summary(level: int) -> str:
    return (_("Cardroom rulings"), _("Near misses, other houses"), _("Fine points only"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "house": _("Exposed cards, house by house"),
        "acted-on": _("A wrong bring-in"),
        "burn": _("A card dealt early"),
        "no-bet": _("A fold to no bet"),
        "seventh-up": _("Seventh street face up"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "other-house": _("Giving another house's ruling"),
        "timing": _("Missing whether the next player has acted"),
        "second-burn": _("Burning twice for one street"),
        "folded-seat": _("Mishandling a fold to no bet"),
        "first-or-later": _("Mixing up the rulings on a seventh card face up"),
        "needless-misdeal": _("Calling a misdeal too readily"),
        "too-harsh": _("Killing a hand that is live"),
        "too-lenient": _("Letting an irregularity pass"),
        "home-made-remedy": _("Making up a remedy"),
    }[misconception]


def rulebook(book: Book) -> str:
    return {
        Book.LIVE: _("What is the ruling in a live cardroom, under the WSOP live rules?"),
        Book.TOURNAMENT: _("What is the ruling in a WSOP tournament?"),
        Book.ROBERTS: _("What is the ruling in a live cardroom, under Robert's Rules?"),
    }[book]


def prompt(incident: Incident, case: Case) -> str:
    match incident:
        case Incident.ONE_EXPOSED:
            text = _("You expose {cards}, the second down card of seat {number}.")
        case Incident.BOTH_EXPOSED:
            text = _("You expose {cards}, both down cards of seat {number}.")
        case Incident.WRONG_BRING_IN | Incident.WRONG_BRING_IN_ACTED_ON:
            text = _("Seat {number} has brought it in, but seat {due} is high.")
        case Incident.EARLY_CARD:
            text = _("You burn and deal {cards}, but seat {due} has yet to act.")
        case Incident.FOLD_TO_NO_BET:
            text = _("Seat {number} folds, although nobody has bet.")
        case Incident.SEVENTH_UP_TO_FIRST | Incident.SEVENTH_UP_TO_LATER:
            text = _("You deal the last card of seat {number}, {cards}, face up.")
        case Incident.WRONG_CARD_COUNT:
            text = ngettext(
                "Seat {number} shows down {count} card.",
                "Seat {number} shows down {count} cards.",
                case.held,
            )
    return case.told(text)


def tag(incident: Incident, last_action: str) -> str:
    return {
        Incident.ONE_EXPOSED: _("Exposed"),
        Incident.BOTH_EXPOSED: _("Exposed"),
        Incident.EARLY_CARD: _("Dealt early"),
        Incident.SEVENTH_UP_TO_FIRST: _("Dealt face up"),
        Incident.SEVENTH_UP_TO_LATER: _("Dealt face up"),
        Incident.WRONG_CARD_COUNT: _("Not seven cards"),
    }.get(incident, last_action)


def option(key: str, incident: Incident) -> str:
    both = incident is Incident.BOTH_EXPOSED
    return {
        "becomes-door": _("One is the door card") if both else _("It is the door card"),
        "misdeal": _("Misdeal"),
        "dead-with-ante-back": _("Dead hand, ante back"),
        "dead": _("That hand is dead"),
        "replaced": _("Replace both cards") if both else _("Replace the card"),
        "corrected": _("Correct the bring-in"),
        "stands": _("The action stands"),
        "both-post": _("Both seats post"),
        "reshuffled": _("Reshuffle, no new burn"),
        "burned-again": _("Reshuffle, burn again"),
        "card-plays": _("The card plays"),
        "cards-until-a-bet": _("Deal it in until a bet"),
        "cards-to-the-end": _("Deal it in to the end"),
        "no-more-cards": _("Deal it no more cards"),
        "is-check": _("It counts as a check"),
        "all-up": _("All last cards go up"),
        "may-declare-all-in": _("It may declare all-in"),
        "best-five-play": _("Its best five play"),
        "count-mended": _("Make it seven cards"),
    }[key]


def headline(remedy: Remedy, case: Case) -> str:
    text = {
        Remedy.BECOMES_DOOR: _("{cards} is the door card of seat {number}."),
        Remedy.MISDEAL: _("It is a misdeal."),
        Remedy.DEAD_WITH_ANTE_BACK: _("Seat {number} is out, and gets its ante back."),
        Remedy.CORRECTED: _("Seat {following} has not acted, so seat {due} brings it in."),
        Remedy.STANDS: _("Seat {following} has acted, so the bring-in stands."),
        Remedy.RESHUFFLED: _("{cards} goes back into the stub, with no new burn."),
        Remedy.CARDS_UNTIL_A_BET: _("Seat {number} gets cards until someone bets."),
        Remedy.ALL_UP: _("Seat {number} was dealt to first, so all last cards go up."),
        Remedy.MAY_DECLARE_ALL_IN: _(
            "Seat {number} was not dealt to first, so it may declare all-in."
        ),
        Remedy.DEAD: _("The hand of seat {number} is dead."),
    }[remedy]
    return case.told(text)


def rule(ruling: Ruling, others: Sequence[Ruling]) -> str:
    sentences = [ruling_text(each) for each in (ruling, *others)]
    if ruling.incident is Incident.FOLD_TO_NO_BET:
        sentences.append(_("The app's own tables leave those cards out."))
    return " ".join(sentences)


def why_not(key: str, incident: Incident) -> str:
    return _("Why not “{answer}”?").format(answer=option(key, incident))


def other_house(theirs: Ruling) -> str:
    text = _("{elsewhere} that would be right, but other rules are in force at this table.")
    return text.format(elsewhere=source_text(theirs))


def mistake(key: str, case: Case) -> str:
    text = {
        "becomes-door": _(
            "That can mend one exposed card. With {cards} both seen, seat {number} could no "
            "longer have two down cards."
        ),
        "misdeal": _(
            "A misdeal would undo everyone's cards. This has a smaller remedy, and play goes on."
        ),
        "dead": _("This slip does not cost seat {number} its hand. It plays on."),
        "replaced": _("Seat {number} gets no card in exchange for {cards}. The rule has no swap."),
        "corrected": _(
            "It could be corrected only until the next player acted, and seat {following} has."
        ),
        "stands": _("It would stand once the next player had acted, but seat {following} has not."),
        "both-post": _(
            "A hand has one bring-in. Whether it is seat {number} or seat {due} depends on "
            "whether seat {following} has acted."
        ),
        "burned-again": _("This street's card has been burned already, and one burn is enough."),
        "card-plays": _("Seat {due} would decide after seeing {cards}, which the others did not."),
        "cards-to-the-end": _("The cards of seat {number} stop as soon as somebody bets."),
        "no-more-cards": _(
            "That is so after a fold to a bet. Here seat {number} could have checked, and its "
            "fold is not to change the cards that the others get."
        ),
        "is-check": _("A player may fold to no bet, and it binds. Seat {number} cannot win."),
        "all-up": _(
            "That is the ruling when the first card comes up. Here a last card already lay face "
            "down before seat {number} got {cards}."
        ),
        "may-declare-all-in": _(
            "That is the ruling for a later player. {cards} was the first card of the street, so "
            "everyone can still be treated alike."
        ),
        "best-five-play": _(
            "Count before you read. With more than seven cards, or fewer than six, seat {number} "
            "has no low at all."
        ),
        "count-mended": _(
            "At the showdown it is too late to give seat {number} cards or take any."
        ),
    }[key]
    return case.told(text)
