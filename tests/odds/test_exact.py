from random import Random

import numpy as np
import pytest

from razz_trainer.odds import tables
from razz_trainer.odds.checks import SpotError
from razz_trainer.odds.equity import equity
from razz_trainer.odds.notation import read_spot
from razz_trainer.odds.outlook import by_next_card, final_lows
from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.odds.spot import Holder, Spot
from tests.odds.brute_force import Truth, all_holdings, low, random_spot

CLOSE = {"abs": 1e-9}


def assert_matches_brute_force(spot):
    truth = Truth(spot)
    if not truth.total:
        with pytest.raises(SpotError):
            equity(spot)
        return
    result = equity(spot)
    assert (result.exact, result.error) == (True, 0)
    for seat, (share, lows) in enumerate(zip(result.players, final_lows(spot), strict=True)):
        expected = truth.equity[seat], truth.win[seat], truth.tie[seat]
        assert (share.equity, share.win, share.tie) == pytest.approx(expected, **CLOSE)
        tops = {**lows.unpaired, 0: lows.paired}
        assert tops == pytest.approx(
            {top: truth.tops[seat][top] for top in (0, *range(5, 14))}, **CLOSE
        )
        coming = by_next_card(spot, seat)
        assert lows.exact
        assert coming.exact
        assert {c.rank: c.chance for c in coming.cards} == pytest.approx(
            truth.next_chance[seat], **CLOSE
        )
        assert {c.rank: c.equity for c in coming.cards} == pytest.approx(
            truth.next_equity[seat], **CLOSE
        )


@pytest.mark.parametrize(("players", "spots"), [(2, 35), (3, 12), (4, 5), (6, 3), (8, 3)])
def test_random_spots_match_a_brute_force_over_real_cards(players, spots):
    rng = Random(players)
    for _ in range(spots):
        assert_matches_brute_force(random_spot(rng, players, most_work=4000))


@pytest.mark.parametrize(
    ("hands", "stub"),
    [
        ("xxx xxx", "AA223344556KKK"),
        ("[A2,A3:0.3,KK]7 [A2,23:0.5]6", "AA22334589KKQ"),
        ("[A2,KK:0.2] [A23,A2K]", "AA22335689KKQJ"),
        ("[A23,A24:0.4]7 xxK", "AA2233445TTJ9"),
        ("A23 [A4,45:0.25]7", "A44556889KK"),
    ],
)
def test_third_street_matches_it_too_when_few_cards_are_live(hands, stub):
    known = "".join(hand.rpartition("]")[2] for hand in hands.split())
    dead = "".join(rank * (4 - (known + stub).count(rank)) for rank in "A23456789TJQK")
    assert_matches_brute_force(read_spot(hands.split(), dead))


@pytest.mark.parametrize(
    ("hands", "dead", "known", "digits"),
    [
        ("A23 456", "", 0.5285855480, 10),
        ("A23 678", "", 0.5955820562, 10),
        ("A2K 678", "", 0.32641, 5),
        ("A2K xx8", "", 0.45016, 5),
        ("A23 678", "AA23", 0.69856, 5),
        ("A239K 456TJ", "", 0.6111230233, 10),
    ],
)
def test_known_values(hands, dead, known, digits):
    first, second = equity(read_spot(hands.split(), dead)).players
    assert round(first.equity, digits) == known
    assert equity(read_spot(hands.split()[::-1], dead)).players == (second, first)


def test_the_known_counts_of_all_seven_card_hands():
    hands = 133_784_560
    by_top = [781_824, 3_151_360, 7_426_560, 13_171_200, 19_174_400, 23_675_904, 24_837_120]
    by_top += [21_457_920, 13_939_200]
    lows = final_lows(read_spot(["xxx", "xxx"]))[0]
    assert [round(chance * hands) for chance in lows.unpaired.values()] == by_top
    ranked, places = tables.ranked_lows()
    kinds = np.array([each.kind for each in ranked])[places]
    by_kind = np.bincount(kinds, tables.ways(np.full(13, 4), 7))
    assert by_kind.tolist() == [sum(by_top), 5_948_800, 219_648, 0, 624, 0]


def test_the_table_orders_seven_card_hands_as_the_brute_force_does():
    hands = all_holdings(7)
    picked = [
        n for n in Random(1).sample(range(len(hands)), 3000) if hands[n].count(hands[n][3]) < 5
    ]
    pairs = sorted({(low(hands[n]), int(tables.ranked_lows()[1][n])) for n in picked})
    assert [place for _, place in pairs] == sorted({place for _, place in pairs})
    assert len({each for each, _ in pairs}) == len(pairs)


def test_a_range_of_every_holding_is_two_unknown_cards():
    anything = Range(2, (0.25,) * len(holdings(2)))
    ranged = equity(Spot((Holder((6,), range=anything), Holder((8,), range=anything))))
    plain = equity(read_spot(["xx6", "xx8"]))
    assert ranged.players[0].equity == pytest.approx(plain.players[0].equity, **CLOSE)


def test_two_ranges_on_a_full_deck_are_the_mean_of_their_pairs_of_hands():
    # By hand: with an ace dead, A2 v A3 is 3*4 * 2*4 deals, A2 v 45 is 3*4 * 4*4, and so on.
    pairs = {
        ("A2", "A3"): 96,
        ("A2", "45"): 192,
        ("KK", "A3"): 6 * 12 / 2,
        ("KK", "45"): 6 * 16 / 2,
    }
    each = [equity(read_spot([a + "6", b + "7"], "A")).players[0].equity for a, b in pairs]
    ranged = equity(read_spot(["[A2,KK:0.5]6", "[A3,45]7"], "A"))
    assert ranged.players[0].equity == pytest.approx(
        np.average(each, weights=list(pairs.values())), **CLOSE
    )


def test_seventh_street_is_shared_only_when_the_cards_run_out():
    def ties(dead):
        return equity(read_spot(["A234KK", "A234QQ"], "x" * dead)).players[0].tie

    # The 28 cards from five to jack give both the same low, and so do the two queens.
    assert ties(39) == pytest.approx(30 / 40)
    assert ties(38) == ties(0) < 0.1
