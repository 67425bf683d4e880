"""Ask the coach about each play in the lessons. Run it after changing such a hand, or the coach."""

import json

from razz_trainer.rules.seat_view import view_of
from razz_trainer.strategy.coach.advice import Verdict, advise, judge
from razz_trainer.study.lessons.catalog import LESSON_KEYS
from razz_trainer.study.lessons.queries import open_moves
from razz_trainer.study.lessons.steps import lesson_steps
from razz_trainer.study.lessons.table import StepTable
from razz_trainer.study.lessons.verdicts import VERDICTS_FILE, turn_key


def judged(table: StepTable) -> list[str]:
    assert table.you is not None
    advice = advise(view_of(table.hand, table.you))
    return [
        name
        for name, choice in open_moves(table).items()
        if judge(advice, choice.move).verdict is not Verdict.MISTAKE
    ]


def main() -> None:
    verdicts = {
        turn_key(step.table.hand): judged(step.table)
        for key in LESSON_KEYS
        for step in lesson_steps(key)
        if step.task and step.task.kind == "play"
    }
    VERDICTS_FILE.write_text(json.dumps(verdicts, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
