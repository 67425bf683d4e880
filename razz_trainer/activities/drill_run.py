"""A run of one drill: questions, answers, a score, and a second try at the misses."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from razz_trainer.activities.question_scene import question_scene
from razz_trainer.activities.stopwatch import Stopwatch
from razz_trainer.drills.answer import Answer
from razz_trainer.drills.explanation import Explanation, Row
from razz_trainer.drills.question import Question
from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.rules.house import CARDROOM
from razz_trainer.text.drills import run as words
from razz_trainer.view.scene import Scene

SEED_BITS = 48
# A run this long and this good suggests the next level.
_READY_AFTER, _READY_AT = 10, 0.9


@dataclass(frozen=True, slots=True)
class Feedback:
    right: bool
    verdict: str
    headline: str
    rows: tuple[Row, ...]
    rule: str
    mistake_title: str
    mistake: str


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    score: str
    percent: int
    speed: str
    misses: int
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DrillSnapshot:
    title: str
    prompt: str
    context: str
    hint: str
    scene: Scene
    several: bool
    can_confirm: bool
    results: tuple[bool, ...]
    length: int | None
    progress: str
    feedback: Feedback | None
    summary: Summary | None


class DrillRun:
    def __init__(
        self,
        skill: str,
        level: int,
        length: int | None,
        rng: Random,
        on_answer: Callable[[Answer], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """A run with no length goes on until it is finished."""
        self._skill, self._level, self._length = SKILLS[skill], level, length
        self._rng, self._on_answer = rng, on_answer
        self._stopwatch = Stopwatch(clock)
        self._answers: list[Answer] = []
        self._first_tries: list[Answer] = []  # once the misses are being tried again
        self._retries: list[Question] = []
        self._picked: set[int] = set()
        self._told: Explanation | None = None
        self._over = False
        self._asked = 0
        self._ask()

    def pick(self, seat: int) -> None:
        if self._told or self._over or not 0 <= seat < len(self.question.position.players):
            return
        self._picked ^= {seat}
        if not self._skill.several(self._level):
            self.confirm()

    def confirm(self) -> None:
        if self._told or self._over or not self._picked:
            return
        picked = tuple(sorted(self._picked))
        self._told = told = self._skill.explain(self.question, picked)
        answer = Answer(
            self.question,
            picked,
            right=picked == self.question.answer,
            seconds=self._stopwatch.seconds,
            misconception=told.mistake.misconception if told.mistake else None,
            second_try=bool(self._first_tries),
        )
        self._answers.append(answer)
        self._on_answer(answer)

    def next(self) -> None:
        if not self._told or self._over:
            return
        if len(self._answers) == self._length:
            self.finish()
        else:
            self._ask()

    def finish(self) -> None:
        self._over = True

    def retry_misses(self) -> None:
        if self._over and (misses := self._misses()):
            self._first_tries = self._first_tries or self._answers
            self._answers, self._over = [], False
            self._retries = self._rng.sample(misses, len(misses))
            self._length = len(misses)
            self._ask()

    def pause(self) -> None:
        self._stopwatch.pause()

    def resume(self) -> None:
        self._stopwatch.resume()

    def _misses(self) -> list[Question]:
        unanswered = self._retries[len(self._answers) :]
        return [answer.question for answer in self._answers if not answer.right] + unanswered

    def _ask(self) -> None:
        if self._retries:
            self.question = self._retries[len(self._answers)]
        else:
            seed = self._rng.getrandbits(SEED_BITS)
            self.question = self._skill.make(self._level, seed, CARDROOM)
        self._picked, self._told = set(), None
        self._asked += 1
        self._stopwatch.restart()

    def snapshot(self) -> DrillSnapshot:
        question, several = self.question, self._skill.several(self._level)
        number = len(self._answers) + (self._told is None)
        return DrillSnapshot(
            title=words.run_title(self._skill.title(), self._level),
            prompt=self._skill.prompt(),
            context=words.situation(question.position.street, question.house),
            hint=words.hint(several),
            scene=question_scene(question, self._picked, self._told, self._asked),
            several=several,
            can_confirm=bool(self._picked) and self._told is None,
            results=tuple(answer.right for answer in self._answers),
            length=self._length,
            progress=words.progress(number, self._length, bool(self._first_tries)),
            feedback=self._feedback(self._told) if self._told else None,
            summary=self._summary() if self._over else None,
        )

    def _feedback(self, told: Explanation) -> Feedback:
        right, mistake = self._answers[-1].right, told.mistake
        return Feedback(
            right,
            words.verdict(right),
            told.headline,
            told.comparison.rows,
            told.rule,
            mistake.title if mistake else "",
            mistake.text if mistake else "",
        )

    def _summary(self) -> Summary:
        asked, right = len(self._answers), sum(answer.right for answer in self._answers)
        seconds = sum(answer.seconds for answer in self._answers)
        lines = []
        if first := self._first_tries:
            lines.append(words.first_try_stands(sum(each.right for each in first), len(first)))
        elif asked >= _READY_AFTER and right >= _READY_AT * asked and self._level < LEVELS[-1]:
            lines.append(words.next_level(self._level + 1))
        misses = len(self._misses())
        return Summary(
            title=words.run_over(right, right + misses, bool(first)),
            score=words.score(right, asked),
            percent=round(100 * right / max(asked, 1)),
            speed=words.speed(seconds / max(asked, 1)),
            misses=misses,
            lines=tuple(lines),
        )
