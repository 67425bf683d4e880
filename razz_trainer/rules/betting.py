"""One round of betting (rules 9 and 12 to 19)."""

from dataclasses import dataclass

from razz_trainer.rules.events import Acted, Move, Note, Returned
from razz_trainer.rules.hand import Hand, Phase, Round
from razz_trainer.rules.opening import Opening, openings
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import BringIn, CheckOrCall, Fold, Play, WagerTo


@dataclass(frozen=True, slots=True)
class Choice:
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
    return hand._replace(phase=Phase.BETTING, round=betting, events=(*hand.events, opening))


def options(hand: Hand) -> Options:
    """The one legality check for betting: `play` allows exactly this."""
    betting = hand.round
    if betting is None or hand.phase is not Phase.BETTING:
        raise IllegalStep(Refusal(Why.ROUND_OVER))
    number = betting.to_act
    seat = hand.seats[number]
    fold: Choice | Refusal = Choice(Move.FOLD, Fold(number), total=seat.bet)
    if betting.bring_in_due:
        stay = _paying(hand, Move.BRING_IN, BringIn(number), hand.stakes.bring_in)
        if not betting.may_pass:
            fold = Refusal(Why.MUST_BRING_IN, number)
    else:
        due = _call_total(hand, betting, number)
        move = Move.CALL if due > seat.bet else Move.CHECK
        stay = _paying(hand, move, CheckOrCall(number), max(due, seat.bet))
    refusal = _why_no_wager(hand, betting, stay)
    target = betting.full + hand.stakes.bet(hand.street)
    return Options(number, fold, stay, refusal or _wager(hand, betting, target))


def _paying(hand: Hand, move: Move, step: Play, total: int) -> Choice:
    seat = hand.seats[step.seat]
    paid = min(total - seat.bet, seat.stack)
    return Choice(move, step, paid, seat.bet + paid, all_in=paid == seat.stack)


def _most_matched(hand: Hand, number: int) -> int:
    """The largest bet on this street that some opponent could match."""
    return max(
        seat.bet + seat.stack
        for other, seat in enumerate(hand.seats)
        if other != number and not seat.folded
    )


def _call_total(hand: Hand, betting: Round, number: int) -> int:
    """The level, which only after a short bring-in can be more than anyone has bet (rule 19)."""
    return min(betting.level, _most_matched(hand, number))


def _why_no_wager(hand: Hand, betting: Round, stay: Choice) -> Refusal | None:
    number = betting.to_act
    if stay.all_in:
        return Refusal(Why.NOT_ENOUGH_CHIPS, number, stay.total)
    if betting.cap is not None and betting.wagers >= betting.cap:
        return Refusal(Why.CAPPED, number, betting.cap)
    if _most_matched(hand, number) <= betting.level:
        return Refusal(Why.NOBODY_CAN_CALL, number)
    if number in betting.acted:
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
    choice = _choice_for(hand, betting, step)
    after, notes = _round_after(hand, betting, choice)
    seat = hand.seats[step.seat]
    hand = hand.with_seat(
        step.seat,
        seat._replace(
            stack=seat.stack - choice.paid,
            put_in=seat.put_in + choice.paid,
            bet=choice.total,
            folded=choice.move is Move.FOLD,
        ),
    )
    acted = Acted(
        hand.street, step.seat, choice.move, choice.paid, choice.total, choice.all_in, notes
    )
    to_act = _next_to_act(hand, after)
    return hand._replace(
        round=after._replace(to_act=step.seat if to_act is None else to_act, openings=()),
        phase=Phase.DEALING if to_act is None else Phase.BETTING,
        events=(*hand.events, acted),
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
    allowed = options(hand)
    found: Choice | Refusal
    match step:
        case Fold():
            found = allowed.fold
        case BringIn() if not betting.bring_in_due:
            found = Refusal(Why.NO_BRING_IN_DUE)
        case CheckOrCall() if betting.bring_in_due:
            why = Why.CANNOT_CHECK_BRING_IN if betting.may_pass else Why.MUST_BRING_IN
            found = Refusal(why, step.seat)
        case BringIn() | CheckOrCall():
            found = allowed.stay
        case WagerTo(amount=amount):
            found = _sized_wager(hand, betting, allowed, amount)
    if isinstance(found, Refusal):
        raise IllegalStep(found)
    return found


def _sized_wager(hand: Hand, betting: Round, allowed: Options, amount: int) -> Choice | Refusal:
    wager, stay = allowed.wager, allowed.stay
    if isinstance(wager, Refusal):
        # Last chips that do not cover the bring-in are the bring-in, however they are written.
        return stay if betting.bring_in_due and amount == stay.total else wager
    if amount == wager.total:
        return wager
    bet = hand.stakes.bet(hand.street)
    targets = [betting.full + bet]
    if hand.house.lenient and betting.last_wagerer is not None:
        # After a short all-in, some houses add a bet to it and some to the last whole wager.
        targets += [base + bet for base in (betting.level, betting.whole)]
    for target in targets:
        sized = _wager(hand, betting, target)
        if target > betting.level and amount == sized.total:
            return sized
        if betting.level < amount == _most_matched(hand, allowed.seat) < sized.total:
            return _wager(hand, betting, amount)  # cut to what could be matched (rule 16)
    return Refusal(_size_rule(hand, betting, wager), allowed.seat, wager.total)


def _size_rule(hand: Hand, betting: Round, wager: Choice) -> Why:
    if wager.all_in:
        return Why.NOT_ENOUGH_CHIPS
    if betting.level > betting.full:
        after_all_in = betting.last_wagerer is not None
        return Why.WRONG_SIZE_AFTER_SHORT if after_all_in else Why.WRONG_COMPLETION
    return Why.WRONG_SIZE if betting.full == betting.whole else Why.WRONG_SIZE_AFTER_HALF


def _round_after(hand: Hand, betting: Round, choice: Choice) -> tuple[Round, tuple[Note, ...]]:
    number, total = betting.to_act, choice.total
    betting = betting._replace(acted=betting.acted | {number})
    if choice.move is Move.FOLD and betting.bring_in_due:
        return betting, (Note.PASSES_BRING_IN,)
    if choice.move is Move.BRING_IN:
        in_full = hand.house.short_bring_in_called_in_full
        level = hand.stakes.bring_in if in_full else total
        notes = (Note.SHORT_BRING_IN,) if total < level else ()
        return betting._replace(bring_in_due=False, level=level), notes
    if not choice.move.is_wager:
        return betting, ()

    betting = betting._replace(bring_in_due=False, level=total, last_wagerer=number)
    bet = hand.stakes.bet(hand.street)
    short = choice.all_in and total < betting.full + bet
    if short and 2 * (total - betting.full) < bet:
        return betting, (Note.UNDER_HALF,)
    betting = betting._replace(
        full=total,
        whole=betting.whole if short else total,
        wagers=betting.wagers + 1,
        acted=frozenset({number}),
    )
    counted = (Note.COUNTS_AS_FULL,) if short else ()
    return betting, counted + ((Note.CAPPED,) if betting.wagers == betting.cap else ())


def _next_to_act(hand: Hand, betting: Round) -> int | None:
    """Rule 15."""
    if len(hand.live) == 1:
        return None
    with_chips = hand.with_chips
    for number in sorted(with_chips, key=lambda seat: seat <= betting.to_act):
        unheard = number not in betting.acted and len(with_chips) > 1
        if unheard or hand.seats[number].bet < _call_total(hand, betting, number):
            return number
    return None


def collect_bets(hand: Hand) -> Hand:
    """Give back what nobody matched (rule 16), and move the rest to the pot."""
    put_in = [seat.put_in for seat in hand.seats]
    *_, second, most = sorted(put_in)
    if excess := most - second:
        number = put_in.index(most)
        seat = hand.seats[number]
        hand = hand.with_seat(number, seat._replace(stack=seat.stack + excess, put_in=second))
        hand = hand.noting(Returned(number, excess))
    return hand._replace(seats=tuple(s._replace(bet=0) if s.bet else s for s in hand.seats))
