from collections import Counter
from itertools import product
from math import comb, prod
from random import Random

import numpy as np
import pytest

from razz_trainer.odds import joint
from razz_trainer.odds.checks import SpotError, cards_left
from razz_trainer.odds.counting import every_deal
from razz_trainer.odds.equity import equity, sampled
from razz_trainer.odds.notation import read_spot
from razz_trainer.odds.outlook import by_next_card, final_lows
from razz_trainer.odds.runout import runout_of
from tests.odds.brute_force import Truth, all_holdings, random_spot


@pytest.fixture
def never_counted(monkeypatch):
    monkeypatch.setattr(every_deal, "MOST_DEALS", -1)


def assert_standard_normal(misses):
    """Each bound is about four standard errors wide."""
    misses, slack = np.array(misses), 4 / np.sqrt(len(misses))
    assert misses.mean() == pytest.approx(0, abs=slack)
    assert misses.std() == pytest.approx(1, abs=0.71 * slack)
    assert np.mean(abs(misses) < 1) == pytest.approx(0.683, abs=0.47 * slack)
    assert np.mean(abs(misses) < 2) == pytest.approx(0.954, abs=0.21 * slack)


@pytest.mark.parametrize(
    ("hands", "dead"),
    [
        ("A23 456", ""),
        ("[8-]6 [7-,KK:0.3]7Q", "A2"),
        ("A239K 456TJ 2378Q", ""),
        ("[5-]9TKK [5-]78QQ A2K69", "x" * 32),
    ],
)
def test_samples_fall_within_their_error_as_often_as_they_should(hands, dead):
    spot = read_spot(hands.split(), dead)
    truth, runout = equity(spot), runout_of(spot)
    assert truth.exact
    shares = [sampled(runout, 0.003, np.random.default_rng(n)).players[0] for n in range(300)]
    assert_standard_normal([(s.equity - truth.players[0].equity) / s.error for s in shares])


@pytest.mark.parametrize("hands", ["xxx " * 6, "xxx " * 8, "[4-]K " * 4])
def test_players_who_are_alike_get_equal_shares(hands):
    spot = read_spot(hands.split())
    for seed in range(5):
        for share in equity(spot, error=0.003, seed=seed).players:
            assert share.equity == pytest.approx(1 / len(spot.players), abs=4.5 * share.error)


@pytest.mark.parametrize("players", [3, 4, 8])
def test_random_spots_are_sampled_close_to_a_brute_force(players, never_counted):
    rng = Random(players + 10)
    for seed in range(12):
        spot = random_spot(rng, players, most_work=3000)
        truth = Truth(spot)
        if not truth.total:
            with pytest.raises(SpotError):
                equity(spot)
            continue
        result = equity(spot, error=0.003, seed=seed)
        assert not result.exact
        assert 0 < result.error <= 0.003
        for seat, (share, lows) in enumerate(zip(result.players, final_lows(spot), strict=True)):
            assert share.equity == pytest.approx(truth.equity[seat], abs=4.5 * share.error)
            assert (share.win, share.tie) == pytest.approx(
                (truth.win[seat], truth.tie[seat]), abs=0.02
            )
            for top, chance in {**lows.unpaired, 0: lows.paired}.items():
                assert chance == pytest.approx(truth.tops[seat][top], abs=4.5 * lows.error + 1e-9)
        for card in by_next_card(spot, 0).cards:
            assert card.chance == pytest.approx(truth.next_chance[0][card.rank], abs=0.03)
            assert card.equity == pytest.approx(truth.next_equity[0][card.rank], abs=5 * card.error)


def test_the_errors_by_next_card_are_honest(monkeypatch):
    spot = read_spot(["A239K", "456TJ", "2378Q"])
    truth = by_next_card(spot, 0).cards
    monkeypatch.setattr(every_deal, "MOST_DEALS", -1)
    runs = (by_next_card(spot, 0, seed=seed).cards for seed in range(25))
    pairs = (pair for run in runs for pair in zip(run, truth, strict=True))
    assert_standard_normal([(card.equity - true.equity) / card.error for card, true in pairs])


@pytest.mark.parametrize("merging", [False, True])
@pytest.mark.parametrize(
    ("ranges", "dead"),
    [
        ("[4-] [4-] [4-] [A2,34:0.2,KK:0.01]", "AA23"),
        ("[AA,KQ:0.001] [AA,JT:0.001] [A2,23]", "A"),
        ("[A23,A24,AA5] [A2,33,45:0.5] [5--]", "A2"),
    ],
)
def test_ranges_that_overlap_are_drawn_with_the_chances_of_a_real_deck(
    ranges, dead, merging, monkeypatch
):
    monkeypatch.setattr(joint, "_LOW_ACCEPTANCE", 1 if merging else 0.001)
    spot = read_spot(ranges.split(), dead)
    left, downs = cards_left(spot), [player.range for player in spot.players]
    chances = {}
    for places in product(*(np.flatnonzero(down.weights).tolist() for down in downs)):
        cards, chance = list(left), 1
        for down, place in zip(downs, places, strict=True):
            holding = Counter(all_holdings(down.size)[place])
            chance *= down.weights[place]
            chance *= prod(comb(max(cards[rank - 1], 0), n) for rank, n in holding.items())
            cards = [n - holding[rank] for rank, n in enumerate(cards, 1)]
        if chance:
            chances[places] = chance
    drawn, _ = joint.JointRanges(downs, np.array(left), np.random.default_rng(1)).draw(40_000)
    seen = Counter(zip(*(each.tolist() for each in drawn), strict=True))
    assert seen.total() > 30_000
    assert set(seen) <= set(chances)
    for places, chance in chances.items():
        expected = seen.total() * chance / sum(chances.values())
        assert seen[places] == pytest.approx(expected, abs=4.5 * expected**0.5 + 2)


def test_ranges_that_need_every_low_card_are_still_sampled():
    hands = [f"[8-]{door}" for door in "A23456"]
    result = equity(read_spot(hands, "AA223344557788"), error=0.005, seed=1)
    assert sum(share.equity for share in result.players) == pytest.approx(1)
    assert result.error <= 0.005


def test_a_seed_repeats_a_sample():
    spot = read_spot(["A23", "456", "[8-]7"])
    first, again, other = (equity(spot, error=0.005, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
