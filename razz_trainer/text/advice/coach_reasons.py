"""The coach's reasons in words: a sentence on the user's cards, one on the others', and the sum."""

from razz_trainer.odds.ranges import Ranks
from razz_trainer.strategy.coach.advice import Advice
from razz_trainer.strategy.coach.conclusion import Conclusion, conclusion
from razz_trainer.strategy.coach.opposition import (
    DoorsLeft,
    DoorsPoint,
    Rival,
    RivalPoint,
    opposition,
)
from razz_trainer.strategy.coach.own_hand import HandPoint, OwnHand, own_hand
from razz_trainer.text.cards import card_label, listed, low_label, rank_label, ranks_label
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.numbers import percent_label


def reasons(advice: Advice) -> tuple[str, str, str]:
    others = opposition(advice)
    return (
        _own_hand_text(own_hand(advice.view)),
        _rival_text(others) if isinstance(others, Rival) else _doors_text(others),
        _conclusion_text(conclusion(advice)),
    )


def chance_label(share: float) -> str:
    """From 1% to 99%, since an estimate never claims a certainty."""
    return percent_label(min(max(share, 0.01), 0.99))


def _ranks_listed(ranks: Ranks) -> str:
    return listed([rank_label(rank) for rank in ranks])


def _own_hand_text(hand: OwnHand) -> str:
    return {
        HandPoint.PAIRED_START: _("{cards} is paired, which is as bad as a high card."),
        HandPoint.PRETTY_TWO: _("{cards} is only two good cards: a low is as bad as its highest."),
        HandPoint.HIGH_START: _("{cards} has too many high cards to make a good low."),
        HandPoint.ONE_HIGH_CARD: _("{cards} starts a card behind any three low ones."),
        HandPoint.DEAD_START: _(
            "{cards} is weaker than it looks, since cards that you need are out: {dead}."
        ),
        HandPoint.NINE_START: _(
            "{cards} is a marginal start, since a nine is behind any three good cards."
        ),
        HandPoint.PREMIUM_START: _("{cards} is one of the best starts."),
        HandPoint.SOUND_START: _("{cards} is a sound start of three good cards."),
        HandPoint.ROUGH_START: _("{cards} is three good cards, but rough ones."),
        HandPoint.FOUR_LOW: _("You have four cards to a low, {draw}."),
        HandPoint.FOUR_LOW_BUT_DEAD: _(
            "You have four cards to a low, {draw}, but cards you need are out: {dead}."
        ),
        HandPoint.TOO_FEW_GOOD: _("Your {cards} holds too few good cards to make a low often."),
        HandPoint.OPEN_PAIR: _("{card} pairs your board, which leaves you {draw}."),
        HandPoint.HIDDEN_PAIR: _(
            "{card} pairs you, though nobody can see it, and leaves you {draw}."
        ),
        HandPoint.CAUGHT_BAD: _("You caught bad with {card}, which leaves you {draw}."),
        HandPoint.CAUGHT_GOOD: _(
            "{card} helps, but you still have only three cards to a low, {draw}."
        ),
        HandPoint.MADE: _("You have made {low}."),
        HandPoint.MADE_WITH_OUTS: ngettext(
            "You have made {low}, and {count} live card improves it.",
            "You have made {low}, and {count} live cards improve it.",
            hand.outs,
        ),
        HandPoint.DRAW_TO_EIGHT: ngettext(
            "You are drawing to {draw}, with {count} live card for an eight or better.",
            "You are drawing to {draw}, with {count} live cards for an eight or better.",
            hand.outs,
        ),
        HandPoint.DRAW_TO_NINE: ngettext(
            "You are drawing to {draw}, with {count} live card, but only for a nine.",
            "You are drawing to {draw}, with {count} live cards, but only for a nine.",
            hand.outs,
        ),
        HandPoint.DEAD_DRAW: _("You are drawing to {draw}, but cards you need are out: {dead}."),
        HandPoint.POOR_LOW: _("You have only {low}, and no one card makes it good."),
        HandPoint.NEEDS_TWO: _(
            "With two bad cards you have only {draw}, and need two good ones running."
        ),
        HandPoint.HOPELESS: _("You have {low}, and can no longer make even a nine."),
        HandPoint.FINISHED: _("You finish with {low}."),
    }[hand.point].format(
        cards=ranks_label(hand.ranks),
        card=card_label(hand.last_card),
        low=low_label(hand.low),
        draw=ranks_label(hand.draw),
        count=hand.outs,
        dead=_ranks_listed(hand.dead),
    )


def _doors_text(doors: DoorsLeft) -> str:
    count = len(doors.ranks)
    return {
        DoorsPoint.ALL_HIGH: ngettext(
            "Only a high door card is left against you: {doors}.",
            "Only high door cards are left against you: {doors}.",
            count,
        ),
        DoorsPoint.SOME_LOW: ngettext(
            "You have {count} low door card still to get past: {doors}.",
            "You have {count} low door cards still to get past: {doors}.",
            count,
        ),
        DoorsPoint.LOW_BRING_IN: _("Even the bring-in shows a low door card: {doors}."),
    }[doors.point].format(count=count, doors=_ranks_listed(doors.ranks))


def _rival_text(rival: Rival) -> str:
    return {
        RivalPoint.MAY_BE_STEALING: _(
            "Seat {number} may be stealing with {card}, and has two good cards down only about "
            "{chance} of the time."
        ),
        RivalPoint.RAISED: _(
            "Seat {number} has raised with {card} up, and has two good cards down about {chance} "
            "of the time."
        ),
        RivalPoint.COMPLETED: _(
            "Seat {number} has completed with {card} up, and has two good cards down about "
            "{chance} of the time."
        ),
        RivalPoint.CALLED: _(
            "Seat {number} has only called with {card} up, and has two good cards down about "
            "{chance} of the time."
        ),
        RivalPoint.BEATEN_FOR_GOOD: _(
            "Seat {number} shows {board} and has {best} at best, so you cannot lose."
        ),
        RivalPoint.BEATEN_FOR_NOW: _(
            "Seat {number} shows {board} and has {best} at best, so for now you are ahead for "
            "certain."
        ),
        RivalPoint.LOWER_WITH_WORSE_DRAW: _(
            "Seat {number} shows {board} and is probably lower for now, but your draw makes up "
            "for it."
        ),
        RivalPoint.HIGHER_WITH_BETTER_DRAW: _(
            "Seat {number} shows {board} and is seldom lower yet, but the cards to come are "
            "against you."
        ),
        RivalPoint.NO_BETTER: _("Seat {number} shows {board}, and has no better than {best}."),
        RivalPoint.FINAL_BOARD: _(
            "Seat {number} shows {board}, and has you beaten about {chance} of the time."
        ),
        RivalPoint.PAIRED_BOARD: _(
            "Seat {number} has paired on board, and is ahead about {chance} of the time."
        ),
        RivalPoint.CAUGHT_BAD: _(
            "Seat {number} caught bad with {card}, and is ahead about {chance} of the time."
        ),
        RivalPoint.STRONG_BOARD: _(
            "Seat {number} shows a strong {board}, and is ahead about {chance} of the time."
        ),
        RivalPoint.PLAIN_BOARD: _(
            "Seat {number} shows {board}, and is ahead about {chance} of the time."
        ),
    }[rival.point].format(
        number=rival.seat + 1,
        card=card_label(rival.last_card),
        board=low_label(rival.board),
        best=low_label(rival.best),
        chance=chance_label(rival.chance),
    )


def _conclusion_text(point: Conclusion) -> str:
    return {
        Conclusion.POST_THE_LEAST: _("Post the least that you must, and see who comes in."),
        Conclusion.STEAL: _(
            "Your door card looks the best, so a completion often takes the antes at once."
        ),
        Conclusion.COMPLETE_FOR_ANTES: _(
            "A completion can win the antes, and lets nobody in cheaply."
        ),
        Conclusion.COMPLETE_FOR_VALUE: _(
            "Complete, so that worse hands must pay or give up the antes."
        ),
        Conclusion.BET_AN_AVERAGE_HAND: _(
            "Your chances are about average, and betting may win the pot at once."
        ),
        Conclusion.BET_FOR_SIDE_POT: _(
            "The all-in player cannot win a side pot, and for that you are ahead."
        ),
        Conclusion.BET_TO_DRIVE_OUT: _(
            "You are not the favourite, but a bet can drive a better hand out."
        ),
        Conclusion.BLUFF: _("You will not often win a showdown, so this is a bluff on your board."),
        Conclusion.SEMI_BLUFF: _(
            "You are not the favourite, but a bet may win the pot now, with cards to come."
        ),
        Conclusion.RAISE_FOR_VALUE: _(
            "You have the best of it even against a bet, so raise for value."
        ),
        Conclusion.BET_FOR_VALUE: _("Bet for value: a worse hand may well pay you off."),
        Conclusion.GIVE_NO_FREE_CARD: _("You have the best of it, so bet, and give no free card."),
        Conclusion.CHECK_TO_INDUCE: _(
            "Few worse hands would call a bet, and a check may invite one."
        ),
        Conclusion.CHECK_A_THIN_EDGE: _(
            "Your edge is too thin for a bet that mostly better hands would call."
        ),
        Conclusion.CHECK_AND_GIVE_UP: _(
            "Better hands will not fold often enough for a bet to pay."
        ),
        Conclusion.CHECK_FOR_FREE_CARD: _(
            "You are not the favourite, so keep the pot small, and take a free card if you can."
        ),
        Conclusion.FOLD_THE_START: _("That is too little to come in with, or to steal with."),
        Conclusion.FOLD_TO_THE_PRICE: _("You do not win often enough to pay even this bet."),
        Conclusion.FOLD_AT_BREAK_EVEN: _(
            "A call would about break even, and your better hands call often enough."
        ),
        Conclusion.FOLD_TO_RARE_BLUFFS: _(
            "The price would do against a player who bluffs enough, but most do not."
        ),
        Conclusion.FOLD_TO_THOSE_BEHIND: _(
            "The price alone would do, but others may still call or raise behind you."
        ),
        Conclusion.FOLD_TO_LATER_BETS: _(
            "This bet alone is cheap enough, but not with the bets still to come."
        ),
        Conclusion.CALL_OR_COMPLETE: _(
            "It is worth the price of the bring-in, and a completion does about as well."
        ),
        Conclusion.CALL_THE_BRING_IN: _(
            "It is worth the price of the bring-in, but not a completion."
        ),
        Conclusion.CALL_AS_OTHERS_ADD: _(
            "The others must fold or add to the pot, so the price is better than it looks."
        ),
        Conclusion.CALL_FOR_LATER_BETS: _(
            "The price alone is a little high, but later bets can make up for it."
        ),
        Conclusion.CALL_THINLY: _(
            "The price is about what the hand is worth, so a call is a thin one."
        ),
        Conclusion.CALL_FOR_THE_POT: _(
            "You are not the favourite, but the pot is large enough to call."
        ),
        Conclusion.CALL_AS_NO_RAISE_IS_OPEN: _(
            "That is well worth the price, and you cannot raise."
        ),
        Conclusion.CALL_AND_DO_NOT_RAISE: _(
            "That is well worth a call, but a raise would mostly be paid by better hands."
        ),
    }[point]
