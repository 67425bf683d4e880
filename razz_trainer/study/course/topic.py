"""One skill, as far as a learner has come in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from random import Random

from razz_trainer.drills.core.skill import LEVELS, Recipe, Skill
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.study.course.cards import MISS, ScheduleCard, traps_up_to
from razz_trainer.study.course.levels import SkillStanding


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
