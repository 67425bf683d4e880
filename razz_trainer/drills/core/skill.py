"""What every drill has, and the way that each finds a question worth asking."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import Any, Protocol

from razz_trainer.drills.core.ask import Ask
from razz_trainer.drills.core.explanation import Explanation
from razz_trainer.drills.core.question import Position, Question
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion, found_or_spare
from razz_trainer.staging.story import Story

LEVELS = (1, 2, 3)
PLAIN = ""  # in place of a trap
SEED_BITS = 48


class Group(Enum):
    LOWS = "lows"
    BETTING = "betting"
    DEALING = "dealing"
    READING = "reading"
    HANDS = "hands"
    STRATEGY = "strategy"


@dataclass(frozen=True, slots=True)
class Draft:
    """A question that may or may not hold the trap that was wanted."""

    position: Position
    traps: Collection[str]  # read from the position, whatever the generator meant
    answer: tuple[int, ...]
    seat: int | None = None
    story: Story | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)


class Wording(Protocol):
    """A drill's module in `text.drills`."""

    def title(self) -> str: ...
    def summary(self) -> str: ...
    def level_summary(self, level: int, /) -> str: ...
    def trap_title(self, trap: str, /) -> str: ...
    def misconception_title(self, misconception: str, /) -> str: ...


class Skill(ABC):
    key: str
    wording: Wording
    group: Group
    lesson: str  # the key of the lesson that teaches it
    emblem: str  # cards for its picture, with a space between hands
    # For each level, the traps that it asks. Each trap is a narrow skill in the schedule.
    traps: Mapping[int, Collection[str]]
    # For each misconception, the trap that brings it out.
    tempts: Mapping[str, str]
    serial = False  # whether a run asks its way through whole hands, by `begin` and `follow`
    slow = False  # whether `make` needs NumPy and the odds, and so another thread than a window's

    def title(self) -> str:
        return self.wording.title()

    def summary(self) -> str:
        return self.wording.summary()

    def level_summary(self, level: int) -> str:
        return self.wording.level_summary(level)

    def trap_title(self, trap: str) -> str:
        """A few words for any trap but the plain one."""
        return self.wording.trap_title(trap)

    def misconception_title(self, misconception: str) -> str:
        """A few words that make sense without a question."""
        return self.wording.misconception_title(misconception)

    def make(self, level: int, seed: int, house: House, trap: str | None = None) -> Question:
        """`trap` must be one that the level asks. Without it, one is drawn."""
        return found_or_spare(lambda seed, trap: self.search(level, seed, house, trap), seed, trap)

    @abstractmethod
    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """This very seed's question. Raises `NoQuestion` when its tries run out."""

    @abstractmethod
    def ask(self, question: Question) -> Ask: ...

    @abstractmethod
    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        """It has a mistake exactly when `picked` is not right."""

    def is_right(self, question: Question, picked: Sequence[int]) -> bool:
        return tuple(picked) == question.answer

    def follow(self, question: Question) -> Question | None:
        """The next question about the same hand. It has the same seed."""
        return None

    def begin(self, level: int, seed: int, house: House) -> Question:
        """The first question about a hand."""
        return self.make(level, seed, house)

    def fits(self, level: int, wanted: str, found: set[str]) -> bool:
        return (wanted in found or wanted == PLAIN) and found <= set(self.traps[level])

    def level_for(self, trap: str, wanted: int) -> int:
        """The nearest level that asks this trap."""
        levels = [level for level in LEVELS if trap in self.traps[level]]
        return min(levels, key=lambda level: abs(level - wanted))

    def recipe(self, level: int, rng: Random, trap: str | None = None) -> "Recipe":
        level = level if trap is None else self.level_for(trap, level)
        return Recipe(self, level, rng.getrandbits(SEED_BITS), trap)

    def fresh(self, level: int, rng: Random, trap: str | None = None) -> Question:
        return self.recipe(level, rng, trap).make()


@dataclass(frozen=True, slots=True)
class Recipe:
    """A question that is chosen, but not yet made. Any thread can make it."""

    skill: Skill
    level: int
    seed: int
    trap: str | None

    def make(self) -> Question:
        """Under the rules that the window teaches."""
        return self.skill.make(self.level, self.seed, CARDROOM, self.trap)


class DraftedSkill(Skill):
    """Draws the trap first, and then drafts questions until one holds it."""

    @abstractmethod
    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        """Raises `OutOfCards` to start again."""

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        rng = Random(seed)
        drawn = rng.choice(list(self.traps[level]))
        trap = drawn if trap is None else trap
        for _ in range(MOST_DRAFTS):
            with suppress(OutOfCards):
                draft = self.draft(level, trap, house, Pack(rng))
                if self.fits(level, trap, set(draft.traps)):
                    return self._question(draft, level, seed, house)
        raise NoQuestion

    def _question(self, draft: Draft, level: int, seed: int, house: House) -> Question:
        return Question(
            self.key,
            level,
            seed,
            house.name,
            draft.position,
            tuple(sorted(draft.traps)),
            draft.answer,
            draft.seat,
            draft.story,
            draft.facts,
        )
