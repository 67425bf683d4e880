from dataclasses import replace
from random import Random

import pytest

from benchmarks.expert import turns
from razz_trainer.activities.coach.notes import advice_note, verdict_note
from razz_trainer.history.phh_actions import read_action
from razz_trainer.odds.equity import equity
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.strategy.coach.advice import Verdict, advice_from, advise, judge, spot_of
from razz_trainer.strategy.coach.leaks import Leak
from razz_trainer.strategy.reading.styles import styles_of
from razz_trainer.strategy.reading.tracking import forget_readings
from tests.strategy.spots import TWO_BRICKS, dealt, played, to_the_end, with_other_hidden_cards

FOLD, STAY, WAGER = Intent
CHECKED_TO_THE_WHEEL = to_the_end("5d").removesuffix("cbr 20") + "cc"


def advised(hands, then):
    hand = played(hands, then)
    return advise(view_of(hand, hand.to_act))


def all_that_it_says(hand):
    forget_readings()
    advice = advise(view_of(hand, hand.to_act))
    moves = [choice.move for choice in advice.view.options.choices]
    return advice_note(advice), [verdict_note(advice, move) for move in moves], spot_of(advice)


def test_other_hidden_cards_get_the_same_advice_and_the_same_verdicts():
    rng = Random(8)
    for hand in [turn for seats in (2, 2, 4) for turn in turns(rng, seats)[-2:]]:
        assert all_that_it_says(with_other_hidden_cards(hand)) == all_that_it_says(hand)


@pytest.mark.parametrize(
    ("hands", "then", "move", "leak"),
    [
        ("Ac2d3h ????7s", TWO_BRICKS, Move.CALL, Leak.CHASING),
        (
            "????Ks ????4h Ac2dQh ????6d ????3c ????Jd",
            "p1 pb, p2 cbr 10",
            Move.CALL,
            Leak.PRETTY_TWO,
        ),
        (
            "????Ks ????2h ????3d 8c7d6h ????4c ????5d ????As ????Ad",
            "p1 pb, p2 cbr 10, p3 cbr 20",
            Move.CALL,
            Leak.DEAD_CARDS,
        ),
        ("Jc9dKs ????5h", "p1 pb, p2 cbr 10", Move.CALL, Leak.DEFENDING),
        ("????Ks ????9s ????Ts Jc3d4h ????Qc", "p1 pb, p2 f, p3 f", Move.FOLD, Leak.MISSED_STEAL),
        (
            "Ac2d3h ????7s",
            CHECKED_TO_THE_WHEEL.replace("p2 2s", "p2 9s").replace("p2 5s", "p2 8s"),
            Move.CHECK,
            Leak.UNBET_LOCK,
        ),
    ],
    ids=lambda each: each.value if isinstance(each, Leak) else "",
)
def test_each_classic_leak_is_named(hands, then, move, leak):
    judgement = judge(advised(hands, then), move)
    assert (judgement.verdict, judgement.leak) == (Verdict.MISTAKE, leak)
    assert judgement.cost > 0


def test_a_good_play_is_no_leak():
    judgement = judge(advised("Ac2d3h ????7s", TWO_BRICKS), Move.FOLD)
    assert (judgement.verdict, judgement.leak, judgement.cost) == (Verdict.GOOD, None, 0)


@pytest.mark.parametrize(
    ("often", "value", "verdict"),
    [(0, -0.04, Verdict.CLOSE), (0.3, -0.5, Verdict.GOOD), (0, -0.5, Verdict.MISTAKE)],
)
def test_a_play_that_is_mixed_in_or_within_the_error_is_no_mistake(often, value, verdict):
    real = advised("Jc9dKs ????5h", "p1 pb, p2 cbr 10")
    assessment = replace(
        real.assessment,
        policy={FOLD: 1 - often, STAY: often, WAGER: 0},
        values={FOLD: 0, STAY: value, WAGER: -1},
    )
    advice = advice_from(real.view, assessment)
    assert judge(advice, Move.CALL).verdict is verdict
    assert ("Call" in advice_note(advice).close) == (verdict is not Verdict.MISTAKE)


def test_folding_when_a_check_is_free_is_always_a_mistake():
    advice = advised("Ac2d3h ????7s", to_the_end("Kd").removesuffix("cbr 20") + "cc")
    assert judge(advice, Move.FOLD).verdict is Verdict.MISTAKE


def test_the_price_is_the_pot_odds_and_the_equity_is_marked_as_an_estimate():
    note = advice_note(advised("Ac2d3h ????7s", TWO_BRICKS))
    # Two antes, a completion and a call, and a bet of 20: 20 into 44 needs 20 / 64.
    assert note.price_line.startswith("Calling 20 to win 44 needs 31% equity")
    assert "an estimate" in note.equity_line
    assert "3-2-A" in note.why


def test_the_spot_for_the_odds_screen_has_the_coachs_equity():
    advice = advised("????Ks ????4h Ac2d7h ????6d", "p1 pb, p2 f")
    spot = spot_of(advice)
    assert spot.dead == (4,)
    found = equity(spot, seed=1).players[0].equity
    assert found == pytest.approx(advice.assessment.equity, abs=0.008)


@pytest.mark.parametrize(
    "hands",
    [
        "????Js Td2h4h ????6c ????5c ????3c ????2c ????Ac ????7c",
        "????Ks 6c2d2h ????8c ????5d ????3h",
        "????Ks 6c2d2h ????8c ????5d ????3h ????Jc",
        "????Ks 6c2d2h ????8c ????5d ????3h ????Jc ????Qd ????Td",
        "????Ks KcAh6d ????As ????4c ????Qc ????3c ????8c ????Tc",
    ],
)
def test_two_good_cards_are_no_completion_with_many_low_door_cards_behind(hands):
    advice = advised(hands, "p1 pb")
    assert advice.best is not WAGER
    assert judge(advice, Move.FOLD).verdict is not Verdict.MISTAKE


def test_a_lead_that_the_cards_to_come_will_undo_is_no_lock():
    # A made king against an open pair, with wheel cards showing.
    then = f"p1 pb, p2 cbr 10, p1 cc, {dealt('Qc', 'Ad')}, p1 cc, p2 cc, {dealt('Jc', '2h')}"
    advice = advised("9c8dKh ????As", then)
    assert advice.opponents[0].ahead == 0
    assert not advice.locked


def test_a_better_draw_is_not_called_behind():
    then = f"p2 pb, p1 cbr 10, p2 cc, {dealt('4d', '3s')}"
    why = advice_note(advised("2c4c5h ????Js", then)).why
    assert "probably lower for now, but ends up beating you only about" in why


def test_a_better_draw_is_given_its_chance_of_winning_and_not_of_leading_now():
    """(47)AA5 is a pair for now, and four cards to a seven."""
    fifth = f"{dealt('5h', '2s')}, p2 cbr 20"
    then = f"p2 pb, p1 cbr 10, p2 cc, {dealt('Ad', 'Ks')}, p2 cc, p1 cc, {fifth}"
    advice = advised("4c7dAh ????4s", then)
    assert advice.opponents[0].ahead > 0.5
    assert advice.beaten_by(1) == pytest.approx(1 - advice.assessment.equity)
    assert "99%" not in advice_note(advice).why


def test_known_beginners_are_not_bluffed_with_the_last_chips():
    """(82)68Q7(8) is a queen low, against two boards that call with a jack or better."""
    streets = streets_of("8h 9d Th", "Qc 3d 5h", "7c 5d 4h")
    hand = played("8c2d6c ????7d ????9h", "p3 pb, p1 cc, p2 cc", [80, 2000, 2000])
    for street in *streets, "d dh p1 8s, d dh p2 ??, d dh p3 ??":
        for action in street.split(", "):
            hand = apply(hand, read_action(action, 0))
        while hand.to_act is not None and (hand.street < 7 or hand.to_act != 0):
            hand = apply(hand, view_of(hand, hand.to_act).options.stay.step)
    advice = advise(view_of(hand, 0), styles_of([None, "beginner", "beginner"]))
    assert advice.best is STAY
    assert judge(advice, Move.BET).verdict is Verdict.MISTAKE


def streets_of(*cards):
    return [", ".join(f"d dh p{n} {c}" for n, c in enumerate(each.split(), 1)) for each in cards]


def test_a_rough_draw_in_a_crowd_is_not_raised_for_value():
    """(93)76Q is five-way, and short of the price."""
    fourth, fifth = streets_of("8d 2s 6h 6d 9c", "4c 5d 3d Qh Qs")
    then = (
        f"p3 pb, p4 cc, p5 cc, p1 cc, p2 cc, {fourth}, p2 cc, p3 cc, p4 cc, p5 cc, p1 cc, "
        f"{fifth}, p2 cc, p3 cbr 20"
    )
    advice = advised("????8c ????7h ????Kd 9h3s7c ????6s", then)
    assert advice.assessment.equity < advice.assessment.price
    assert advice.best is FOLD
    assert "value" not in advice_note(advice).why
    assert "no better than" not in advice_note(advice).why  # as if the bettor were weak


def test_a_strong_board_that_only_checks_and_calls_is_still_given_its_chance():
    """A person may be slow with a made six, so 6-5-2 is never read as all but dead."""
    fourth, fifth = streets_of("2d 7c 3c", "5d Ah 8c")
    then = f"p3 pb, p1 cc, p2 cc, {fourth}, p1 cc, p2 cbr 10, p3 cc, p1 cc, {fifth}, p1 cc"
    assert advised("????6h 4d2s8h ????Qc", then).beaten_by(0) > 0.1


def test_a_check_in_a_small_pot_cannot_lose_more_than_the_pot():
    """Against bricks that will mostly fold, a bet can gain no more than what lies there."""
    fourth, fifth = streets_of("Jc As", "Qh 9d")
    advice = advised("????Tc Kd5h9s", f"p1 pb, p2 cc, {fourth}, p2 cc, p1 cc, {fifth}, p1 cc")
    assert advice.assessment.answers.all_fold < 0.97
    assert judge(advice, Move.CHECK).cost < 10 / 20
