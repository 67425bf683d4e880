"""Equities in words, and one line for each spot that cannot happen."""

from razz_trainer.odds.checks import SpotError, SpotFault
from razz_trainer.odds.spot import Equity
from razz_trainer.text.errors import card_error_text
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label

_LONGEST_QUOTE = 40


def exactness_text(result: Equity) -> str:
    if result.exact:
        return _("Exact: every run-out is counted.")
    message = _("Sampled: the standard error is at most {points} percentage points.")
    return message.format(points=number_label(100 * result.error, 3))


def community_text() -> str:
    return _("The cards run short, so seventh street is one community card.")


def spot_error_text(error: SpotError) -> str:
    if error.card_error:
        return card_error_text(error.card_error)
    text = error.text if len(error.text) <= _LONGEST_QUOTE else error.text[:_LONGEST_QUOTE] + "…"
    return {
        SpotFault.TOO_FEW_PLAYERS: _("Too few players: give two to eight hands."),
        SpotFault.TOO_MANY_PLAYERS: _("Too many players: give two to eight hands."),
        SpotFault.EMPTY_HAND: _("Hand {number} is empty. Write x for each unknown card."),
        SpotFault.TOO_MANY_CARDS: _("Hand {number} has too many cards: seven is the most."),
        SpotFault.NO_ROOM_FOR_COMMUNITY: _(
            "Hand {number} has too many cards: seventh street is a community card here, "
            "so six is the most."
        ),
        SpotFault.DECK_TOO_SHORT: _(
            "Too many cards are dead: the rest of the deck cannot complete every hand, "
            "even with a community card."
        ),
        SpotFault.NOT_ONE_COMMUNITY_CARD: _(
            "“{text}” cannot be the community card: give one known card."
        ),
        SpotFault.BRACKETS: _(
            "“{text}” has a bracket out of place. A hand may start with one range, like [A2,34]7."
        ),
        SpotFault.NOT_A_HOLDING: _(
            "“{text}” cannot be in a range: write two or three down cards, like A2, Ax or 8-."
        ),
        SpotFault.SUIT_IN_RANGE: _("“{text}” has a suit. Write a range in ranks alone, like A2."),
        SpotFault.MIXED_SIZES: _("The range “{text}” mixes two down cards with three."),
        SpotFault.BAD_WEIGHT: _(
            "“{text}” is not a weight: write 0, or 0.001 to 100, like A2:0.5 or A2:50%."
        ),
        SpotFault.DECIMAL_COMMA: _(
            "“{text}” may be one weight, or a weight and a holding. Write a decimal point, or a "
            "space after the comma."
        ),
        SpotFault.EMPTY_RANGE: _("The range of hand {number} is empty."),
        SpotFault.RANGE_BLOCKED: _(
            "The range of hand {number} is empty: the cards that it needs are dead or in a hand."
        ),
        SpotFault.RANGES_CLASH: _(
            "The ranges cannot hold together: the deck has too few of the cards that they need."
        ),
    }[error.fault].format(text=text, number=(error.player or 0) + 1)
