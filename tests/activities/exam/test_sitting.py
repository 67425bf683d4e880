from collections import Counter
from random import Random

import pytest

from razz_trainer.activities.drill.drill_run import DrillRun, MissReview
from razz_trainer.activities.exam.sitting import (
    exam_plan,
    hand_in,
    marked_exams,
    sprint_plan,
)
from razz_trainer.drills.core.wrong_answers import wrong_answers
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.exams import sprint_bests
from tests.store.stores import learner_in


class Run(DrillRun):
    def __init__(self, plan):
        self.now = 0.0
        super().__init__(plan, Random(1), lambda answer: None, lambda: self.now)

    def give(self, right, seconds=1):
        self.now += seconds
        wrong = wrong_answers(SKILLS[self.question.skill], self.question)
        picked = self.question.answer if right else next(wrong)
        self.act(lambda asked: setattr(asked, "given", picked))


@pytest.fixture
def learner(home):
    with learner_in(home) as opened:
        yield opened


def sit(misses):
    run = Run(exam_plan(Random(2)))
    while not run.over:
        snapshot = run.snapshot()
        assert snapshot.feedback is None
        assert set(snapshot.results) <= {None}
        run.give(len(run.first_tries) >= misses)
    return run


@pytest.mark.parametrize(("misses", "passed"), [(4, True), (5, False)])
def test_the_exam_tells_nothing_until_its_end_and_is_passed_with_26_of_30(learner, misses, passed):
    exam = hand_in(learner, sit(misses))
    report = exam.report()
    assert (report.passed, report.score) == (passed, f"{30 - misses} of 30")
    asked = Counter(answer.question.skill for answer in exam.exam.answers)
    assert set(asked.values()) == {2}
    assert {"bring-in", "winning-low", "side-pots", "irregularity"} <= set(asked)
    assert marked_exams(learner, 5) == [exam]
    assert [miss.number for miss in exam.misses()] == list(range(1, misses + 1))


def test_the_exams_clock_runs_while_it_is_hidden_and_what_is_left_counts_against(learner):
    run = Run(exam_plan(Random(2)))
    run.give(True)
    run.pause()
    run.now += 15 * 60
    run.resume()
    run.give(True)
    assert run.over
    report = hand_in(learner, run).report()
    assert (report.passed, report.score) == (False, "1 of 30")
    assert "15:00" in report.details
    assert "29 questions unanswered" in report.details


def test_each_miss_is_reviewed_as_it_was_answered():
    answers = sit(3).first_tries
    review = MissReview("Exam", answers)
    for number, answer in enumerate(answers[:3], start=1):
        snapshot = review.snapshot()
        assert (review.question, review.answering.given) == (answer.question, answer.picked)
        assert snapshot.progress == f"Miss {number} of 3"
        assert snapshot.feedback.mistake
        review.next()
    assert review.over


def sprint(learner, results, seconds):
    run = Run(sprint_plan(learner, "bring-in", Random(3)))
    for right in results:
        run.give(right, seconds)
        if run.explaining:
            run.now += 600
            run.next()
    return run


def test_a_sprint_lasts_a_minute_without_its_explanations_and_keeps_the_best(learner):
    run = sprint(learner, [False, *[True] * 20], seconds=7)
    assert run.snapshot().summary.score == "7 of 8"
    assert run.closing.headline() == "A personal best: 7"
    assert sprint(learner, [True] * 9, 13).closing.headline() == "Your best stays 7"
    assert sprint_bests(learner) == {"bring-in": 7}


def test_the_third_miss_ends_a_sprint(learner):
    assert not sprint(learner, [False, True, False], seconds=1).over
    assert sprint(learner, [False, True, False, False], seconds=1).over
