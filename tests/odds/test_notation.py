import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from razz_trainer.odds.checks import SpotError, check
from razz_trainer.odds.notation import read_holder, read_spot, write_holder
from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.text.odds import spot_error_text


def weights(text):
    down = read_holder(text).range
    return {held: w for held, w in zip(holdings(down.size), down.weights, strict=True) if w}


@pytest.mark.parametrize(
    "text", ["A2T", "a 2 t", "As2d10c", "a♠, 2♦\ufe0f, 10♣", "A-2-10", " AS2DTC "]
)
def test_cards_are_read_as_people_type_them(text):
    assert read_holder(text) == Holder((1, 2, 10))


@pytest.mark.parametrize("text", ["xx8", "X X 8d", "**8", "????8d", "? ? 8", "x8x"])
def test_unknown_cards(text):
    assert read_holder(text) == Holder((8,), 2)


@pytest.mark.parametrize(
    "text",
    ["[A2,34]7", "[2a 43] 7", " [A 2, 3 4]7c", "[A-2; 3-4]7", "[A2,34,2A,]7", "[A2:1,34:100%]7"],
)
def test_a_list_of_holdings(text):
    assert weights(text) == {(1, 2): 1, (3, 4): 1}
    assert read_holder(text).known == (7,)


def test_the_shorthands_of_a_range():
    assert set(weights("[4-]6K")) == {(1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)}
    assert set(weights("[4--]")) == {(1, 2, 3), (1, 2, 4), (1, 3, 4), (2, 3, 4)}
    assert weights("[10-]") == weights("[t –]")
    assert set(weights("[Ax]")) == {(1, rank) for rank in range(1, 14)}
    assert weights("[3-:0.5, A2, 23 : 0]") == {(1, 2): 1, (1, 3): 0.5}
    assert weights("[A2:25 %]") == {(1, 2): 0.25}
    assert read_holder("[8-]x5679").unknown == 1


@pytest.mark.parametrize(
    "text", ["A23", "xx8", "[A2,34]7", "[8-]x5679", "[5--,KKK:0.25]6", "[xx]K"]
)
def test_a_hand_is_written_as_it_was_typed(text):
    assert write_holder(read_holder(text)) == text


def test_any_weights_are_written_to_three_decimals():
    rng = Random(1)
    down = Range(2, tuple(rng.random() ** 8 / 50 for _ in holdings(2)))
    back = read_holder(write_holder(Holder((7,), range=down))).range
    assert back.weights == pytest.approx([w / max(down.weights) for w in down.weights], abs=0.0005)


@pytest.mark.parametrize(
    ("hands", "dead", "community", "words"),
    [
        ("", "", "", "Too few players"),
        ("A23", "", "", "Too few players"),
        ("xxx " * 9, "", "", "Too many players"),
        ("AAA AA2", "", "", "four cards of the rank A"),
        ("AA2 A34", "A", "A", "four cards of the rank A"),
        ("As23 as45", "", "", "As is a duplicate"),
        ("As23 456", "A♠", "", "As is a duplicate"),
        ("A23 456", "7d", "7d", "7d is a duplicate"),
        ("A23 4z6", "", "", "“4z” is not a card"),
        ("A23 -", "", "", "Hand 2 is empty"),
        ("A23 456789TJ", "", "", "Hand 2 has too many cards"),
        ("[A23]x5679 456", "", "", "Hand 1 has too many cards"),
        ("A23 456789T", "", "K", "community card here"),
        ("A234567 " + "xxx " * 7, "", "", "community card here"),
        ("xxx " * 8, "KKQx", "", "Too many cards are dead"),
        ("A23 456", "", "78", "one known card"),
        ("A23 456", "", "x", "one known card"),
        ("A23 []7", "", "", "hand 2 is empty"),
        ("A23 [A-]7", "", "", "hand 2 is empty"),
        ("A23 [A2:0]7", "", "", "hand 2 is empty"),
        ("[AA]7 AA3", "A", "", "hand 1 is empty: the cards that it needs"),
        ("[AA]7 [AA,A2]8", "AA", "", "cannot hold together"),
        ("[A2,A3]7 [A3,22]8 [A4,23]9", "AAA22", "", "cannot hold together"),
        ("[4-] " * 8, "A", "", "cannot hold together"),
        ("A23 [A2:0,25]7", "", "", "“0,25” may be one weight"),
        ("A23 [A2:1,5,34]7", "", "", "“1,5” may be one weight"),
        ("A23 [A27", "", "", "bracket"),
        ("A23 7[A2]", "", "", "bracket"),
        ("A23 [A]7", "", "", "“A” cannot be in a range"),
        ("A23 [A2-]7", "", "", "“A2-” cannot be in a range"),
        ("A23 [As2]7", "", "", "has a suit"),
        ("A23 [A2,345]7", "", "", "mixes"),
        ("A23 [A2:lots]7", "", "", "“lots” is not a weight"),
        ("A23 [A2:0.00001]7", "", "", "not a weight"),
    ],
)
def test_an_impossible_spot_is_told_its_cause(hands, dead, community, words):
    with pytest.raises(SpotError) as caught:
        read_spot(hands.split(), dead, community)
    assert words in spot_error_text(caught.value)


def test_ranges_that_hold_together_in_just_one_way_are_possible():
    assert read_spot(["[A2,33]7", "[A3,22]8", "[A4]9"], "AAA223")


@pytest.mark.parametrize("weight", [-1, float("nan"), float("inf")])
def test_a_range_from_a_program_is_checked_too(weight):
    down = Range(2, (weight,) + (1,) * 90)
    with pytest.raises(SpotError):
        check(Spot((Holder((1,), range=down), Holder((2,)))))


def test_any_text_is_read_or_refused():
    rng = Random(1)
    for _ in range(3000):
        text = "".join(rng.choices("A28T10x?*s♠[][],;:-–.% \n", k=rng.randint(0, 8)))
        with suppress(SpotError):
            holder = read_holder(text if rng.random() < 0.5 else f"[{text}]7")
            assert read_holder(write_holder(holder)).known == holder.known


def test_reading_a_spot_does_not_load_numpy():
    program = """
import sys, razz_trainer.cli.main, razz_trainer.text.odds
from razz_trainer.odds.notation import read_spot
read_spot(["A23", "[8-]7"])
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("text", ["[≤5]2K", "[<=5] 2 K", " [ <= 5 ]2k"])
def test_unpaired_lows_leave_out_the_ranks_of_the_board(text):
    held = {holding for holding, weight in read_holder(text).range.items() if weight}
    assert held == {(1, 3), (1, 4), (1, 5), (3, 4), (3, 5), (4, 5)}
