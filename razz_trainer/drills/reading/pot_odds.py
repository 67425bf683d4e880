"""What odds does the pot offer you?"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.core.words import labelled, priced
from razz_trainer.drills.core.wrong_options import shuffled_options
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import at_random
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import deep_table
from razz_trainer.strategy.table_facts import pot_to_win
from razz_trainer.text.amounts import amount_label, stakes_label
from razz_trainer.text.language import N_, _
from razz_trainer.text.numbers import number_label, percent_label


class OddsTrap(Trap):
    CALLERS = "callers", N_("Several bets on the table"), 2
    ALREADY_IN = "already-in", N_("Part of the bet is already in"), 2
    TWO_BETS = "two-bets", N_("More than one bet to call"), 2
    SHORT_STACK = "short-stack", N_("A call for less"), 3


class OddsSlip(Slip):
    OWN_CALL_COUNTED = "own-call-counted", N_("Counting your call as winnings")
    BETS_FORGOTTEN = "bets-forgotten", N_("Leaving the bets out of the pot")
    OWN_CHIPS_LEFT_OUT = "own-chips-left-out", N_("Taking your own chips out of the pot")
    WRONG_LIMIT = "wrong-limit", N_("Pricing a call at the wrong limit")
    FUTURE_CALLS = "future-calls", N_("Counting calls not yet made"), OddsTrap.TWO_BETS
    CALLERS_FORGOTTEN = "callers-forgotten", N_("Counting only the largest bet"), OddsTrap.CALLERS
    WHOLE_BET_AS_PRICE = (
        "whole-bet-as-price",
        N_("Paying again for chips already in"),
        OddsTrap.ALREADY_IN,
    )
    ONE_BET_AS_PRICE = "one-bet-as-price", N_("Pricing a raise as one bet"), OddsTrap.TWO_BETS
    UNMATCHED_COUNTED = (
        "unmatched-counted",
        N_("Counting chips that you cannot win"),
        OddsTrap.SHORT_STACK,
    )


# Every amount is a multiple of a tenth of the big bet, so most odds are exact to one decimal.
_STAKES = (Stakes(1, 2, 5, 10), Stakes(2, 4, 10, 20), Stakes(10, 20, 50, 100))
_STACK_IN_BIG_BETS = range(40, 61)
_LARGEST_ODDS = 20

# What a call can win, and what it costs.
Odds = tuple[int, int]


class PotOddsDrill(DraftedSkill):
    key = "pot-odds"
    name = N_("Pot odds")
    about = N_("Set what a call can win against what it costs.")
    levels = N_("One bet to call"), N_("Callers and raises"), N_("Traps and short stacks")
    group = Group.READING
    lesson = "giving-up"
    emblem = "$675 $1"
    named_traps = OddsTrap
    slips = OddsSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        calls = [hand for hand in _calls_of_a_hand(trap, house, rng) if _suits(hand, level, trap)]
        if not calls:
            raise FailedDraft
        # Most calls are on third street, where the odds matter least.
        [hand] = rng.choices(calls, [(call.street - 2) ** 2 for call in calls])
        if trap == OddsTrap.SHORT_STACK:
            hand = Stage(hand).shorten(options(hand).seat, hand.stakes.bet(hand.street) // 2)
        right = _ratio(_odds(hand))
        if not _is_readable(right):
            raise FailedDraft
        wrong = [(slip, _ratio(odds)) for slip, odds in _misreadings(hand).items()]
        rng.shuffle(wrong)
        wrong.sort(key=lambda option: option[0].trap != trap)
        offered, place = shuffled_options(
            int(10 * right), ((slip, int(10 * r)) for slip, r in wrong if _is_readable(r)), rng
        )
        return draft_of(hand, _traps_in(hand), place, you=hand.to_act, tenths=offered)

    def ask(self, question: Question) -> Ask:
        hand, you = question.hand, question.seat
        return Ask(
            _("What pot odds do you get on a call?"),
            Form.CHOICE,
            # The line under the pot would add in the bets.
            replace(staged_scene(hand, you), pot_parts=()),
            stakes_label(hand.stakes),
            action_log(hand, you, since=hand.street),
            tuple(Option(_odds_label(n / 10)) for _slip, n in question.facts["tenths"]),
            hint=_(
                "Count the chips as they lie, with no bets to come. Click an answer, or press "
                "its key."
            ),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, slip = question.hand, question.facts["tenths"][picked[0]][0]
        prize, price = _odds(hand)
        amounts = labelled(hand.stakes, price=price, prize=prize)
        headline = _("You pay {price} to win {prize}: {odds}.")
        rule = _("With no more betting, the call breaks even if you win about {share} of the time.")
        return Explanation(
            headline.format(odds=_odds_label(prize / price), **amounts),
            rule.format(share=percent_label(price / (prize + price))),
            mistake=_mistake(slip, hand) if slip else None,
            sums=_sums(hand),
        )


def _calls_of_a_hand(trap: str, house: House, rng: Random) -> list[Hand]:
    """The moments at which a player faces a full bet or a raise."""
    stakes, seats = rng.choice(_STAKES), rng.randint(3, 6)
    stage, calls = deep_table(rng, house, stakes, seats, big_bets=_STACK_IN_BIG_BETS), []
    for hand in stage.run(at_random(folds=0.25, wagers=0.35 if trap else 0.25)):
        wagers = hand.round.wagers if hand.round and hand.to_act is not None else 0
        if wagers > 3:
            break  # a longer war could empty a stack
        if wagers and options(hand).stay.move is Move.CALL:
            calls.append(hand)
    return calls


def _suits(hand: Hand, level: int, trap: str) -> bool:
    found = _traps_in(hand)
    if trap == OddsTrap.SHORT_STACK:
        return hand.street >= Street.FIFTH
    if level == 1:
        return not found and _ratio(_odds(hand)).denominator <= 2
    return trap in found if trap else not found


def _odds(hand: Hand) -> Odds:
    allowed = options(hand)
    return pot_to_win(view_of(hand, allowed.seat)) - allowed.stay.paid, allowed.stay.paid


def _ratio(odds: Odds) -> Fraction:
    return Fraction(*odds)


def _is_readable(ratio: Fraction) -> bool:
    return 0 < ratio <= _LARGEST_ODDS and (10 * ratio).denominator == 1


def _other_bets(hand: Hand) -> list[int]:
    return [seat.bet for number, seat in enumerate(hand.seats) if number != hand.to_act]


def _traps_in(hand: Hand) -> set[str]:
    allowed, bets = options(hand), _other_bets(hand)
    found = {
        OddsTrap.CALLERS: sum(bets) > max(bets),
        OddsTrap.ALREADY_IN: hand.seats[allowed.seat].bet > 0,
        OddsTrap.TWO_BETS: allowed.stay.paid > hand.stakes.bet(hand.street),
        OddsTrap.SHORT_STACK: allowed.stay.total < max(bets),
    }
    return present(found)


def _misreadings(hand: Hand) -> dict[OddsSlip, Odds]:
    """What each misconception takes the odds to be, where it applies."""
    (prize, price), traps = _odds(hand), _traps_in(hand)
    own, bets, stakes = hand.seats[options(hand).seat], _other_bets(hand), hand.stakes
    collected, bet = hand.pot - sum(bets) - own.bet, stakes.bet(hand.street)
    misread = {
        OddsSlip.OWN_CALL_COUNTED: (prize + price, price),
        OddsSlip.BETS_FORGOTTEN: (collected, price),
        OddsSlip.OWN_CHIPS_LEFT_OUT: (prize - own.put_in, price),
    }
    if OddsTrap.SHORT_STACK in traps:
        return misread | {OddsSlip.UNMATCHED_COUNTED: (hand.pot, price)}
    waiting = (hand.seats[seat] for seat in hand.live if seat != hand.to_act)
    misread |= {
        OddsSlip.FUTURE_CALLS: (prize + sum(max(bets) - seat.bet for seat in waiting), price),
        OddsSlip.CALLERS_FORGOTTEN: (collected + own.bet + max(bets), price),
        OddsSlip.WHOLE_BET_AS_PRICE: (prize, max(bets)),
    }
    if OddsTrap.TWO_BETS in traps:
        misread[OddsSlip.ONE_BET_AS_PRICE] = prize, bet
    elif price == bet:
        misread[OddsSlip.WRONG_LIMIT] = prize, stakes.small_bet + stakes.big_bet - bet
    return misread


def _odds_label(ratio: float) -> str:
    return _("{ratio} to 1").format(ratio=number_label(ratio, 0 if ratio == int(ratio) else 1))


def _sums(hand: Hand) -> Sums:
    def amount(chips: int) -> str:
        return amount_label(chips, hand.stakes.decimals)

    (prize, price), bets = _odds(hand), sum(seat.bet for seat in hand.seats)
    beyond = (_("More than you can match"), "−" + amount(hand.pot - prize))
    return (
        (_("In the middle"), amount(hand.pot - bets)),
        (_("In front of the seats"), "+" + amount(bets)),
        *([beyond] if hand.pot != prize else []),
        (f"{amount(prize)} ÷ {amount(price)}", _odds_label(prize / price)),
    )


def _mistake(slip: OddsSlip, hand: Hand) -> Mistake:
    (wrong_prize, wrong_price), (prize, price) = _misreadings(hand)[slip], _odds(hand)
    title = _("Why not {odds}?").format(odds=_odds_label(wrong_prize / wrong_price))
    text = {
        OddsSlip.OWN_CALL_COUNTED: _(
            "That adds your own {price} to the pot. The call is what you risk, not what you win."
        ),
        OddsSlip.BETS_FORGOTTEN: _(
            "That counts only the {wrong_prize} in the middle. The bets in front of the seats "
            "are part of the pot too."
        ),
        OddsSlip.OWN_CHIPS_LEFT_OUT: _(
            "That leaves out the {difference} that you have put in. Those chips are no longer "
            "yours: you win them like any others."
        ),
        OddsSlip.WRONG_LIMIT: _(
            "That prices the call at {wrong_price}, the other limit. On this street a bet is "
            "{price}."
        ),
        OddsSlip.FUTURE_CALLS: _(
            "That counts {difference} from players who have yet to call. They may fold, so it "
            "is not in the pot."
        ),
        OddsSlip.CALLERS_FORGOTTEN: _(
            "That counts the largest bet, but not the other {difference} in front of your "
            "opponents."
        ),
        OddsSlip.WHOLE_BET_AS_PRICE: _(
            "That prices the call at {wrong_price}. Part of it is already in front of you, so "
            "you pay only {price} more."
        ),
        OddsSlip.ONE_BET_AS_PRICE: _(
            "That prices the call at one bet, {wrong_price}. There has been a raise, and you "
            "must pay {price}."
        ),
        OddsSlip.UNMATCHED_COUNTED: _(
            "That counts all {wrong_prize}. You are all-in for {price}, and win from each "
            "opponent only as much as you put in."
        ),
    }[slip]
    reason = priced(
        text,
        hand.stakes,
        price=price,
        wrong_price=wrong_price,
        wrong_prize=wrong_prize,
        difference=abs(wrong_prize - prize),
    )
    return Mistake(slip, title, reason)
