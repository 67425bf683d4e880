"""One round of betting (rules 9 and 12 to 19)."""

from dataclasses import dataclass
from typing import NamedTuple

from razz_trainer.rules.events import Acted, Move, Note, Returned
from razz_trainer.rules.hand import Hand, Phase, Round, Seat
from razz_trainer.rules.opening import Opening, openings
from razz_trainer.rules.play.other_houses import other_sizes, reopens_somewhere
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import BringIn, CheckOrCall, Fold, Play, WagerTo


class Choice(NamedTuple):
    move: Move
    step: Play
    paid: int = 0
    total: int = 0  # the seat's bet on this street, afterwards
    all_in: bool = False


@dataclass(frozen=True, slots=True)
class Options:
    """What the player to act may do. What they may not do stands as its refusal."""

    seat: int
    fold: Choice | Refusal
    stay: Choice  # bring it in, check or call
    wager: Choice | Refusal  # open, complete, bet or raise

    @property
    def choices(self) -> list[Choice]:
        return [each for each in (self.fold, self.stay, self.wager) if isinstance(each, Choice)]


def open_round(hand: Hand) -> Hand:
    """Start the betting on a street that has been dealt. Two or more must have chips."""
    with_chips, house = hand.with_chips, hand.house
    boards = {seat: hand.seats[seat].board for seat in hand.live}
    possible = tuple(openings(hand.street, boards, with_chips, hand.community, house.lenient))
    cap = house.cap if house.cap_heads_up or len(with_chips) > 2 else None
    return _open_with(hand, possible[0], cap, possible)


def _open_with(
    hand: Hand, opening: Opening, cap: int | None, possible: tuple[Opening, ...]
) -> Hand:
    third = hand.street is Street.THIRD
    may_pass = third and opening.seat != opening.holder and hand.house.may_pass_bring_in
    betting = Round(opening.seat, cap, possible, bring_in_due=third, may_pass=may_pass)
    return hand.moved_on(phase=Phase.BETTING, betting=betting, events=(opening,))


def options(hand: Hand) -> Options:
    """What the player to act may do. `play` checks a step by the same three functions."""
    betting = hand.round
    if betting is None or hand.phase is not Phase.BETTING:
        raise IllegalStep(Refusal(Why.ROUND_OVER))
    number = betting.to_act
    stay = _stay(hand, betting, (BringIn if betting.bring_in_due else CheckOrCall)(number))
    return Options(number, _fold(hand, betting, Fold(number)), stay, _full_wager(hand, betting))


def _fold(hand: Hand, betting: Round, step: Fold) -> Choice | Refusal:
    if betting.bring_in_due and not betting.may_pass:
        return Refusal(Why.MUST_BRING_IN, step.seat)
    return Choice(Move.FOLD, step, 0, hand.seats[step.seat].bet)


def _stay(hand: Hand, betting: Round, step: Play) -> Choice:
    if betting.bring_in_due:
        return _paying(hand, Move.BRING_IN, step, hand.stakes.bring_in)
    due, bet = _call_total(hand, betting, step.seat), hand.seats[step.seat].bet
    return _paying(hand, Move.CALL, step, due) if due > bet else Choice(Move.CHECK, step, 0, bet)


def _full_wager(hand: Hand, betting: Round) -> Choice | Refusal:
    target = betting.full + hand.stakes.bet(hand.street)
    return _why_no_wager(hand, betting) or _wager(hand, betting, target)


def _paying(hand: Hand, move: Move, step: Play, total: int) -> Choice:
    seat = hand.seats[step.seat]
    if total - seat.bet < seat.stack:
        return Choice(move, step, total - seat.bet, total)
    return Choice(move, step, seat.stack, seat.bet + seat.stack, all_in=True)


def _most_matched(hand: Hand, number: int) -> int:
    """The largest bet on this street that some opponent could match."""
    return max([s.bet + s.stack for n, s in enumerate(hand.seats) if n != number and not s.folded])


def _call_total(hand: Hand, betting: Round, number: int) -> int:
    """The level, which only after a short bring-in can be more than anyone has bet (rule 19)."""
    if betting.level == 0 or betting.last_wagerer is not None:
        return betting.level
    return min(betting.level, _most_matched(hand, number))


def _why_no_wager(hand: Hand, betting: Round) -> Refusal | None:
    number = betting.to_act
    chips = hand.seats[number].bet + hand.seats[number].stack
    if chips <= (
        hand.stakes.bring_in if betting.bring_in_due else _call_total(hand, betting, number)
    ):
        return Refusal(Why.NOT_ENOUGH_CHIPS, number, chips)
    if betting.cap is not None and betting.wagers >= betting.cap:
        return Refusal(Why.CAPPED, number, betting.cap)
    if _most_matched(hand, number) <= betting.level:
        return Refusal(Why.NOBODY_CAN_CALL, number)
    if number in betting.acted and not (hand.house.lenient and reopens_somewhere(hand, betting)):
        return Refusal(Why.NOT_REOPENED, number)
    return None


def _wager(hand: Hand, betting: Round, target: int) -> Choice:
    number = betting.to_act
    seat = hand.seats[number]
    total = min(target, seat.bet + seat.stack)
    if betting.bring_in_due:
        move = Move.OPEN
    elif betting.level == 0:
        move = Move.BET
    elif betting.level > betting.full and total == betting.full + hand.stakes.bet(hand.street):
        move = Move.COMPLETE
    else:
        move = Move.RAISE
    return _paying(hand, move, WagerTo(number, total), total)


def play(hand: Hand, betting: Round, step: Play) -> Hand:
    """Take a player's action. If it ends the round, the hand has nobody to act."""
    if step.seat != betting.to_act:
        hand = _reopen_as_recorded(hand, betting, step.seat)
        assert hand.round
        betting = hand.round
    number = step.seat
    move, _, paid, total, all_in = choice = _choice_for(hand, betting, step)
    betting, notes = _round_after(hand, betting, choice)
    seat = hand.seats[number]
    if paid:
        seats = hand.seats_with(number, seat.paying(paid, total))
    elif move is Move.FOLD:
        seats = hand.seats_with(number, seat.folding())
    else:
        seats = hand.seats
    acted = betting.acted | {number}
    to_act = _next_to_act(seats, betting, acted)
    return hand.moved_on(
        seats,
        Phase.DEALING if to_act is None else None,
        betting.passed_to(number if to_act is None else to_act, acted),
        steps=(step,),
        events=(Acted(hand.street, number, move, paid, total, all_in, notes),),
    )


def _reopen_as_recorded(hand: Hand, betting: Round, seat: int) -> Hand:
    if not betting.openings:
        raise IllegalStep(Refusal(Why.OUT_OF_TURN, betting.to_act))
    ruling = betting.openings[0]
    for opening in betting.openings:
        if opening.seat == seat:
            withdrawn = tuple(event for event in hand.events if event is not ruling)
            return _open_with(hand._replace(events=withdrawn), opening, betting.cap, ())
    raise IllegalStep(Refusal(Why.WRONG_OPENER, ruling.seat, opening=ruling))


def _choice_for(hand: Hand, betting: Round, step: Play) -> Choice:
    found: Choice | Refusal
    if isinstance(step, WagerTo):
        found = _sized_wager(hand, betting, step.amount)
    elif isinstance(step, Fold):
        found = _fold(hand, betting, step)
    elif isinstance(step, BringIn) == betting.bring_in_due:
        return _stay(hand, betting, step)
    elif betting.bring_in_due:
        found = Refusal(
            Why.CANNOT_CHECK_BRING_IN if betting.may_pass else Why.MUST_BRING_IN, step.seat
        )
    else:
        found = Refusal(Why.NO_BRING_IN_DUE)
    if isinstance(found, Refusal):
        raise IllegalStep(found)
    return found


def _sized_wager(hand: Hand, betting: Round, amount: int) -> Choice | Refusal:
    number, wager = betting.to_act, _full_wager(hand, betting)
    if isinstance(wager, Refusal):
        # Last chips that do not cover the bring-in are the bring-in, however they are written.
        if betting.bring_in_due and (stay := _stay(hand, betting, BringIn(number))).total == amount:
            return stay
        return wager
    if amount == wager.total:
        return wager
    targets = [betting.full + hand.stakes.bet(hand.street)]
    if hand.house.lenient:
        targets += other_sizes(hand, betting, amount)
    for target in targets:
        sized = _wager(hand, betting, target)
        if target > betting.level and amount == sized.total:
            return sized
        if betting.level < amount == _most_matched(hand, number) < sized.total:
            return _wager(hand, betting, amount)  # cut to what could be matched (rule 16)
    return Refusal(_size_rule(hand, betting, wager), number, wager.total)


def _size_rule(hand: Hand, betting: Round, wager: Choice) -> Why:
    if wager.all_in:
        return Why.NOT_ENOUGH_CHIPS
    if betting.level > betting.full:
        after_all_in = betting.last_wagerer is not None
        return Why.WRONG_SIZE_AFTER_SHORT if after_all_in else Why.WRONG_COMPLETION
    return Why.WRONG_SIZE if betting.full == betting.whole else Why.WRONG_SIZE_AFTER_HALF


def _round_after(hand: Hand, betting: Round, choice: Choice) -> tuple[Round, tuple[Note, ...]]:
    number, total = betting.to_act, choice.total
    if betting.bring_in_due and choice.move is Move.FOLD:
        return betting, (Note.PASSES_BRING_IN,)
    if betting.bring_in_due and choice.move is Move.BRING_IN:
        in_full = hand.house.short_bring_in_called_in_full
        level = hand.stakes.bring_in if in_full else total
        notes = (Note.SHORT_BRING_IN,) if total < level else ()
        return betting._replace(bring_in_due=False, level=level), notes
    if not isinstance(choice.step, WagerTo):
        return betting, ()

    bet = hand.stakes.bet(hand.street)
    short = choice.all_in and total < betting.full + bet
    if short and 2 * (total - betting.full) < bet:
        betting = betting._replace(bring_in_due=False, level=total, last_wagerer=number)
        return betting, (Note.UNDER_HALF,)
    # A full wager opens the betting anew: nobody has acted on it.
    betting = Round(
        number,
        betting.cap,
        level=total,
        full=total,
        whole=betting.whole if short else total,
        wagers=betting.wagers + 1,
        last_wagerer=number,
    )
    counted = (Note.COUNTS_AS_FULL,) if short else ()
    return betting, counted + ((Note.CAPPED,) if betting.wagers == betting.cap else ())


def _next_to_act(seats: tuple[Seat, ...], betting: Round, acted: frozenset[int]) -> int | None:
    """The seat that is to act next, if the round goes on (rule 15)."""
    count = len(seats)
    for place in range(betting.to_act + 1, betting.to_act + count):
        seat = seats[number := place % count]
        if not seat.stack or seat.folded or (number in acted and seat.bet >= betting.level):
            continue
        # With nobody left who could put in more than it has, a seat has nothing to decide.
        for rival, other in enumerate(seats):
            if other.bet + other.stack > seat.bet and rival != number and not other.folded:
                return number
    return None


def collect_bets(hand: Hand) -> Hand:
    """Give back what nobody matched (rule 16), and move the rest to the pot."""
    if hand.street is not Street.THIRD and not (hand.round and hand.round.level):
        return hand
    at_stake = hand.at_stake
    *_, second, most = sorted(at_stake)
    if excess := most - second:
        seat = hand.seats[number := at_stake.index(most)]
        seat = seat._replace(stack=seat.stack + excess, put_in=seat.put_in - excess)
        hand = hand.with_seat(number, seat).noting(Returned(number, excess))
    return hand.moved_on(seats=tuple([s.paying(0, 0) if s.bet else s for s in hand.seats]))
