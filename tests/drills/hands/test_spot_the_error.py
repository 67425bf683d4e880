from statistics import mean

import pytest

from razz_trainer.drills.core.worksheet import question_fields
from razz_trainer.drills.hands.spot_the_error import SpotTheErrorDrill
from razz_trainer.rules.house import CARDROOM
from tests.drills.ledger import Ledger
from tests.drills.sheets import sample

SKILL = SpotTheErrorDrill()


def first_illegal_frame(question):
    """The ledger fails an assert at an illegal action. One past the last frame is none."""
    facts, ledger = question["facts"], Ledger(question["hand"], question["rules"])
    for number, frame in enumerate(facts["frames"]):
        try:
            for action in frame:
                ledger.do(action)
        except AssertionError:
            return number
        if ledger.street == 7 and facts["seventh_up"]:
            return number
    assert ledger.phase == "over"
    winners = [ledger.winners(seats) for _, seats in ledger.pots()]
    return len(facts["frames"]) + (facts["paid"] == winners)


def is_clean(question):
    return question["answer"] == [len(question["choices"]) - 1]


def label(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["cdhs".index(card[1])]


def test_the_hands_go_wrong_where_the_ledger_says():
    for question in sample("spot-the-error"):
        assert question["answer"] == [first_illegal_frame(question)]
        assert len(question["choices"]) == len(question["facts"]["frames"]) + 2 <= 23


def test_captions_name_the_up_cards_and_no_down_card():
    for question in sample("spot-the-error"):
        facts = question["facts"]
        deals = [n for n, frame in enumerate(facts["frames"]) if frame[0].startswith("d ")]
        for street, number in enumerate(deals, start=3):
            for action in facts["frames"][number]:
                named = label(action[-2:]) in question["choices"][number]
                assert named == (street < 7 or facts["seventh_up"])


def test_a_quarter_are_clean_and_their_length_does_not_tell():
    lengths = {True: [], False: []}
    for question in sample("spot-the-error"):
        lengths[is_clean(question)].append(len(question["choices"]))
    assert 0.2 < len(lengths[True]) / len(sample("spot-the-error")) < 0.3
    assert abs(mean(lengths[True]) - mean(lengths[False])) < 1


def test_play_goes_on_after_any_mistake_but_the_wrong_winner():
    for question in sample("spot-the-error"):
        left = len(question["facts"]["frames"]) - question["answer"][0]
        assert left <= 0 or left >= 2


def test_a_sixth_wager_is_a_mistake_only_where_the_house_has_a_cap():
    verdicts = set()
    for question in sample("spot-the-error"):
        if "cap" in question["traps"] and question["rules"] == "cardroom":
            streets = " ".join(frame[0] for frame in question["facts"]["frames"]).split("d dh")
            if max(street.count("cbr") for street in streets) == 6:
                verdicts.add(is_clean(question))
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("trap", "missed", "reason"),
    [
        ("cap", "missed-cap", "a bet and 4 raises"),
        ("short-all-in", "missed-reopening", "less than half"),
        ("open-pair", "missed-size", "open pair"),
    ],
)
def test_an_early_stop_a_late_stop_and_a_pass_each_get_their_reason(trap, missed, reason):
    questions = (SKILL.make(3, seed, CARDROOM, trap) for seed in range(20))
    question = next(each for each in questions if not is_clean(question_fields(SKILL, each)))
    frames, [due] = SKILL.ask(question).frames, question.answer
    stops = {due - 1: "false-alarm", due + 1: "stopped-late", len(frames): missed}
    for stop, misconception in stops.items():
        told = SKILL.explain(question, [stop])
        assert told.mistake.misconception == misconception
        assert reason in told.rule
        assert [s.bet for s in told.scene.seats] == [s.bet for s in frames[due].scene.seats]
