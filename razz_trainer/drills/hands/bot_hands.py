"""The hands of `deal-a-hand`, which bots play to a showdown."""

from enum import Enum, auto
from functools import partial
from random import Random

from razz_trainer.drills.hands.hard_calls import has_tied_doors, is_close, will_have_misleading_pair
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import best_low
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.decks import Hands, cards_to_come, shuffled_until
from razz_trainer.staging.policies import by_bots
from razz_trainer.staging.tables import deep_table, some_stakes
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
    """A hand that is likely to hold the feature. Two deep stacks never fold."""
    seats = rng.choice(_SEATS[level])
    deck = shuffled_until(partial(_fits, wanted), seats, Street.SEVENTH, rng)
    stakes = some_stakes(rng, either=level == 3)
    stage = deep_table(rng, house, stakes, seats, deck)
    all_in = wanted is Feature.ALL_IN or (level == 3 and rng.random() < 0.3)
    best = _best_first(cards_to_come(deck, seats, Street.SEVENTH))[: 2 + all_in]
    staying = rng.sample(best, len(best))
    if all_in:
        chip = stakes.ante if stakes.decimals else 1
        stage.shorten(staying[-1], stakes.small_bet + rng.randrange(chip, 2 * stakes.big_bet, chip))
    bots = [BOTS["beginner"]] * seats
    if all_in or wanted is Feature.RAISES or rng.random() < 0.5:
        bots[staying[0]] = BOTS["maniac"]
    return stage.play_out(by_bots(bots, staying))


def _fits(wanted: Feature | None, hands: Hands) -> bool:
    if wanted is Feature.TIED_DOORS:
        return has_tied_doors(hands)
    if wanted is Feature.PAIRED_BOARD:
        return will_have_misleading_pair(hands, Street.SIXTH, _best_first(hands)[:2])
    return wanted is not Feature.CLOSE_LOWS or is_close(hands)


def _best_first(hands: Hands) -> list[int]:
    return sorted(range(len(hands)), key=lambda seat: best_low(hands[seat]))
