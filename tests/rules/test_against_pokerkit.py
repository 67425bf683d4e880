"""With deep stacks, PokerKit plays the `online` rules. Both engines follow the same hands."""

from random import Random

import pokerkit
import pytest
from pokerkit import Automation

from razz_trainer.rules.cards import write_cards
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import BringIn, CheckOrCall, Deal, DealCommunity, Fold, Show, WagerTo
from tests.rules.random_hands import random_states

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")

HANDS_PER_TABLE = 100
STAKES = [(2, 3, 10, 20), (1, 2, 5, 10), (0, 1, 2, 4), (5, 5, 20, 50)]
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def our_turn(hand):
    allowed = options(hand)
    return {
        "seat": allowed.seat,
        "fold": isinstance(allowed.fold, Choice),
        "bring in": allowed.stay.move is Move.BRING_IN,
        "to stay": allowed.stay.paid,
        "wager to": allowed.wager.total if isinstance(allowed.wager, Choice) else None,
        "stacks": list(hand.stacks),
    }


def their_turn(state):
    bring_in = state.can_post_bring_in()
    return {
        "seat": state.actor_index,
        "fold": state.can_fold(),
        "bring in": bring_in,
        "to stay": state.effective_bring_in_amount
        if bring_in
        else state.checking_or_calling_amount,
        "wager to": state.min_completion_betting_or_raising_to_amount,
        "stacks": state.stacks,
    }


def follow(state, step):
    if isinstance(step, Deal | DealCommunity) and state.card_burning_status:
        state.burn_card("??")
    match step:
        case Deal():
            state.deal_hole(write_cards(step.cards), step.seat)
        case DealCommunity():
            state.deal_board(str(step.card))
        case BringIn():
            state.post_bring_in()
        case Fold():
            state.fold()
        case CheckOrCall():
            state.check_or_call()
        case WagerTo():
            state.complete_bet_or_raise_to(step.amount)
        case Show():
            state.show_or_muck_hole_cards(True, step.seat)


@pytest.mark.parametrize("seats", range(2, 9))
def test_every_turn_and_payout_agrees_with_pokerkit(seats):
    rng, compared = Random(seats), 0
    for _ in range(HANDS_PER_TABLE):
        stakes = rng.choice(STAKES)
        stacks = [rng.randrange(1000, 2000) for _ in range(seats)]
        states = random_states(rng, Stakes(*stakes), stacks, ONLINE)
        last = states[-1]
        if last.community and len(last.show_order) < 8:
            continue  # PokerKit would deal from the folded cards
        state = pokerkit.FixedLimitRazz.create_state(
            AUTOMATIONS, True, *stakes, stacks, seats, mode=pokerkit.Mode.CASH_GAME
        )
        for hand, step in zip(states, last.steps, strict=False):
            if hand.phase is Phase.BETTING:
                assert our_turn(hand) == their_turn(state), hand.steps
            else:
                assert state.actor_index is None, hand.steps
            # With no bet on seventh street PokerKit asks the best board, as `tournament` does.
            if hand.phase is Phase.SHOWDOWN and hand.round.wagers:
                assert state.showdown_index == step.seat, hand.steps
            follow(state, step)
        assert not state.status
        assert list(last.stacks) == state.stacks, last.steps
        compared += 1
    assert compared > HANDS_PER_TABLE * 0.6
