"""Cards keep their size and their places from a question to its answer."""

import pytest

from razz_trainer.activities.drill.marking import marked_scene
from razz_trainer.drills.core.wrong_answers import wrong_answers
from razz_trainer.drills.skills import SKILLS
from razz_trainer.study.lessons.catalog import LESSON_KEYS
from razz_trainer.study.lessons.steps import lesson_steps
from razz_trainer.study.lessons.task_kinds import task_of
from razz_ui.table.layout import layout_of
from tests.drills.sheets import one_of_each_trap


def assert_steady(ask, picked, told, right):
    frames = (frame.scene for frame in ask.frames)
    asked, answered = marked_scene(ask, (), None, ()), marked_scene(ask, picked, told, right)
    for scene in *frames, answered:
        assert layout_of(scene, 980, 610) == layout_of(asked, 980, 610), ask.prompt


@pytest.mark.parametrize("key", [key for key, skill in SKILLS.items() if not skill.slow])
def test_in_a_drill(key):
    skill = SKILLS[key]
    for _, question in one_of_each_trap(skill):
        wrong = next(iter(wrong_answers(skill, question)))
        assert_steady(skill.ask(question), wrong, skill.explain(question, wrong), question.answer)


@pytest.mark.parametrize("key", LESSON_KEYS)
def test_in_a_lesson(key):
    for task in filter(None, map(task_of, lesson_steps(key))):
        assert_steady(task.ask(), task.answer, task.explain(task.answer), task.answer)
