import json
from decimal import Decimal

import pytest

from razz_trainer.drills.core.question import question_from_json, question_to_json
from razz_trainer.drills.core.worksheet import question_fields
from razz_trainer.drills.hands.deal_a_hand import DealAHandDrill
from razz_trainer.rules.house import CARDROOM
from tests.drills.ledger import replay
from tests.drills.sheets import sample

SKILL = DealAHandDrill()
SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


def check(question):
    ledger, facts = replay(question), question["facts"]
    if facts["duty"] == "pot":
        assert ledger.to_act is None
        assert list(map(Decimal, question["answer"])) == [ledger.pot]
    elif facts["duty"] == "winner":
        assert question["answer"] == ledger.winners(ledger.pots()[facts["pot"]][1])
        assert question["form"] == "seats" or len(question["answer"]) == 1
    else:
        assert not ledger.acted
        assert (ledger.street == 3) == (facts["duty"] == "bring-in")
        assert question["answer"] == [ledger.to_act]
    for number, seat in enumerate(question["seats"]):
        assert seat["up"] == ledger.board(number)
        assert seat["folded"] == (number in ledger.folded)
        assert bool(seat["down"]) == (number in ledger.shown)
    return ledger


def whole_hand(level, seed):
    """Each question is stored before the next is drawn from it."""
    question = SKILL.begin(level, seed, CARDROOM)
    while question:
        yield question
        stored = json.loads(json.dumps(question_to_json(question)))
        question = SKILL.follow(question_from_json(stored))


def first(trap, fits):
    return next(filter(fits, (SKILL.make(3, seed, CARDROOM, trap) for seed in range(200))))


def test_the_calls_are_the_ledgers():
    duties = set()
    for question in sample("deal-a-hand"):
        ledger = check(question)
        duties.add((question["facts"]["duty"], question["facts"]["pot"]))
        for action in question["facts"]["rest"]:
            ledger.do(action)
        assert ledger.phase == "over"
        assert len(ledger.shown) > 1
    mains = {(duty, 0) for duty in ("bring-in", "first-actor", "pot", "winner")}
    assert duties == {*mains, ("winner", 1)}


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("seed", range(4))
def test_a_hand_is_called_from_the_bring_in_to_the_main_pot(level, seed):
    questions = list(whole_hand(level, seed))
    sheets = [question_fields(SKILL, question) for question in questions]
    ledger = [check(sheet) for sheet in sheets][-1]
    calls = [(sheet["facts"]["duty"], sheet["street"]) for sheet in sheets]
    assert calls[:2] == [("bring-in", 3), ("pot", 3)]
    assert [street for duty, street in calls if duty == "first-actor"] == [4, 5, 6, 7]
    pots = [sheet["facts"]["pot"] for sheet in sheets if sheet["facts"]["duty"] == "winner"]
    assert pots == list(reversed(range(len(ledger.pots()))))
    assert {question.seed for question in questions} == {seed}
    # Each action has a frame, as have the antes, the five deals and the showdown.
    actions = [a for a in sheets[-1]["hand"]["actions"] if a.split()[1] not in ("dh", "sm")]
    assert sum(len(SKILL.ask(question).frames) for question in questions) == len(actions) + 7


def test_the_table_gives_no_call_away():
    for question in whole_hand(3, 1):
        ask = SKILL.ask(question)
        for scene in ask.scene, *(frame.scene for frame in ask.frames):
            assert not any("with the bets" in part for part in scene.pot_parts)
            for seat in scene.seats:
                assert seat.mark.name == "NONE"
                assert "low" not in seat.tag + seat.description
                assert all(card.emphasis.name == "PLAIN" for card in seat.cards)


def test_the_dealer_names_the_high_card_and_the_bring_in():
    question = SKILL.begin(1, 5, CARDROOM)
    ledger = replay(question_fields(SKILL, question))
    suit = SUITS[ledger.board(ledger.to_act)[0][1]]
    says = SKILL.explain(question, question.answer).says
    assert says.endswith(f" of {suit} is high: bring it in for {ledger.bring_in}.")


def test_the_usual_wrong_pots_are_recognised():
    def folded_bets(question):
        ledger = replay(question_fields(SKILL, question))
        return int(sum(ledger.bets[seat] for seat in ledger.folded) / ledger.chip)

    question = first("raised-pot", folded_bets)
    ledger = replay(question_fields(SKILL, question))
    pot, bets = int(ledger.pot / ledger.chip), int(sum(ledger.bets) / ledger.chip)
    typed = {
        bets: "pot-left-out",
        pot - bets: "bets-left-out",
        pot - folded_bets(question): "folded-chips-left-out",
        10 * pot: "miscounted",
    }
    assert {n: SKILL.explain(question, [n]).mistake.misconception for n in typed} == typed


def test_a_short_stack_cannot_win_the_side_pot():
    question = first("all-in", lambda question: question.facts["pot"])
    [short] = [n for n, player in enumerate(question.position.players) if player.all_in]
    assert SKILL.explain(question, [short]).mistake.misconception == "not-in-the-pot"
