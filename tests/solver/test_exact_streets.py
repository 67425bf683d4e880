"""The exact streets against closed forms, a linear program, and brute force over real cards."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from razz_trainer import equity
from razz_trainer.odds.notation import read_spot, write_ranks
from razz_trainer.odds.ranges import holdings
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.intent import intent_of
from razz_trainer.solver.cfr import PlainCfr, minimise_regret
from razz_trainer.solver.games.game import Game
from razz_trainer.solver.problem import TARGET
from razz_trainer.solver.solution import Solution
from razz_trainer.solver.tree import seventh_tree
from razz_trainer.solver.turn import gist_of
from razz_trainer.solver.typed import typed_problem
from razz_trainer.text.advice.solution import gist_sentence
from tests.solver.real_cards import ORDER, RealGame, ranks_of

BET = (Move.BET,)


def solved(hands, pot, dead="", community="", target=TARGET, **terms):
    return Solution(typed_problem(read_spot(hands, dead, community), pot, **terms), target)


def plays(solution, line):
    turn = solution.turn(line)
    return {write_ranks(held.down): held.policy for held in turn.hands}


# 64 sure winners, and 64 sure losers, against a known nine.
POLAR = ["[A23,JQK]4567", "88T9456"]


@pytest.mark.parametrize(("pot", "stack"), [(1, None), (4, None), (9, None), (4, 0.5), (2, 0.2)])
def test_winners_and_losers_against_a_bluff_catcher_give_the_closed_form(pot, stack):
    solution, bet = solved(POLAR, pot, stack=stack, target=0.00005), stack or 1
    bluffs = bet / (pot + bet)
    assert plays(solution, ())["A23"][1] == pytest.approx(1, abs=0.005)
    assert plays(solution, ())["JQK"][1] == pytest.approx(bluffs, abs=0.005)
    assert plays(solution, BET)["88T"][1] == pytest.approx(pot / (pot + bet), abs=0.005)
    assert solution.value[0] == pytest.approx(pot * (1 + bluffs) / 2, abs=0.001)
    # Both a bluff and a call break even, and a winner gets a bet whenever it is called.
    winner, loser = solution.turn(()).hands
    assert winner.values[1] == pytest.approx(pot + bet * pot / (pot + bet), abs=0.01)
    assert loser.values == pytest.approx((0, 0), abs=0.02)
    assert solution.turn(BET).hands[0].values[:2] == pytest.approx((0, 0), abs=0.02)


def test_with_too_few_losers_all_bluff_and_the_catcher_gives_up():
    solution = solved(["[A23,JQK:0.1]4567", POLAR[1]], 4)
    assert solution.value == pytest.approx((4, 0), abs=0.01)
    assert gist_sentence(gist_of(solution.turn(BET))) == "Fold your whole range."


def test_the_sentence_says_what_the_closed_form_does():
    solution = solved(POLAR, 4, target=0.00005)
    assert gist_sentence(gist_of(solution.turn(()))) == (
        "Bet a wheel, bluff with about 10% of your range, and check the rest."
    )
    assert gist_sentence(gist_of(solution.turn(BET))) == (
        "Call with about 80% of your range, and fold the rest."
    )


def test_the_sentence_is_whole_in_czech(czech):
    solution = solved(POLAR, 4, target=0.00005)
    assert gist_sentence(gist_of(solution.turn(()))).replace("\u00a0", " ") == (
        "Vsaďte s wheelem, blafujte s částí range (asi 10 %) a se zbytkem checkněte."
    )


def test_a_low_that_the_sentence_names_agrees_with_the_users_own_hand():
    solution, named = solved(["[9-]x5679", "[8-]x48TJ"], 5, first=1), 0
    for line in solution.forks:
        turn = solution.turn(line)
        for held in turn.hands[::7] if solution.tables[line].chance > 0.01 else ():
            part = gist_of(turn, held.down).going_on
            if part.fits and part.ranks and turn.moves[0] is Move.FOLD:
                named += 1
                within = not held.low.kind and held.low.ranks[: len(part.ranks)] <= part.ranks
                assert within == (held.policy[0] < 0.5)
    assert named > 20


@cache
def random_spot(seed, size):
    """Few ranks, so that card removal matters and the games stay small."""
    rng = Random(seed)
    kept = rng.sample(ORDER, 7)
    cards = rng.sample(kept * 3, 8)
    boards = ["".join(cards[:4]), "".join(cards[4:])]
    # On sixth street every last card is a branch, so most other ranks are dead.
    dead = (
        "".join(rank * 4 for rank in ORDER if rank not in kept) if size == 2 else rng.choice(kept)
    )
    left = [rank for rank in kept for _ in range(4 - (cards + list(dead)).count(rank))]
    ranges = [
        {
            ranks_of(rng.sample(left, size)): rng.choice([1, 0.5, 0.2])
            for _ in range(2 + 2 * (size == 3) * 2)
        }
        for _player in boards
    ]
    pot, cap = rng.choice([1.5, 3, 7]), rng.randint(1, 4 if size == 3 else 2)
    hands = [
        f"[{','.join(f'{held}:{weight}' for held, weight in weights.items())}]{board}"
        for weights, board in zip(ranges, boards, strict=True)
    ]
    problem = typed_problem(read_spot(hands, dead), pot, cap=cap)
    # The linear program has player 0 open both streets.
    problem = replace(problem, seventh=problem.seventh and problem.hand.round)
    return problem, RealGame(boards, dead, ranges, pot, cap)


SPOTS = [*((seed, 3) for seed in range(12)), *((seed, 2) for seed in range(12, 16))]


@pytest.mark.parametrize(("seed", "size"), SPOTS)
def test_a_small_spot_has_the_value_that_a_linear_program_finds(seed, size):
    problem, real = random_spot(seed, size)
    solution = Solution(problem, target=0.0001)
    assert solution.exploitability <= 0.0001
    assert solution.value[0] == pytest.approx(real.value(), abs=0.0002 * problem.pot)


def strategy_of(game, player, policies):
    """The solver's arrays, as the brute force asks for them."""
    lines = [
        tuple(move.name.lower() for move in line)
        for line, end in game.tree.ends.items()
        if end.contested
    ]
    held = [game.held, game.held.with_one_more()[0]] if len(policies) == 2 else [game.held]
    names = [[write_ranks(holdings(each.size)[draw]) for draw in each.draws] for each in held]

    def chance(known, play):
        cards, before, line = known
        street, tree = (1, lines.index(before)) if before else (0, 0)
        fork = game.sequences(player)[street].forks[tree, tuple(Move[m.upper()] for m in line)]
        return policies[street][
            intent_of(Move[play.upper()]), fork, names[street].index(ranks_of(cards))
        ]

    return chance


@pytest.mark.parametrize(("seed", "size"), SPOTS[::2])
def test_the_best_response_is_the_one_found_over_real_cards(seed, size):
    problem, real = random_spot(seed, size)
    game, rng = Game(problem), np.random.default_rng(seed)
    at_random = [
        [
            own.policy_from(rng.random(own.shape, np.float32) ** 3 * own.open)
            for own in game.sequences(p)
        ]
        for p in (0, 1)
    ]
    for policies in at_random, minimise_regret(game).policies:
        best = [real.best_response(p, strategy_of(game, 1 - p, policies[1 - p])) for p in (0, 1)]
        found = game.worths([game.reach(p, policies[p]) for p in (0, 1)])
        assert found == pytest.approx(best, abs=1e-4)
        gained = (sum(best) - problem.pot) / 2 / problem.pot
        assert game.exploitability(policies) == pytest.approx(gained, abs=1e-4)
    assert gained <= TARGET + 1e-5


def test_plain_cfr_comes_to_the_same_value():
    problem, real = random_spot(3, 3)
    policies = minimise_regret(game := Game(problem), kind=PlainCfr).policies
    value = game.worths([game.reach(p, policies[p]) for p in (0, 1)], policies)[0]
    assert value == pytest.approx(real.value(), abs=2 * TARGET * problem.pot)


@pytest.mark.parametrize(
    ("hands", "dead", "community"),
    [
        (["[8-]5679", "[A2,3x]48TJ"], "K22", ""),
        (["[8-]x5679", "Axx48TJ"], "", ""),
        (["[8-]A5679", "2345KKQ"], "7", ""),
        (["xx5679", "[9-]48TJ"], "", "3"),
        (["Ax5679", "4x48TJ"], "A", ""),
    ],
)
def test_with_next_to_no_chips_left_the_value_is_the_equity(hands, dead, community):
    share = equity(hands, dead, community).players[0].equity
    solution = solved(hands, 10, dead, community, stack=0.0001, target=0.00001)
    assert solution.value[0] == pytest.approx(10 * share, abs=0.001)


def test_a_short_stack_runs_out_across_the_two_streets():
    problem = typed_problem(read_spot(["xx5679", "xx48TJ"]), 5, stack=2.5)
    ends = Game(problem).tree.ends
    bets = {
        " ".join(move.name[0] for move in line): max(
            e.contested.get((0, 1), 0) for e in seventh_tree(problem, end).ends.values()
        )
        for line, end in ends.items()
        if end.contested
    }
    assert set(bets.values()) == {10}
    assert max(map(len, ends)) == 5  # check, bet, raise, all-in, and the answer
    assert Solution(problem).exploitability <= TARGET


@pytest.mark.parametrize(
    ("boards", "opens"), [("5679 48TJ", 0), ("48TJ 5679", 1), ("5679 9765", 0)]
)
def test_after_a_typed_sixth_street_the_lower_board_opens_seventh(boards, opens):
    problem = typed_problem(read_spot([f"xx{board}" for board in boards.split()]), 5)
    assert (problem.hand.to_act, problem.seventh.to_act) == (0, opens)


def test_a_report_follows_the_progress_and_can_cancel():
    shares = []

    def report(share):
        shares.append(share)
        if len(shares) == 20:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        Solution(typed_problem(read_spot(["xx37JQ", "xx468K"]), 4), report=report)
    assert shares == sorted(shares)
    assert 0 < shares[-1] < 1
