"""What every drill has, and the way that each finds a question worth asking."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from razz_trainer.drills.explanation import Explanation
from razz_trainer.drills.pack import OutOfCards, Pack
from razz_trainer.drills.question import Position, Question
from razz_trainer.rules.house import House

LEVELS = (1, 2, 3)
PLAIN = ""  # in place of a trap


@dataclass(frozen=True, slots=True)
class Plan:
    """What a question is to hold, chosen before any card is."""

    level: int
    trap: str
    seats: int
    right_seat: int
    house: House


class Skill(ABC):
    key: str
    emblem: str  # cards for its picture, with a space between hands
    # For each level, the traps that it asks and the sizes of table for each.
    traps: Mapping[int, Mapping[str, range]]

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def summary(self) -> str: ...

    @abstractmethod
    def level_summary(self, level: int) -> str: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def deal(self, plan: Plan, pack: Pack) -> Position:
        """A position that is likely to hold the plan's trap."""

    @abstractmethod
    def solve(self, position: Position) -> tuple[int, ...]:
        """The engine's ruling."""

    @abstractmethod
    def traps_in(self, position: Position) -> set[str]:
        """Read from the cards, whatever the generator meant."""

    @abstractmethod
    def explain(self, question: Question, picked: Sequence[int]) -> Explanation: ...

    def several(self, level: int) -> bool:
        """Whether an answer can be more than one seat. It must not give a question away."""
        return False

    def plan(self, level: int, house: House, rng: Random) -> Plan:
        trap, sizes = rng.choice(list(self.traps[level].items()))
        seats = rng.choice(sizes)
        return Plan(level, trap, seats, rng.randrange(seats), house)

    def make(self, level: int, seed: int, house: House) -> Question:
        """The right seat is drawn first and the cards are fitted to it, so it has no pattern."""
        rng = Random(seed)
        plan = self.plan(level, house, rng)
        while True:
            with suppress(OutOfCards):
                position = self._seated(self.deal(plan, Pack(rng)), plan.right_seat, rng)
                traps, answer = self.traps_in(position), self.solve(position)
                holds_it = plan.trap in traps or plan.trap == PLAIN
                if holds_it and traps <= set(self.traps[level]) and plan.right_seat in answer:
                    found = tuple(sorted(traps))
                    return Question(self.key, level, seed, house.name, position, found, answer)

    def _seated(self, position: Position, right_seat: int, rng: Random) -> Position:
        players = rng.sample(position.players, len(position.players))
        position = replace(position, players=tuple(players))
        turn = (rng.choice(self.solve(position)) - right_seat) % len(players)
        return replace(position, players=(*players[turn:], *players[:turn]))
