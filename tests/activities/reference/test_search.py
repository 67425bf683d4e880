import re
from collections import Counter
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, strategies

from razz_trainer.activities.reference.book import chapters
from razz_trainer.activities.reference.search import search
from razz_trainer.text.language import set_language

LABELS = [None, "A", *map(str, range(2, 11)), "J", "Q", "K"]


@pytest.fixture
def czech():
    set_language("cs")
    yield
    set_language("en")


def entries(chapter):
    return [entry for section in chapter.sections for entry in section.entries]


def titles(query):
    return [entry.title for entry in entries(search(chapters(), query))]


def badness(five):
    groups = sorted(((copies, rank) for rank, copies in Counter(five).items()), reverse=True)
    return [copies for copies, _ in groups], [rank for _, rank in groups]


def test_the_rules_are_numbered_as_in_the_manual():
    manual = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    numbers = [int(number) for number in re.findall(r"^(\d+)\. ", manual, re.MULTILINE)]
    book = chapters()
    assert [rule.number for rule in entries(book["rules"])] == numbers
    cited = {entry.see_rule for chapter in book.values() for entry in entries(chapter)}
    assert cited - {None} <= set(numbers)


def test_the_chart_holds_every_low_to_an_eight_in_order():
    fives = sorted(combinations(range(8, 0, -1), 5))
    chart = [low for section in chapters()["lows"].sections for low in section.lows]
    assert [low.label for low in chart] == ["-".join(LABELS[r] for r in five) for five in fives]
    assert [low.place for low in chart] == list(range(1, 57))


def test_the_later_classes_have_their_known_sizes():
    later = {entry.title: entry.text for entry in entries(chapters()["lows"])}
    assert later["Highest card 9"] == "Numbers 57 to 126: from 9-4-3-2-A to 9-8-7-6-5."
    assert later["One pair"] == "Numbers 1,288 to 4,147: from A-A-4-3-2 to K-K-Q-J-10."
    assert later["Four of a kind"] == "Numbers 6,020 to 6,175: from A-A-A-A-2 to K-K-K-K-Q."


def test_houses_differ_as_the_rulebooks_say():
    points = {entry.title: dict(entry.rows) for entry in entries(chapters()["houses"])}
    assert points["The cap on a street"] == {
        "Cardroom": "A bet and 4 raises. No cap if the round starts heads-up.",
        "Online": "A bet and 3 raises, also heads-up.",
        "Tournament": "A bet and 4 raises, also heads-up.",
    }
    assert points["Who shows first if nobody bet seventh street"]["Tournament"] == "The best board."
    assert points["Burn cards"]["Online"] == "No card is burned."


def test_a_typed_hand_gets_the_place_that_brute_force_gives_it():
    fives = [five for five in combinations_with_replacement(range(1, 14), 5) if len(set(five)) > 1]
    order = sorted(map(badness, fives))
    rng, book = Random(1), chapters()
    for _ in range(60):
        hand = rng.sample([*range(1, 14)] * 4, rng.randint(5, 7))
        place = order.index(min(map(badness, combinations(hand, 5)))) + 1
        found = entries(search(book, " ".join(LABELS[rank] for rank in hand)))
        assert f"number {place:,} of the 6,175" in found[0].text


@pytest.mark.parametrize("typed", ["8-6-4-2-A", "8642a", "a 2 4 6 8", "8s6s4d2cAh", "K8642A8"])
def test_a_low_may_be_typed_in_any_way(typed):
    assert titles(typed)[0] == "8-6-4-2-A"


def test_the_start_of_a_low_finds_the_lows_that_start_so():
    lows = search(chapters(), "7-5").sections[0].lows
    assert [low.place for low in lows] == [8, 9, 10, 11]


@pytest.mark.parametrize("typed", ["bring-in", "BRING IN", "bringin", " Bríng-ín "])
def test_case_accents_and_hyphens_do_not_matter_and_the_term_comes_first(typed):
    assert titles(typed)[0] == "Bring-in"


@pytest.mark.parametrize("typed", ["17", "rule 17"])
def test_a_number_finds_that_rule_alone(typed):
    assert titles(typed) == ["Half a bet or more"]


def test_words_need_not_stand_together_but_all_must_be_there():
    assert titles("suit TDA") == ["Tied boards"]
    assert titles("suit TDA giraffe") == []


def test_an_empty_result_says_what_to_try_or_what_is_wrong_with_the_hand():
    found = search(chapters(), "giraffe")
    assert found.summary == "Nothing matches"
    assert "Try" in found.advice
    assert "only four cards" in search(chapters(), "99999").advice


@given(strategies.text("aAkT109♠-?*( [\\İß́č", max_size=12))
def test_nothing_typed_can_break_the_search(typed):
    found = search(chapters(), typed)
    assert bool(found.count) != bool(found.advice)


def test_in_czech_every_term_is_found_by_its_english_name(czech):
    book = chapters()
    set_language("en")
    english = entries(chapters()["glossary"])
    set_language("cs")
    assert not any(term.english for term in english)
    for term in english:
        found = entries(search(book, term.title))
        assert term.title in [entry.english or entry.title for entry in found]
    assert titles("odd chip") == ["Lichý žeton"]


def test_czech_is_found_without_accents_and_sorted_by_its_own_alphabet(czech):
    assert titles("LICHY ZETON")[0] == "Lichý žeton"
    terms = [term.title for term in entries(chapters()["glossary"])]
    assert terms.index("Hrubé low") < terms.index("Chybné rozdání") < terms.index("Krádež ante")
