"""A problem in arrays: one street, or sixth street and the seventh streets that may follow.

The last card is private, so it adds no public branch. It only carries each holding over to the
larger ones, and since nothing but the three cards matters then, no choice is lost.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.cards.final_lows import drawing_edges, endings, showdown_edges
from razz_trainer.solver.cards.holdings import Holdings
from razz_trainer.solver.fitted.later_betting import (
    LaterBetting,
    Network,
    claims_of,
    shipped_network,
)
from razz_trainer.solver.games.habits import habit_policy, strengths
from razz_trainer.solver.games.heads_up import HeadsUp, even_share
from razz_trainer.solver.games.limps import Limps
from razz_trainer.solver.games.multiway import Multiway
from razz_trainer.solver.games.sequences import Sequences
from razz_trainer.solver.problem import Problem
from razz_trainer.solver.style import Habit, fitted_style
from razz_trainer.solver.tree import Past, Tree, pruned_tree, seventh_tree, whole_tree

ByStreet = Sequence[Floats]  # one side's


class Game:
    def __init__(
        self,
        problem: Problem,
        networks: Callable[[Street], Network] = shipped_network,
    ) -> None:
        self.problem, self.held = problem, Holdings.of(problem.left, problem.ranges)
        self.tree = whole_tree(problem) if problem.is_heads_up else self._pruned()
        is_fitted = not problem.is_exact and problem.street is not Street.SEVENTH
        later = None
        if claims := claims_of(problem, self.tree) if is_fitted else []:
            later = LaterBetting(problem, self.tree, claims, self.held, networks(problem.street))
        self.streets: Sequence[HeadsUp | Multiway]
        if problem.is_heads_up:
            self.streets = self._heads_up(later)
        else:
            self.streets = [Multiway(self.tree, self.held.fits, self._endings, later)]
        self._limps = None if problem.is_heads_up else Limps(self.streets[0].sides[0])
        self.sides = range(len(self.streets[0].sides))
        self._starts = [self.held.chances[list(own.players)] for own in self.streets[0].sides]
        self._habits = [self._habits_in(own) for own in self.streets[0].sides if problem.styles]

    @cached_property
    def _endings(self) -> Floats:
        return endings(self.problem, self.held)

    @cached_property
    def strengths(self) -> Floats:
        return strengths(self._endings, self.held.ways)

    def _pruned(self) -> Tree:
        styles = self.problem.styles or (fitted_style("expert", 0),) * len(self.problem.seats)
        policy = habit_policy(styles, self.strengths[:, None])

        @cache
        def guess(player: int, past: Past, situation: int) -> list[float]:
            chances = self.held.chances[player]
            for before, intent in past:
                chances = chances * policy[intent, player, before]
            return list((policy[:, player, situation] @ chances).tolist())

        return pruned_tree(self.problem, guess, self.problem.most_ends)

    def _heads_up(self, later: LaterBetting | None) -> list[HeadsUp]:
        problem, held, tree = self.problem, self.held, self.tree
        called = {line: end for line, end in tree.ends.items() if end.contested}
        bases = [even_share(next(iter(called.values())), n) if called else 0 for n in (0, 1)]
        if problem.street is Street.SEVENTH:
            return [HeadsUp([tree], bases, held.fits, held.fits * showdown_edges(problem, held))]
        if not (problem.is_exact and called):
            edges = held.fits * drawing_edges(problem.boards, held)
            return [HeadsUp([tree], bases, held.fits, edges, later=later)]
        last, self._last_card = held.with_one_more()
        trees = [seventh_tree(problem, end) for end in called.values()]
        last_edges = last.fits * showdown_edges(problem, last)
        before = self._last_card @ last_edges @ self._last_card.T
        sixth = HeadsUp([tree], bases, held.fits, before, pays_called_pots=False)
        self._bridges = [
            np.eye(own.rows, dtype=np.float32)[[own.row_at(line, n) for line in called]]
            for n, own in enumerate(sixth.sides)
        ]
        return [sixth, HeadsUp(trees, bases, last.fits, last_edges)]

    def _habits_in(self, own: Sequences) -> tuple[Floats, Floats]:
        """By fork: the share of turns that is solved, and the part of the policy that is habit."""
        forks = [self.tree.forks[line] for _tree, line in own.forks]
        habits = [self.problem.styles[fork.player][fork.situation] for fork in forks]
        strength = self.strengths[[fork.player for fork in forks]]
        policy = habit_policy(np.reshape(habits, (-1, len(Habit._fields))), strength, own.open)
        # A pruned fork may lack staying too.
        policy = own.policy_from(policy * own.open)
        weights = np.array([habit.weight for habit in habits], np.float32)[:, None]
        return 1 - weights, weights * policy

    def sequences(self, side: int) -> list[Sequences]:
        return [street.sides[side] for street in self.streets]

    def with_habits(self, side: int, policy: Floats) -> Floats:
        """The first street's policy, as the others must expect it."""
        if not self._habits:
            return policy
        solved, by_habit = self._habits[side]
        return policy * solved + by_habit

    def reach(self, side: int, policies: ByStreet) -> ByStreet:
        first, *later = self.sequences(side)
        reach = [first.reach(self.with_habits(side, policies[0]), self._starts[side])]
        for seventh in later:
            starts = self._bridges[side] @ reach[0] @ self._last_card
            reach.append(seventh.reach(policies[1], starts))
        return reach

    def values(
        self, side: int, reach: Sequence[ByStreet], policies: ByStreet | None
    ) -> tuple[Floats, ByStreet]:
        """The first street's values, and each play's gain. With no policies, of a best response."""
        gains: list[Floats] = []
        later = None
        for number, street in reversed(list(enumerate(self.streets))):
            own, values = street.sides[side], street.values(side, [each[number] for each in reach])
            if later is not None:
                values += self._bridges[side].T @ (later @ self._last_card.T)
            if self._limps and policies:
                self._limps.charge(values, reach[side][number])
            forks = own.back_up(values, None if policies is None else policies[number])
            gains.insert(0, (own.by_play(values) - forks) * own.open)
            later = values[: own.starts]
        return values, gains

    def worths(
        self, reach: Sequence[ByStreet], policies: Sequence[ByStreet] | None = None
    ) -> list[float]:
        """Each player's expected share of the pot, less further bets, in big bets."""
        street, found = self.streets[0], []
        for side, own in enumerate(street.sides):
            values = self.values(side, reach, policies[side] if policies else None)[0]
            for row, player in enumerate(own.players):
                chances = self.held.chances[player]
                [meets], _equities = street.standing(player, [()], [each[0] for each in reach])
                found.append(
                    float(values[row] @ chances / (meets @ chances)) + street.bases[player]
                )
        return found

    def exploitability(self, policies: Sequence[ByStreet]) -> float:
        """What a best response gains, on average over the players, in pots."""
        reach = [self.reach(side, policies[side]) for side in self.sides]
        best = sum(self.worths(reach))
        is_zero_sum = self.problem.is_exact and not self._habits
        now = self.problem.pot if is_zero_sum else sum(self.worths(reach, policies))
        # With no ante, the bring-in is all that there is to play for.
        stakes = self.problem.hand.stakes
        pot = max(
            self.problem.pot,
            stakes.bring_in / stakes.big_bet * (self.problem.street is Street.THIRD),
        )
        return max(best - now, 0) / len(self.problem.seats) / pot
