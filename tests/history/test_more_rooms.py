"""Winamax, KingsClub and Merge. Expected values are added up from the rooms' own text."""

import json
import re
from datetime import datetime
from decimal import Decimal
from random import Random

import pytest

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.history.sources import source_of
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.hands.transcript import transcript_of
from tests.history.records import (
    MORE_ROOMS,
    REAL_HANDS,
    STARS,
    WORKED,
    found_in,
    garbled,
    needs_real_hands,
    results,
)
from tests.history.stated import assert_as_stated, money_of

TEXTS = {path.stem: path.read_text("utf-8") for path in sorted(MORE_ROOMS.iterdir())}
MONEY = {
    "winamax": [("3", "0.15", {"le renard": "2.85"}), ("50", "0", {"Zoé.B": "50"})],
    "kingsclub": [("370", "3", {"tin cup": "207", "Odette": "160"}), ("70", "0", {"Marlow": "70"})],
    "merge": [
        ("5.90", "0.25", {"Ida & Co": "5.65"}),
        ("54", "0", {"Pike": "54"}),
        ("20", "0", {"Pike": "20"}),
    ],
}


@pytest.mark.parametrize("room", TEXTS)
def test_the_money_is_the_rooms_own_and_other_games_are_counted(room):
    hands = [{"pot": pot, "rake": rake, "won": won} for pot, rake, won in MONEY[room]]
    assert_as_stated(MORE_ROOMS / f"{room}.txt", {"hands": hands, "other_games": 1})


@pytest.mark.parametrize(
    ("room", "number", "hero", "currency", "at", "zone"),
    [
        ("winamax", "500001-7-1700000001", 0, "€", datetime(2023, 11, 14, 22, 13, 21), "UTC"),
        ("kingsclub", "600001", 2, "", datetime(2022, 6, 5, 21, 4, 9), None),
        ("merge", "900-1", 0, "$", datetime(2012, 3, 4, 20, 15), "Etc/GMT+5"),
    ],
)
def test_the_header_gives_the_number_the_time_and_the_kind(room, number, hero, currency, at, zone):
    cash, tournament = (each.record for each in results(TEXTS[room])[:2])
    assert (source_of(cash), cash.id, details.hero_of(cash)) == (room, number, hero)
    assert (details.played_at(cash), cash.extras.get("time_zone")) == (at, zone)
    assert [details.currency_of(each) for each in (cash, tournament)] == [currency, ""]
    assert [details.is_tournament(each) for each in (cash, tournament)] == [False, True]


def test_merges_limits_come_from_the_bets_and_are_never_made_up():
    _cash, completed, folded_to = results(TEXTS["merge"])
    assert next(transcript_of(completed)).startswith("Limit 50/100 · ante 10 · bring-in 15")
    assert next(transcript_of(folded_to)) == "Limits unknown"


def test_a_merge_player_who_is_all_in_on_the_ante_and_gets_more_cards_did_not_fold():
    text = TEXTS["merge"].partition('<description type="HORSE')[0]
    fold = '<event sequence="6" type="FOLD" player="2"/>'
    text = text.replace('"$2.70"', '"$0.20"').replace('"7.15"', '"1.20"')
    text = re.sub(r'<event sequence="6".*', fold, text)
    text = re.sub(r'<event sequence="(8|9|10|11)".*', "", text)
    [result] = results(text)
    assert money_of(result) == (Decimal("1.20"), 0, {"Ida & Co": Decimal("1.20")})
    assert not result.hand.seats[1].folded


@pytest.mark.parametrize("room", TEXTS)
def test_a_hands_kept_text_reads_as_the_same_hand(room):
    for found in found_in(TEXTS[room]):
        if found.result:
            assert results(found.text) == [found.result]


LAYOUTS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: re.sub("\n+", "\n", text),
    "indented": lambda text: text.replace("\n", " \n\t"),
    "a title": lambda text: "My hands\n======\n\n" + text,
    "no line end before a hand": lambda text: text.replace("\n\n\n\n", ""),
    "XML on one line": lambda text: re.sub(r">\s+<", "><", text),
    "XML with a root": lambda text: f'<?xml version="1.0"?>\n<games>\n{text}</games>',
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("room", TEXTS)
def test_the_layout_changes_nothing(room, layout):
    assert results(LAYOUTS[layout](TEXTS[room])) == results(TEXTS[room])


def test_all_formats_may_share_one_text():
    texts = [*TEXTS.values(), WORKED, STARS.partition("\n\n\n")[0], *TEXTS.values()]
    assert results("\n".join(texts)) == [hand for text in texts for hand in results(text)]


@pytest.mark.parametrize(
    ("room", "old", "new", "why"),
    [
        (
            "winamax",
            "le renard collected 2.85",
            "le renard collected 2.95",
            HistoryFault.WRONG_AMOUNT,
        ),
        ("winamax", "calls 0.25€", "calls 0.35€", HistoryFault.WRONG_AMOUNT),
        ("kingsclub", "Marlow calls 125", "Marlow calls 100", HistoryFault.WRONG_AMOUNT),
        ("kingsclub", "(207) +137", "(207) +138", HistoryFault.WRONG_AMOUNT),
        ("kingsclub", "Rake 3\n", "", HistoryFault.WRONG_WINNER),
        ("kingsclub", "2022-06-05 21:04", "2022-06-31 21:04", HistoryFault.IMPOSSIBLE_DATE),
        (
            "merge",
            'potnumber="1" player="0"',
            'potnumber="1" player="2"',
            HistoryFault.WRONG_WINNER,
        ),
        ("merge", '"7.15"', '"4.15"', HistoryFault.WRONG_WINNER),
        ("merge", '"7.15"', '"7.45"', HistoryFault.WRONG_WINNER),
        ("merge", '"20120304201500"', '"20120230201500"', HistoryFault.IMPOSSIBLE_DATE),
        ("merge", 'type="FOLD" player="5"', 'type="GAME_CANCELLED"', HistoryFault.CANCELLED),
        ("merge", 'type="FOLD" player="5"/>', 'type="FOLD" player="5"', HistoryFault.BAD_LINE),
    ],
)
def test_what_cannot_have_happened_spoils_its_own_hand_alone(room, old, new, why):
    bad, *others = found_in(TEXTS[room].replace(old, new, 1))
    assert bad.error.fault is why
    assert [each.result for each in others if each.result] == results(TEXTS[room])[1:]


@pytest.mark.parametrize("room", TEXTS)
def test_a_garbled_hand_has_the_right_money_or_a_clear_error(room):
    rng, first, outcomes = Random(room), found_in(TEXTS[room])[0], set()
    for _ in range(500):
        try:
            found = found_in(text := garbled(rng, first.text))
        except RecordError as error:
            assert error.fault is HistoryFault.NO_HANDS  # noqa: PT017
            continue
        for each in found:
            outcomes.add(bool(each.result))
            if each.result:
                assert each.result.won == first.result.won, text
                assert each.result.hand.pot == first.result.hand.pot, text
                assert results(write_hand(each.result.record)) == [each.result]
            elif each.error:
                assert re.fullmatch(r"\S.{10,400}", record_error_text(each.error)), text
    assert outcomes == {True, False}


@needs_real_hands
def test_real_hands_match_the_money_that_their_rooms_state():
    for name, stated in json.loads((REAL_HANDS / "expected-more-rooms.json").read_bytes()).items():
        assert_as_stated(REAL_HANDS / name, stated)


def test_an_uncalled_bet_on_a_line_of_its_own_is_no_winning_however_small():
    text = TEXTS["merge"].replace('"$2.70"', '"$4.15"').replace('amount="0.50"', 'amount="1.95"')
    uncalled = '"8.40" player="0"/><winner amount="0.05" uncalled="true"'
    result = results(text.replace('"7.15" uncalled="false"', uncalled))[0]
    assert money_of(result) == (Decimal("8.80"), Decimal("0.40"), {"Ida & Co": Decimal("8.40")})


def test_a_bring_in_of_a_players_last_chips_does_not_tell_the_tables():
    text = TEXTS["merge"].replace('"$729.00"', '"$25.00"')
    assert [details.knows_bring_in(each.record) for each in results(text)] == [True, True, False]


def test_only_plain_razz_is_kingsclubs_razz():
    assert results(TEXTS["kingsclub"].replace("Limit Razz", "Limit Super Razz")) == []
