"""Seeded hands in which every player picks any legal move."""

from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import dealer_step, shuffled
from razz_trainer.rules.play.engine import apply, start

MOST_STEPS = 400


def random_states(rng, stakes, stacks, house, ties=False):
    """Every state of one hand, from the antes to the payout."""
    deck = shuffled(rng)
    if ties:
        deck.sort(key=lambda card: card.rank)  # neighbours then get the same ranks
    # Some tables hardly fold, so that the deck runs short, and some raise to the cap.
    weights = {Move.FOLD: rng.choice([0.01, 0.1, 0.5])}
    raising = rng.choice([0.1, 0.4, 1.5])
    states = [start(stakes, stacks, house)]
    while (hand := states[-1]).phase is not Phase.OVER:
        assert len(states) < MOST_STEPS, "the hand does not end"
        step = dealer_step(hand, deck)
        if step is None:
            choices = options(hand).choices
            odds = [raising if c.move.is_wager else weights.get(c.move, 1) for c in choices]
            step = rng.choices(choices, odds)[0].step
        states.append(apply(hand, step))
    return states
