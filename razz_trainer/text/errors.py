"""One line for each kind of bad input."""

from collections.abc import Sequence

from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.history.record import Record
from razz_trainer.rules.cards import CardError, CardFault
from razz_trainer.rules.refusals import Refusal
from razz_trainer.rules.stakes import SetupError, SetupFault
from razz_trainer.text.language import _
from razz_trainer.text.names import player_names
from razz_trainer.text.rulings import refusal_text, rule_label

_LONGEST_QUOTE = 80


def _quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def card_error_text(error: CardError) -> str:
    return {
        CardFault.NOT_A_CARD: _("“{text}” is not a card. Write cards like As, Td or 10d."),
        CardFault.NO_SUIT: _("The card “{text}” needs a suit: s, h, d or c."),
        CardFault.UNKNOWN: _("“{text}” stands for an unknown card, and every card must be known."),
        CardFault.DUPLICATE: _(
            "{text} is a duplicate: the deck has it once, and it appears twice."
        ),
        CardFault.FIFTH_OF_A_RANK: _("The deck has only four cards of the rank {text}."),
        CardFault.HAND_SIZE: _("“{text}” is not a hand: a hand has one to seven cards."),
        CardFault.UNEQUAL_HANDS: _(
            "“{text}” cannot be compared with the first hand: "
            "give each hand five to seven cards, or each board the same number."
        ),
    }[error.fault].format(text=_quoted(error.text))


def setup_error_text(error: SetupError) -> str:
    return {
        SetupFault.NEGATIVE_ANTE: _("The ante cannot be negative."),
        SetupFault.NO_BRING_IN: _("The bring-in must be more than nothing."),
        SetupFault.BRING_IN_TOO_LARGE: _("The bring-in must be less than the small bet."),
        SetupFault.BIG_BET_TOO_SMALL: _("The big bet cannot be less than the small bet."),
        SetupFault.SEAT_COUNT: _("Razz takes two to eight players."),
        SetupFault.EMPTY_STACK: _("Every player needs a stack of more than nothing."),
    }[error.fault]


def record_error_text(error: RecordError, record: Record | None = None) -> str:
    """`record` gives the names and amounts, once a hand has been read that far."""
    names: Sequence[str] = player_names(record) if record else ()
    reason, rule = "", ""
    match error.reason:
        case Refusal():
            reason = refusal_text(error.reason, names, record.stakes.decimals if record else 0)
            rule = rule_label(error.reason)
        case CardError():
            reason = card_error_text(error.reason)
        case SetupError():
            reason = setup_error_text(error.reason)
    return _record_sentence(error).format(
        where=_quoted(error.where),
        detail=_quoted(error.detail),
        name="" if error.seat is None else names[error.seat],
        reason=reason,
        rule=rule,
    )


def _record_sentence(error: RecordError) -> str:
    if error.fault is Fault.STOPS_IN_DEAL and not error.where:
        return _("The hand stops early: it has no actions.")
    return {
        Fault.UNREADABLE: _("The file cannot be read: {detail}."),
        Fault.TOO_LARGE: _("The file is larger than the limit of {detail} MB. Split it."),
        Fault.NOT_TEXT: _("This is not a text file, so it holds no PHH hand."),
        Fault.NOT_TOML: _("The file is not valid TOML, which PHH must be: {detail}."),
        Fault.NO_HANDS: _("The file holds no hand in the PHH format."),
        Fault.MISSING_FIELD: _("The field “{where}” is missing."),
        Fault.NOT_A_LIST: _("The field “{where}” must be a list in square brackets."),
        Fault.WRONG_LENGTH: _("The field “{where}” must have one entry a player, {detail} in all."),
        Fault.NOT_AN_AMOUNT: _(
            "In “{where}”, {detail} is not an amount: "
            "a number from 0 to 1,000,000,000,000 with at most two decimals."
        ),
        Fault.NOT_AN_ACTION: _("“{where}” is not an action of Razz."),
        Fault.TOO_MANY_ACTIONS: _("The hand has more actions than the limit of {detail}."),
        Fault.BAD_CARD: _("“{where}” has a bad card. {reason}"),
        Fault.BAD_SETUP: _("The stakes or stacks are impossible. {reason}"),
        Fault.UNEQUAL_ANTES: _("The antes break rule 5. Everyone antes the same."),
        Fault.ILLEGAL_ACTION: _("“{where}” breaks {rule}. {reason}"),
        Fault.STOPS_IN_DEAL: _("The hand stops early, after “{where}”: {name} is owed a card."),
        Fault.STOPS_IN_BETTING: _("The hand stops early, after “{where}”: {name} is still to act."),
        Fault.WINNER_UNKNOWN: _("The showdown has no winner: the hands in a pot are all unknown."),
        Fault.WRONG_STACKS: _(
            "The play leads to stacks of {detail}. Odd chips and rake do not explain “{where}”."
        ),
    }[error.fault]
