"""The coach's three reasons for a beginner: the same findings, with no figure and no jargon."""

from collections.abc import Sequence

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
from razz_trainer.text.advice.coach_reasons import hand_fields, ranks_listed
from razz_trainer.text.cards import card_label, low_label
from razz_trainer.text.language import _
from razz_trainer.text.names import name_at

# A chance between these is called about even.
_UNLIKELY, _LIKELY = 0.45, 0.55
_THIRD_STREET = (
    RivalPoint.MAY_BE_STEALING,
    RivalPoint.RAISED,
    RivalPoint.COMPLETED,
    RivalPoint.CALLED,
)


def plain_reasons(advice: Advice, names: Sequence[str] = ()) -> tuple[str, str, str]:
    others = opposition(advice)
    return (
        _own_hand_text(own_hand(advice.view)),
        _rival_text(others, names) if isinstance(others, Rival) else _doors_text(others),
        _conclusion_text(conclusion(advice)),
    )


def _own_hand_text(hand: OwnHand) -> str:
    one_high = _("Your {cards} has a high card, and you want low ones.")
    one_more = _("You have four cards towards a low hand, {draw}, and need one more.")
    gone = _("You need just one more low card, though some have gone to others: {dead}.")
    paired = _("Your new card, {card}, makes a pair, so it does not help.")
    return {
        HandPoint.PAIRED_START: _("Your {cards} holds a pair, and pairs are bad in Razz."),
        HandPoint.PRETTY_TWO: one_high,
        HandPoint.ONE_HIGH_CARD: one_high,
        HandPoint.HIGH_START: _("Your {cards} has too many high cards."),
        HandPoint.DEAD_START: _(
            "Your {cards} looks good, but low cards that you need have gone to others: {dead}."
        ),
        HandPoint.NINE_START: _("Your {cards} is only a fair start, since a nine is rather high."),
        HandPoint.PREMIUM_START: _("Your {cards} is a great start: three very low cards."),
        HandPoint.SOUND_START: _("Your {cards} is a good start: three different low cards."),
        HandPoint.ROUGH_START: _("Your {cards} is a fair start: low cards, but not very low."),
        HandPoint.FOUR_LOW: one_more,
        HandPoint.DRAW_TO_EIGHT: one_more,
        HandPoint.DRAW_TO_NINE: _("You have {draw} and need one more, but a nine is rather high."),
        HandPoint.FOUR_LOW_BUT_DEAD: gone,
        HandPoint.DEAD_DRAW: gone,
        HandPoint.TOO_FEW_GOOD: _("Your {cards} has too few different low cards."),
        HandPoint.OPEN_PAIR: paired,
        HandPoint.HIDDEN_PAIR: paired,
        HandPoint.CAUGHT_BAD: _("Your new card, {card}, is too high to help."),
        HandPoint.CAUGHT_GOOD: _("Your new card, {card}, helps, but you need two more low ones."),
        HandPoint.MADE: _("Your best five cards are {low}."),
        HandPoint.MADE_WITH_OUTS: _("Your best five cards are {low}, and may still improve."),
        HandPoint.POOR_LOW: _("Your best five cards are {low}, which is a weak hand."),
        HandPoint.NEEDS_TWO: _("You have only {draw}, so both cards to come must be low."),
        HandPoint.HOPELESS: _("You have too few low cards to make a good hand any more."),
        HandPoint.FINISHED: _("You finish with {low}."),
    }[hand.point].format(**hand_fields(hand))


def _doors_text(doors: DoorsLeft) -> str:
    text = _("You are up against low cards showing: {doors}.")
    if doors.point is DoorsPoint.ALL_HIGH:
        text = _("Nobody left against you shows a low card.")
    return text.format(doors=ranks_listed(doors.ranks))


def _rival_text(rival: Rival, names: Sequence[str]) -> str:
    if rival.point is RivalPoint.BEATEN_FOR_GOOD:
        text = _("{name} shows {board}, and cannot beat you whatever is hidden.")
    elif rival.point is RivalPoint.BEATEN_FOR_NOW:
        text = _("{name} shows {board}, and for now is behind you whatever is hidden.")
    elif rival.point in _THIRD_STREET:
        text = _by_chance(
            rival.chance,
            _("{name} shows {card}, but probably hides at least one bad card."),
            _("{name} shows {card}, and may or may not hide two more good cards."),
            _("{name} shows {card}, and probably hides two good cards."),
        )
    else:
        text = _by_chance(
            rival.chance,
            _("{name} shows {board}, and will probably end up behind you."),
            _("{name} shows {board}, and it is close between you."),
            _("{name} shows {board}, and will probably end up ahead of you."),
        )
    return text.format(
        name=name_at(rival.seat, names),
        card=card_label(rival.last_card),
        board=low_label(rival.board),
    )


def _by_chance(chance: float, unlikely: str, even: str, likely: str) -> str:
    return unlikely if chance < _UNLIKELY else likely if chance > _LIKELY else even


def _conclusion_text(reason: Conclusion) -> str:
    no_better = _("Playing on is not clearly better, so folding is no mistake.")
    return {
        Conclusion.WORTH_THE_MOST: _("In the long run, this play does best."),
        Conclusion.ABOUT_AS_GOOD: _("It is close, and no other play does clearly better."),
        Conclusion.GO_ON_EITHER_WAY: _("Your hand is too good to fold, so play on either way."),
        Conclusion.NO_OTHER_PLAY: _("There is nothing else to do."),
        Conclusion.POST_THE_LEAST: _("Pay the least that you must, and see who joins in."),
        Conclusion.STEAL: _("Your face-up card looks the best, so a bet often makes all fold."),
        Conclusion.TAKE_THE_ANTES: _("A full bet may win at once, and lets nobody in cheaply."),
        Conclusion.FOR_VALUE: _("You are likely to win, so make worse hands pay."),
        Conclusion.FOR_VALUE_AMONG_SEVERAL: _(
            "You win more than your share against these players, so make the pot bigger."
        ),
        Conclusion.GIVE_NO_FREE_CARD: _("You are likely to win, and a bet may end it right now."),
        Conclusion.BLUFF: _("This is a bluff: a better hand may give up."),
        Conclusion.SEMI_BLUFF: _("A bet may win at once, and if not, you can still improve."),
        Conclusion.DRIVE_OUT: _("A bet may push a better hand out."),
        Conclusion.CHECK_TO_INDUCE: _("You are well ahead, and a check may tempt a bet."),
        Conclusion.CHECK_AS_BETTER_HANDS_PAY: _(
            "A bet would be matched mostly by hands that beat you."
        ),
        Conclusion.CHECK_FOR_FREE_CARD: _(
            "You lose more often than you win here, so try to see the next card for free."
        ),
        Conclusion.CHECK_AS_FEW_FOLD: _("You are behind, and a bet would seldom win the pot."),
        Conclusion.FOLD_THE_START: _("That is not worth paying for, so wait for a better hand."),
        Conclusion.FOLD_AT_BREAK_EVEN: no_better,
        Conclusion.FOLD_A_THIN_OPENING: no_better,
        Conclusion.FOLD_TO_THE_PRICE: _("You do not win often enough to pay even this bet."),
        Conclusion.FOLD_TO_LATER_BETS: _(
            "This bet alone is cheap enough, but not with the bets still to come."
        ),
        Conclusion.FOLD_TO_THOSE_BEHIND: _(
            "This bet alone is cheap enough, but others have yet to act after you."
        ),
        Conclusion.CALL_OR_COMPLETE: _("It is worth playing, for this price or for a full bet."),
        Conclusion.CALL_THE_BRING_IN: _("It is worth this small price, but not a full bet."),
        Conclusion.CALL_THINLY: _("Staying in is only just worth its price."),
        Conclusion.CALL_AS_OTHERS_ADD: _(
            "The others must fold or add to the pot, so the price is better than it looks."
        ),
        Conclusion.CALL_FOR_LATER_BETS: _(
            "The price is a little high, but you can win more later if you improve."
        ),
        Conclusion.CALL_AS_NO_RAISE_IS_OPEN: _(
            "That is well worth the price, and you cannot raise."
        ),
        Conclusion.CALL_FOR_THE_POT: _(
            "You lose more often than you win here, but the pot is large enough to stay in."
        ),
        Conclusion.CALL_AS_BETTER_HANDS_PAY: _(
            "Stay in, but a raise would be matched mostly by hands that beat you."
        ),
        Conclusion.CALL_TO_KEEP_THEM_IN: _(
            "You are well ahead, and a raise could scare the others away."
        ),
    }[reason]
