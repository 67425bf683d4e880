"""Every kind of task, by the name that a lesson's `ask` gives it."""

from razz_trainer.study.lesson_choices import ActionsTask, ChoiceTask, PlayTask, RulingTask
from razz_trainer.study.lesson_figures import AmountTask, CallTask, CountTask, PotTask, WagerTask
from razz_trainer.study.lesson_pointing import BestFiveTask, DrilledSeatTask, SeatTask
from razz_trainer.study.lesson_steps import LessonStep
from razz_trainer.study.lesson_task import LessonTask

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
