"""A step's table as it is drawn, with rings where the text points."""

from dataclasses import replace

from razz_trainer.rules.lows import best_low, playing_cards
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Scene, SceneCard, SceneSeat, emphasis_of
from razz_trainer.study.lessons.steps import LessonStep
from razz_trainer.text.cards import low_label


def step_scene(step: LessonStep, *, pot: bool = True, turn: bool = True) -> Scene:
    scene = step.table.scene(pot=pot, turn=turn)
    return replace(
        scene,
        seats=tuple(_seat(step, number, seat) for number, seat in enumerate(scene.seats)),
        community=_ringed(step, scene.community) if scene.community else None,
    )


def _seat(step: LessonStep, number: int, seat: SceneSeat) -> SceneSeat:
    if step.label and not seat.folded:
        seat = _labelled(step, number, seat)
    return replace(
        seat,
        cards=tuple(_ringed(step, card) for card in seat.cards),
        mark=Mark.PICKED if number in step.ring_seats else seat.mark,
    )


def _labelled(step: LessonStep, number: int, seat: SceneSeat) -> SceneSeat:
    position = step.table.position
    read = position.cards_of(number) if step.label == "lows" else position.players[number].up
    detail = low_label(best_low(read))
    if step.label == "lows":
        five = playing_cards(read)
        cards = (replace(card, emphasis=emphasis_of(card.face, five, False)) for card in seat.cards)
        seat = replace(seat, cards=tuple(cards))
    return replace(seat, detail=detail, description=f"{seat.description}; {detail}")


def _ringed(step: LessonStep, card: SceneCard) -> SceneCard:
    return replace(card, mark=Mark.TO_ACT) if card.face in step.ring else card
