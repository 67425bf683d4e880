"""What every drill promises, whatever it asks."""

import json
import pickle
import re
from itertools import islice
from random import Random

import pytest

from razz_trainer.drills.core.question import question_from_json, question_to_json
from razz_trainer.drills.core.skill import LEVELS
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.drills.core.worksheet import question_fields, question_lines
from razz_trainer.drills.core.wrong_answers import wrong_answers
from razz_trainer.drills.skills import SKILLS
from razz_trainer.drills.strategy.decision import DecisionSkill
from razz_trainer.rules.house import HOUSES
from razz_trainer.scene.marks import Mark
from razz_trainer.study.lessons.catalog import LESSON_KEYS
from razz_trainer.text.language import LANGUAGES, set_language
from tests.drills.sheets import one_of_each_trap

pytestmark = pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)


def test_a_question_holds_the_trap_asked_for_and_none_above_its_level(skill):
    assert list(skill.traps[1]) == [PLAIN]
    assert PLAIN not in skill.traps[3]
    for trap, question in one_of_each_trap(skill):
        # Where the coach does not bear a trap out, another takes its place.
        assert trap == PLAIN or trap in question.traps or isinstance(skill, DecisionSkill)
        assert set(question.traps) <= set(skill.traps[question.level])


def test_a_question_is_stored_whole_and_made_again_from_its_seed(skill):
    for _, question in one_of_each_trap(skill):
        stored = question_from_json(json.loads(json.dumps(question_to_json(question))))
        assert stored == question
        assert skill.ask(stored) == skill.ask(question)
    for trap, question in one_of_each_trap(skill)[: 1 if skill.slow else None]:
        assert skill.make(question.level, question.seed, HOUSES[question.house], trap) == question


def test_a_recipe_and_its_question_can_cross_to_another_process(skill):
    trap, question = one_of_each_trap(skill)[-1]
    recipe = pickle.loads(pickle.dumps(skill.recipe(3, Random(1), trap)))
    assert (recipe.skill.key, recipe.trap) == (skill.key, trap)
    assert pickle.loads(pickle.dumps(question)) == question


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_is_explained_and_a_wrong_one_gets_its_own_reason(skill, language):
    set_language(language)
    for _, question in one_of_each_trap(skill):
        assert skill.is_right(question, question.answer)
        assert skill.explain(question, question.answer).mistake is None
        wrong = list(islice(wrong_answers(skill, question), 300))
        assert wrong
        for picked in Random(1).sample(wrong, min(len(wrong), 12)):
            told = skill.explain(question, picked)
            words = told.headline, told.rule, told.mistake.title, told.mistake.text
            assert all(words)
            assert not re.search(r"[{}]|None", " ".join(words))
            assert told.mistake.misconception in skill.tempts


def test_a_question_shows_no_verdict_and_no_two_choices_alike(skill):
    for _, question in one_of_each_trap(skill):
        ask = skill.ask(question)
        marks = {thing.mark for seat in ask.scene.seats for thing in (seat, *seat.cards)}
        assert not marks & {Mark.RIGHT, Mark.WINNER}
        keys = {ask.key_of(number) for number in range(len(ask.options))}
        assert len({option.label for option in ask.options}) == len(keys) == len(ask.options)
        assert json.loads(json.dumps(question_fields(skill, question)))["prompt"] == ask.prompt
        assert next(question_lines(skill, question)).startswith(ask.prompt)


def test_each_trap_and_misconception_has_a_name_and_the_skill_a_lesson(skill):
    traps = {trap for level in LEVELS for trap in skill.traps[level]}
    assert len({skill.trap_title(trap) for trap in traps - {PLAIN}}) == len(traps) - 1
    assert set(skill.tempts.values()) <= traps
    assert all(map(skill.misconception_title, skill.tempts))
    assert skill.lesson in LESSON_KEYS
