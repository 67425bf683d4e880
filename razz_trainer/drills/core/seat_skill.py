"""Drills that are answered with seats, from cards alone."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Skill
from razz_trainer.drills.core.words import every_winner, situation
from razz_trainer.rules.house import House
from razz_trainer.rules.position import Position
from razz_trainer.scene.parts import Scene
from razz_trainer.scene.position import position_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import MOST_DRAFTS, FailedDraft, NoQuestion
from razz_trainer.text.names import street_name


@dataclass(frozen=True, slots=True)
class SeatPlan:
    """What a question is to hold, chosen before any card is."""

    level: int
    trap: str
    seats: int
    right_seat: int
    house: House


class SeatSkill(Skill):
    # Those that houses rule on differently. Only a level with one of them names the house.
    house_traps: tuple[str, ...] = ()

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def table_sizes(self, level: int, trap: str) -> range: ...

    @abstractmethod
    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        """A position that is likely to hold the plan's trap."""

    @abstractmethod
    def solve(self, position: Position) -> tuple[int, ...]:
        """The engine's ruling."""

    @abstractmethod
    def traps_in(self, position: Position) -> set[str]:
        """Read from the cards, whatever the generator meant."""

    def ask(self, question: Question) -> Ask:
        position, several = question.position, self.several(question.level)
        street = position.street
        by_house = any(trap in self.traps[question.level] for trap in self.house_traps)
        return Ask(
            self.prompt(),
            Form.SEATS if several else Form.SEAT,
            self.scene(position),
            situation(street, question.house) if by_house else street_name(street),
            hint=every_winner() if several else "",
        )

    def scene(self, position: Position) -> Scene:
        return position_scene(position)

    def several(self, level: int) -> bool:
        """Whether an answer can be more than one seat. It must not give a question away."""
        return False

    def plan(self, level: int, house: House, rng: Random, trap: str | None) -> SeatPlan:
        if trap is None:
            trap = rng.choice(self.traps[level])
        seats = rng.choice(self.table_sizes(level, trap))
        return SeatPlan(level, trap, seats, rng.randrange(seats), house)

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """The right seat is drawn first and the cards are fitted to it, so it has no pattern."""
        rng = Random(seed)
        plan = self.plan(level, house, rng, trap)
        for _ in range(MOST_DRAFTS):
            with suppress(FailedDraft):
                position = self._seated(self.deal(plan, Pack(rng)), plan.right_seat, rng)
                traps, answer = self.traps_in(position), self.solve(position)
                if self.fits(level, plan.trap, traps) and plan.right_seat in answer:
                    found = tuple(sorted(traps))
                    return Question(self.key, level, seed, house.name, position, found, answer)
        raise NoQuestion

    def _seated(self, position: Position, right_seat: int, rng: Random) -> Position:
        players = rng.sample(position.players, len(position.players))
        position = replace(position, players=tuple(players))
        turn = (rng.choice(self.solve(position)) - right_seat) % len(players)
        return replace(position, players=(*players[turn:], *players[:turn]))
