"""The values and the solution that come with a drill's question on a play."""

import json

import pytest

from razz_trainer.activities.drill.feedback import feedback_of
from razz_trainer.drills.core.question import question_from_json, question_to_json
from razz_trainer.drills.skills import ASKED
from razz_trainer.drills.strategy.my_mistakes import MY_MISTAKES, MistakeRecipe
from razz_trainer.rules.events import Move
from razz_trainer.rules.seat_view import view_of
from razz_trainer.strategy.coach.advice import advise
from razz_trainer.strategy.reading.styles import styles_of
from tests.activities.sample_jobs import sent
from tests.strategy.spots import TWO_BRICKS, played, to_the_end


def endgame():
    hand = played("Ac8d3h ????7s", to_the_end("9d"))
    advice = advise(view_of(hand, 0), styles_of(["expert"] * 2))
    return ASKED["endgame"].question_on(hand, advice, 1, 0, ())


def mistake(hand, bots=()):
    return MistakeRecipe(MY_MISTAKES, 1, 0, None, hand, Move.CALL, bots).make()


def against_a_maniac():
    return mistake(played("Ac2d3h ????7s", TWO_BRICKS), (None, "maniac"))


def feedback_on(question):
    stored = question_from_json(json.loads(json.dumps(question_to_json(question))))
    return feedback_of(ASKED[stored.skill].explain(stored, (1,)), right=False)


@pytest.mark.parametrize("make", [endgame, against_a_maniac])
def test_a_stored_question_is_solved_afresh_to_the_values_that_it_gives(make):
    feedback = feedback_on(make())
    sheet = sent(feedback.solution)().snapshot()
    assert sheet.reading.startswith("Your hand")
    assert [play.value for play in sheet.plays] == [play.worth for play in feedback.values.plays]
    assert [play.was_made for play in feedback.values.plays] == [False, True, False]


def test_a_mistake_against_several_has_values_but_no_solution():
    feedback = feedback_on(mistake(played("QsJd9c ????Ah ????Kd", "p3 pb")))
    assert [play.name.split()[0] for play in feedback.values.plays] == ["Fold", "Call", "Complete"]
    assert feedback.solution is None
