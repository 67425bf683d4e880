"""A gist as a few instructions, such as: raise these hands, call with those, fold the rest."""

from enum import Enum, auto
from typing import NamedTuple

from razz_trainer.solver.turn import SLIVER, Gist, Part


class Instruction(Enum):
    BET = auto()
    RAISE = auto()
    COMPLETE = auto()
    BLUFF = auto()
    BLUFF_WITH_WORST = auto()
    CALL = auto()
    BET_ALL = auto()
    RAISE_ALL = auto()
    COMPLETE_ALL = auto()
    BRING_IN_ALL = auto()
    CHECK_ALL = auto()
    CALL_ALL = auto()
    FOLD_ALL = auto()
    BRING_IN_THE_REST = auto()
    CHECK_THE_REST = auto()
    CALL_THE_REST = auto()
    FOLD_THE_REST = auto()


class Clause(NamedTuple):
    instruction: Instruction
    hands: Part | None = None  # None where it is for all hands, or all the rest


def rule_of_thumb(gist: Gist) -> list[Clause]:
    """The instructions in order, without what only a sliver of the range does."""
    wager, wager_all = Instruction.BET, Instruction.BET_ALL
    if gist.completes:
        wager, wager_all = Instruction.COMPLETE, Instruction.COMPLETE_ALL
    elif gist.facing_bet:
        wager, wager_all = Instruction.RAISE, Instruction.RAISE_ALL
    if gist.value.share + gist.bluff.share > 1 - SLIVER:
        return [Clause(wager_all)]
    wagers = []
    if gist.value.share >= SLIVER:
        wagers.append(Clause(wager, gist.value))
    if gist.bluff.share >= SLIVER:
        bluff = Instruction.BLUFF_WITH_WORST if gist.bluff.fits else Instruction.BLUFF
        wagers.append(Clause(bluff, gist.bluff))
    if gist.facing_bet:
        return wagers + _calls_and_folds(gist, after_raises=bool(wagers))
    if gist.completes:
        return [
            *wagers,
            Clause(Instruction.BRING_IN_THE_REST if wagers else Instruction.BRING_IN_ALL),
        ]
    return [*wagers, Clause(Instruction.CHECK_THE_REST if wagers else Instruction.CHECK_ALL)]


def _calls_and_folds(gist: Gist, after_raises: bool) -> list[Clause]:
    hands = gist.going_on
    calls = hands.share - (gist.value.share + gist.bluff.share)
    if hands.share > 1 - SLIVER:
        call = Instruction.CALL_THE_REST if after_raises else Instruction.CALL_ALL
        return [Clause(call)] if calls >= SLIVER else []
    if calls < SLIVER:
        return [Clause(Instruction.FOLD_THE_REST if after_raises else Instruction.FOLD_ALL)]
    if after_raises and not (hands.fits and hands.ranks):
        # Hands that raise are among the best too, so a share of the best would count them twice.
        hands = Part(calls, fits=False)
    return [Clause(Instruction.CALL, hands), Clause(Instruction.FOLD_THE_REST)]
