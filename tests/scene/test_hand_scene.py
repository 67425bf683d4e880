import pytest

from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.scene.hand import hand_scene
from razz_trainer.scene.sounds import sounds_between
from razz_trainer.staging.story import Story, hand_after, read_actions

DEAL = "d dh p1 As2s6c", "d dh p2 3d4dKh", "d dh p3 5h7h4c"
FOURTH = "p2 pb", "p3 cc", "p1 cc", "d dh p1 8c", "d dh p2 Qd", "d dh p3 2h"


def scene_after(*actions, stacks=(500, 500, 500), **options):
    steps = read_actions((*DEAL, *actions), STANDARD_STAKES)
    hand = hand_after(Story(STANDARD_STAKES, stacks, steps), CARDROOM)
    return hand_scene(view_of(hand, 0), ("You", "Ada", "Bo"), 1, **options)


def faces(seat):
    return [str(card.face) for card in seat.cards]


@pytest.mark.parametrize(
    "actions", [("p2 pb", "p3 f"), (*FOURTH, "p3 cc", "p1 cbr 10", "p2 cc", "p3 f")]
)
def test_a_folded_door_card_alone_stays_in_view_when_asked_for(actions):
    assert scene_after(*actions).seats[2].cards == ()
    folded = scene_after(*actions, folded_doors=True)
    assert faces(folded.seats[2]) == ["4c"]
    assert folded.seats[2].cards[0].emphasis.name == "DIMMED"
    assert sounds_between(scene_after(*actions[:-1], folded_doors=True), folded)[0] == "fold"


def test_stacks_in_big_bets_are_rounded_down():
    # The ante is 2 and the big bet 20, which leaves 499, 400 and 1.
    scene = scene_after(stacks=(501, 402, 3), big_bets=True)
    assert [seat.detail for seat in scene.seats] == ["24.9 BB", "20 BB", "<0.1 BB"]


def test_each_seat_gets_its_avatar():
    scene = scene_after(avatars=("", "ada", "bo"))
    assert [seat.avatar for seat in scene.seats] == ["", "ada", "bo"]
