"""Today's run: a lesson if one is due, and then the questions."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from random import Random

from razz_trainer.activities.course.loading import course_state, topic_of
from razz_trainer.activities.drill.run_plan import Closing, RunPlan
from razz_trainer.activities.today import words
from razz_trainer.activities.today.clock_repair import repair_schedule
from razz_trainer.activities.today.own_mistakes import count_due_mistakes, mistake_recipes
from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.skill import Recipe
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.course import done_days, keep_day_done, seconds_studied, standing_of
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.lessons import finished_lessons
from razz_trainer.store.learner.run_left import RunLeft, keep_run_left, run_left
from razz_trainer.study.course.agenda import RUN_SECONDS, Agenda, Part, Planned, agenda_for
from razz_trainer.study.course.cards import RIGHT
from razz_trainer.study.course.days import DAY, streak, study_day
from razz_trainer.study.lessons.catalog import lesson_file, lesson_title

# A run is planned from the user's usual pace. On a slow day it may run over by this much.
_GRACE_SECONDS = 30


class DayPlan:
    """What a day's run holds. Whatever tells of the run reads it here, and so agrees with it."""

    def __init__(self, learner: Learner, day: date) -> None:
        self.day, self.state = day, course_state(learner)
        self.done_days = done_days(learner, day)
        self.is_done = day in self.done_days
        self.left = run_left(learner, day)
        read = map(study_day, finished_lessons(learner).values())
        had_lesson = day in read and not self.is_done
        if self.left.questions:
            self.agenda = Agenda((), self.left.questions)
        else:
            self.agenda = agenda_for(self.state, day, had_lesson=had_lesson)
        in_lesson = learner.choices.open_lesson in self.agenda.lessons
        self.is_underway = had_lesson or in_lesson or bool(self.left.questions)
        self.mistakes = count_due_mistakes(learner, day) if self.state.knows_strategy else 0

    @property
    def minutes(self) -> int:
        reading: int = sum(lesson_file(key)["minutes"] for key in self.agenda.lessons)
        return reading + max(round(self.agenda.seconds(self.state) / 60), 1)

    def topic(self) -> str:
        """What the run is chiefly about."""
        agenda = self.agenda
        if agenda.lessons:
            return lesson_title(agenda.lessons[0])
        if new := agenda.count(Part.NEW):
            return SKILLS[next(iter(new))].title()
        return words.upkeep(agenda.count(Part.REVIEW).total(), self.mistakes)

    def contents(self) -> str:
        agenda = self.agenda
        new, review, practice = (agenda.count(part).total() for part in Part)
        return words.contents(len(agenda.lessons), new, review, practice, self.mistakes)


def plan_of_today(learner: Learner, local_time: datetime) -> DayPlan:
    repair_schedule(learner, study_day(local_time))
    return DayPlan(learner, study_day(local_time))


class DailyRun:
    """Its lessons and skills are fixed at the start; traps and levels follow the answers."""

    def __init__(
        self, learner: Learner, rng: Random, clock: Callable[[], datetime] = datetime.now
    ) -> None:
        self._learner, self._rng, self._clock = learner, rng, clock
        self._plan = plan_of_today(learner, clock())
        self._reached_end = self._out_of_time = False

    @property
    def lesson(self) -> str | None:
        """The lesson to take now. With none left, the questions follow."""
        finished = finished_lessons(self._learner)
        return next((key for key in self._plan.agenda.lessons if key not in finished), None)

    def coming(self) -> str:
        """The step after a lesson."""
        if lesson := self.lesson:
            return words.lesson_comes(lesson_title(lesson))
        return words.questions_come(len(self._plan.agenda.questions) + self._plan.mistakes)

    def questions(self) -> RunPlan:
        plan = self._plan
        order: list[Planned | Recipe] = [*plan.agenda.questions]
        mistakes = mistake_recipes(self._learner, plan.day) if plan.mistakes else []
        for number, mistake in enumerate(mistakes):
            order.insert(2 * number + 1, mistake)
        earlier = plan.left.results if plan.left.questions else ()
        recipes, length = self._recipes(order, earlier), len(earlier) + len(order)
        return RunPlan(words.run_title, recipes, length, earlier=earlier, closing=self._closing)

    def _recipes(
        self, order: Sequence[Planned | Recipe], results: tuple[bool, ...]
    ) -> Iterator[Recipe]:
        learner, day = self._learner, self._plan.day
        time_up = seconds_studied(learner) + RUN_SECONDS + _GRACE_SECONDS
        for place, each in enumerate(order):
            if seconds_studied(learner) >= time_up:
                self._out_of_time = True
                break
            if left := tuple(later for later in order[place:] if isinstance(later, Planned)):
                keep_run_left(learner, day, RunLeft(results, left))
            if not isinstance(each, Planned):
                yield each  # a mistake stays due until it is answered
                continue
            yield topic_of(learner, each.skill).recipe(study_day(self._clock()), self._rng)
            results += (standing_of(learner, each.skill).recent.endswith(RIGHT),)
        # With the last answer, so that the day counts even if the window is closed on it.
        self._reached_end = True
        with learner.file.together():
            keep_run_left(learner, day, RunLeft())
            keep_day_done(learner, study_day(self._clock()))

    def _closing(self, answers: Sequence[Answer]) -> Closing:
        if not self._reached_end:
            return Closing(words.stopped, coming=words.rest_waits)
        today = study_day(self._clock())
        days = done_days(self._learner, today)
        tomorrow = DayPlan(self._learner, today + DAY)
        return Closing(
            headline=words.run_done,
            lines=(
                lambda: words.time_is_up() if self._out_of_time else "",
                lambda: words.day_counts(streak(days, today)),
            ),
            coming=lambda: words.tomorrow(tomorrow.topic(), tomorrow.contents()),
        )
