"""A question, whole: it can be stored, and asked again after its generator has changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from razz_trainer.rules.cards import parse_recorded_cards, write_cards
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import AS_RECORDED, HOUSES
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.story import Story, hand_after, story_from_json, story_to_json


@dataclass(frozen=True, slots=True)
class Question:
    skill: str
    level: int
    seed: int
    house: str
    position: Position
    traps: tuple[str, ...]
    answer: tuple[int, ...]  # `Form` says what the numbers stand for
    seat: int | None = None  # the user's, or the one that is asked about
    story: Story | None = None
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)  # as JSON holds them

    @property
    def hand(self) -> Hand:
        assert self.story, "only a question with a story has a hand"
        return hand_after(self.story, HOUSES.get(self.house, AS_RECORDED))


def question_to_json(question: Question) -> dict[str, Any]:
    position = question.position
    return {
        "skill": question.skill,
        "level": question.level,
        "seed": question.seed,
        "house": question.house,
        "street": position.street.value,
        "players": [[write_cards(p.cards), p.folded, p.all_in] for p in position.players],
        "community": str(position.community or ""),
        "traps": list(question.traps),
        "answer": list(question.answer),
        "seat": question.seat,
        "story": story_to_json(question.story) if question.story else None,
        "facts": question.facts,
    }


def question_from_json(stored: Mapping[str, Any]) -> Question:
    players = tuple(
        Player(parse_recorded_cards(cards), folded, all_in)
        for cards, folded, all_in in stored["players"]
    )
    community = next(iter(parse_recorded_cards(stored["community"])), None)
    return Question(
        stored["skill"],
        stored["level"],
        stored["seed"],
        stored["house"],
        Position(Street(stored["street"]), players, community),
        tuple(stored["traps"]),
        tuple(stored["answer"]),
        # The first format's questions lack these three.
        stored.get("seat"),
        story_from_json(stored["story"]) if stored.get("story") else None,
        stored.get("facts", {}),
    )
