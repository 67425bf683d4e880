"""The solve form, and the sheet on the early streets."""

import pytest

from razz_trainer.activities.coach.solution_sheet import field_names, form_entries, solving_job
from razz_trainer.activities.forms import FormError
from razz_trainer.odds.notation import read_spot

THIRD = read_spot(["[A2,34,9Q]7", "[A3,TJ]K"])


def solved(spot, **typed):
    return solving_job(spot, form_entries(spot, typed))()


def plays(sheet):
    return [play.name for play in sheet.snapshot().plays]


def test_third_street_starts_with_the_high_cards_bring_in_of_the_amount_given():
    sheet = solved(THIRD, antes="0,6", bring_in="0.25")
    assert sheet.snapshot().heading.endswith("Player 2")
    assert sheet.snapshot().situation.endswith("0.60")
    assert plays(sheet) == ["Bring it in", "Complete"]
    sheet.follow(0)
    assert sheet.snapshot().heading.endswith("Player 1, after bring-in")
    assert sheet.snapshot().situation.endswith("0.85")
    assert plays(sheet) == ["Fold", "Call", "Complete"]


@pytest.mark.parametrize("hands", [("[A2,9Q]7K", "[A3,TJ]45"), ("[A2,9Q]7K2", "[A3,TJ]458")])
def test_fourth_and_fifth_street_start_with_the_lower_board(hands):
    sheet = solved(read_spot(hands))
    assert sheet.snapshot().heading.endswith("Player 2")
    assert plays(sheet) == ["Check", "Bet"]
    assert "estimate" in sheet.snapshot().footnote


def test_only_third_street_asks_for_a_bring_in_and_a_later_pot_is_not_its_antes():
    last = {"pot": "9", "cap": "3"}
    third, fifth = (form_entries(spot, last) for spot in (THIRD, read_spot(["xx345", "xx678"])))
    assert third == {"antes": "0.20", "bring_in": "0.15", "stack": "", "cap": "3", "first": "1"}
    assert fifth == {"pot": "9", "stack": "", "cap": "3", "first": "0"}
    assert [field_names(each)["first"] for each in (third, fifth)] == [
        *("Brings it in", "First to act")
    ]


@pytest.mark.parametrize("bring_in", ["0", "0.5"])
def test_a_bring_in_that_is_no_part_of_a_small_bet_is_refused(bring_in):
    with pytest.raises(FormError, match="bring-in"):
        solved(THIRD, bring_in=bring_in)
