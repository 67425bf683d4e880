import runpy
from pathlib import Path

import pytest

import razz_resources
from razz_trainer.activities.coach.bots_in_records import bots_in, characters_in
from razz_trainer.activities.coach.cast import CAST, cast_for
from razz_trainer.history.record import Record
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.strategy.bots.roster import BOTS

SCRIPT = Path(__file__).parents[3] / "scripts" / "draw_portraits.py"


def record_naming(*players, venue="Razz Trainer"):
    extras = {"venue": venue, "_hero": players.index("You") + 1}
    return Record(STANDARD_STAKES, (500,) * len(players), (), players, extras=extras)


@pytest.mark.parametrize("bot", BOTS)
def test_seven_of_one_kind_have_seven_names_and_are_known_from_a_record(bot):
    names = [each.name for each in cast_for([bot] * 7)]
    assert len(set(names)) == 7
    assert bots_in(record_naming("You", *names)) == (None, *[bot] * 7)


def test_a_record_that_names_only_kinds_is_cast_from_the_users_left():
    record = record_naming("Rock 1", "You", "Rock 3", "Maniac 4")
    assert bots_in(record) == ("rock", None, "rock", "maniac")
    assert [each and each.name for each in characters_in(record)] == ["Marta", None, "Otto", "Rico"]


def test_a_characters_namesake_in_an_imported_hand_is_a_stranger():
    record = record_naming("You", "Otto", venue="PokerStars")
    assert (bots_in(record), characters_in(record)) == ((), [None, None])


def test_everyone_has_a_portrait_of_their_own_as_the_script_draws_it():
    files = (razz_resources.ROOT / "portraits").iterdir()
    shipped = {file.name: file.read_text(encoding="utf-8") for file in files}
    assert shipped == runpy.run_path(str(SCRIPT))["drawings"]()
    assert len(set(shipped.values())) == len(CAST)
