"""What every task of a lesson has: a question, the engine's answer, and an explanation."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.scene.parts import Scene
from razz_trainer.study.lessons.queries import answer_query
from razz_trainer.study.lessons.scene import step_scene
from razz_trainer.study.lessons.steps import LessonStep
from razz_trainer.text.language import translated


class LessonTask(ABC):
    """A lesson's question. Answers are tuples of numbers, as `Form` describes them."""

    def __init__(self, step: LessonStep) -> None:
        assert step.task
        self.step, self.task, self.table = step, step.task, step.table

    @abstractmethod
    def ask(self) -> Ask: ...

    @abstractmethod
    def numbers(self, written: str) -> tuple[int, ...]:
        """Convert an answer from the file's notation to numbers."""

    @abstractmethod
    def explain(self, picked: Sequence[int]) -> Explanation:
        """Explain an answer. The result holds a mistake exactly when `picked` is wrong."""

    @property
    def answer(self) -> tuple[int, ...]:
        return self.numbers(answer_query(self.table, self.task.ask))

    def is_right(self, picked: Sequence[int]) -> bool:
        return tuple(picked) == self.answer

    def _ask(self, prompt: str, form: Form, scene: Scene | None = None, **details: Any) -> Ask:
        return Ask(
            translated(self.step.title) or prompt,
            form,
            scene or step_scene(self.step),
            self.table.situation(),
            **details,
        )

    def _why(self, usual: str = "") -> str:
        return translated(self.task.why) or usual

    def _mistake(self, picked: Sequence[int], title: str, usual: str = "") -> Mistake | None:
        """Why `picked` is wrong, or None if it is right. The file's reason overrides `usual`."""
        if self.is_right(picked):
            return None
        reasons = dict(self.task.wrong)
        other = reasons.pop("other", "")
        own = (text for answer, text in reasons.items() if self.numbers(answer) == tuple(picked))
        return Mistake("", title, translated(next(own, other)) or usual)
