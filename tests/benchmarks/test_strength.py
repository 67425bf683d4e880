from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import permutations, product
from math import comb, prod
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from benchmarks.strength import best_response, matches
from benchmarks.strength.best_response import Responder, winnings
from benchmarks.strength.blocks import in_blocks
from benchmarks.strength.former import FormerExpert, is_in_history
from benchmarks.strength.luck import Turn, gain
from benchmarks.strength.matches import play_match
from benchmarks.strength.matchups import Matchups
from benchmarks.strength.strategy import OpenBook, always
from razz_trainer.odds.ranges import holdings
from razz_trainer.rules.cards import RANKS, parse_cards
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.lows import low_of_ranks
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES, Street
from razz_trainer.rules.steps import Deal, Fold, WagerTo

CALLS, FOLDS, WAGERS = always(Intent.STAY), always(Intent.FOLD), always(Intent.WAGER)


def dealt(*cards: str):
    """A hand that is checked and called until these cards are out."""
    held = [parse_cards(each) for each in cards]
    hand = start(STANDARD_STAKES, [2000] * len(held), ONLINE)
    for size in range(Street.THIRD, len(held[0]) + 1):
        hand = called(hand)
        for seat, own in enumerate(held):
            hand = apply(hand, Deal(seat, own[len(hand.seats[seat].cards) : size]))
    return hand


def called(hand):
    while hand.to_act is not None:
        hand = apply(hand, options(hand).stay.step)
    return hand


def at_random(view, rng):
    return play_for(rng.choices(list(Intent), (1, 6, 2))[0], view.options)


def test_a_strategy_that_folds_loses_its_ante_and_every_other_bring_in(tmp_path):
    rate = best_response.measure("folds", FOLDS, Responder(Street.THIRD), [0], 3, tmp_path)
    assert rate.bb_per_100 == pytest.approx(100 * (2 + 3 / 2) / 20)
    assert rate.error == pytest.approx(0, abs=1e-6)


def ways(down, left):
    return prod(comb(left[rank], down.count(rank)) for rank in set(down))


def test_a_strategy_that_calls_pays_off_every_last_bet_that_is_a_favourite():
    deck = shuffled(Random(3))
    boards = [tuple(card.rank for card in deck[4 + seat : 12 : 2]) for seat in (0, 1)]
    unseen = Counter(dict.fromkeys(RANKS, 4)) - Counter(boards[0] + boards[1])
    lows = [[low_of_ranks(board + down) for down in holdings(3)] for board in boards]
    leads = np.zeros((455, 455))
    for row, down in enumerate(holdings(3)):
        mine, left, low = ways(down, unseen), unseen - Counter(down), lows[0][row]
        for column, (other, theirs) in enumerate(zip(holdings(3), lows[1], strict=True)):
            leads[row, column] = mine * ways(other, left) * ((low < theirs) - (low > theirs))
    leads /= comb(44, 3) * comb(41, 3)
    bets = leads.sum(axis=1).clip(0).sum(), (-leads).sum(axis=0).clip(0).sum()

    assert winnings(CALLS, Responder(Street.SEVENTH), Random(3)) == pytest.approx(fmean(bets))
    # A caller's sixth street can be bet as well.
    assert winnings(CALLS, best_response.LAST_STREETS, Random(3)) > fmean(bets)


def test_the_response_reads_the_range_from_the_play():
    def calls_and_bets(tells: bool):
        def strategy(view):
            chances = CALLS(view)
            if view.street is Street.SEVENTH and not view.options.stay.paid:
                board = tuple(card.rank for card in view.me.board)
                weak = np.array([low_of_ranks(board + down).ranks[0] > 9 for down in holdings(3)])
                chances[Intent.WAGER] = weak if tells else weak.mean()
                chances[Intent.STAY] -= chances[Intent.WAGER]
            return chances

        return fmean(winnings(strategy, Responder(Street.SEVENTH), Random(n)) for n in range(4))

    assert calls_and_bets(tells=True) > calls_and_bets(tells=False) + 0.05


@pytest.mark.parametrize("boards", [((2,), (2,)), ((7, 3, 3), (1, 3, 12))])
def test_the_luck_of_the_up_cards_has_a_mean_of_zero(boards):
    now = Matchups(boards)
    unseen = [rank for rank in RANKS for _ in range(4 - sum(boards, ()).count(rank))]
    pairs = Counter(permutations(unseen, 2))
    mean = sum(
        count / pairs.total() * now.edges_after(Matchups(((*boards[0], one), (*boards[1], other))))
        for (one, other), count in pairs.items()
    )
    np.testing.assert_allclose(mean, now.edges, atol=1e-12)


def by_down_cards(view):
    """It mixes its plays, and they say much about its cards."""
    good = np.array([max(down) <= 8 and len(set(down)) > 1 for down in holdings(2)])
    if view.street is Street.SEVENTH:
        good = np.array([sum(down) <= 15 for down in holdings(3)])
    return np.where(good, [[0], [0.4], [0.6]], [[0.4], [0.55], [0.05]])


def test_a_fold_gives_up_its_share_against_the_hands_that_bet_twice():
    def bet(hand, size, bets):
        wagers = np.array([bets(down) for down in holdings(size)])
        return Turn(hand, WagerTo(0, 20), np.array([0 * wagers, ~wagers, wagers]))

    sixth = bet(dealt("As2s7d8cKdQh", "3c4c7h9dJdJh"), 2, lambda down: down == (1, 2))
    hand = apply(sixth.hand, sixth.made)
    call = Turn(hand, options(hand).stay.step, CALLS(view_of(hand, 1)))
    hand = apply(apply(called(hand), Deal(0, parse_cards("Ts"))), Deal(1, parse_cards("5s")))
    seventh = bet(hand, 3, lambda down: max(down) >= 10)
    facing = apply(hand, seventh.made)
    fold = Turn(facing, Fold(1), FOLDS(view_of(facing, 1)))

    boards = (7, 8, 13, 12), (7, 9, 11, 11)
    unseen = Counter(dict.fromkeys(RANKS, 4)) - Counter((1, 2, *boards[0], *boards[1]))
    outcomes = Counter()
    for last, down in product((10, 11, 12, 13), holdings(3)):
        mine, theirs = low_of_ranks((1, 2, last, *boards[0])), low_of_ranks(boards[1] + down)
        share = 0.5 if mine == theirs else theirs < mine
        outcomes[share] += unseen[last] * ways(down, unseen - Counter([last]))
    calling = fmean(outcomes, list(outcomes.values())) * (hand.pot + 40) - 20

    before, after = (gain([sixth, call, seventh, *last], 1, 0, 100_000) for last in ([], [fold]))
    assert before - after == pytest.approx(calling, abs=0.7)  # four standard errors


@pytest.mark.parametrize("rival", [OpenBook(CALLS), at_random], ids=["open", "closed"])
def test_taking_the_luck_out_narrows_a_match_and_keeps_its_mean(rival, monkeypatch):
    monkeypatch.setattr(matches, "gain", partial(gain, samples=50))
    match = play_match(lambda: OpenBook(by_down_cards), lambda: rival, 2, 400, 0)
    won, without_luck = np.array(list(match)).T
    assert stdev(without_luck) < 0.8 * stdev(won)
    assert fmean(without_luck) == pytest.approx(fmean(won), abs=3 * stdev(won - without_luck) / 20)


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("bot", [OpenBook(by_down_cards), at_random], ids=["open", "closed"])
def test_a_bot_wins_nothing_from_itself(seats, bot):
    won, without_luck = zip(*play_match(lambda: bot, lambda: bot, seats, 8, 0), strict=True)
    assert won == (0,) * 8
    assert without_luck == pytest.approx(won, abs=1e-12)  # a sum of floats


def test_a_table_that_folds_loses_its_antes_and_its_bring_ins(tmp_path):
    rate = matches.measure(
        "steals", lambda: OpenBook(WAGERS), lambda: OpenBook(FOLDS), 3, [0], 4, tmp_path
    )
    assert rate.bb_per_100 == pytest.approx(100 * (2 * 2 + Fraction(2, 3) * 3) / 20)


def test_a_bot_keeps_its_seat_and_sees_each_deal_once():
    seen = []

    def watcher():
        seen.append(own := [])

        def decide(view, rng):
            if view.street is Street.THIRD:
                own.append((view.seat, view.me.cards))
            return view.options.stay.step

        return decide

    list(play_match(watcher, watcher, 3, 4, 0))
    assert [(len(own), len(set(own)), len(dict(own))) for own in seen] == [(4, 4, 1)] * 9


def test_a_measurement_resumes(tmp_path):
    played = []

    def play(block):
        played.append(block)
        return [block, block]

    in_blocks(tmp_path, [1], 2, play)
    assert in_blocks(tmp_path, [0, 1], 2, play) == pytest.approx((50, 100 / 12**0.5, 4))
    assert played == [1, 0]


@pytest.mark.skipif(not is_in_history(), reason="needs the git history")
def test_the_former_expert_brings_in_for_the_least_and_folds_only_bad_hands():
    hand = dealt("2c3c9d", "4c5c6d")
    with FormerExpert() as former:
        assert former(view_of(hand, 0))[Intent.STAY].all()
        hand = apply(apply(hand, options(hand).stay.step), WagerTo(1, 10))
        folds = dict(zip(holdings(2), former(view_of(hand, 0))[Intent.FOLD], strict=True))
    assert (folds[1, 2], folds[13, 13]) == (0, 1)
