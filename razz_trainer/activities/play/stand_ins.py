"""Who sits in for a character that a set deal's script would make play out of character."""

from collections.abc import Sequence

from razz_trainer.activities.coach.cast import Character, cast_for
from razz_trainer.activities.play.set_deals import SetDeal
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.play.dealer import dealer_step
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.intent import Intent, intent_of

_STAND_IN = "regular"
_NEVER = {"caller": (Intent.FOLD, Intent.WAGER), "maniac": (Intent.FOLD,)}


def cast_for_deal(
    cast: Sequence[Character | None], deal: SetDeal, hand: Hand
) -> tuple[Character | None, ...]:
    """By seat, with None for the user. `hand` has yet to be dealt."""
    while len(hand.actions) < len(deal.script):
        step = dealer_step(hand, deal.deck) or deal.scripted_play(hand)
        assert step is not None, "a script ends before its hand does"
        hand = apply(hand, step)
    bots = {seat: each.bot for seat, each in enumerate(cast) if each}
    for acted in hand.actions:
        if intent_of(acted.move) in _NEVER.get(bots.get(acted.seat, ""), ()):
            bots[acted.seat] = _STAND_IN
    seated = iter(cast_for(list(bots.values()), [each.name for each in cast if each]))
    return tuple(next(seated) if each else None for each in cast)
