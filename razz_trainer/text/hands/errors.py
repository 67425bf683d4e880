"""One line for each fault of a recorded hand."""

from collections.abc import Sequence

from razz_trainer.history.details import without_names
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.rules.cards import CardError
from razz_trainer.rules.refusals import Refusal
from razz_trainer.rules.stakes import SetupError
from razz_trainer.text.errors import card_error_text, quoted, setup_error_text
from razz_trainer.text.hands.records import formats_label
from razz_trainer.text.language import _
from razz_trainer.text.names import player_names
from razz_trainer.text.numbers import number_label
from razz_trainer.text.rulings import refusal_text, rule_label


def record_error_text(error: RecordError, hide_names: bool = False) -> str:
    record, where, detail = error.record, error.where, error.detail
    if hide_names:
        # Any line of a file may hold a name. The name of a field does not.
        record, where = record and without_names(record), where if where.isidentifier() else "…"
        detail = "…" if error.fault in (HistoryFault.NO_CARD, HistoryFault.NO_OUTCOME) else detail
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
        where=quoted(where),
        detail=number_label(error.limit) if error.limit else quoted(detail),
        formats=formats_label(),
        name="" if error.seat is None else names[error.seat],
        reason=reason,
        rule=rule,
    )


def _record_sentence(error: RecordError) -> str:
    if error.fault is HistoryFault.STOPS_IN_DEAL and not error.where:
        return _("The hand stops early: it has no actions.")
    return {
        HistoryFault.UNREADABLE: _("The file cannot be read: {detail}."),
        HistoryFault.TOO_LARGE: _("The file is larger than the limit of {detail} MB. Split it."),
        HistoryFault.NOT_TEXT: _(
            "This is not text in UTF-8, UTF-16 with a mark, or Windows-1250 to 1252."
        ),
        HistoryFault.OTHER_KIND: _(
            "This file is {detail}, not a hand history. Unpack it, or save its hands as plain text."
        ),
        HistoryFault.NO_HANDS: _("It holds no hand in a format that can be read: {formats}."),
        HistoryFault.OTHER_ROOM: _(
            "These hands are from {detail}. Only these formats can be read: {formats}."
        ),
        HistoryFault.OTHER_LANGUAGE: _(
            "These PokerStars hands are not in English. Have PokerStars save them in English."
        ),
        HistoryFault.TOURNAMENT_SUMMARY: _("This is a tournament summary, which holds no hands."),
        HistoryFault.FOLDER_TOO_DEEP: _(
            "The folder lies deeper than the limit of {detail} levels."
        ),
        HistoryFault.TOO_MANY_FILES: _(
            "The folder has more files than the limit of {detail}. Choose a smaller one."
        ),
        HistoryFault.HAND_TOO_LONG: _("The hand is longer than the limit of {detail} characters."),
        HistoryFault.NESTED_TOO_DEEP: _(
            "A field is nested deeper than the limit of {detail} levels."
        ),
        HistoryFault.NOT_TOML: _("The hand is not valid TOML, which PHH must be: {detail}."),
        HistoryFault.MIXED_ENCODING: _("A name is in another encoding than the start of the file."),
        HistoryFault.NO_HEADER: _(
            "This hand has no first line that can be read. "
            "It is from another room, or that line is lost."
        ),
        HistoryFault.BAD_HEADER: _(
            "The hand's number, game or limits cannot be read from “{where}”."
        ),
        HistoryFault.BAD_LINE: _("The line “{where}” cannot be read."),
        HistoryFault.CANCELLED: _("The room cancelled this hand."),
        HistoryFault.CUT_OFF: _(
            "The hand is cut off: its summary, with the total pot, is missing."
        ),
        HistoryFault.NO_WINNER: _("The hand is cut off: it does not say who won."),
        HistoryFault.NO_SEATS: _(
            "The hand has no list of seats, so the players' stacks are unknown."
        ),
        HistoryFault.BAD_DATE: _("The date in “{where}” cannot be read. Write it like 2024/03/09."),
        HistoryFault.AMBIGUOUS_DATE: _(
            "The date “{where}” could have the day or the month first. Write it like 2024/03/09."
        ),
        HistoryFault.IMPOSSIBLE_DATE: _(
            "The date “{where}” is impossible: there is no such day or time."
        ),
        HistoryFault.BAD_VARIANT: _(
            "In the field “{where}”, “{detail}” is not a code of PHH. The code for Razz is FR."
        ),
        HistoryFault.NO_CARD: _("After “{where}”, no card is dealt to {detail}."),
        HistoryFault.NO_OUTCOME: _("The summary is cut off: it does not say how {detail} ended."),
        HistoryFault.NOT_DEALT_IN: _("“{where}” names a player who was not dealt in."),
        HistoryFault.CONTRADICTION: _("“{where}” contradicts the lines before it."),
        HistoryFault.WRONG_AMOUNT: _(
            "The amount in “{where}” is wrong: the play leads to {detail}."
        ),
        HistoryFault.NOT_PAID_OUT: _(
            "The winners collect {detail}, which does not agree with “{where}”."
        ),
        HistoryFault.WRONG_WINNER: _(
            "The cards and the pots lead to other winnings than “{where}”."
        ),
        HistoryFault.MISSING_FIELD: _("The field “{where}” is missing."),
        HistoryFault.NOT_A_LIST: _("The field “{where}” must be a list in square brackets."),
        HistoryFault.WRONG_LENGTH: _(
            "The field “{where}” must have one entry a player, {detail} in all."
        ),
        HistoryFault.NOT_AN_AMOUNT: _(
            "In “{where}”, {detail} is not an amount: "
            "a number from 0 to 1,000,000,000,000 with at most two decimals."
        ),
        HistoryFault.NOT_AN_ACTION: _("“{where}” is not an action of Razz."),
        HistoryFault.TOO_MANY_ACTIONS: _("The hand has more actions than the limit of {detail}."),
        HistoryFault.BAD_CARD: _("“{where}” has a bad card. {reason}"),
        HistoryFault.BAD_SETUP: _("The stakes or stacks are impossible. {reason}"),
        HistoryFault.UNEQUAL_ANTES: _("The antes break rule 5. Everyone antes the same."),
        HistoryFault.ILLEGAL_ACTION: _("“{where}” breaks {rule}. {reason}"),
        HistoryFault.STOPS_IN_DEAL: _(
            "The hand stops early, after “{where}”: {name} is owed a card."
        ),
        HistoryFault.STOPS_IN_BETTING: _(
            "The hand stops early, after “{where}”: {name} is still to act."
        ),
        HistoryFault.WINNER_UNKNOWN: _(
            "The showdown has no winner: the hands in a pot are all unknown."
        ),
        HistoryFault.WRONG_WINNINGS: _(
            "The play leads to winnings of {detail}. Odd chips and rake do not explain “{where}”."
        ),
        HistoryFault.WRONG_STACKS: _(
            "The play leads to stacks of {detail}. Odd chips and rake do not explain “{where}”."
        ),
        HistoryFault.FINISHED: _(
            "The hand is finished, so nobody is to act. End its actions before the turn you mean."
        ),
        HistoryFault.BETTING_OVER: _(
            "The betting is finished, and only the showdown is left. "
            "End the actions before the turn you mean."
        ),
        HistoryFault.CARD_DUE: _("Nobody is to act yet: {name} is owed a card."),
        HistoryFault.DOWN_CARDS_UNKNOWN: _("{name} is to act, but has unknown down cards."),
        HistoryFault.UP_CARDS_UNKNOWN: _("{name} is still in the hand, but has unknown up cards."),
        HistoryFault.STAKES_UNKNOWN: _("The hand's limits or its bring-in are unknown."),
    }[error.fault]
