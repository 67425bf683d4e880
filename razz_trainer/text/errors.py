"""One line for each fault of cards or stakes as they were given."""

from razz_trainer.history.plain_text import plain_text
from razz_trainer.rules.cards import CardError, CardFault
from razz_trainer.rules.stakes import SetupError, SetupFault
from razz_trainer.text.language import _

_LONGEST_QUOTE = 80


def quoted(text: str) -> str:
    text = plain_text(text)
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
    }[error.fault].format(text=quoted(error.text))


def setup_error_text(error: SetupError) -> str:
    return {
        SetupFault.NEGATIVE_ANTE: _("The ante cannot be negative."),
        SetupFault.NO_BRING_IN: _("The bring-in must be more than nothing."),
        SetupFault.BRING_IN_TOO_LARGE: _("The bring-in must be less than the small bet."),
        SetupFault.BIG_BET_TOO_SMALL: _("The big bet cannot be less than the small bet."),
        SetupFault.SEAT_COUNT: _("Razz takes two to eight players."),
        SetupFault.EMPTY_STACK: _("Every player needs a stack of more than nothing."),
    }[error.fault]
