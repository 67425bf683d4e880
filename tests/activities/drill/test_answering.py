import pytest

from razz_trainer.activities.drill.answering import Answering
from razz_trainer.drills.core.ask import Ask, Form, Frame, Option
from razz_trainer.drills.core.explanation import Explanation
from razz_trainer.rules.cards import parse_cards
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Scene, SceneCard, SceneSeat

HAND = SceneSeat("You", cards=tuple(map(SceneCard, parse_cards("As2s3s4s5s9d9h"))))
SCENE = Scene((HAND, HAND, HAND))


def asked(form, **more):
    return Answering(Ask("Which?", form, SCENE, **more), deal=1)


@pytest.mark.parametrize("typed", ["25.15", "$25.15", "25,15 $", " 25.15 ", "25,15\xa0$"])
def test_an_amount_is_taken_as_people_type_it(typed):
    question = asked(Form.AMOUNT, decimals=2)
    question.write(typed)
    question.confirm()
    assert question.given == (2515,)


@pytest.mark.parametrize(
    ("form", "typed", "cause"),
    [
        (Form.AMOUNT, "twenty", "twenty"),
        (Form.AMOUNT, "-5", "-5"),
        (Form.AMOUNT, "20.50", "smallest chip"),
        (Form.COUNT, "2.5", "whole number"),
        (Form.COUNT, "many", "whole number"),
    ],
)
def test_what_cannot_be_read_is_no_answer_and_stays_to_be_mended(form, typed, cause):
    question = asked(form)
    question.write(typed)
    question.confirm()
    assert question.given is None
    assert cause in question.view().problem
    assert question.view().typed == typed


def test_exactly_as_many_cards_are_picked_as_were_asked_for():
    question = asked(Form.CARDS, count=5)
    for key in "7123":
        question.press(key)
    question.confirm()
    assert question.given is None
    for key in "467":  # the 6 is one too many, and the 7 takes itself back
        question.press(key)
    question.press("6")
    question.take_back()
    question.press("5")
    question.confirm()
    assert question.given == (0, 1, 2, 3, 4)


def test_an_order_keeps_the_order_of_the_picks_and_shows_where_each_belongs():
    question = asked(Form.ORDER, count=3)
    for seat in 2, 0, 1:
        question.pick(seat)
    question.confirm()
    assert question.given == (2, 0, 1)
    question.reveal(question.given, Explanation("", ""), (2, 1, 0))
    assert [(seat.tag, seat.mark) for seat in question.view().scene.seats] == [
        ("3rd, not 2nd", Mark.WRONG),
        ("2nd, not 3rd", Mark.WRONG),
        ("1st", Mark.RIGHT),
    ]


def test_cards_that_were_mucked_cannot_be_seen_again():
    frames = (Frame(SCENE, "Look", hold=True),)
    question = asked(Form.CHOICE, options=(Option("A", "A"), Option("K", "K")), frames=frames)
    question.press("K")
    assert question.given is None
    question.skip()
    question.step(-1)
    assert question.view().playback is None
    question.press("K")
    assert question.given == (1,)


@pytest.mark.parametrize(
    ("steps", "stops", "moment"), [((1, 1, -1), True, 1), ((1, 1, 1), False, 3)]
)
def test_a_hand_is_stopped_at_a_frame_or_passed_at_its_end(steps, stops, moment):
    question = asked(Form.MOMENT, frames=(Frame(SCENE, "A step"),) * 3)
    for by in steps:
        question.step(by)
    if stops:
        question.stop()
    assert question.given == (moment,)


def test_of_two_cards_of_a_rank_the_one_that_was_picked_is_not_called_wrong():
    question = asked(Form.CARDS, count=5)
    question.reveal((0, 1, 2, 3, 6), Explanation("", ""), (0, 1, 2, 4, 5))
    marks = [card.mark for card in question.view().scene.seats[0].cards]
    assert marks == [*[Mark.RIGHT] * 3, Mark.WRONG, Mark.MISSED, Mark.NONE, Mark.RIGHT]
    assert groups(question) == [("Right", "A♠, 2♠, 3♠, 9♥"), ("Missed", "5♠"), ("Wrong", "4♠")]


def groups(question):
    return [(group.word, group.names) for group in question.view().picks]


def test_choices_that_are_right_missed_and_wrong_differ_in_sign_and_in_word():
    question = asked(Form.CHOICES, options=tuple(map(Option, ("Fold", "Check", "Call", "Raise"))))
    question.reveal((0, 2), Explanation("", ""), (0, 1))
    assert [(option.mark, option.verdict) for option in question.view().options] == [
        (Mark.RIGHT, "Right"),
        (Mark.MISSED, "Missed"),
        (Mark.WRONG, "Wrong"),
        (Mark.NONE, ""),
    ]
    assert groups(question) == [("Right", "Fold"), ("Missed", "Check"), ("Wrong", "Call")]


@pytest.mark.parametrize(
    ("picked", "first"), [((0, 2), (Mark.RIGHT, "Wins")), ((2,), (Mark.MISSED, "Wins · missed"))]
)
def test_a_seat_that_was_left_out_gets_no_tick(picked, first):
    question = asked(Form.SEATS)
    question.reveal(picked, Explanation("", "", "Wins"), (0, 1))
    assert [(seat.mark, seat.tag) for seat in question.view().scene.seats] == [
        first,
        (Mark.MISSED, "Wins · missed"),
        (Mark.WRONG, "Wrong"),
    ]


def test_the_one_right_choice_is_ticked_after_a_miss():
    question = asked(Form.CHOICE, options=(Option("Yes"), Option("No")))
    question.reveal((0,), Explanation("", ""), (1,))
    assert [option.mark for option in question.view().options] == [Mark.WRONG, Mark.RIGHT]
    assert groups(question) == []
