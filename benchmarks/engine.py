"""Evaluations and whole hands a second, beside PokerKit on the same cards and actions."""

import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import pokerkit

from razz_trainer.rules import lows
from razz_trainer.rules.cards import DECK, write_cards
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import BringIn, CheckOrCall, Deal, Fold, Play, Show, WagerTo

EVALUATIONS = 2000
HANDS = 200
ROUNDS = 5
STACKS = (2000,) * 6

_AUTOMATIONS = (
    pokerkit.Automation.ANTE_POSTING,
    pokerkit.Automation.BET_COLLECTION,
    pokerkit.Automation.RUNOUT_COUNT_SELECTION,
    pokerkit.Automation.HAND_KILLING,
    pokerkit.Automation.CHIPS_PUSHING,
    pokerkit.Automation.CHIPS_PULLING,
)

Call = Callable[[pokerkit.State], object]


def _best_seconds(*jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns, so that a busy moment on the machine does not fall on one alone."""
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for number, job in enumerate(jobs):
            began = time.process_time()
            job()
            best[number] = min(best[number], time.process_time() - began)
    return best


def _evaluations(rng: Random) -> dict[str, float]:
    hands = [rng.sample(DECK, 7) for _ in range(EVALUATIONS)]
    theirs = [tuple(pokerkit.Card.parse(write_cards(tuple(cards)))) for cards in hands]

    def warm() -> object:
        return [lows.best_low(cards) for cards in hands]

    def cold() -> object:
        lows.forget_lows()
        return warm()

    kit, first, again = _best_seconds(
        lambda: [pokerkit.RegularLowHand.from_game(cards) for cards in theirs], cold, warm
    )
    return {
        "PokerKit evaluations a second": EVALUATIONS / kit,
        "our evaluations a second, cold": EVALUATIONS / first,
        "our evaluations a second, warm": EVALUATIONS / again,
        "ratio of evaluations, cold": kit / first,
        "ratio of evaluations, warm": kit / again,
    }


def _random_hand(rng: Random) -> Hand:
    def decide(hand: Hand) -> Play:
        allowed = options(hand)
        weights = [4 if choice is allowed.stay else 1 for choice in allowed.choices]
        return rng.choices(allowed.choices, weights)[0].step

    return play_out(start(STANDARD_STAKES, STACKS, ONLINE), shuffled(rng), decide)


def _calls(hand: Hand) -> list[Call]:
    """The hand as calls on PokerKit, made ready beforehand as our steps are."""
    state, calls = _kit_state(), []

    def add(call: Call) -> None:
        call(state)
        calls.append(call)

    kit = pokerkit.State
    for step in hand.steps:
        if state.can_burn_card("??"):
            add(partial(kit.burn_card, card=pokerkit.Card.UNKNOWN))
        match step:
            case Deal():
                cards = tuple(pokerkit.Card.parse(write_cards(step.cards)))
                add(partial(kit.deal_hole, cards=cards, player_index=step.seat))
            case BringIn():
                add(kit.post_bring_in)
            case Fold():
                add(kit.fold)
            case CheckOrCall():
                add(kit.check_or_call)
            case WagerTo():
                add(partial(kit.complete_bet_or_raise_to, amount=step.amount))
            case Show():
                add(partial(kit.show_or_muck_hole_cards, status_or_hole_cards=True))
    return calls


def _kit_state() -> pokerkit.State:
    stakes = STANDARD_STAKES
    limits = stakes.ante, stakes.bring_in, stakes.small_bet, stakes.big_bet
    return pokerkit.FixedLimitRazz.create_state(
        _AUTOMATIONS, True, *limits, STACKS, len(STACKS), mode=pokerkit.Mode.CASH_GAME
    )


def _play_ours(hands: Sequence[Hand]) -> None:
    for played in hands:
        hand = start(STANDARD_STAKES, STACKS, ONLINE)
        for step in played.steps:
            hand = apply(hand, step)


def _play_theirs(scripts: Sequence[list[Call]]) -> None:
    for calls in scripts:
        state = _kit_state()
        for call in calls:
            call(state)
        if state.status:
            raise SystemExit("PokerKit did not finish a hand.")


def _whole_hands(rng: Random) -> dict[str, float]:
    hands = [_random_hand(rng) for _ in range(HANDS)]
    scripts = [_calls(hand) for hand in hands]
    kit, ours = _best_seconds(partial(_play_theirs, scripts), partial(_play_ours, hands))
    return {
        "PokerKit hands a second": HANDS / kit,
        "our hands a second": HANDS / ours,
        "ratio of hands": kit / ours,
    }


def measure() -> dict[str, float]:
    rng = Random(1)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # PokerKit warns of each fold to no bet
        return _evaluations(rng) | _whole_hands(rng)


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:.2f}")
