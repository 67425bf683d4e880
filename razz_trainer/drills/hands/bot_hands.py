"""Hands that bots play to a showdown."""

from enum import Enum, auto
from random import Random

from razz_trainer.drills.betting.first_actor import FirstActorDrill, OpenerTrap
from razz_trainer.drills.core.decks import cards_to_come, deep_stacks, is_close, position_to_come
from razz_trainer.drills.core.tables import position_of
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.hand import Hand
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


class Feature(Enum):
    """What a hand can be made likely to hold."""

    TIED_DOORS = auto()
    PAIRED_BOARD = auto()
    RAISES = auto()
    CLOSE_LOWS = auto()
    ALL_IN = auto()


def bot_hand(level: int, wanted: Feature | None, house: House, rng: Random) -> Hand:
    """It is likely to hold the feature. Two deep stacks never fold, so it has a showdown."""
    seats = rng.choice(_SEATS[level])
    deck, by_low = _deck_for(wanted, seats, rng)
    stakes = rng.choice(WHOLE_STAKES + (CENT_STAKES if level == 3 else ()))
    stacks = deep_stacks(rng, stakes, seats)
    all_in = wanted is Feature.ALL_IN or (level == 3 and rng.random() < 0.3)
    staying = rng.sample(by_low[: 2 + all_in], 2 + all_in)
    for short in staying[2:]:
        chip = stakes.ante if stakes.decimals else 1
        stacks[short] = (
            stakes.ante + stakes.small_bet + rng.randrange(chip, 2 * stakes.big_bet, chip)
        )
    bots = ["beginner"] * seats
    if all_in or wanted is Feature.RAISES or rng.random() < 0.5:
        bots[staying[0]] = "maniac"

    def decide(hand: Hand) -> Play:
        assert hand.to_act is not None
        view = view_of(hand, hand.to_act)
        play = BOTS[bots[view.seat]](view, rng)
        return (
            BOTS["caller"](view, rng) if isinstance(play, Fold) and view.seat in staying else play
        )

    return play_out(start(stakes, stacks, house), deck, decide)


def _deck_for(wanted: Feature | None, seats: int, rng: Random) -> tuple[list[Card], list[int]]:
    """With its seats, from the best final low to the worst."""
    for _ in range(MOST_SHUFFLES):
        deck = shuffled(rng)
        hands = cards_to_come(deck, seats, Street.SEVENTH)
        by_low = sorted(range(seats), key=lambda seat: best_low(hands[seat]))
        if wanted is Feature.TIED_DOORS:
            fits = bool(rule_bring_in({n: cards[2] for n, cards in enumerate(hands)}, by_low).tied)
        elif wanted is Feature.PAIRED_BOARD:
            sixth = position_to_come(deck, seats, Street.SIXTH, by_low[:2])
            fits = OpenerTrap.PAIR in FirstActorDrill().traps_in(sixth)
        else:
            fits = wanted is not Feature.CLOSE_LOWS or is_close(hands)
        if fits:
            return deck, by_low
    raise NoQuestion


def has_misleading_pair(hand: Hand) -> bool:
    boards = (best_low(known(hand.seats[seat].board)) for seat in hand.live)
    paired = any(board.kind is not Kind.NO_PAIR for board in boards)
    return paired and OpenerTrap.PAIR in FirstActorDrill().traps_in(position_of(hand))
