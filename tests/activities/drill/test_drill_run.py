from random import Random

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.run_plan import drill_plan
from razz_trainer.drills.skills import SKILLS
from razz_trainer.scene.marks import Mark


class Run(DrillRun):
    def __init__(self, skill="bring-in", level=3, length=4):
        self.now, self.kept = 0.0, []
        plan = drill_plan(SKILLS[skill], level, length, Random(1))
        super().__init__(plan, Random(1), self.kept.append, lambda: self.now)

    def pick(self, seat):
        self.act(lambda asked: asked.pick(seat))

    def confirm(self):
        self.act(lambda asked: asked.confirm())

    def give(self, right, seconds=2):
        self.now += seconds
        self.pick((self.question.answer[0] + (not right)) % len(self.question.position.players))
        self.next()


def test_a_run_ends_with_score_and_speed():
    run = Run()
    for right, seconds in (True, 1), (False, 2), (True, 3), (True, 4):
        assert run.snapshot().summary is None
        run.give(right, seconds)
    summary = run.snapshot().summary
    assert (summary.score, summary.percent, summary.misses) == ("3 of 4", 75, 1)
    assert summary.speed == "2.5 s a question"


def test_an_answer_is_kept_at_once_and_cannot_be_changed():
    run = Run()
    wrong = (run.question.answer[0] + 1) % 4
    run.pick(wrong)
    run.pick(run.question.answer[0])
    run.confirm()
    [answer] = run.kept
    assert (answer.picked, answer.right) == ((wrong,), False)
    assert answer.misconception


def test_time_away_from_the_question_does_not_count():
    run = Run()
    run.now += 1
    run.pause()
    run.now += 600
    run.resume()
    run.give(True, seconds=2)
    assert run.kept[0].seconds == 3


def test_misses_come_back_until_they_are_put_right_and_leave_the_score_alone():
    run = Run()
    for right in False, True, False, True:
        run.give(right)
    missed = {answer.question for answer in run.kept if not answer.right}
    run.retry_misses()
    run.give(True)
    run.give(False)
    assert {answer.question for answer in run.kept if answer.second_try} == missed
    assert "2 of 4" in run.snapshot().summary.lines[0]
    run.retry_misses()
    assert run.question == run.kept[-1].question
    run.give(True)
    assert run.snapshot().summary.misses == 0


def test_where_a_pot_may_split_seats_are_toggled_and_then_confirmed():
    run = Run("winning-low", length=None)
    while len(run.question.answer) == 1:
        run.pick(0)
        run.confirm()
        run.next()
    one, other = run.question.answer
    for seat in one, other, one:
        run.pick(seat)
    marks = [seat.mark for seat in run.snapshot().question.scene.seats]
    assert [seat for seat, mark in enumerate(marks) if mark is Mark.PICKED] == [other]
    run.pick(one)
    run.confirm()
    assert run.snapshot().feedback.right


def test_a_question_shows_nothing_of_its_answer():
    for skill in "bring-in", "first-actor", "winning-low":
        for seat in Run(skill).snapshot().question.scene.seats:
            assert (seat.mark, seat.pickable) == (Mark.NONE, True)
            assert seat.detail in ("", "Folded")
            assert {card.mark for card in seat.cards} == {Mark.NONE}


def test_a_hand_that_is_being_dealt_is_finished_whatever_the_length():
    questions = list(drill_plan(SKILLS["deal-a-hand"], 1, 1, Random(1)).questions)
    assert len(questions) > 2
    assert len({question.seed for question in questions}) == 1


def test_a_run_of_one_trap_takes_a_level_that_asks_it():
    recipes = drill_plan(SKILLS["bring-in"], 1, 10, Random(1), "all-in").questions
    questions = [recipe.make() for recipe in recipes]
    assert [(q.level, "all-in" in q.traps) for q in questions] == [(3, True)] * 10


def test_waiting_for_a_slow_question_is_no_part_of_the_time_to_answer():
    now, kept = [0.0], []
    plan = drill_plan(SKILLS["estimate-equity"], 1, 1, Random(1))
    run = DrillRun(plan, Random(1), kept.append, lambda: now[0], defers=True)
    assert run.waiting
    now[0] = 5
    run.deliver(run.wanted, run.wanted.make())
    now[0] = 7
    run.act(lambda asked: asked.pick(0))
    assert [answer.seconds for answer in kept] == [2]


def test_a_run_that_ended_while_waiting_takes_no_late_question_into_its_second_try():
    plan = drill_plan(SKILLS["estimate-equity"], 1, 5, Random(1))
    run = DrillRun(plan, Random(1), lambda answer: None, defers=True)
    run.deliver(run.wanted, missed := run.wanted.make())
    run.act(lambda asked: asked.pick((missed.answer[0] + 1) % 4))
    late = run.wanted
    run.next()
    assert run.waiting
    run.finish()
    run.retry_misses()
    run.deliver(late, late.make())
    assert (run.question, run.waiting) == (missed, False)
