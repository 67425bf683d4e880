"""What odds does the pot offer you?"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import action_log, position_of, story_scene
from razz_trainer.drills.core.wrong_options import shuffled_options
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.staging.story import Story, hand_after, play_along, story_of, whimsical
from razz_trainer.strategy.table_facts import pot_to_win
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.drills import pot_odds as words

_COMMON = ("callers", "already-in", "two-bets")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "short-stack")}
_TEMPTS = {
    "own-call-counted": PLAIN,
    "bets-forgotten": PLAIN,
    "own-chips-left-out": PLAIN,
    "wrong-limit": PLAIN,
    "future-calls": "two-bets",
    "callers-forgotten": "callers",
    "whole-bet-as-price": "already-in",
    "one-bet-as-price": "two-bets",
    "unmatched-counted": "short-stack",
}
# Every amount is a multiple of a tenth of the big bet, so most odds are exact to one decimal.
_STAKES = (Stakes(1, 2, 5, 10), Stakes(2, 4, 10, 20), Stakes(10, 20, 50, 100))
_STACK_IN_BIG_BETS = range(40, 61)
_LARGEST_ODDS = 20

# What a call can win, and what it costs.
Odds = tuple[int, int]


class PotOddsDrill(DraftedSkill):
    key = "pot-odds"
    group = Group.READING
    lesson = "giving-up"
    emblem = "5s Ah"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        calls = [hand for hand in _calls_of_a_hand(trap, house, rng) if _suits(hand, level, trap)]
        if not calls:
            raise OutOfCards
        # Most calls are on third street, where the odds matter least.
        [hand] = rng.choices(calls, [(call.street - 2) ** 2 for call in calls])
        if trap == "short-stack":
            hand = _cut_short(hand)
        right = _ratio(_odds(hand))
        if not _is_readable(right):
            raise OutOfCards
        lures = [(found, _ratio(odds)) for found, odds in _misreadings(hand).items()]
        rng.shuffle(lures)
        lures.sort(key=lambda lure: _TEMPTS[lure[0]] != trap)
        offered, place = shuffled_options(
            int(10 * right), ((found, int(10 * r)) for found, r in lures if _is_readable(r)), rng
        )
        you, facts = hand.to_act, {"tenths": offered}
        return Draft(position_of(hand, you), _traps_in(hand), (place,), you, story_of(hand), facts)

    def ask(self, question: Question) -> Ask:
        hand, you = question.hand, question.seat
        return Ask(
            words.prompt(),
            Form.CHOICE,
            # The line under the pot would add in the bets.
            replace(story_scene(hand, you), pot_parts=()),
            stakes_label(hand.stakes),
            action_log(hand, you, since=hand.street),
            tuple(Option(words.odds_label(n / 10)) for _, n in question.facts["tenths"]),
            hint=words.hint(),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, mistake = question.hand, None
        (prize, price), decimals = _odds(hand), hand.stakes.decimals
        misconception, _ = question.facts["tenths"][picked[0]]
        if misconception:
            misread = _misreadings(hand)[misconception]
            text = words.mistake(misconception, misread, (prize, price), decimals)
            mistake = Mistake(misconception, *text)
        bets = sum(seat.bet for seat in hand.seats)
        return Explanation(
            headline=words.headline(prize, price, decimals),
            rule=words.rule(prize, price),
            mistake=mistake,
            sums=words.sums(hand.pot - bets, bets, prize, price, decimals),
        )


def _calls_of_a_hand(trap: str, house: House, rng: Random) -> list[Hand]:
    """The moments at which a player faces a full bet or a raise."""
    stakes = rng.choice(_STAKES)
    stacks = [stakes.big_bet * rng.choice(_STACK_IN_BIG_BETS) for _ in range(rng.randint(3, 6))]
    hand, calls = start(stakes, stacks, house), []
    decide = whimsical(rng, folds=0.25, wagers=0.35 if trap else 0.25)
    for moment in play_along(hand, shuffled(rng), decide):
        wagers = moment.round.wagers if moment.round and moment.to_act is not None else 0
        if wagers > 3:
            break  # a longer war could empty a stack
        if wagers and options(moment).stay.move is Move.CALL:
            calls.append(moment)
    return calls


def _suits(hand: Hand, level: int, trap: str) -> bool:
    found = _traps_in(hand)
    if trap == "short-stack":
        return hand.street >= Street.FIFTH
    if level == 1:
        return not found and _ratio(_odds(hand)).denominator <= 2
    return trap in found if trap else not found


def _cut_short(hand: Hand) -> Hand:
    """The same play, but the player to act has only half a bet left."""
    you, stacks = options(hand).seat, list(hand.starting_stacks)
    stacks[you] = hand.seats[you].put_in + hand.stakes.bet(hand.street) // 2
    return hand_after(Story(hand.stakes, tuple(stacks), hand.steps), hand.house)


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
        "callers": sum(bets) > max(bets),
        "already-in": hand.seats[allowed.seat].bet > 0,
        "two-bets": allowed.stay.paid > hand.stakes.bet(hand.street),
        "short-stack": allowed.stay.total < max(bets),
    }
    return {trap for trap, present in found.items() if present}


def _misreadings(hand: Hand) -> dict[str, Odds]:
    """What each misconception takes the odds to be, where it applies."""
    (prize, price), traps = _odds(hand), _traps_in(hand)
    own, bets, stakes = hand.seats[options(hand).seat], _other_bets(hand), hand.stakes
    collected, bet = hand.pot - sum(bets) - own.bet, stakes.bet(hand.street)
    misread = {
        "own-call-counted": (prize + price, price),
        "bets-forgotten": (collected, price),
        "own-chips-left-out": (prize - own.put_in, price),
    }
    if "short-stack" in traps:
        return misread | {"unmatched-counted": (hand.pot, price)}
    waiting = (hand.seats[seat] for seat in hand.live if seat != hand.to_act)
    misread |= {
        "future-calls": (prize + sum(max(bets) - seat.bet for seat in waiting), price),
        "callers-forgotten": (collected + own.bet + max(bets), price),
        "whole-bet-as-price": (prize, max(bets)),
    }
    if "two-bets" in traps:
        misread["one-bet-as-price"] = prize, bet
    elif price == bet:
        misread["wrong-limit"] = prize, stakes.small_bet + stakes.big_bet - bet
    return misread
