"""Why a step that looked wrong was in order."""

from razz_trainer.drills.core.words import seat_numbers, why_it_is_better
from razz_trainer.drills.hands.hard_calls import has_open_pair
from razz_trainer.drills.hands.watched_hand import WatchedHand
from razz_trainer.rules.cards import known
from razz_trainer.rules.events import Acted, Move, Note
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.lows import best_low
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.stakes import Street
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import low_label
from razz_trainer.text.language import _
from razz_trainer.text.rulings import board_label, opening_reason


def why_legal(watched: WatchedHand, frame: int) -> str:
    if frame == watched.paying:
        return _payment(watched.end)
    moment = watched.moments[frame]
    hand, acted = moment.before, moment.acted
    if moment.is_deal:
        return _deal(hand.street)
    if acted is None:
        return _("The last round of betting was over, so it was time to show.")
    reasons = [_opener(moment.opening)] if moment.opening else []
    if acted.move.is_wager:
        reasons.append(_wager(hand, acted))
    return " ".join(reasons) or _in_turn(acted, hand.stakes.decimals)


def _deal(street: Street) -> str:
    if street is Street.THIRD:
        return _("Everyone got two cards down and one up, as third street should be.")
    if street is Street.SEVENTH:
        return _("The betting was over, and the last card is dealt face down.")
    return _("Everyone had acted and matched any bet, so the next card was due, face up.")


def _payment(hand: Hand) -> str:
    if len(hand.live) == 1:
        text = _("All others had folded, so seat {number} wins without showing.")
        return text.format(number=hand.live[0] + 1)
    lows = {seat: best_low(known(hand.cards_of(seat))) for seat in hand.live}
    winners = hand.awards[0].winners
    best = lows[winners[0]]
    if len(winners) > 1:
        numbers = seat_numbers(winners)
        text = _("Seats {numbers} have the same low, {low}, so they split.")
        sentences = [text.format(numbers=numbers, low=low_label(best))]
    else:
        second = sorted(lows.values())[1]
        text = _("Seat {number} has {low}, and the next best is {second}.").format(
            number=winners[0] + 1, low=low_label(best), second=low_label(second)
        )
        sentences = [text, why_it_is_better(best, second)]
    if len(hand.awards) > 1:
        sentences.append(_("The side pot goes to the best low among those who were not all-in."))
    return " ".join(sentences)


def _opener(ruling: Opening) -> str:
    if ruling.holder == ruling.seat:
        text = _("Seat {number} was first with {board}.")
    else:
        text = _("Seat {number} was first.")
    first = text.format(number=ruling.seat + 1, board=board_label(ruling))
    return f"{first} {opening_reason(ruling)}"


def _in_turn(acted: Acted, decimals: int) -> str:
    if acted.move is Move.FOLD:
        text = _("It was the turn of seat {number}, and a player may fold.")
    elif acted.move is Move.CHECK:
        text = _("It was the turn of seat {number}, and with no bet to face it could check.")
    else:
        text = _("It was the turn of seat {number}, and {paid} brought it level at {total}.")
    return text.format(
        number=acted.seat + 1,
        paid=amount_label(acted.paid, decimals),
        total=amount_label(acted.total, decimals),
    )


def _wager(hand: Hand, acted: Acted) -> str:
    betting, stakes = hand.round, hand.stakes
    assert betting
    if acted.all_in:
        text = _("Seat {number} had only {total}, and may go all-in for less than a full raise.")
    elif betting.full > betting.whole:
        text = _(
            "The all-in to {level} added half a bet or more, so it reopened the betting, and a "
            "raise over it is to {total}."
        )
    elif betting.level > betting.full and betting.last_wagerer is not None:
        text = _("Seat {number} had not yet acted, so it could complete the all-in to {total}.")
    elif betting.level > betting.full:
        text = _("The bring-in is completed to the small bet, {total}.")
    elif betting.cap is None and betting.wagers >= (hand.house.cap or 0):
        text = _("The round began with only two players, and then this house has no cap.")
    elif Note.CAPPED in acted.notes:
        text = _("The raise to {total} was the last that the cap allows.")
    elif betting.wagers:
        text = _("A raise on this street adds {bet}, which makes {total}.")
    elif has_open_pair(hand):
        text = _("The bet on fourth street is {bet}, even with a pair showing.")
    else:
        text = _("The bet on this street is {bet}.")
    return text.format(
        number=acted.seat + 1,
        total=amount_label(acted.total, stakes.decimals),
        level=amount_label(betting.level, stakes.decimals),
        bet=amount_label(stakes.bet(hand.street), stakes.decimals),
    )
