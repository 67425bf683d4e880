"""Who acts first, from fourth street on?"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows
from razz_trainer.drills.core.question import Player, Position, Question
from razz_trainer.drills.core.seat_skill import SeatPlan, SeatSkill
from razz_trainer.drills.core.skill import PLAIN, Group
from razz_trainer.rules.cards import ACE, KING, RANKS, Card
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, Low, best_low, lowest
from razz_trainer.rules.opening import Opening, rule_first_to_act
from razz_trainer.rules.short_deck import rule_last_card
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import first_actor as words

_TRAPS = {
    1: {PLAIN: range(2, 5)},
    2: dict.fromkeys((PLAIN, "pair", "ace", "tie", "folded"), range(3, 7)),
    3: dict.fromkeys(("pair", "ace", "tie", "folded", "all-in"), range(4, 8))
    | {"community": range(8, 9)},
}
_STREETS = {1: range(4, 6), 2: range(4, 8), 3: range(4, 8)}
_GOOD = range(ACE, 9)
_TEMPTS = {
    "folded-acts": "folded",
    "all-in-acts": "all-in",
    "next-best": "all-in",
    "tie-by-suit": "tie",
    "community-in-board": "community",
    "pair-ignored": "pair",
    "pair-missed": "pair",
    "ace-decides": "ace",
    "clockwise": "all-in",
    "lowest-card-decides": "ace",
    "highest-acts": PLAIN,
    "misread-board": PLAIN,
}


class FirstActorDrill(SeatSkill):
    key = "first-actor"
    group = Group.BETTING
    lesson = "who-acts"
    emblem = "2c2h Qs9d"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words
    prompt = staticmethod(words.prompt)

    def plan(self, level: int, house: House, rng: Random, trap: str | None) -> SeatPlan:
        plan = super().plan(level, house, rng, trap)
        # The last seat never wins a tie. It gets another trap, and so its share of the answers.
        loses_ties = plan.trap == "tie" and plan.right_seat == plan.seats - 1
        if loses_ties and trap:
            return replace(plan, right_seat=rng.randrange(plan.seats - 1))
        return replace(plan, trap="pair") if loses_ties else plan

    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        rng = pack.rng
        street = Street(7 if plan.trap == "community" else rng.choice(_STREETS[plan.level]))
        size = min(street, Street.SIXTH) - BOARD.start
        folds = 0 if plan.level == 1 else rng.choice((0, 0, 1, 2))
        folds = min(max(folds, plan.trap == "folded"), plan.seats - 2 - (plan.level == 3))
        boards = _planted(plan.trap, size, pack)
        while len(boards) < plan.seats - folds:
            boards.append([pack.take(rng.choice((_GOOD, RANKS, RANKS))) for _ in range(size)])
        players = [Player((None, None, *rng.sample(board, size))) for board in boards]
        for _ in range(folds):
            ranks = _GOOD if plan.trap == "folded" else RANKS
            held = (pack.take(ranks) for _ in range(rng.randint(1, street - Street.THIRD)))
            players.append(Player((None, None, *held), folded=True))
        position = Position(street, tuple(players))
        if plan.trap == "all-in":
            position = _all_in(position, _ruling(position).holder)
        elif plan.level == 3 and rng.random() < 0.3:
            position = _all_in(
                position, rng.choice(position.live)
            )  # mostly one that changes nothing
        if street is Street.SEVENTH:
            position = _with_seventh_card(position, plan.house, pack)
        if position.community and _ruling(position).holder in _counting_community(position):
            raise OutOfCards  # this community card would tempt nobody
        return position

    def solve(self, position: Position) -> tuple[int, ...]:
        return (_ruling(position).seat,)

    def traps_in(self, position: Position) -> set[str]:
        ruling, lows = _ruling(position), _lows(position)
        best = lows[ruling.holder]
        folded = [player.up for player in position.players if player.folded]
        found = {
            "pair": best.kind is not Kind.NO_PAIR
            or any(_pair_misleads(low, best) for low in lows.values()),
            "ace": any(_ace_misleads(low, best) for low in lows.values()),
            "tie": bool(ruling.tied),
            "folded": any(best_low(board) < best for board in folded),
            "all-in": ruling.holder != ruling.seat,
            "community": position.community is not None,
        }
        return {trap for trap, present in found.items() if present}

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        ruling, lows = _ruling(position), _lows(position)
        wrong = next((seat for seat in picked if seat != ruling.seat), None)
        best = (ruling.holder, *ruling.tied)
        beaten = {seat: low for seat, low in lows.items() if seat not in best}
        rival = wrong if wrong in beaten else None if ruling.tied else lowest(beaten)[0]
        return Explanation(
            headline=words.headline(ruling),
            rule=words.rule(
                ruling, None if rival is None else lows[rival], position.community, question.house
            ),
            tag=words.tag(),
            comparison=compare_lows(_boards(position), best, rival).ringed_if(
                ruling.holder == ruling.seat
            ),
            labels={seat: low_label(low) for seat, low in lows.items()},
            mistake=None if wrong is None else _mistake(position, ruling, wrong),
        )


def _planted(trap: str, size: int, pack: Pack) -> list[list[Card]]:
    rng = pack.rng
    if trap == "pair":
        small = rng.sample(range(ACE, 7), size - 1)
        pair = pack.take_each([small[0], *small])
        other = rng.sample(_GOOD, size - 1)
        return [pair, pack.take_each([other[0], *other])] if rng.random() < 0.3 else [pair]
    if trap == "ace":
        return [pack.take_each([ACE, rng.randint(9, KING), *rng.sample(range(2, 7), size - 2)])]
    if trap == "tie":
        ranks = rng.sample(range(ACE, 10), size)
        return [pack.take_each(ranks), pack.take_each(ranks)]
    if rng.random() < 0.5:
        # Two boards that part only at their last card.
        *shared, higher, lower = sorted(rng.sample(range(ACE, 11), size + 1), reverse=True)
        return [pack.take_each([*shared, higher]), pack.take_each([*shared, lower])]
    return []


def _all_in(position: Position, seat: int) -> Position:
    players = list(position.players)
    players[seat] = replace(players[seat], all_in=True)
    return replace(position, players=tuple(players))


def _with_seventh_card(position: Position, house: House, pack: Pack) -> Position:
    dealt = sum(len(player.cards) for player in position.players)
    if rule_last_card(house, dealt, len(position.live)).community:
        return replace(position, community=pack.take())
    players = (p if p.folded else replace(p, cards=(*p.cards, None)) for p in position.players)
    return replace(position, players=tuple(players))


def _boards(position: Position) -> dict[int, tuple[Card, ...]]:
    return {seat: position.players[seat].up for seat in position.live}


def _lows(position: Position) -> dict[int, Low]:
    return {seat: best_low(board) for seat, board in _boards(position).items()}


def _ruling(position: Position) -> Opening:
    return rule_first_to_act(position.street, _boards(position), position.with_chips)


def _counting_community(position: Position) -> tuple[int, ...]:
    return lowest({seat: best_low(position.cards_of(seat)) for seat in position.live})


def _pair_misleads(low: Low, best: Low) -> bool:
    """It would be the better board if pairs did not count."""
    paired = low.kind is not Kind.NO_PAIR
    return paired and sorted(low.ranks, reverse=True) < sorted(best.ranks, reverse=True)


def _ace_misleads(low: Low, best: Low) -> bool:
    return ACE in low.ranks and ACE not in best.ranks


def _mistake(position: Position, ruling: Opening, seat: int) -> Mistake:
    lows = _lows(position)
    best, low = lows[ruling.holder], best_low(position.players[seat].up)
    passed_on = ruling.holder != ruling.seat
    if position.players[seat].folded:
        misconception = "folded-acts"
    elif seat == ruling.holder:
        misconception = "all-in-acts"
    elif passed_on and seat in lowest({n: lows[n] for n in position.with_chips}):
        misconception = "next-best"
    elif seat in ruling.tied:
        misconception = "tie-by-suit"
    elif position.community and seat in _counting_community(position):
        misconception = "community-in-board"
    elif _pair_misleads(low, best):
        misconception = "pair-ignored"
    elif passed_on:
        misconception = "clockwise"
    elif low.kind is not Kind.NO_PAIR:
        misconception = "pair-missed"
    elif _ace_misleads(low, best):
        misconception = "ace-decides"
    elif min(low.ranks) < min(best.ranks):
        misconception = "lowest-card-decides"
    elif low == max(lows.values()):
        misconception = "highest-acts"
    else:
        misconception = "misread-board"
    return Mistake(misconception, *words.mistake(misconception, seat, low, ruling))
