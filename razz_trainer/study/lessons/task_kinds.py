"""Every kind of task, by the name that a lesson's `ask` gives it."""

from razz_trainer.study.lessons.choice_tasks import ActionsTask, ChoiceTask, PlayTask, RulingTask
from razz_trainer.study.lessons.figure_tasks import (
    AmountTask,
    CallTask,
    CountTask,
    PotTask,
    WagerTask,
)
from razz_trainer.study.lessons.pointing_tasks import BestFiveTask, DrilledSeatTask, SeatTask
from razz_trainer.study.lessons.steps import LessonStep
from razz_trainer.study.lessons.task import LessonTask

_KINDS: dict[type[LessonTask], tuple[str, ...]] = {
    DrilledSeatTask: ("first", "winners"),
    SeatTask: ("lowest", "side-pot-winners", "shows-first", "show-order", "odd-chip"),
    BestFiveTask: ("best-five",),
    CallTask: ("to-call",),
    WagerTask: ("wager",),
    PotTask: ("pot",),
    AmountTask: ("main-pot", "side-pot"),
    CountTask: ("stub", "live", "outs", "price"),
    ActionsTask: ("actions",),
    RulingTask: ("last-card", "standing"),
    PlayTask: ("play",),
    ChoiceTask: ("choice",),
}
TASKS = {name: kind for kind, names in _KINDS.items() for name in names}


def task_of(step: LessonStep) -> LessonTask | None:
    return TASKS[step.task.kind](step) if step.task else None
