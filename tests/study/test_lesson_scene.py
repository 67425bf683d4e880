import pytest

from razz_trainer.study.lessons.scene import step_scene
from razz_trainer.study.lessons.steps import read_steps

LOWS = ["5c4d3h2sAc", "8s7h6d2cAd"]


def scene_of(**fields):
    return step_scene(next(read_steps("test", {"step": [{"text": "", **fields}]})))


@pytest.mark.parametrize(
    ("fields", "rows"),
    [
        ({"cards": LOWS}, (0, 1)),
        ({"cards": LOWS, "ask": "winners"}, (0, 1)),
        ({"cards": ["Ac2c3c", "????Kd"], "you": 1}, (0, 1)),
        ({"cards": ["????2c8d", "????5h7s", "????AdKc"], "label": "boards"}, (0, 1, 2)),
        ({"cards": ["????7c", "????3h", "????Qd"]}, ()),
        ({"cards": LOWS, "ask": "odd-chip"}, ()),
        ({"cards": LOWS, "all_in": [1]}, ()),
        ({"stacks": [100, 100]}, ()),
    ],
)
def test_hands_lie_in_rows_unless_their_seats_matter(fields, rows):
    assert scene_of(**fields).rows == rows


def test_a_row_names_its_low():
    seat = scene_of(cards=LOWS, label="lows").seats[1]
    assert (seat.name, seat.tag) == ("8-7-6-2-A", "Eight-seven low")


@pytest.mark.parametrize(
    ("fields", "plate"),
    [
        ({"captions": ["One", "Two"]}, ("One", False)),
        ({"label": "lows"}, ("5-4-3-2-A", False)),
        ({"label": "lows", "text": "Seat 2 loses."}, ("Seat 1", True)),
        ({"label": "lows", "ask": "winners"}, ("Seat 1", True)),
    ],
)
def test_a_row_is_a_seat_only_if_the_step_needs_one(fields, plate):
    seat = scene_of(cards=LOWS, **fields).seats[0]
    assert (seat.name, seat.numbered) == plate
