"""What the expert gains by playing the solution, over the same expert that only estimates."""

from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean, stdev

import numpy as np

from razz_trainer.odds.ranges import Range
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Play
from razz_trainer.solver.game import Game
from razz_trainer.solver.solution import Solution
from razz_trainer.solver.tree import Line
from razz_trainer.solver.turn import RAREST
from razz_trainer.strategy.arena import DealResults, play_deals
from razz_trainer.strategy.bots.expert.endgames import endgame_of
from razz_trainer.strategy.bots.expert.hand_value import column_of
from razz_trainer.strategy.bots.expert.range_tracking import track_ranges
from razz_trainer.strategy.bots.roster import Bot, expert_bot

SEED = 2026
DEALS = {Street.SEVENTH: 5000, Street.SIXTH: 2500}
ENDINGS = 200
STACKS = (2000, 2000)


def _with_common_luck(bot: Bot) -> Bot:
    """One turn always gets one random number, so a deal cancels until the two bots differ."""

    def decide(view: SeatView, _rng: Random) -> Play:
        return bot(view, Random(repr((view.me.cards, view.actions))))

    return decide


def arena(solves_from: Street, endings: list[Hand]) -> None:
    """It adds to `endings` each hand as it stood at seventh street's first turn."""
    estimating = _with_common_luck(expert_bot(None))
    roster = {"solving": _with_common_luck(expert_bot(solves_from)), "estimating": estimating}
    tally = DealResults(list(roster))
    deals = play_deals(list(roster), STACKS, ONLINE, DEALS[solves_from], Random(SEED), roster)
    for deal in deals:
        tally.add(deal)
        endings += _first_turn_on_seventh(deal[0].hand)
    won = tally.standings()[0]
    print(
        f"Solving from street {solves_from:d}, in {tally.hands} hands: "
        f"{won.bb_per_100:+.2f} ± {won.error:.2f} big bets in 100",
        flush=True,
    )


def _first_turn_on_seventh(played: Hand) -> Iterator[Hand]:
    hand = start(played.stakes, played.starting_stacks, played.house)
    for step in played.steps:
        hand = apply(hand, step)
        if hand.street is Street.SEVENTH and hand.to_act is not None:
            yield hand
            return


def _policy(game: Game, hand: Hand, player: int, solves_from: Street | None) -> Floats:
    """What the bot does with each holding at each of its turns, as the solver lays that out."""
    policy = np.ones(game.streets[0].shapes[player], np.float32)
    for line, (_before, plays) in game.streets[0].players[player].forks.items():
        plan = track_ranges(view_of(_after(hand, line), hand.live[player]), solves_from).plan
        columns = [column_of(move) for move in game.tree.forks[line].moves]
        often = plan.policy[columns][:, game.held[player].draws]
        often *= often >= RAREST
        policy[plays, 0] = often / often.sum(axis=0)
    return policy


def _after(hand: Hand, line: Line) -> Hand:
    for move in line:
        hand = apply(hand, next(each.step for each in options(hand).choices if each.move is move))
    return hand


def _lost(hand: Hand, player: int, ranges: Mapping[int, Range]) -> list[float]:
    """In big bets, under the game's value, against a best response: estimating, and solving."""
    endgame = endgame_of(hand, ranges)
    game, due = Game(endgame), Solution(endgame, target=0.0001).value[1 - player]
    return [
        game.worth(1 - player, game.reach(player, [_policy(game, hand, player, street)]), None)
        - due
        for street in (None, Street.SEVENTH)
    ]


def best_responses(endings: list[Hand]) -> None:
    rows: dict[str, list[list[float]]] = {"the range that it reads": [], "an expert's range": []}
    for hand in endings:
        beliefs = track_ranges(view_of(hand, hand.live[0]), None).weights
        experts = {seat: belief.skilled for seat, belief in beliefs.items()}
        for player, rival in enumerate(reversed(hand.live)):
            as_read = experts | {rival: beliefs[rival].skilled + beliefs[rival].plain}
            for losses, weights in zip(rows.values(), (as_read, experts), strict=True):
                ranges = {n: Range.from_weights(each.tolist()) for n, each in weights.items()}
                losses.append(_lost(hand, player, ranges))
    pot = fmean(hand.pot / hand.stakes.big_bet for hand in endings)
    print(f"Big bets lost to a best response, in {len(endings)} endings with a pot of {pot:.1f}")
    for name, losses in rows.items():
        for bot, each in zip(("estimating", "solving"), zip(*losses, strict=True), strict=True):
            error = stdev(each) / len(each) ** 0.5
            print(f"Against {name}, {bot}: {fmean(each):.4f} ± {error:.4f}")


def main() -> None:
    endings: list[Hand] = []
    arena(Street.SEVENTH, endings)
    best_responses(endings[:ENDINGS])
    arena(Street.SIXTH, [])


if __name__ == "__main__":
    main()
