"""Why the coach advises a play: a sentence on the user's cards, one on the others', and the sum."""

from math import prod

from razz_trainer.rules.cards import TEN, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import LOW_SIZE, low_of_ranks
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.coach import facts
from razz_trainer.strategy.coach.advice import Advice, plays_open
from razz_trainer.strategy.coach.facts import PLAYABLE, OpponentRead
from razz_trainer.strategy.coach.leaks import is_pretty_two, is_steal
from razz_trainer.strategy.table_facts import GOOD, door, entry, may_be_stealing, my_ranks, wagers
from razz_trainer.text.cards import card_label, listed, low_label, rank_label, ranks_label
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.numbers import percent_label

_PREMIUM, _SMOOTH = 6, 5
# With this much over a fair share of the pot, a hand is strong, and not merely ahead.
_STRONG = 0.15
_LIKELY = 0.55
_THIN = 0.03


def reasons(advice: Advice) -> tuple[str, str, str]:
    view = advice.view
    if view.street is Street.THIRD:
        return _start(view), _doors(advice), _conclusion(advice)
    return _own_hand(view), _rival(advice), _conclusion(advice)


def chance_label(share: float) -> str:
    """An estimate never claims a certainty."""
    return percent_label(min(max(share, 0.01), 0.99))


def main_rival(advice: Advice) -> OpponentRead:
    """The last to bet or raise on this street, or else whoever can bet and is likeliest ahead."""
    reads = {read.seat: read for read in advice.reads}
    bettors = [reads[acted.seat] for acted in wagers(advice.view) if acted.seat in reads]
    if bettors:
        return bettors[-1]
    all_in = [seat.all_in for seat in advice.view.seats]
    return min(advice.reads, key=lambda read: (all_in[read.seat], -read.ahead, read.typical))


def _ranks_listed(ranks: list[int]) -> str:
    return listed([rank_label(rank) for rank in ranks])


def _start(view: SeatView) -> str:
    ranks = sorted(my_ranks(view), reverse=True)
    highest, second = ranks[:2]
    if len(set(ranks)) < len(ranks):
        text = _("{cards} is paired, which is as bad as a high card.")
    elif is_pretty_two(view):
        text = _("{cards} is only two good cards: a low is as bad as its highest.")
    elif second > PLAYABLE:
        text = _("{cards} has too many high cards to make a good low.")
    elif highest > PLAYABLE:
        text = _("{cards} starts a card behind any three low ones.")
    elif facts.draw_is_dead(view):
        text = _("{cards} is weaker than it looks, since cards that you need are out: {dead}.")
    elif highest == PLAYABLE:
        text = _("{cards} is a marginal start, since a nine is behind any three good cards.")
    elif highest <= _PREMIUM:
        text = _("{cards} is one of the best starts.")
    elif highest < GOOD or second <= _SMOOTH:
        text = _("{cards} is a sound start of three good cards.")
    else:
        text = _("{cards} is three good cards, but rough ones.")
    return text.format(cards=ranks_label(ranks), dead=_ranks_listed(facts.dead_outs(view)))


def _doors(advice: Advice) -> str:
    view = advice.view
    entered = [read for read in advice.reads if entry(view, read.seat)]
    if entered:
        return _entrant(view, main_rival(advice) if wagers(view) else min(entered, key=_door))
    doors = sorted(door(view, seat) for seat in view.opponents)
    low = [rank for rank in doors if rank <= GOOD]
    if not low:
        text = ngettext(
            "Only a high door card is left against you: {doors}.",
            "Only high door cards are left against you: {doors}.",
            len(doors),
        )
        return text.format(doors=_ranks_listed(doors))
    text = ngettext(
        "You have {count} low door card still to get past: {doors}.",
        "You have {count} low door cards still to get past: {doors}.",
        len(low),
    )
    if len(low) == 1 and any(
        door(view, seat) <= GOOD and facts.brought_it_in(view, seat) for seat in view.opponents
    ):
        text = _("Even the bring-in shows a low door card: {doors}.")
    return text.format(count=len(low), doors=_ranks_listed(low))


def _door(read: OpponentRead) -> int:
    return read.board[0]


def _entrant(view: SeatView, read: OpponentRead) -> str:
    last = next(acted for acted in reversed(view.actions) if acted.seat == read.seat)
    if last.move is Move.COMPLETE and may_be_stealing(view, read.seat) and read.good_down < 0.6:
        text = _(
            "Seat {number} may be stealing with {card}, and has two good cards down only about "
            "{chance} of the time."
        )
    elif last.move is Move.RAISE:
        text = _(
            "Seat {number} has raised with {card} up, and has two good cards down about "
            "{chance} of the time."
        )
    elif last.move.is_wager:
        text = _(
            "Seat {number} has completed with {card} up, and has two good cards down about "
            "{chance} of the time."
        )
    else:
        text = _(
            "Seat {number} has only called with {card} up, and has two good cards down about "
            "{chance} of the time."
        )
    card = card_label(view.seats[read.seat].board[0])
    return text.format(number=read.seat + 1, card=card, chance=chance_label(read.good_down))


def _own_hand(view: SeatView) -> str:
    low, useful = facts.my_low(view), facts.useful_ranks(view)
    if view.street is Street.SEVENTH:
        return _("You finish with {low}.").format(low=low_label(low))
    if view.street is Street.FOURTH:
        return _four_cards(view, useful)
    if facts.is_made(low, PLAYABLE):
        count = facts.outs(view, low.ranks[0] - 1)
        if not count or low.ranks[0] < GOOD:
            return _("You have made {low}.").format(low=low_label(low))
        text = ngettext(
            "You have made {low}, and {count} live card improves it.",
            "You have made {low}, and {count} live cards improve it.",
            count,
        )
        return text.format(low=low_label(low), count=count)
    if len(useful) == LOW_SIZE - 1:
        return _draw(view, useful)
    if facts.is_made(low, TEN + 1):
        return _("You have only {low}, and no one card makes it good.").format(low=low_label(low))
    if len(useful) + Street.SEVENTH - view.street >= LOW_SIZE:
        text = _("With two bad cards you have only {draw}, and need two good ones running.")
        return text.format(draw=ranks_label(useful))
    return _("You have {low}, and can no longer make even a nine.").format(low=low_label(low))


def _four_cards(view: SeatView, useful: list[int]) -> str:
    *before, caught = known(view.me.cards)
    if not facts.bad_cards(view):
        text = _("You have four cards to a low, {draw}.")
        if facts.draw_is_dead(view):
            text = _("You have four cards to a low, {draw}, but cards you need are out: {dead}.")
    elif facts.bad_cards(view) > 1:
        text = _("Your {cards} holds too few good cards to make a low often.")
    elif caught.rank == before[-1].rank:
        text = _("{card} pairs your board, which leaves you {draw}.")
    elif caught.rank in [card.rank for card in before]:
        text = _("{card} pairs you, though nobody can see it, and leaves you {draw}.")
    elif caught.rank > PLAYABLE:
        text = _("You caught bad with {card}, which leaves you {draw}.")
    else:
        text = _("{card} helps, but you still have only three cards to a low, {draw}.")
    return text.format(
        card=card_label(caught),
        cards=ranks_label(sorted(my_ranks(view), reverse=True)),
        draw=ranks_label(useful),
        dead=_ranks_listed(facts.dead_outs(view)),
    )


def _draw(view: SeatView, useful: list[int]) -> str:
    target = max(useful[0], GOOD)
    count = facts.outs(view, target)
    if target == GOOD:
        text = ngettext(
            "You are drawing to {draw}, with {count} live card for an eight or better.",
            "You are drawing to {draw}, with {count} live cards for an eight or better.",
            count,
        )
    else:
        text = ngettext(
            "You are drawing to {draw}, with {count} live card, but only for a nine.",
            "You are drawing to {draw}, with {count} live cards, but only for a nine.",
            count,
        )
    if facts.draw_is_dead(view):
        text = _("You are drawing to {draw}, but cards you need are out: {dead}.")
    dead = _ranks_listed(facts.dead_outs(view))
    return text.format(draw=ranks_label(useful), count=count, dead=dead)


def _rival(advice: Advice) -> str:
    view, read = advice.view, main_rival(advice)
    drawing, lead = view.street is not Street.SEVENTH, _lead(advice)
    if advice.locked:
        read = min(advice.reads, key=lambda each: each.best)
        if view.street is Street.SEVENTH:
            text = _("Seat {number} shows {board} and has {best} at best, so you cannot lose.")
        else:
            text = _(
                "Seat {number} shows {board} and has {best} at best, so for now you are ahead "
                "for certain."
            )
    elif drawing and lead >= -_THIN and read.ahead > _LIKELY:
        text = _(
            "Seat {number} shows {board} and is probably lower for now, but your draw makes up "
            "for it."
        )
    elif drawing and lead < -_THIN and prod(1 - each.ahead for each in advice.reads) > _LIKELY:
        text = _(
            "Seat {number} shows {board} and is seldom lower yet, but the cards to come are "
            "against you."
        )
    elif facts.my_low(view) <= read.best:
        text = _("Seat {number} shows {board}, and has no better than {best}.")
    elif view.street is Street.SEVENTH:
        text = _("Seat {number} shows {board}, and has you beaten about {chance} of the time.")
    elif read.board[-1] in read.board[:-1]:
        text = _("Seat {number} has paired on board, and is ahead about {chance} of the time.")
    elif facts.caught_bad(read.board):
        text = _("Seat {number} caught bad with {card}, and is ahead about {chance} of the time.")
    elif max(read.board) <= GOOD and len(set(read.board)) == len(read.board):
        text = _("Seat {number} shows a strong {board}, and is ahead about {chance} of the time.")
    else:
        text = _("Seat {number} shows {board}, and is ahead about {chance} of the time.")
    return text.format(
        number=read.seat + 1,
        board=low_label(low_of_ranks(read.board)),
        best=low_label(read.best),
        card=card_label(view.seats[read.seat].board[-1]),
        chance=chance_label(read.ahead),
    )


def _lead(advice: Advice) -> float:
    """The equity over a fair share."""
    return advice.assessment.equity - 1 / (1 + len(advice.reads))


def _conclusion(advice: Advice) -> str:
    view, lead = advice.view, _lead(advice)
    move = plays_open(view)[advice.best].move
    if advice.best is Intent.WAGER:
        return _why_wager(advice, lead)
    if move is Move.BRING_IN:
        return _("Post the least that you must, and see who comes in.")
    if move is Move.CHECK:
        return _why_check(view, lead)
    first_in = view.street is Street.THIRD and not wagers(view)
    if advice.best is Intent.FOLD and first_in:
        return _("That is too little to come in with, or to steal with.")
    return _why_fold(advice) if advice.best is Intent.FOLD else _why_call(advice, lead)


def _why_wager(advice: Advice, lead: float) -> str:
    view = advice.view
    if is_steal(view):
        return _("Your door card looks the best, so a completion often takes the antes at once.")
    if view.street is Street.THIRD and not wagers(view):
        if lead < 0 or facts.bad_cards(view):
            return _("A completion can win the antes, and lets nobody in cheaply.")
        return _("Complete, so that worse hands must pay or give up the antes.")
    if abs(lead) <= _THIN and view.street is not Street.SEVENTH:
        return _("Your chances are about average, and betting may win the pot at once.")
    if lead < 0:
        all_in = any(view.seats[seat].all_in for seat in view.opponents)
        if all_in and main_rival(advice).ahead < 0.5:
            return _("The all-in player cannot win a side pot, and for that you are ahead.")
        if all_in or len(advice.reads) > 1:
            return _("You are not the favourite, but a bet can drive a better hand out.")
        if view.street is Street.SEVENTH:
            return _("You will not often win a showdown, so this is a bluff on your board.")
        return _("You are not the favourite, but a bet may win the pot now, with cards to come.")
    if wagers(view):
        return _("You have the best of it even against a bet, so raise for value.")
    if view.street is Street.SEVENTH:
        return _("Bet for value: a worse hand may well pay you off.")
    return _("You have the best of it, so bet, and give no free card.")


def _why_check(view: SeatView, lead: float) -> str:
    if lead >= _STRONG:
        return _("Few worse hands would call a bet, and a check may invite one.")
    if lead >= 0:
        return _("Your edge is too thin for a bet that mostly better hands would call.")
    if view.street is Street.SEVENTH:
        return _("Better hands will not fold often enough for a bet to pay.")
    return _("You are not the favourite, so keep the pot small, and take a free card if you can.")


def _why_fold(advice: Advice) -> str:
    assessment = advice.assessment
    if assessment.equity < assessment.price:
        return _("You do not win often enough to pay even this bet.")
    if assessment.needed <= assessment.price or advice.view.street is Street.SEVENTH:
        if advice.solved:
            return _("A call would about break even, and your better hands call often enough.")
        if len(advice.reads) == 1:
            return _("The price would do against a player who bluffs enough, but most do not.")
        return _("The price alone would do, but others may still call or raise behind you.")
    return _("This bet alone is cheap enough, but not with the bets still to come.")


def _why_call(advice: Advice, lead: float) -> str:
    view, assessment = advice.view, advice.assessment
    if view.street is Street.THIRD and not wagers(view):
        if Intent.WAGER in advice.close:
            return _("It is worth the price of the bring-in, and a completion does about as well.")
        return _("It is worth the price of the bring-in, but not a completion.")
    if assessment.equity < assessment.price and len(advice.reads) > 1:
        return _("The others must fold or add to the pot, so the price is better than it looks.")
    if assessment.equity < assessment.price - _THIN and view.street is not Street.SEVENTH:
        return _("The price alone is a little high, but later bets can make up for it.")
    if assessment.equity < assessment.needed + _THIN:
        return _("The price is about what the hand is worth, so a call is a thin one.")
    if lead < 0:
        return _("You are not the favourite, but the pot is large enough to call.")
    if Intent.WAGER not in plays_open(view):
        return _("That is well worth the price, and you cannot raise.")
    return _("That is well worth a call, but a raise would mostly be paid by better hands.")
