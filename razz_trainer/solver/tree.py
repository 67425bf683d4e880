"""Every way that a street's betting can go. The engine says what is open, and who is paid."""

from dataclasses import dataclass, field
from typing import NamedTuple

from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand, Phase, Round
from razz_trainer.rules.play.betting import collect_bets, options, play
from razz_trainer.solver.endgame import Endgame

Line = tuple[Move, ...]  # the plays so far, on one street


class Fork(NamedTuple):
    player: int
    moves: tuple[Move, ...]
    paid: float  # by that player, since the endgame began


class End(NamedTuple):
    """One way in which a street's betting ends. Amounts are in big bets."""

    sure: tuple[float, ...]  # what each player gets whatever the cards, less what they paid
    contested: float
    hand: Hand


@dataclass(slots=True)
class Tree:
    forks: dict[Line, Fork] = field(default_factory=dict)  # each after the one that leads to it
    ends: dict[Line, End] = field(default_factory=dict)
    pots: dict[Line, float] = field(default_factory=dict)  # at each fork, in big bets


def street_tree(game: Endgame) -> Tree:
    return _grown(Tree(), game, game.hand, ())


def seventh_tree(game: Endgame, sixth: End) -> Tree:
    hand = sixth.hand.on_next_street()
    if not hand.betting_closed:
        betting = Round(game.first_on_seventh, game.cap_on_seventh)
        return _grown(Tree(), game, hand.moved_on(phase=Phase.BETTING, betting=betting), ())
    # To be dealt out is to be checked through, which gives every such tree a common shape.
    first, checks = game.seats.index(game.first_on_seventh), (Move.CHECK,)
    forks = {(): Fork(first, checks, 0), checks: Fork(1 - first, checks, 0)}
    return Tree(forks, {checks * 2: sixth})


def _grown(tree: Tree, game: Endgame, hand: Hand, line: Line) -> Tree:
    if hand.to_act is None or len(hand.live) == 1:
        tree.ends[line] = _end(game, collect_bets(hand))
        return tree
    assert hand.round
    allowed = options(hand)
    free = allowed.stay.move is Move.CHECK
    choices = [choice for choice in allowed.choices if not (free and choice.move is Move.FOLD)]
    moves = tuple(choice.move for choice in choices)
    tree.forks[line] = Fork(game.seats.index(allowed.seat), moves, _paid(game, hand, allowed.seat))
    tree.pots[line] = hand.pot / hand.stakes.big_bet
    for choice in choices:
        _grown(tree, game, play(hand, hand.round, choice.step), (*line, choice.move))
    return tree


def _paid(game: Endgame, hand: Hand, seat: int) -> float:
    return (hand.seats[seat].put_in - game.hand.seats[seat].put_in) / hand.stakes.big_bet


def _end(game: Endgame, hand: Hand) -> End:
    pots = {pot.eligible: pot.amount / hand.stakes.big_bet for pot in hand.pots}
    sure = tuple(pots.get((seat,), 0) - _paid(game, hand, seat) for seat in game.seats)
    return End(sure, pots.get(tuple(sorted(game.seats)), 0), hand)
