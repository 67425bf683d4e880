"""The form of a PHH file: what is read, what is refused and what is written."""

import io
import re
import tomllib
from datetime import datetime, time, timedelta, timezone
from decimal import Decimal
from random import Random

import pokerkit
import pytest

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.formats.phh import read_record, write_hand
from razz_trainer.history.replay import replay
from razz_trainer.library import facts_of
from razz_trainer.rules.house import HOUSES
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.hands.transcript import transcript_of
from tests.history.pokerkit_hands import short_stacked_hand
from tests.history.records import (
    CASES,
    WORKED,
    WORKED_STACKS,
    complaint,
    found_in,
    read_tables,
    result,
    results,
    table,
)

FOLDED = "d dh p1 Ac2c3c, d dh p2 Ad2d4d, d dh p3 Ah2hKh, p3 pb, p1 f, p2 f"


def record_in(text):
    [(_, fields)] = read_tables(text)
    return read_record(fields)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"antes": 2}, "“antes” must be a list"),
        ({"antes": [2, 2]}, "“antes” must have one entry a player, 3"),
        ({"variant": "Razz"}, "“variant”, “Razz” is not a code of PHH"),
        ({"variant": "FRAZZ"}, "The code for Razz is FR"),
        ({"variant": 7}, "The code for Razz is FR"),
        ({"winnings": [0, 6]}, "“winnings” must have one entry a player"),
        ({"winnings": [6, 0, 0]}, "winnings of 0, 0, 6"),
        ({"winnings": [6, 0, 0], "finishing_stacks": [98, 98, 104]}, "winnings of 0, 0, 6"),
        ({"winnings": [0, 0, 7]}, "winnings of 0, 0, 6"),
        ({"bring_in": "3"}, "“bring_in”, '3' is not an amount"),
        ({"bring_in": True}, "is not an amount"),
        ({"bring_in": Decimal("0.125")}, "is not an amount"),
        ({"bring_in": Decimal("nan")}, "is not an amount"),
        ({"bring_in": 10}, "less than the small bet"),
        ({"starting_stacks": [100, -1, 100]}, "-1 is not an amount"),
        ({"starting_stacks": [100, 0, 100]}, "needs a stack"),
        ({"starting_stacks": [100] * 9}, "two to eight"),
        ({"players": ["A"]}, "“players” must have one entry a player"),
        ({"actions": ["p1 sd"]}, "“p1 sd” is not an action"),
        ({"actions": ["p1 cbr ten"]}, "ten is not an amount"),
        ({"actions": ["d dh p1 Ac2c3x"]}, "“3x” is not a card"),
        ({"actions": ["d dh p1 A23"]}, "needs a suit"),
        ({"actions": ["d dh p4 Ac2c3c"]}, "no such player"),
        ({"actions": ["d dh p0 Ac2c3c"]}, "no such player"),
        ({"actions": ["p1 cc"] * 2001}, "limit of 2,000"),
    ],
)
def test_a_malformed_hand_is_refused_with_its_cause(change, words):
    assert words in complaint(table(FOLDED) | change)


@pytest.mark.parametrize("name", table(FOLDED))
def test_a_missing_field_is_named(name):
    fields = table(FOLDED)
    del fields[name]
    assert complaint(fields) == f"The field “{name}” is missing."


@pytest.mark.parametrize("text", ["", "\n\n", "Dear Sir,", "title = 'notes'"])
def test_text_with_no_hand_is_an_error(text):
    with pytest.raises(RecordError) as caught:
        results(text)
    assert caught.value.fault is HistoryFault.NO_HANDS


def test_a_toml_error_gives_its_true_line_under_a_title():
    with pytest.raises(RecordError) as caught:
        results("My hand\n\n" + WORKED.replace("bring_in = 0.50", "bring_in = 0,50"))
    assert "line 6" in record_error_text(caught.value)


def test_hands_of_other_games_are_left_out():
    holdem = WORKED.replace("'FR'", "'NT'")
    names = [name for name, _ in read_tables(f"[1]\n{holdem}\n[2]\n{WORKED}")]
    assert names == ["2"]


def test_comments_and_empty_actions_are_passed_over():
    script = FOLDED.replace("p3 pb", "# tank,, p3 pb # at last")
    assert result(table(script)).stacks == (98, 98, 104)


def test_an_amount_with_a_floats_error_is_read_as_meant():
    assert results(WORKED.replace("87.95", "87.94999999999999"))[0].stacks == WORKED_STACKS


def test_a_written_record_keeps_its_names_number_and_other_fields():
    record = record_in(WORKED.replace("'A'", "'Zoë \"Z\"'") + "\nhand = 7\n_note = 'mine'\n")
    fields = tomllib.loads(write_hand(record))
    assert (fields["players"][0], fields["hand"], fields["_note"]) == ('Zoë "Z"', 7, "mine")
    assert fields["ante_trimming_status"] is True
    assert record_in(write_hand(record)) == record


def test_numbered_hands_join_into_one_file():
    text = "".join(write_hand(record_in(WORKED), number) for number in (1, 2))
    assert [found.stacks for found in results(text)] == [WORKED_STACKS] * 2


@pytest.mark.filterwarnings("ignore:A card being dealt")  # PokerKit has a deck of its own
def test_pokerkit_reads_what_we_write():
    *_, state = pokerkit.HandHistory.load(io.BytesIO(write_hand(record_in(WORKED)).encode()))
    assert [stack * 100 for stack in state.stacks] == list(WORKED_STACKS)


def garbled_text(rng, text):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        noise = [
            "",
            "??",
            "-1",
            "0",
            "inf",
            "nan",
            "1e400",
            "9" * 30,
            "[]",
            "{}",
            "true",
            "é",
            "\0",
        ]
        pieces[rng.randrange(len(pieces))] = rng.choice(rng.choice([noise, pieces]))
    return "".join(pieces)


def garbled_tables(rng):
    yield from read_tables(garbled_text(rng, WORKED))


def garbled_play(rng, fields):
    actions, seats = list(fields["actions"]), len(fields["antes"])
    for _ in range(rng.randint(1, 3)):
        place, seat = rng.randrange(len(actions) + 1), rng.randint(1, seats)
        moves = ["sm", "sm -", "sm ??????", "sm 9s", "f", "cc", "pb", "cbr 10", "cbr 0"]
        match rng.randrange(5):
            case 0:
                del actions[place : place + 1]
            case 1:
                actions.insert(place, rng.choice([*actions, "d db ??", f"d dh p{seat} ??"]))
            case 2:
                actions = [
                    re.sub(
                        r"[2-9TJQKA][cdhs]",
                        lambda card: "??" if rng.random() < 0.2 else card[0],
                        each,
                    )
                    for each in actions
                ]
            case _:
                actions.insert(place, f"p{seat} {rng.choice(moves)}")
    return fields | {"actions": actions}


def outcome(read, house):
    """`result` or `error`, having checked that either is sound."""
    try:
        for _, fields in read:
            record = read_record(fields)
            found = replay(record, house)
            assert found.rake >= 0
            assert sum(found.hand.stacks) == sum(found.hand.starting_stacks)
            assert facts_of(found).pot == sum(facts_of(found).won) + facts_of(found).rake
            assert "Result" in list(transcript_of(found))
    except RecordError as error:
        assert re.fullmatch(r"\S.{10,400}", record_error_text(error))  # noqa: PT017
        return "error"
    return "result"


def test_garbled_text_gives_a_result_or_a_one_line_error():
    rng = Random(1)
    outcomes = {outcome(garbled_tables(rng), None) for _ in range(3000)}
    assert outcomes == {"result", "error"}


def test_garbled_play_gives_a_result_or_a_one_line_error():
    rng, houses = Random(2), [None, *HOUSES.values()]
    hands = [fields for _, fields in read_tables((CASES / "legal.phhs").read_text("utf-8"))]
    garbled = [garbled_play(rng, rng.choice(hands)) for _ in range(3000)]
    outcomes = {outcome([(None, fields)], rng.choice(houses)) for fields in garbled}
    assert outcomes == {"result", "error"}


@pytest.mark.parametrize(
    ("winnings", "won"), [([0, 0, 5], 5), ([0, 0, 0], 6), ([0, 0, Decimal("5.333")], 533)]
)
def test_winnings_are_after_the_rake_and_noughts_say_nothing(winnings, won):
    assert result(table(FOLDED, winnings=winnings)).won == (0, 0, won)


def test_winnings_tell_what_a_stack_of_unknown_size_cannot():
    unknown = [Decimal("inf")] * 3
    fields = table(FOLDED, unknown, finishing_stacks=unknown, winnings=[0, 0, 5])
    assert result(fields).rake == 1


@pytest.mark.parametrize(
    ("fields", "limits"),
    [
        ({"currency": "eur"}, "€10/€20"),
        ({"currency": "CHF"}, "CHF10/CHF20"),
        ({"currency": "CAD", "currency_symbol": "$"}, "$10/$20"),
        ({"currency": "\x1b[2J"}, "10/20"),
    ],
)
def test_the_currency_is_its_symbol_or_its_code(fields, limits):
    assert next(transcript_of(result(table(FOLDED, **fields)))).startswith(f"Limit {limits} ")


def test_commentary_is_told_in_its_place_and_written_back():
    actions = [
        "# Day 2",
        *FOLDED.split(", ")[:3],
        "p3 pb # sighs",
        "# a break",
        "p1 f",
        "p2 f # #1",
    ]
    found = result(table("", actions=actions))
    assert tomllib.loads(write_hand(found.record))["actions"] == actions
    story = "\n".join(transcript_of(found))
    assert "antes 2.\n  Commentary: Day 2\n" in story
    assert "for 3.\n  Commentary: sighs\n  Commentary: a break\n  Seat 1 folds" in story
    assert "Seat 2 folds.\n  Commentary: #1\n" in story
    assert "#" not in write_hand(details.without_names(found.record))


def test_unequal_antes_are_told_by_seat_and_break_a_named_houses_rules():
    fields = table(FOLDED, antes=[0, 1, 6])
    story = "\n".join(transcript_of(result(fields)))
    assert "ante 0–6" in story
    assert "Seat 2 antes 1.\n  Seat 3 antes 6." in story
    assert "rule 5" in complaint(fields, "cardroom")


@pytest.mark.parametrize("date", ["2023, 2, 30", "2023, 13, 1", "23, 2, 3", "2023, 2, 'x'"])
def test_an_impossible_date_refuses_its_hand_and_is_named(date):
    year, month, day = date.split(", ")
    [found] = found_in(f"{WORKED}\nyear = {year}\nmonth = {month}\nday = {day}")
    assert f"year = {year}, month = {month}" in record_error_text(found.error)


def test_a_practice_hand_is_written_with_its_clock():
    at = datetime(2026, 3, 1, 0, 30, tzinfo=timezone(timedelta(hours=2)))
    fields = tomllib.loads(write_hand(details.as_practice(record_in(WORKED), 0, at, None)))
    assert (fields["day"], fields["time"], fields["time_zone"]) == (1, time(0, 30), "Etc/GMT-2")


@pytest.mark.parametrize("unequal_antes", [False, True])
def test_short_stacked_hands_that_pokerkit_plays_reach_its_stacks(unequal_antes):
    rng = Random(3)
    for _ in range(100):
        text, stacks = short_stacked_hand(rng, unequal_antes)
        [found] = results(text)
        assert results(write_hand(found.record)) == [found]
        # PokerKit gives odd chips by seat.
        if any(len(award.winners) > 1 for award in found.hand.awards):
            [found] = results(f"{text}\nfinishing_stacks = {stacks}")
        assert list(found.stacks) == stacks, text
