from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz_trainer.history.phh_actions import read_action
from razz_trainer.rules.house import CARDROOM, HOUSES
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.strategy.arena import DealResults, play_deals
from razz_trainer.strategy.bots.roster import BOTS


def moves(hands, then, bot="regular"):
    """What a bot does in a spot, over several seeds."""
    hands = hands.split()
    hand = start(STANDARD_STAKES, [2000] * len(hands))
    deals = [f"d dh p{seat} {cards}" for seat, cards in enumerate(hands, start=1)]
    for action in [*deals, *then.split(", ")]:
        hand = apply(hand, read_action(action, 0))
    plays = (BOTS[bot](view_of(hand, hand.to_act), Random(seed)) for seed in range(8))
    return {apply(hand, play).actions[-1].move.name.lower() for play in plays}


TO_FOURTH = "p2 pb, p1 cbr 10, p2 cc"


def streets(*cards):
    return ", p2 cc, p1 cc, ".join(f"d dh p1 {pair[:2]}, d dh p2 {pair[2:]}" for pair in cards)


@pytest.mark.parametrize(
    ("hands", "then", "move"),
    [
        ("????Ks Ac2d5h ????4c ????6d", "p1 pb", "complete"),
        ("????Ks Ac2dQh ????4c ????6d", "p1 pb", "fold"),
        ("????Ks JcTd4h ????Qc", "p1 pb", "complete"),  # a steal
        ("????Ks JcTd4h ????3c ????2c", "p1 pb", "fold"),
        ("Ac3dKs ????5h", "p1 pb, p2 cbr 10", "call"),  # a defence
        ("Jc9dKs ????5h", "p1 pb, p2 cbr 10", "fold"),
        ("Ac3dKs ????5h ????2c ????4c", "p1 pb, p2 cbr 10, p3 f, p4 f", "fold"),  # no steal
    ],
)
def test_regular_weighs_its_start_against_the_doors_behind_it(hands, then, move):
    assert moves(hands, then) == {move}


def test_regular_minds_the_dead_cards():
    assert moves("????Ks 8c7d6h ????6c ????7s ????8d", "p1 pb") == {"complete"}
    assert moves("????Ks 8c7d6h ????Ac ????2s ????3d", "p1 pb") == {"fold"}


def test_regular_bets_when_the_boards_favour_it():
    assert moves("Kc9d4h ????7s", f"{TO_FOURTH}, d dh p1 2c, d dh p2 Qd") == {"bet"}


def test_regular_folds_to_a_board_that_has_it_beaten_and_beginner_does_not():
    spot = "Ac2d3h ????7s", f"{TO_FOURTH}, {streets('Kc4s', 'Qc5s')}, p2 cbr 20"
    assert moves(*spot) == {"fold"}
    assert moves(*spot, bot="beginner") == {"call"}


def test_regular_raises_a_sure_winner():
    then = f"{TO_FOURTH}, {streets('Kc9s', '4c8s', '5dTs')}, p2 cbr 20"
    assert moves("Ac2d3h ????7s", then) == {"raise"}


def test_regular_pays_off_a_large_pot_with_a_fair_hand():
    bets = "d dh p1 9c, d dh p2 4s, p2 cbr 10, p1 cc, d dh p1 Kc, d dh p2 Js, p2 cbr 20, p1 cc"
    end = "d dh p1 8c, d dh p2 Qs, p2 cbr 20, p1 cc, d dh p1 Kd, d dh p2 ??, p2 cbr 20"
    assert moves("Ac2d3h ????7s", f"{TO_FOURTH}, {bets}, {end}") == {"call"}


def test_rock_never_steals_and_beginner_overrates_ace_two():
    assert moves("????Ks JcTd4h ????Qc", "p1 pb", bot="rock") == {"fold"}
    assert moves("????Ks ????4c Ac2dQh", "p1 pb, p2 cbr 10", bot="beginner") == {"call"}


@settings(max_examples=12)
@given(
    st.lists(st.tuples(st.sampled_from(list(BOTS)), st.integers(1, 300)), min_size=2, max_size=8),
    st.sampled_from(list(HOUSES.values())),
    st.integers(0, 2**32),
)
def test_bots_play_legally_and_never_fold_a_free_check(table, house, seed):
    bots, stacks = zip(*table, strict=True)
    [deal] = play_deals(bots, stacks, house, 1, Random(seed))
    for rotation in deal:
        assert sum(rotation.hand.stacks) == sum(stacks)
        paid_on = set()
        for acted in rotation.hand.actions:
            assert acted.move.name != "FOLD" or acted.street in paid_on | {3}
            paid_on |= {acted.street} if acted.paid else set()


@pytest.mark.parametrize(("rival", "deals"), [("beginner", 250), ("caller", 30), ("maniac", 100)])
def test_regular_wins_heads_up_by_three_standard_errors(rival, deals):
    bots = ["regular", rival]
    tally = DealResults(bots)
    for deal in play_deals(bots, [2000, 2000], CARDROOM, deals, Random(7)):
        tally.add(deal)
    regular = tally.standings()[0]
    assert regular.bb_per_100 > 3 * regular.error
