"""What a day's run holds, and in what order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random

from razz_trainer.drills.core.skill import LEVELS, Recipe, Skill
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.study.course.cards import MISS, ScheduleCard, traps_up_to
from razz_trainer.study.course.levels import SkillStanding

RUN_SECONDS = 600
READING_SECONDS = 4  # for the explanation after an answer

_MOST_QUESTIONS = 40
LEAST_QUESTIONS = 12
_MOST_NEW_SKILLS = 4
_TO_INTRODUCE = 4  # questions
_MOST_TO_STRETCH = 3  # questions a skill
_WEAK_SKILLS_A_RUN = 3
# The share of a run that reviews leave for new skills, so that a backlog never halts the course.
_KEPT_FOR_NEW = 0.3


@dataclass(frozen=True, slots=True)
class Topic:
    """A skill, with the user's standing and schedule cards in it."""

    skill: Skill
    standing: SkillStanding
    cards: Mapping[str, ScheduleCard]  # by trap

    @property
    def traps(self) -> list[str]:
        """The traps up to the user's level. Harder ones wait until their level is reached."""
        return traps_up_to(self.skill, self.standing.level)

    @property
    def unmet(self) -> list[str]:
        """The traps that have no card yet. The plain one is skipped for a user above level 1."""
        spared = {PLAIN} if self.standing.level > LEVELS[0] else set()
        return [trap for trap in self.traps if trap not in {*self.cards, *spared}]

    def due(self, today: date) -> list[str]:
        """The traps whose cards are due, starting with the most likely to be forgotten."""
        due = [trap for trap in self.traps if trap in self.cards and self.cards[trap].is_due(today)]
        return sorted(due, key=lambda trap: -self.cards[trap].fading(today))

    def weakness(self, today: date) -> tuple[float, float]:
        fading = [self.cards[trap].fading(today) for trap in self.traps if trap in self.cards]
        return self.standing.miss_rate, max(fading, default=0.0)

    def recipe(self, today: date, rng: Random) -> Recipe:
        """The next question: on a due trap, else a new one, else at random, favouring misses."""
        trap = next(iter(self.due(today) + self.unmet), None)
        if trap is None:
            traps = list(self.skill.traps[self.standing.level])
            misses = [self.cards[t].recent.count(MISS) if t in self.cards else 0 for t in traps]
            [trap] = rng.choices(traps, [(1 + count) ** 2 for count in misses])
        # Only the first level is sure to hold no trap, and so to grade the plain card.
        return self.skill.recipe(LEVELS[0] if trap == PLAIN else self.standing.level, rng, trap)


@dataclass(frozen=True, slots=True)
class Agenda:
    """The parts of a day's run. Each counts questions by skill, the most urgent skill first."""

    review: Counter[str]
    new: Counter[str]
    stretch: Counter[str]  # toward the next level and its traps, or only to keep in practice
    seconds: float

    def order(self) -> list[str]:
        return _interleaved(self.new + self.stretch, after=_interleaved(self.review, after=[]))


class _Budget:
    def __init__(self) -> None:
        self.seconds = self.spent = 0.0  # `spent` is a share of the run

    def fits(self, topic: Topic, count: int, limit: float = 1.0) -> bool:
        return self.spent + count * self._share(topic) <= limit + 1e-9

    def take(self, part: Counter[str], topic: Topic, count: int, limit: float = 1.0) -> None:
        for _question in range(count):
            if self.fits(topic, 1, limit):
                part[topic.skill.key] += 1
                self.spent += self._share(topic)
                self.seconds += topic.standing.seconds + READING_SECONDS

    @staticmethod
    def _share(topic: Topic) -> float:
        return max((topic.standing.seconds + READING_SECONDS) / RUN_SECONDS, 1 / _MOST_QUESTIONS)


def agenda_for(course: Sequence[Topic], today: date) -> Agenda:
    """The questions for today's run, by skill. There is always at least one."""
    budget = _Budget()
    review, new, stretch = Counter[str](), Counter[str](), Counter[str]()
    coming = [topic for topic in course if topic.standing.is_new][:_MOST_NEW_SKILLS]
    begun = [topic for topic in course if not topic.standing.is_new]
    begun.sort(key=lambda topic: topic.weakness(today), reverse=True)

    limit = 1 - _KEPT_FOR_NEW * min(len(coming) / (_MOST_NEW_SKILLS - 1), 1)
    weak = [topic for topic in begun if topic.standing.is_weak][:_WEAK_SKILLS_A_RUN]
    for topic in begun:
        extra = topic.standing.misses if topic in weak else 0
        budget.take(review, topic, max(len(topic.due(today)), extra), limit)

    for topic in coming:
        if new and not budget.fits(topic, _TO_INTRODUCE):
            break
        budget.take(new, topic, _TO_INTRODUCE)

    climbing = [*begun, *(topic for topic in coming if topic.skill.key in new)]
    for topic in sorted(climbing, key=lambda topic: topic.standing.level):
        if topic not in weak:
            wanted = max(len(topic.unmet), topic.standing.short_of_next_level)
            budget.take(stretch, topic, min(wanted, _MOST_TO_STRETCH))

    for topic in begun:
        if (review + new + stretch).total() < LEAST_QUESTIONS:
            budget.take(stretch, topic, 1)
    return Agenda(review, new, stretch, budget.seconds)


def _interleaved(counts: Counter[str], after: Sequence[str]) -> list[str]:
    """Append the skills to `after`, rotating through three at a time in their given order.

    No skill comes twice running if that can be avoided.
    """
    left, order = counts.copy(), list(after)
    while left := +left:
        [(most, count)] = left.most_common(1)
        crowding = [most] if 2 * count > left.total() and [most] != order[-1:] else []
        rested = [key for gap in (2, 1) for key in left if key not in order[-gap:]]
        order.append([*crowding, *rested, most][0])
        left[order[-1]] -= 1
    return order
