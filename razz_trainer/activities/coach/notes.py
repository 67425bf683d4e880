"""The coach's advice and verdict on one decision, worded for any screen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from razz_trainer.activities.coach.solution_sheet import SolutionSheet, sheet_for
from razz_trainer.odds.ranges import Range
from razz_trainer.rules.events import Move
from razz_trainer.scene.marks import Mark
from razz_trainer.strategy.coach.advice import Advice, Verdict, judge
from razz_trainer.text.advice import coach as words
from razz_trainer.text.advice.coach_reasons import reasons
from razz_trainer.text.advice.play_values import PlayValues, play_values
from razz_trainer.text.advice.solution import gist_sentence

_MARKS = {Verdict.GOOD: Mark.RIGHT, Verdict.MISTAKE: Mark.WRONG}


@dataclass(frozen=True, slots=True)
class LikelyHands:
    seat: int
    sentence: str
    range: Range


@dataclass(frozen=True, slots=True)
class AdviceNote:
    play: str
    close: str  # empty where the play is clear
    values: PlayValues
    why: str
    equity: float
    prices: tuple[float, ...]  # the equities that `price_line` names: now, and with bets to come
    equity_line: str
    price_line: str
    opponents: tuple[LikelyHands, ...]  # by seat
    rival: int  # the seat that `why` is mostly about
    gist: str  # of the solution, where there is one
    solution: Callable[[], SolutionSheet] | None = field(compare=False)


@dataclass(frozen=True, slots=True)
class VerdictNote:
    verdict: Verdict
    mark: Mark | None  # None for a close call
    street: int
    name: str
    decision: str
    cost: str
    leak: str
    lesson: str


def advice_note(advice: Advice, made: Move | None = None) -> AdviceNote:
    """`made` is the user's play, in a review."""
    assessment, price = advice.assessment, advice.call_price
    return AdviceNote(
        play=words.best_play(advice),
        close=words.close_plays(advice),
        values=play_values(advice, made),
        why=" ".join(reasons(advice)),
        equity=assessment.equity,
        prices=tuple(filter(None, (price.equity, price.with_later_bets))) if price else (),
        equity_line=words.equity_line(advice),
        price_line=words.price_line(advice),
        opponents=tuple(
            LikelyHands(
                opponent.seat, words.likely_holding(opponent), assessment.ranges[opponent.seat]
            )
            for opponent in sorted(advice.opponents, key=lambda opponent: opponent.seat)
        ),
        rival=advice.rival.seat,
        gist=gist_sentence(assessment.gist) if assessment.gist else "",
        solution=partial(sheet_for, advice) if assessment.path else None,
    )


def verdict_note(advice: Advice, move: Move) -> VerdictNote:
    judgement = judge(advice, move)
    return VerdictNote(
        verdict=judgement.verdict,
        mark=_MARKS.get(judgement.verdict),
        street=advice.view.street,
        name=words.verdict_name(judgement.verdict),
        decision=words.decision_name(advice.view, move),
        cost=words.cost_line(advice, move, judgement),
        leak=words.leak_name(judgement.leak) if judgement.leak else "",
        lesson=words.leak_lesson(judgement.leak) if judgement.leak else "",
    )
