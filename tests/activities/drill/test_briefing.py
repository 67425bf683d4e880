import pytest

from razz_trainer.activities.drill.briefing import briefing_on
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import CARDROOM


def briefing(level, run="Today", tested=False):
    return briefing_on(SKILLS["bring-in"].make(level, 1, CARDROOM), run, tested=tested)


def test_the_first_level_repeats_the_points_of_its_lesson():
    assert "highest door card brings it in" in briefing(1).reminders[0]


@pytest.mark.parametrize(("level", "tested"), [(2, False), (1, True)])
def test_a_higher_level_and_a_test_get_no_reminder(level, tested):
    assert briefing(level, tested=tested).reminders == ()


def test_a_run_is_named_only_where_it_says_more_than_its_skill():
    assert [briefing(1, run).run for run in ("Today", "The bring-in, level 1")] == ["Today", ""]
