"""The endgame drill's figures, from its worksheet and brute force over real cards."""

import json
from functools import cache

import pytest

from razz_trainer.drills.core.worksheet import question_fields
from razz_trainer.drills.skills import SKILLS
from tests.drills.sheets import one_of_each_trap
from tests.solver.real_cards import showdown_share

BIG_BET = 20


@cache
def questions():
    """One of each trap. Two of them ask for a call at the end."""
    skill = SKILLS["endgame"]
    made = (question for _trap, question in one_of_each_trap(skill))
    return [json.loads(json.dumps(question_fields(skill, question))) for question in made]


def chips_in(hand):
    pot, street = int(hand["ante"]) * len(hand["starting_stacks"]), {}
    for action in hand["actions"]:
        player, verb, *rest = action.split()
        if player == "d":
            pot, street = pot + sum(street.values()), {}
        elif verb != "f":
            totals = {"pb": [hand["bring_in"]], "cc": [max(street.values(), default=0)]}
            street[player] = int(totals.get(verb, rest)[0])
    return pot + sum(street.values())


def test_a_call_at_the_end_is_worth_what_brute_force_finds():
    calls = [each for each in questions() if each["street"] == 7 and "Fold" in each["choices"]]
    assert len(calls) >= 2
    for question in calls:
        found, seats = question["facts"]["assessment"], question["seats"]
        [(rival, _size, weights)] = found["ranges"]
        me = seats[question["seat"]]
        seen = me["down"] + [card for seat in seats for card in seat["up"]]
        share = showdown_share(me["down"] + me["up"], seats[rival]["up"], seen, weights)
        pot = chips_in(question["hand"]) / BIG_BET
        worth = share * (pot + 1) - 1
        assert found["figures"][0] == pytest.approx(share, abs=0.003)
        assert found["plays"]["STAY"][1] == pytest.approx(worth, abs=0.02)
        assert (question["answer"] == [0]) == (worth < 0)


def test_every_question_is_heads_up_and_has_a_play_that_clearly_loses():
    for question in questions():
        plays = question["facts"]["assessment"]["plays"].values()
        assert sum(not seat["folded"] for seat in question["seats"]) == 2
        assert question["street"] == (6 if question["traps"] == ["sixth"] else 7)
        best = max(value for _often, value in plays)
        assert any(often == 0 and value < best - 0.1 for often, value in plays)
