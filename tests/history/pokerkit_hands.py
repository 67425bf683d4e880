"""Hands that PokerKit plays at random, on short stacks, with the stacks that it ends on."""

import warnings

import pokerkit
from pokerkit import Automation

STAKES = [(2, 3, 10, 20), (1, 2, 5, 10), (5, 5, 20, 40), (5, 6, 20, 40)]
DECK = [rank + suit for rank in "A23456789TJQK" for suit in "cdhs"]
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def short_stacked_hand(rng, unequal_antes=False):
    """Its PHH text, and the stacks. Six seats at most, so that no folded card is dealt again."""
    ante, bring_in, small, big = rng.choice(STAKES)
    seats = rng.randint(2, 6)
    stacks = [rng.randint(1, rng.choice((2 * ante, small, 2 * big, 6 * big))) for _ in range(seats)]
    antes, trims = ante, rng.random() < 0.5
    if unequal_antes:
        # As PHH advises, these are not trimmed. No stack equals one, or it could be "as paid".
        antes, trims = [rng.choice((0, 2 * ante, 6 * ante)) for _ in stacks], False
        stacks = [stack | 1 for stack in stacks]
    game = pokerkit.FixedLimitRazz(
        AUTOMATIONS, trims, antes, bring_in, small, big, mode=pokerkit.Mode.CASH_GAME
    )
    state, deck = game(stacks, seats), rng.sample(DECK, len(DECK))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        while state.status:
            _step(state, deck, rng)
    # PokerKit writes `false` whatever the game's was, unless it is told.
    history = pokerkit.HandHistory.from_game_state(game, state, ante_trimming_status=trims)
    return history.dumps(), state.stacks


def _step(state, deck, rng):
    whim = rng.random()
    if state.card_burning_status:
        state.burn_card("??")
    elif state.can_deal_hole():
        state.deal_hole(deck.pop())
    elif whim < 0.35 and state.can_complete_bet_or_raise_to():
        state.complete_bet_or_raise_to()
    elif state.can_post_bring_in():
        state.post_bring_in()
    elif whim > 0.85 and state.checking_or_calling_amount:
        state.fold()
    else:
        state.check_or_call()
