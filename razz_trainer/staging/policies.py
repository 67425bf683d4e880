"""The ways in which the players of a staged hand choose their steps."""

from collections.abc import Collection, Mapping, Sequence

from razz_trainer.rules.events import Move
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Fold, Play
from razz_trainer.staging.stage import Policy, Stage
from razz_trainer.strategy.bots.roster import Bot


def scripted(intents: Mapping[int, Intent]) -> Policy:
    """A policy in which each listed seat always follows its intent, and the rest check or fold."""

    def choose(stage: Stage) -> Play:
        allowed = options(stage.hand)
        return play_for(intents.get(allowed.seat, Intent.FOLD), allowed)

    return choose


def at_random(folds: float, wagers: float) -> Policy:
    """A policy that ignores the cards, and folds and wagers with these probabilities."""

    def choose(stage: Stage) -> Play:
        allowed, draw = options(stage.hand), stage.rng.random()
        if draw < wagers and isinstance(allowed.wager, Choice):
            return allowed.wager.step
        if draw > 1 - folds and allowed.stay.move is Move.CALL:
            return Fold(allowed.seat)
        return allowed.stay.step

    return choose


def steered(eager: float = 0.3, most: int = 1) -> Policy:
    """A policy in which players fold only as `Stage.leaving` says.

    The others wager with the chance `eager`, while the street has fewer than `most` wagers.
    """

    def choose(stage: Stage) -> Play:
        hand, allowed = stage.hand, options(stage.hand)
        assert hand.round
        going = {seat for seat, street in stage.leaving.items() if street <= hand.street}
        if allowed.seat in going and allowed.stay.move is Move.CALL:
            return Fold(allowed.seat)
        if allowed.seat in going or hand.round.bring_in_due:
            return allowed.stay.step
        # A seat that means to fold needs a bet to fold to.
        waiting = going.intersection(hand.with_chips)
        needed = waiting & hand.round.acted if hand.street is Street.THIRD else waiting
        wagers = hand.round.wagers
        wanted = (needed and not wagers) or (wagers < most and stage.rng.random() < eager)
        return play_for(Intent.WAGER if wanted else Intent.STAY, allowed)

    return choose


def by_bots(bots: Sequence[Bot], staying: Collection[int] = ()) -> Policy:
    """A policy with a bot for each seat. Seats in `staying` call where their bot would fold."""

    def choose(stage: Stage) -> Play:
        seat = stage.hand.to_act
        assert seat is not None
        play = bots[seat](view_of(stage.hand, seat), stage.rng)
        return options(stage.hand).stay.step if isinstance(play, Fold) and seat in staying else play

    return choose
