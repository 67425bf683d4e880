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
    assert (seat.detail, seat.tag) == ("8-7-6-2-A", "Eight-seven low")
