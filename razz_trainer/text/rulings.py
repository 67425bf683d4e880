"""The reasons behind the engine's rulings and refusals."""

from collections.abc import Sequence

from razz_trainer.rules.opening import Opening
from razz_trainer.rules.refusals import Refusal, Why
from razz_trainer.rules.short_deck import DeckRuling, LastCard
from razz_trainer.rules.stakes import Street
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import card_label, low_label
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.names import seat_name


def board_label(opening: Opening) -> str:
    if opening.street is Street.THIRD:
        return card_label(opening.board[0])
    return low_label(opening.low)


def opening_reason(opening: Opening) -> str:
    """Why a seat opens, whoever sits in it."""
    if opening.as_recorded:
        return _("This is as recorded: houses differ here, or a card is unknown.")
    third = opening.street is Street.THIRD
    if opening.holder != opening.seat:
        if third:
            text = _(
                "The highest door card, {board}, is all-in, so the next player clockwise acts."
            )
        else:
            text = _("The best board, {board}, is all-in, so the next player clockwise acts.")
    elif third and opening.tied:
        text = _("The highest door cards tie, so suits decide: ♠ ♥ ♦ ♣ from high to low.")
    elif third:
        text = _("The highest door card brings it in.")
    elif opening.tied:
        text = _("The best boards tie, so the lowest seat acts first.")
    else:
        text = _("The lowest board acts first.")
    return text.format(board=board_label(opening))


def deck_reason(ruling: DeckRuling) -> str:
    count = ruling.stub
    stub = ngettext("The stub holds {count} card.", "The stub holds {count} cards.", count)
    way = {
        LastCard.AS_USUAL: _("That is enough for each player to get a seventh card."),
        LastCard.BURNS_SHUFFLED_IN: _(
            "With the burn cards shuffled back in, each player gets a seventh card."
        ),
        LastCard.COMMUNITY: _("That is too few, so one community card serves everyone."),
        LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN: _(
            "That is too few, so the burn cards are shuffled back in and one community card "
            "serves everyone."
        ),
    }[ruling.way]
    return f"{stub.format(count=count)} {way}"


def refusal_text(refusal: Refusal, names: Sequence[str], decimals: int) -> str:
    seat = refusal.seat or 0
    text = _refusal_sentence(refusal).format(
        name=names[seat] if 0 <= seat < len(names) else seat_name(seat),
        amount=amount_label(refusal.amount, decimals),
        count=refusal.amount,
        card=card_label(refusal.card),
        board=board_label(refusal.opening) if refusal.opening and refusal.opening.board else "",
    )
    if refusal.opening:
        text = f"{text} {opening_reason(refusal.opening)}"
    if refusal.deck:
        text = f"{text} {deck_reason(refusal.deck)}"
    return text


def rule_label(refusal: Refusal) -> str:
    if refusal.rule is None:
        return _("the house rule on the cap")
    return _("rule {number}").format(number=refusal.rule)


def _refusal_sentence(refusal: Refusal) -> str:
    if (opening := refusal.opening) is not None:
        if opening.holder != opening.seat or opening.as_recorded:
            return _("{name} acts first.")
        if opening.street is Street.THIRD:
            return _("{name} must bring it in with {board}.")
        return _("{name} acts first with {board}.")
    count = refusal.amount
    return {
        Why.NO_SUCH_SEAT: ngettext(
            "There is no such player: the hand has {count} seat.",
            "There is no such player: the hand has {count} seats.",
            count,
        ),
        Why.HAND_OVER: _("The hand is already over."),
        Why.OUT_OF_HAND: _("{name} is out of the hand."),
        Why.DEAL_UNFINISHED: _("Nobody acts until the street is dealt, and {name} is owed a card."),
        Why.BETTING_UNFINISHED: _("No card is dealt until the betting ends, and {name} is to act."),
        Why.ALL_CARDS_OUT: _("All seven cards have been dealt."),
        Why.TOO_MANY_CARDS: ngettext(
            "On this street {name} must hold {count} card.",
            "On this street {name} must hold {count} cards.",
            count,
        ),
        Why.DUPLICATE_CARD: _("{card} is a duplicate: the deck has it once, and it appears twice."),
        Why.COMMUNITY_TOO_EARLY: _(
            "A community card can only replace the whole of seventh street."
        ),
        Why.COMMUNITY_NOT_NEEDED: _("No community card is needed."),
        Why.COMMUNITY_NEEDED: _("The players cannot each get a seventh card."),
        Why.OUT_OF_TURN: _("This is out of turn: play goes clockwise, and {name} is to act."),
        Why.ROUND_OVER: _("The betting round is over: all have acted and matched the bet."),
        Why.NO_OPTION_FOR_BRING_IN: _(
            "The others only called or folded, so the bring-in gets no further turn."
        ),
        Why.NOBODY_TO_BET_AGAINST: _("No more betting is possible: at most one player has chips."),
        Why.MUST_BRING_IN: _(
            "{name} cannot fold or check, and must post the bring-in or open for a full bet."
        ),
        Why.CANNOT_CHECK_BRING_IN: _(
            "{name} cannot check, but may post the bring-in, open for a full bet or fold."
        ),
        Why.NO_BRING_IN_DUE: _("Only the player who opens third street posts a bring-in."),
        Why.WRONG_SIZE: _("The limit is fixed: a bet or raise here is to {amount}."),
        Why.WRONG_COMPLETION: _("The bring-in is completed to the small bet, {amount}."),
        Why.WRONG_SIZE_AFTER_HALF: _(
            "An all-in of half a bet or more counts as a full wager, so a raise is to {amount}."
        ),
        Why.WRONG_SIZE_AFTER_SHORT: _(
            "An all-in of less than half a bet can only be completed, to {amount}."
        ),
        Why.NOT_ENOUGH_CHIPS: _("{name} can only go all-in here, for {amount} in all."),
        Why.CAPPED: ngettext(
            "The betting is capped at {count} bet on a street.",
            "The betting is capped at {count} bets on a street.",
            count,
        ),
        Why.NOT_REOPENED: _(
            "An all-in of less than half a bet does not reopen the betting: "
            "{name} has acted, and may only call or fold."
        ),
        Why.NOBODY_CAN_CALL: _("No opponent has the chips to call any of a bet or raise."),
        Why.SHOWDOWN_TOO_EARLY: _("Hands are shown or mucked only when the betting is over."),
        Why.NOT_THEIR_CARD: _("{name} was not dealt {card}."),
    }[refusal.why]
