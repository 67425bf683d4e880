"""Three or more players, against hands that the engine plays out with real cards."""

from dataclasses import replace
from itertools import product
from math import prod

import pytest

from razz_trainer.odds.equity import equity
from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.rules.cards import DECK
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Phase, is_down
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import dealer_step
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.intent import intent_of
from razz_trainer.rules.seat_view import view_of
from razz_trainer.solver.games.game import Game
from razz_trainer.solver.solution import Solution
from razz_trainer.strategy.reading.styles import styles_of
from razz_trainer.strategy.reading.tracking import read
from razz_trainer.strategy.table_facts import own_holding, spot_against
from tests.strategy.spots import played

# No two ranges share a rank, so card removal plays no part.
DOWNS = [[(1, 1, 2), (13, 13, 13)], [(3, 3, 4), (12, 12, 12)], [(5, 5, 5), (11, 11, 11)]]


def problem_at(hand):
    return read(view_of(hand, hand.to_act), styles_of(["caller"] * len(hand.seats))).problem


def seventh_street(stacks):
    """The boards are 6-7-8-9, 7-8-9-T and 6-8-9-T, and all have limped and checked."""
    streets = [
        ", ".join([*(f"d dh p{n} {card}" for n, card in enumerate(cards.split(), 1)), checks])
        for cards, checks in [
            ("7c 8d 8h", "p1 cc, p3 cc, p2 cc"),
            ("8c 9d 9h", "p1 cc, p3 cc, p2 cc"),
            ("9c Td Th", "p1 cc, p3 cc, p2 cc"),
        ]
    ]
    checked = ", ".join(streets).replace("p3 cc, p2 cc", "p2 cc, p3 cc")
    last = "d dh p1 ??, d dh p2 ??, d dh p3 ??"
    return played("????6c ????7d ????6h", f"p2 pb, p3 cc, p1 cc, {checked}, {last}", stacks)


def with_downs(hand, downs):
    for seat, down in enumerate(downs):
        cards = iter(
            next(c for c in DECK if c.rank == rank and c.suit == n) for n, rank in enumerate(down)
        )
        own = enumerate(hand.seats[seat].cards)
        filled = tuple(next(cards) if is_down(place) else card for place, card in own)
        hand = hand.with_seat(seat, hand.seats[seat].with_cards(filled))
    return hand


def played_out(hand, solution, downs, line=()):
    """Each seat's final stack, on average over the solution's plays."""
    if hand.to_act is None:
        while hand.phase is not Phase.OVER:
            hand = apply(hand, dealer_step(hand, DECK))
        return list(hand.stacks)
    found, own = [0, 0, 0], holdings(3).index(downs[hand.to_act])
    for choice in options(hand).choices:
        if often := solution.tables[line].policy[intent_of(choice.move), own]:
            after = played_out(apply(hand, choice.step), solution, downs, (*line, choice.move))
            found = [so_far + often * stack for so_far, stack in zip(found, after, strict=True)]
    return found


@pytest.mark.parametrize("stacks", [[2000] * 3, [2000, 17, 40], [30, 2000, 2000]])
def test_the_values_are_what_the_engine_pays_side_pots_and_all(stacks):
    hand = seventh_street(stacks)
    hand = hand.moved_on(betting=hand.round._replace(cap=2))
    ranges = tuple(Range.of(3, downs.__contains__) for downs in DOWNS)
    problem = replace(problem_at(hand), hand=hand, ranges=ranges, styles=())
    solution = Solution(problem, 0, 300)
    left = dict(enumerate(problem.left, 1))
    chances = [each.dealt_from(left) for each in ranges]
    expected = [0, 0, 0]
    for downs in product(*DOWNS):
        chance = prod(
            each[down] / sum(each.values()) for each, down in zip(chances, downs, strict=True)
        )
        for seat, stack in enumerate(played_out(with_downs(hand, downs), solution, downs)):
            expected[seat] += chance * (stack - hand.seats[seat].stack) / 20
    assert solution.value == pytest.approx(expected, abs=0.003)
    assert solution.exploitability < 0.01


def test_a_full_table_is_pruned_but_the_seat_to_act_keeps_every_play_and_all_may_answer():
    hand = played("????Ks ????4h ????2c ????6d ????7c ????3h ????5s ????8d", "p1 pb")
    tree = Game(problem_at(hand)).tree
    assert 100 < len(tree.ends) < 250
    assert tree.forks[()].moves == (Move.FOLD, Move.CALL, Move.COMPLETE)
    answers = Solution(read(view_of(hand, 1)).problem, 0, 2).first_answers((), Move.COMPLETE)
    assert sorted(answers) == [0, 2, 3, 4, 5, 6, 7]
    assert 0 < answers[2][0].mean() < 1
    # Or a strong hand's call would be valued as if it then gave up.
    assert all(player != 1 for player, _move in tree.forced.values())


@pytest.mark.parametrize("own", ["6c2d2h", "Ac3d2h", "KcQd2h"])
def test_a_holdings_equity_among_several_is_near_the_sampled_one(own):
    hand = played(f"????Ks ????4h ????6d {own}", "p1 pb, p2 cbr 10, p3 cbr 20")
    view = view_of(hand, 3)
    reading = read(view)
    ranges = {seat: reading.range_of(seat, view) for seat in view.opponents}
    sampled = equity(spot_against(view, ranges), error=0.001, seed=1).players[0].equity
    assert reading.path.table.equities[own_holding(view)] == pytest.approx(sampled, abs=0.025)
