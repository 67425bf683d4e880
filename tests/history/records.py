"""Records to test with, at 10/20 with an ante of 2 and a bring-in of 3."""

from io import StringIO
from pathlib import Path

import pytest

from razz_trainer.history.faults import RecordError
from razz_trainer.history.formats.phh import all_tables, is_razz, read_record
from razz_trainer.history.reader.hands import read_hands
from razz_trainer.history.replay import replay
from razz_trainer.rules.house import HOUSES
from razz_trainer.text.hands.errors import record_error_text

CASES = Path(__file__).parents[1] / "cases"
WORKED = (CASES / "worked-hand.phh").read_text("utf-8")
WORKED_STACKS = (11310, 8795, 9895)


def table(script, stacks=(100, 100, 100), **fields):
    return {
        "variant": "FR",
        "antes": [2] * len(stacks),
        "bring_in": 3,
        "small_bet": 10,
        "big_bet": 20,
        "starting_stacks": list(stacks),
        "actions": script.split(","),
    } | fields


def read_tables(text):
    return [(name, fields) for name, fields in all_tables(text) if is_razz(fields)]


def case(file, name):
    return dict(dict(read_tables((CASES / file).read_text("utf-8")))[name])


def result(fields, house=None):
    return replay(read_record(fields), HOUSES.get(house))


def complaint(fields, house=None):
    """What the user is told about a hand that must be refused."""
    with pytest.raises(RecordError) as caught:
        result(fields, house)
    return record_error_text(caught.value)


ROOMS = Path(__file__).with_name("rooms")
FAULTS, MORE_ROOMS = ROOMS.with_name("faults"), ROOMS.with_name("more_rooms")
STARS, TILT = ((ROOMS / f"{room}.txt").read_text("utf-8") for room in ("pokerstars", "fulltilt"))
REAL_HANDS = Path(__file__).parents[3] / "shared" / "hands"
needs_real_hands = pytest.mark.skipif(not REAL_HANDS.exists(), reason="the real hands are absent")


def found_in(text):
    return list(read_hands(StringIO(text, newline="")))


def results(text):
    """Raises the first fault."""
    for found in (hands := found_in(text)):
        if found.error:
            raise found.error
    return [found.result for found in hands if found.result]


def room_hand(number):
    """The text of one of our own hands: 7.. is from PokerStars, and 8.. from Full Tilt."""
    header = f"#{str(number)[0]}{number % 100:011}:"
    return next(
        hand for hand in (STARS + "\n\n\n" + TILT).split("\n\n\n") if header in hand
    ).strip()


# The user brings it in with K-Q-J, and calls a completion from an ace.
LOOSE_CALL = """variant = "FR"
antes = [2, 2, 2]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [400, 400, 400]
actions = ["d dh p1 QsJdKc", "d dh p2 ????Ah", "d dh p3 ????2d", "p1 pb", "p2 cbr 10", "p3 cbr 20",
  "p1 cc", "p2 cc", "d dh p1 Kh", "d dh p2 3c", "d dh p3 5c", "p2 cbr 10", "p3 f", "p1 f"]
"""


def garbled(rng, text):
    """Never into another good card or amount, which no reader could notice."""
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    cut = rng.randrange(len(lines[at]))
    match rng.randrange(6):
        case 0:
            lines[at:] = [lines[at][:cut]]
        case 1:
            lines[at] = lines[at][:cut]
        case 2:
            del lines[at]
        case 3:
            lines.insert(at, lines[at])
        case 4:
            lines[at : at + 2] = reversed(lines[at : at + 2])
        case 5:
            lines[at] = lines[at][:cut] + rng.choice("~\0{¤") + lines[at][cut + rng.randrange(2) :]
    return "\n".join(lines)
