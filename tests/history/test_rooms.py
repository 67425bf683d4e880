"""PokerStars and Full Tilt. Expected values are read from the rooms' own text."""

import json
import re
from datetime import datetime
from decimal import Decimal
from random import Random

import pokerkit
import pytest

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.history.reader.files import open_text
from razz_trainer.history.reader.hands import read_hands
from razz_trainer.history.timeline import cards_known
from razz_trainer.library import facts_of
from razz_trainer.rules.cards import write_cards
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.hands.forum import forum_text
from razz_trainer.text.hands.transcript import transcript_of
from tests.history.records import (
    REAL_HANDS,
    STARS,
    TILT,
    WORKED,
    found_in,
    garbled,
    needs_real_hands,
    results,
    room_hand,
)

GOOD = {
    701: ("Zoë: calls, José [x], Šárka", "12.30 0.50", "6 0 5.80", "6 34.90 1251.45"),
    703: ("Ann, Šárka, Bob", "2375 0", "1188 1187 0", "20063 15062 8875"),
    705: (
        "Ann, Bob, Cyd, Dan, Eva, Fay, Gus, Šárka",
        *("100 5", "0 0 0 0 0 0 48 47", "395 395 395 395 375 395 423 422"),
    ),
    801: ("René, Al Bundy, Müller", "6.30 0.30", "0 0 6", "17.90 1018.40 12.90"),
    803: ("René, Müller, Al", "4100 0", "1000 2100 1000", "8300 2100 1000"),
    805: ("René, Müller", "6 0", "6 0", "203 197"),
}


def read(number):
    [result] = results(room_hand(number))
    return result


def amounts(text):
    return tuple(map(Decimal, text.split()))


@pytest.mark.parametrize("number", GOOD)
def test_the_players_pot_rake_and_winnings_are_the_rooms_own(number):
    facts, (players, pot, won, stacks) = facts_of(read(number)), GOOD[number]
    assert ", ".join(facts.players) == players
    assert (facts.pot, facts.rake) == amounts(pot)
    assert (facts.won, facts.stacks) == (amounts(won), amounts(stacks))


@pytest.mark.parametrize(("text", "cancelled_at"), [(STARS, "Hand cancelled"), (TILT, "canceled")])
def test_a_file_gives_its_razz_hands_other_games_and_a_cancelled_hand(text, cancelled_at):
    found = found_in(text)
    assert [bool(each.result) for each in found] == [True, False, True, False, True]
    assert [each.error and each.error.fault for each in found[1::2]] == [
        None,
        HistoryFault.CANCELLED,
    ]
    assert cancelled_at in text.splitlines()[found[3].line - 1]
    assert found[0].text == text[: text.index("\n\n")]


def test_the_header_gives_the_time_the_currency_and_the_user():
    cash, tournament, tilt = (read(number).record for number in (701, 703, 803))
    assert details.played_at(cash) == datetime(2024, 3, 9, 20, 15, 7)
    assert details.played_at(tilt) == datetime(2011, 1, 2, 22)
    assert [details.currency_of(each) for each in (cash, tournament, tilt)] == ["€", "", ""]
    assert [details.is_tournament(each) for each in (cash, tournament, tilt)] == [False, True, True]
    assert [details.hero_of(each) for each in (cash, tournament, tilt)] == [2, 1, 0]


def test_a_bring_in_that_nobody_posted_is_flagged_and_never_shown():
    assert details.knows_bring_in(read(701).record)
    assert "_bring_in_unknown = true" in write_hand(read(703).record)
    assert next(transcript_of(read(703))).endswith("bring-in ?")


def test_pokerstars_mucked_cards_are_kept_in_the_order_dealt():
    assert write_cards(cards_known(read(701), 1)) == "Ad3dKd7d9dTdKs"
    assert write_cards(cards_known(read(705), 4)) == "7c7d6c6d5c4c"
    assert write_cards(read(705).hand.community) == "Ah"
    assert write_cards(cards_known(read(705), 0)) == "????9c9dTcTd"


def test_full_tilts_sorted_down_cards_get_no_order():
    result = read(801)
    before, after = ([write_cards(cards_known(result, s, n)) for s in range(3)] for n in (6, 7))
    assert before == ["9c2c5cTc6cJc", "????Qd3d8dKd", "????7h4hKhQh"]
    assert after == ["9c2c5cTc6cJcKc", "Ad9dQd3d8dKd2d", "Ah6h7h4hKhQh2h"]
    assert '"d dh p3 ????7h"' in write_hand(result.record)
    assert "(A♥ 6♥) 7♥ 4♥\n" not in "\n".join(transcript_of(result)) + "\n"
    # Cards that were turned up before the last one came are in order.
    assert write_cards(cards_known(read(803), 1)) == "Ah2h9h3h4hKh6h"


@pytest.mark.parametrize("number", GOOD)
def test_a_hand_survives_phh_unchanged(number):
    result = read(number)
    assert results(write_hand(result.record)) == [result]


@pytest.mark.filterwarnings("ignore:A card being dealt")  # PokerKit has a deck of its own
# It counts unknown cards as undealt, and so finds no need for 705's community card.
@pytest.mark.parametrize("number", sorted(set(GOOD) - {705}))
def test_pokerkit_replays_an_export_without_filling_anything_in(number):
    result = read(number)
    history = pokerkit.HandHistory.loads(write_hand(result.record))
    *steps, (state, _) = history.state_actions
    assert len(steps) >= len(history.actions)
    made = [
        each
        for each in state.operations
        if isinstance(each, pokerkit.Folding | pokerkit.CheckingOrCalling)
    ]
    assert len(made) == sum(action.endswith((" f", " cc")) for action in history.actions)
    scale = 10**result.hand.stakes.decimals
    # PokerKit takes no rake, and halves an odd chip of a decimal amount.
    assert [round(stack * scale) for stack in state.stacks] == list(result.hand.stacks)


LAYOUTS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: re.sub("\n+", "\n", text),
    "indented": lambda text: text.replace("\n", " \n\t"),
    "a title": lambda text: "My PokerStars hands = 2024\n[March]\n======\n\n" + text,
    "numbered": lambda text: text.replace("\n\n\n", "\n\n*********** # 2 **************\n"),
    "a mark in the middle": lambda text: text.replace("\n\n\n\n", "\n\n\ufeff"),
    "capital headers": lambda text: re.sub(r"(?m)^(Poker|Full).*", lambda h: h[0].upper(), text),
    "no line end before a hand": lambda text: text.replace("\n\n\n\n", ""),
    "long dates": lambda text: text.replace("- 2011/01/03", "- Monday, January 3, 2011"),
    "tens": lambda text: re.sub(r"\bT(?=[cdhs]\b)", "10", text),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_changes_nothing(layout):
    def outcomes(text):
        return [(each.result, each.error and each.error.fault) for each in found_in(text)]

    text = STARS + "\n\n\n" + TILT
    assert outcomes(LAYOUTS[layout](text)) == outcomes(text)


def test_a_hand_that_is_cut_off_in_mid_line_does_not_take_the_next_with_it():
    cut, whole = found_in(room_hand(701)[:700] + room_hand(805))
    assert (cut.error.fault, whole.result) == (HistoryFault.CUT_OFF, read(805))


def test_a_pot_paid_to_the_wrong_hand_is_refused():
    text = room_hand(801).replace("Müller wins", "René wins").replace(" and won ($6)", "")
    assert [each.error.fault for each in found_in(text)] == [HistoryFault.WRONG_WINNER]


def test_winnings_are_told_after_the_rake():
    assert "Müller wins 6.00\n" in forum_text(read(801), False)
    assert "After the rake, Šárka gets 5.80." in forum_text(read(701), False)


def test_formats_may_be_mixed_in_one_text():
    text = "\n".join((WORKED, room_hand(701), WORKED, WORKED, room_hand(805), "[7]", WORKED))
    assert [each.record.id for each in results(text)] == [
        *(None, "700000000001", None, None, "800000000005", None)
    ]


@pytest.mark.parametrize(
    ("number", "old", "new", "words"),
    [
        (701, "calls €1.50", "calls €1.40", "the play leads to 1.50"),
        (701, "Šárka: bets €2", "Šárka: bets €3", "breaks rule 12"),
        (701, "Šárka: bets €2", "Šárka: bets two", "cannot be read"),
        (801, "Total pot $6.30", "Total pot $6.40", "the play leads to 6.30"),
        (801, "Rake $0.30", "Rake $0.40", "The winners collect 6.00"),
        (701, "[Kd 7d] [9d]", "[Kd 8d] [9d]", "contradicts"),
        (805, "Müller [Th]", "Müller [Ks]", "rule 5"),
        (701, "mucked [Ad 3d Kd 7d", "mucked [Ad 3d 7d Kd", "contradicts"),
        (701, "Limit (€1/€2 EUR)", "Limit", "limits cannot be read"),
        (701, "Razz Limit", "Rzz Limit", "game or limits cannot be read"),
        (703, "Bob: folds", "Bob: calls 1000 and is all-in", "no card is dealt to Bob"),
        (701, "and won (€6)", "and won (€7)", "contradicts"),
        (701, "Main pot €6.", "Main pot €7.", "contradicts"),
        (
            805,
            "René wins the pot (6)",
            "René wins the pot (5)\nMüller wins the pot (1)",
            "contradicts",
        ),
        (801, "[Ad 9d Qd", "[Ah 9d Qd", "contradicts"),
        (805, "brings in for 2", "brings in for 70", "a bet or raise here is to 5"),
        (805, "bet of 3", "bet of 4", "the play leads to 3"),
    ],
)
def test_a_fault_is_named_with_its_line_and_spoils_no_other_hand(number, old, new, words):
    text = "\n\n".join((room_hand(803), room_hand(number).replace(old, new), room_hand(705)))
    first, bad, last = found_in(text)
    assert first.result
    assert last.result
    assert words in record_error_text(bad.error)
    assert bad.error.where == text.splitlines()[bad.line - 1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("***** Hand History for Game 123 *****\n" * 3, "from partypoker"),
        ("Winamax Poker - Tournament summary : Razz(55)\n", "tournament summary"),
        ('<?xml version="1.0"?>\n<session sessioncode="5">\n', "from iPoker"),
        ("Poker Hand #RC123: Hold'em No Limit\n*** HOLE CARDS ***\n" * 2, "from GGPoker"),
        ("Hand #19 - Razz(Fixed Limit) - $1/$2 - 2023/10/22\n", "from Winning Poker Network"),
        ("Main PokerStars n°700000000001 : Razz Limit\n", "not in English"),
        ("PokerStars Tournament #55, Limit Razz\n", "tournament summary"),
        ("Some Room, game 5\n*** 3rd STREET ***\n" * 2, "another room"),
    ],
)
def test_another_room_is_named_once(text, words):
    [found] = found_in(text)
    assert words in record_error_text(found.error)


def assert_same_hand(found, right):
    """A garbled summary may lose the cards that were mucked. It never gives others."""
    assert facts_of(found) == facts_of(right)
    assert (found.hand.stakes, found.hand.actions) == (right.hand.stakes, right.hand.actions)
    assert details.hero_of(found.record) == details.hero_of(right.record)
    at = details.played_at(found.record)
    assert at is None or at.date() == details.played_at(right.record).date()
    for seat, held in enumerate(right.hand.seats):
        for count in (6, 7):
            pairs = zip(*(cards_known(each, seat, count) for each in (found, right)), strict=True)
            assert all(card == true or (held.mucked and not card) for card, true in pairs)


@pytest.mark.parametrize("number", GOOD)
def test_a_garbled_hand_is_the_right_hand_or_a_clear_error(number):
    rng, right, outcomes = Random(number), read(number), set()
    for _ in range(250):
        text = garbled(rng, room_hand(number))
        try:
            found = found_in(text)
        except RecordError as error:
            assert error.fault is HistoryFault.NO_HANDS  # noqa: PT017
            continue
        for each in found:
            outcomes.add(bool(each.result))
            assert 1 <= each.line <= text.count("\n") + 1
            if each.result:
                assert_same_hand(each.result, right)
            else:
                assert re.fullmatch(r"\S.{10,400}", record_error_text(each.error)), text
    assert outcomes == {True, False}


def test_forum_text_has_only_what_the_user_saw_and_can_hide_the_names():
    text, hidden = (forum_text(read(701), hide) for hide in (False, True))
    assert "PokerStars · #700000000001" in text
    assert "Šárka: (2♦ 4♥) 6♠\n" in text
    assert "José [x]: (?? ??) K♦ 7♦ 9♦ 10♦ (??)\n" in text
    assert "Hero: (2♦ 4♥) 6♠\n" in hidden
    assert not re.search("Šárka|José|Zoë|7000|2024", hidden)


@needs_real_hands
def test_real_hands_match_the_facts_that_their_rooms_state():
    expected = json.loads((REAL_HANDS / "expected.json").read_text("utf-8"))
    for name, hands in expected.items():
        with open_text(REAL_HANDS / name) as text:
            found = list(read_hands(text))
        assert not any(each.error for each in found)
        for result, stated in zip([e.result for e in found if e.result], hands, strict=True):
            facts = facts_of(result)
            names = facts.players
            assert (facts.id, len(names)) == (stated["id"], stated["players"])
            assert (None if facts.bring_in is None else names[facts.bring_in]) == stated["bring_in"]
            assert {str(n): names[seat] for n, seat in facts.first.items()} == stated["first"]
            assert (facts.pot, facts.rake) == (
                Decimal(stated["total_pot"]),
                Decimal(stated["rake"]),
            )
            won = {name: won for name, won in zip(names, facts.won, strict=True) if won}
            assert won == {name: Decimal(won) for name, won in stated["collected"].items()}
            for player, cards in (stated["shown"] | stated["mucked"]).items():
                assert set(map(str, cards_known(result, names.index(player)))) == set(cards)
            assert results(write_hand(result.record)) == [result]
