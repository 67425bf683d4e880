"""Wrong answers in the drills about chips and dealing are put down to their misconceptions."""

from decimal import Decimal

import pytest

from razz_trainer.drills.core.worksheet import question_fields
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import CARDROOM, ONLINE, TOURNAMENT
from tests.drills.ledger import replay

KEYS = "open-actions to-call count-pot reopening next-card show-order side-pots odd-chip"


class Asked:
    def __init__(self, key, trap, seed, house=CARDROOM):
        self.skill = SKILLS[key]
        self.question = self.skill.make(self.skill.level_for(trap, 1), seed, house, trap)
        self.sheet = question_fields(self.skill, self.question)
        self.ledger = replay(self.sheet)

    def slip(self, *picked):
        return self.skill.explain(self.question, picked).mistake.misconception

    def typing(self, amount):
        return self.slip(int(amount / self.ledger.chip))

    def place(self, label):
        return self.sheet["choices"].index(label)

    def also(self, label):
        return self.slip(*sorted((*self.question.answer, self.place(label))))


def some(key, trap, fits=lambda asked: True, house=CARDROOM):
    return next(filter(fits, (Asked(key, trap, seed, house) for seed in range(200))))


def test_a_raise_on_top_of_the_bring_in():
    asked = some("open-actions", "bring-in", lambda a: any(a.ledger.bets))
    on_top = asked.ledger.bring_in + asked.ledger.small_bet
    assert asked.also(f"Raise to {on_top}") == "bring-in-raised"


def test_the_big_bet_for_an_open_pair():
    asked = some("open-actions", "open-pair", lambda a: not any(a.ledger.bets))
    assert asked.also(f"Bet {asked.ledger.big_bet}") == "pair-doubles"


def test_a_cap_where_a_cardroom_has_none():
    asked = some("open-actions", "heads-up", lambda a: a.ledger.began_heads_up)
    assert asked.slip(*asked.question.answer[:-1]) == "heads-up-cap"


def test_a_call_that_forgets_the_bring_in_already_paid():
    asked = some("to-call", "completion")
    assert asked.typing(max(asked.ledger.bets)) == "own-bet-forgotten"


def test_a_call_of_only_the_short_bring_in():
    asked = some("to-call", "short-bring-in", lambda a: max(a.ledger.bets) < a.ledger.bring_in)
    assert asked.typing(max(asked.ledger.bets)) == "short-matched"


def test_a_pot_without_its_antes_and_one_that_is_simply_off():
    asked = some("count-pot", "cents")
    ledger = asked.ledger
    assert asked.typing(ledger.pot - ledger.ante * len(ledger.seats)) == "antes-forgotten"
    told = asked.skill.explain(asked.question, [int(ledger.pot * 100) + 1])
    assert told.mistake.text.startswith("That is 0.01 too much.")


@pytest.mark.parametrize("trap", ["returned", "raise", "cents"])
def test_the_working_of_a_pot_adds_up(trap):
    for seed in range(10):
        asked = Asked("count-pot", trap, seed)
        *parts, (_, total) = asked.skill.explain(asked.question, asked.question.answer).sums
        assert sum(Decimal(part) for _, part in parts) == Decimal(total) == asked.ledger.pot


def test_exactly_half_a_bet_taken_for_too_little():
    asked = some("reopening", "exactly-half", lambda a: "yet-to-act" not in a.question.traps)
    assert asked.slip(asked.place("No: call or fold")) == "half-is-short"


def test_a_check_taken_for_no_action():
    asked = some("reopening", "only-checked", lambda a: not a.ledger.wager_to())
    assert asked.slip(1) == "check-is-no-action"


def test_a_burn_online_and_a_seventh_card_face_up():
    asked = some("next-card", "last-card", house=ONLINE)
    assert asked.slip(asked.place("Burn a card")) == "needless-burn"
    assert asked.slip(asked.place("An up card each")) == "seventh-up"


def test_the_lowest_seat_asked_to_show_in_a_tournament():
    def differs(asked):
        ledger = asked.ledger
        return ledger.holder() != ledger.live[0] and "bets" not in str(asked.sheet["given"])

    asked = some("show-order", "checked", differs, TOURNAMENT)
    assert asked.slip(asked.ledger.live[0]) == "lowest-seat"


def test_the_side_pot_given_to_the_best_low_that_is_not_in_it():
    asked = some("side-pots", "short-winner", lambda a: "side" in a.sheet["prompt"])
    assert asked.slip(*asked.ledger.winners(asked.ledger.live)) == "not-in-pot"


def test_the_odd_chip_given_to_a_card_that_does_not_play():
    asked = some("odd-chip", "spare-card", lambda a: a.sheet["form"] == "seat")
    (shares,) = asked.ledger.awards()
    assert asked.slip(min(shares, key=shares.get)) == "spare-card"


def wrong_answers(skill, question):
    ask = skill.ask(question)
    if ask.form.typed:
        near = (*range(-45, 46), -question.answer[0], 10**12)
        return [(typed,) for by in near if by and (typed := question.answer[0] + by) >= 0]
    places = range(len(ask.options or ask.scene.seats))
    if ask.form.at_once:
        return [(place,) for place in places if (place,) != question.answer]
    return [tuple(sorted(set(question.answer) ^ {place})) for place in places]


@pytest.mark.parametrize("key", KEYS.split())
def test_each_misconception_comes_up_in_the_trap_that_is_said_to_tempt_it(key):
    skill = SKILLS[key]
    for misconception, trap in skill.tempts.items():
        level = skill.level_for(trap, 2)
        questions = (skill.make(level, seed, CARDROOM, trap) for seed in range(100))
        assert skill.misconception_title(misconception)
        assert any(
            skill.explain(question, picked).mistake.misconception == misconception
            for question in questions
            for picked in wrong_answers(skill, question)
        ), misconception
