from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz_trainer.activities.play.table_setup import TableSetup
from razz_ui.table.layout import lay_out


@given(
    st.integers(700, 3400),
    st.integers(480, 2000),
    st.integers(2, 8),
    st.none() | st.integers(0, 7),
    st.integers(3, 7),
)
def test_nothing_collides_or_leaves_the_widget(width, height, seats, bottom, cards):
    layout = lay_out(width, height, seats, bottom and bottom % seats, cards)
    for left, top, right, low in layout.boxes():
        assert 0 <= left < right <= width
        assert 0 <= top < low <= height
    for one, other in combinations(layout.boxes(), 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        assert min(across, down) <= 0


@pytest.mark.parametrize("seats", range(2, 9))
def test_seats_rise_clockwise_from_the_dealers_left_with_the_user_at_the_bottom(seats):
    for bottom in None, *range(seats):
        layout = lay_out(980, 620, seats, bottom, 7)
        ring = [layout.dealer, *(seat.plate for seat in layout.seats), layout.dealer]
        turns = [
            (layout.outline.bearing(after) - layout.outline.bearing(before)) % 6.283185307
            for before, after in pairwise(ring)
        ]
        assert sum(turns) == pytest.approx(6.283185307)
        if bottom is not None:
            plate = layout.seats[bottom].plate
            assert (plate.x, plate.y > 500) == (pytest.approx(490), True)
    assert lay_out(980, 620, seats, None, 7).seats[0].plate.x <= 490


def test_cards_grow_with_few_seats_or_a_large_window():
    crowded = lay_out(724, 500, 8, 0, 7).card_width
    assert lay_out(724, 500, 2, 0, 7).card_width > 1.1 * crowded
    assert lay_out(3000, 1700, 8, 0, 7).card_width > 3 * crowded


def test_eight_hands_stay_readable_in_the_smallest_window(launch):
    robot = launch(table=TableSetup(("caller",) * 7).to_text())
    robot.window.resize(1024, 680)
    robot.click(robot.window.screens["today"].play_button)
    robot.call_down()
    view = robot.window.screens["play"].table.view
    assert robot.window.size().toTuple() == (1024, 680)
    assert view.shown.community
    assert lay_out(view.width(), view.height(), 8, view.shown.bottom, 7).card_width >= 40
