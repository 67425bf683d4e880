"""Answers that can be given and are not right, for the self-test and the tests."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, permutations

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Skill


def wrong_answers(skill: Skill, question: Question) -> Iterator[tuple[int, ...]]:
    """Every wrong answer, the shortest first. Of typed ones, only those near the right one."""
    possible = _possible(skill.ask(question), question.answer)
    return (picks for picks in possible if not skill.is_right(question, picks))


def _possible(ask: Ask, right: tuple[int, ...]) -> Iterable[tuple[int, ...]]:
    if ask.form.typed:
        return combinations(range(max(right[0] - 60, 0), right[0] + 60), 1)
    if ask.form is Form.MOMENT:
        return combinations(range(len(ask.frames) + 1), 1)
    places = range(ask.pickable)
    if ask.form is Form.ORDER:
        return permutations(places, ask.count)
    sizes = [1] if ask.form.at_once else [ask.count] if ask.count else range(1, len(places) + 1)
    return chain.from_iterable(combinations(places, size) for size in sizes)
