"""Ordinary histories that depart from the usual form, or from our house rules."""

import json
import re
import tomllib
from datetime import datetime
from decimal import Decimal

import pytest

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.history.sources import source_of
from razz_trainer.history.timeline import cards_known
from razz_trainer.rules.cards import write_cards
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.hands.forum import forum_text
from razz_trainer.text.hands.transcript import transcript_of
from tests.history.records import FAULTS, found_in, results, room_hand
from tests.history.stated import assert_as_stated, money_of

STATED = json.loads((FAULTS / "expected.json").read_text("utf-8"))


def text_of(name, *changes):
    text = (FAULTS / f"{name}.txt").read_text("utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def hand(name, *changes):
    [result] = results(text_of(name, *changes))
    return result


def fault(name, *changes):
    [found] = found_in(text_of(name, *changes))
    return found.error and found.error.fault


@pytest.mark.parametrize("name", STATED)
def test_each_file_gives_its_stated_result(name):
    assert_as_stated(FAULTS / name, STATED[name])


def test_late_full_tilt_hands_are_full_tilts():
    assert source_of(hand("fulltilt-2016-header").record) == "fulltilt"


@pytest.mark.parametrize(
    ("written", "symbol"),
    [
        *(("Rs.{}", "₹"), ("Rs {}", "₹"), ("£{}", "£"), ("{} €", "€"), ("{}€", "€")),
        *(("US${}", "$"), ("₽{}", "₽"), ("{} Kč", "Kč"), ("EUR {}", "€"), ("{} CAD", "CAD")),
    ],
)
@pytest.mark.parametrize("mark", ".,")
def test_money_may_be_in_any_currency_and_with_either_decimal_mark(written, symbol, mark):
    def spelled(found):
        return written.format(found[1].replace(".", mark))

    text = re.sub(r"Rs\. (\d+(?:\.\d+)?)", spelled, text_of("stars-currency-rs", " INR", ""))
    [result] = results(text)
    assert money_of(result) == (49, Decimal("2.45"), {"Hero": Decimal("46.55")})
    assert details.currency_of(result.record) == symbol


@pytest.mark.parametrize(
    "stack", ["123456.50", "123,456.50", "1,23,456.50", "123.456,50", "123 456,50"]
)
def test_thousands_may_be_grouped_in_any_usual_way(stack):
    assert hand("stars-currency-rs", "412.60", stack).record.starting_stacks[0] == 12345650


@pytest.mark.parametrize(
    "when",
    [
        *(
            "2011/3/25 21:04",
            "2011-03-25 21:04:00 ET",
            "2011.03.25 - 21:04 (ET)",
            "25.3.2011 21:04",
        ),
        *("25. 03. 2011 21:04", "25/03/2011 21:04", "3/25/2011 9:04 PM ET", "25-Mar-2011 21:04"),
        *("Friday, March 25, 2011 9:04pm", "25 March 2011, 21:04 CET", "2011-03-25T21:04:00Z"),
        *("21:04:00 ET - 2011/03/25", "2011/03/25 21:04:00 CET [2011/03/25 16:04:00 ET]"),
    ],
)
def test_a_date_may_be_spelled_in_any_usual_way(when):
    stars = hand("stars-unpadded-date", "2011/3/5 9:04:07 ET", when)
    tilt = hand("fulltilt-chat-starts-with-verb", "20:11:43 ET - 2010/05/17", when)
    for result in stars, tilt:
        assert details.played_at(result.record) == datetime(2011, 3, 25, 21, 4)


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("2011/13/01 9:04:07 ET", HistoryFault.IMPOSSIBLE_DATE),
        ("2011/02/29 9:04:07 ET", HistoryFault.IMPOSSIBLE_DATE),
        ("2011/03/05 25:04:07 ET", HistoryFault.IMPOSSIBLE_DATE),
        ("0000/00/00 0:00:00 ET", HistoryFault.IMPOSSIBLE_DATE),
        ("03/05/2011 9:04:07 ET", HistoryFault.AMBIGUOUS_DATE),
        ("11/03/05 9:04:07 ET", HistoryFault.BAD_DATE),
    ],
)
def test_a_date_that_cannot_be_told_refuses_its_hand_and_is_named(when, why):
    bad, good = found_in(
        text_of("stars-unpadded-date", "2011/3/5 9:04:07 ET", when) + room_hand(805)
    )
    assert (bad.error.fault, bad.line, good.error) == (why, 1, None)
    assert when.split()[0] in record_error_text(bad.error)


def test_a_hand_with_no_date_is_undated():
    stars = hand("stars-unpadded-date", " - 2011/3/5 9:04:07 ET", "")
    tilt = hand("fulltilt-chat-starts-with-verb", " - 20:11:43 ET - 2010/05/17", "")
    assert [details.played_at(each.record) for each in (stars, tilt)] == [None, None]


@pytest.mark.parametrize(
    ("zone", "fields"),
    [
        (" ET", {"time", "time_zone"}),
        (" ACWT", {"time", "time_zone_abbreviation"}),
        ("", {"_local_time"}),
    ],
)
def test_a_time_is_never_written_as_if_it_were_utc(zone, fields):
    written = tomllib.loads(write_hand(hand("stars-unpadded-date", ":07 ET", f":07{zone}").record))
    assert {name for name in written if "time" in name} - {"_time_zone"} == fields
    assert written.get("time_zone", "America/New_York") == "America/New_York"


def test_cards_shown_on_a_fold_are_kept_and_told():
    result = hand("stars-folds-disconnect", "flintlock: folds ", "flintlock: folds [Qh Jh]")
    assert write_cards(cards_known(result, 0)) == "QhJhKhTs"
    assert "flintlock folds\nflintlock shows Q♥ J♥ K♥ 10♠" in forum_text(result, False).replace(
        "Hero takes back 1.00\nHero wins 2.48\n", ""
    )
    early = hand("stars-folds-disconnect", "folds (disconnect)", "folds [Kc Kd 2d]")
    assert "Patchy WiFi folds.\n  Patchy WiFi shows K♣ K♦ 2♦." in "\n".join(transcript_of(early))
    assert results(write_hand(early.record)) == [early]


def test_a_last_card_that_was_never_shown_may_have_won_the_pot():
    # A five would make 7-6-5-3-2 of the six shown, which beats this eight.
    changes = "9h 8c 4d", "5h 8c 4d"
    result = hand("stars-winner-shows-six-cards", *changes)
    assert money_of(result)[2] == {"gorsebush": Decimal("0.87")}
    assert "as the record says" in "\n".join(transcript_of(result))


def test_no_last_card_can_beat_a_better_low_than_it_could_make():
    # The best that 7-6-3-2 can draw to is 7-6-3-2-A, and the user has a six low.
    changes = "9h 8c 4d", "5h 2c 4d"
    assert fault("stars-winner-shows-six-cards", *changes) is HistoryFault.WRONG_WINNER


def test_a_split_is_no_more_uneven_than_a_chip_explains():
    assert (
        fault("stars-split-in-nickels", "1.65", "1.70", "1.60", "1.55") is HistoryFault.WRONG_WINNER
    )


def test_an_ante_may_be_trimmed_to_what_could_be_matched():
    changes = "GullWing: posts the ante 20", "GullWing: posts the ante 12", "902", "894"
    changes += "854", "846"
    assert money_of(hand("stars-sitting-out-all-in", *changes)) == (894, 0, {"Hero": 894})


SHORT_ALL_IN = (
    room_hand(805)
    .replace("Müller (200)", "Müller (200)\nSeat 3: Al (4)")
    .replace("Müller antes 1", "Müller antes 1\nAl antes 1")
    .replace("Müller is high", "Dealt to Al [2d]\nMüller is high")
    .replace("René completes it to 5", "Al completes it to 3, and is all in\nRené raises to SIZE")
    .replace("Müller folds\nUncalled bet of 3 returned to René", "Müller folds\nAl folds")
    .replace("(6)", "(11)")
    .replace("pot 6", "pot 11")
)


@pytest.mark.parametrize("size", range(4, 9))
def test_a_room_may_raise_a_short_all_in_by_anything_up_to_a_bet(size):
    [result] = results(SHORT_ALL_IN.replace("SIZE", str(size)))
    assert money_of(result) == (11, 0, {"René": 11})
    assert results(write_hand(details.without_names(result.record)))[0].won == result.won


def test_no_room_raises_by_more_than_a_bet():
    [found] = found_in(SHORT_ALL_IN.replace("SIZE", "9"))
    assert found.error.fault is HistoryFault.ILLEGAL_ACTION


def test_a_player_with_chips_cannot_fold_out_of_turn():
    changes = (
        "Hero: raises $0.70 to $1\nPatchy WiFi: folds (disconnect)",
        "Patchy WiFi: folds\nHero: raises $0.70 to $1",
    )
    assert fault("stars-folds-disconnect", *changes) is HistoryFault.ILLEGAL_ACTION


def test_a_name_loses_its_control_and_direction_characters():
    result = hand("stars-folds-disconnect", "flintlock", "fl\x1b[2J\u202eint\x9b\u2066")
    assert result.record.players[0] == "fl[2Jint"
    [found] = found_in(text_of("stars-folds-disconnect", "Hero: bets $1", "Hero: bets \u202e\x07"))
    assert record_error_text(found.error) == "The line “Hero: bets ” cannot be read."
