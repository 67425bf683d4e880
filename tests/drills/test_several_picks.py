"""An answer of several picks gets a reason for what it has too many, and for what it lacks."""

from razz_trainer.activities.drill.answering import Answering
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import CARDROOM
from razz_trainer.scene.marks import Mark
from tests.drills.test_explanations import explain


def titles(told):
    return [fault.title for fault in (told.mistake, *told.mistake.further)]


def test_each_action_that_is_wrong_or_left_out_has_its_reason():
    skill = SKILLS["open-actions"]
    question = skill.make(1, 0, CARDROOM)
    labels = [option.label for option in skill.ask(question).options]
    assert labels == ["Fold", "Check", "Call 30", "Raise to 60", "Raise to 90"]
    assert titles(skill.explain(question, [1, 2, 3])) == ["Why not “Check”?", "What about “Fold”?"]
    assert titles(skill.explain(question, [2, 3])) == ["What about “Fold”?"]


def test_a_loser_that_is_paid_and_a_winner_that_is_not_are_both_explained():
    told = explain("winning-low", "8c7d5h3s2cKdKh 8s7h5d3c2s9d9h 9c7c5c4d2dQdQh", [0, 2])
    assert titles(told) == ["Why not seat 3?", "What about seat 2?"]


def test_no_card_of_a_winner_that_was_left_out_is_ticked():
    skill = SKILLS["winning-low"]
    question = skill.make(2, 0, CARDROOM)  # seats 2 and 3 split the pot, and seat 1 loses
    asked = Answering(skill.ask(question), deal=0)
    asked.reveal((0, 1), skill.explain(question, (0, 1)), question.answer)
    marks = [{card.mark for card in seat.cards} - {Mark.NONE} for seat in asked.view().scene.seats]
    assert marks == [{Mark.WRONG}, {Mark.RIGHT}, {Mark.MISSED}]


def test_a_folded_card_that_was_forgotten_is_not_ticked_on_the_table():
    skill = SKILLS["folded-cards"]
    question = skill.make(1, 0, CARDROOM)  # an ace, a five and a nine are folded
    picked = (0, 4, 12)  # the ace, the five and the king
    told, asked = skill.explain(question, picked), Answering(skill.ask(question), deal=0)
    asked.reveal(picked, told, question.answer)
    cards = [card for seat in asked.view().scene.seats for card in seat.cards if card.face]
    assert [card.face.rank for card in cards if card.mark is Mark.MISSED] == [9]
    assert sorted(card.face.rank for card in cards if card.mark is Mark.RIGHT) == [1, 5]
    assert titles(told) == ["Why not the K?", "What about the 9?"]
