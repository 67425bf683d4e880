"""Hands that bots play to a showdown, and the calls that their dealer has to make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from razz_trainer.drills.betting.first_actor import FirstActorDrill
from razz_trainer.drills.core.beats import Beat
from razz_trainer.drills.core.decks import cards_to_come, deep_stacks, is_close, position_to_come
from razz_trainer.drills.core.question import Position
from razz_trainer.drills.core.tables import position_of
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, best_low
from razz_trainer.rules.opening import rule_bring_in
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Fold, Play
from razz_trainer.staging.search import MOST_SHUFFLES, NoQuestion
from razz_trainer.staging.story import CENT_STAKES, WHOLE_STAKES
from razz_trainer.strategy.bots.roster import BOTS

_SEATS = {1: range(3, 5), 2: range(4, 7), 3: range(4, 7)}


class Duty(Enum):
    BRING_IN = "bring-in"
    FIRST_ACTOR = "first-actor"
    POT = "pot"
    WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Call:
    duty: Duty
    beat: int  # it is made after this one
    pot: int = 0  # which one is awarded


def bot_hand(level: int, trap: str, house: House, rng: Random) -> Hand:
    """It is likely to hold the trap. Two deep stacks never fold, so it has a showdown."""
    seats = rng.choice(_SEATS[level])
    deck, by_low = _deck_for(trap, seats, rng)
    stakes = rng.choice(WHOLE_STAKES + (CENT_STAKES if level == 3 else ()))
    stacks = deep_stacks(rng, stakes, seats)
    all_in = trap == "all-in" or (level == 3 and rng.random() < 0.3)
    staying = rng.sample(by_low[: 2 + all_in], 2 + all_in)
    for short in staying[2:]:
        chip = stakes.ante if stakes.decimals else 1
        stacks[short] = (
            stakes.ante + stakes.small_bet + rng.randrange(chip, 2 * stakes.big_bet, chip)
        )
    bots = ["beginner"] * seats
    if all_in or trap == "raised-pot" or rng.random() < 0.5:
        bots[staying[0]] = "maniac"

    def decide(hand: Hand) -> Play:
        assert hand.to_act is not None
        view = view_of(hand, hand.to_act)
        play = BOTS[bots[view.seat]](view, rng)
        return (
            BOTS["caller"](view, rng) if isinstance(play, Fold) and view.seat in staying else play
        )

    return play_out(start(stakes, stacks, house), deck, decide)


def _deck_for(trap: str, seats: int, rng: Random) -> tuple[list[Card], list[int]]:
    """With its seats, from the best final low to the worst."""
    for _ in range(MOST_SHUFFLES):
        deck = shuffled(rng)
        hands = cards_to_come(deck, seats, Street.SEVENTH)
        by_low = sorted(range(seats), key=lambda seat: best_low(hands[seat]))
        if trap == "tie":
            fits = bool(rule_bring_in({n: cards[2] for n, cards in enumerate(hands)}, by_low).tied)
        elif trap == "pair":
            sixth = position_to_come(deck, seats, Street.SIXTH, by_low[:2])
            fits = "pair" in FirstActorDrill().traps_in(sixth)
        else:
            fits = trap != "close" or is_close(hands)
        if fits:
            return deck, by_low
    raise NoQuestion


def calls_in(beats: Sequence[Beat]) -> list[Call]:
    """The pot is called after third street, and after the later street that added the most."""
    ends = [
        n for n, beat in enumerate(beats) if beat.acted and beat.after.phase is not Phase.BETTING
    ]
    richest = max(ends[1:], key=lambda n: _bets(beats[n]))
    counted = {ends[0], richest} if _bets(beats[richest]) else {ends[0]}

    def calls() -> Iterator[Call]:
        for number, beat in enumerate(beats):
            if beat.is_deal:
                yield Call(Duty.FIRST_ACTOR if number else Duty.BRING_IN, number)
            elif number in counted:
                yield Call(Duty.POT, number)
            for award in reversed(beat.after.awards):
                yield Call(Duty.WINNER, number, award.number)

    return list(calls())


def _bets(beat: Beat) -> int:
    return sum(seat.bet for seat in beat.table.seats)


def answer_to(call: Call, beat: Beat) -> tuple[int, ...]:
    hand = beat.after
    if call.duty is Duty.WINNER:
        return hand.awards[call.pot].winners
    if call.duty is Duty.POT:
        return (hand.pot,)
    assert hand.to_act is not None
    return (hand.to_act,)


def traps_of(call: Call, beat: Beat) -> set[str]:
    hand = beat.after
    if call.duty is Duty.WINNER:
        eligible = hand.awards[call.pot].pot.eligible
        found = {
            "close": is_close([known(hand.cards_of(seat)) for seat in eligible]),
            "all-in": len(hand.awards) > 1,
        }
    elif call.duty is Duty.POT:
        actions = [acted for acted in hand.actions if acted.street is beat.before.street]
        found = {
            "raised-pot": sum(acted.move.is_wager for acted in actions) > 1,
            "all-in": any(acted.all_in for acted in actions),
        }
    else:
        assert hand.round
        ruling = hand.round.openings[0]
        found = {
            "tie": bool(ruling.tied),
            "pair": has_misleading_pair(hand),
            "all-in": ruling.holder != ruling.seat,
        }
    return {trap for trap, present in found.items() if present}


def has_misleading_pair(hand: Hand) -> bool:
    boards = (best_low(known(hand.seats[seat].board)) for seat in hand.live)
    paired = any(board.kind is not Kind.NO_PAIR for board in boards)
    return paired and "pair" in FirstActorDrill().traps_in(position_of(hand))


def among(position: Position, seats: Sequence[int]) -> Position:
    """As if all others had folded."""
    players = enumerate(position.players)
    return replace(position, players=tuple(replace(p, folded=n not in seats) for n, p in players))
