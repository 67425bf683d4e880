"""Who wins the pot?"""

from collections.abc import Sequence

from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows
from razz_trainer.drills.core.question import Position, Question
from razz_trainer.drills.core.seat_skill import SeatPlan, SeatSkill
from razz_trainer.drills.core.skill import PLAIN, Group
from razz_trainer.drills.lows.own_cards import is_straight_or_flush
from razz_trainer.drills.lows.showdowns import deal_showdown
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.lows import (
    LOW_SIZE,
    Kind,
    Low,
    best_low,
    deciding_place,
    lowest,
    playing_cards,
)
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import winning_low as words

_LATE_CARDS: dict[int | None, str] = {2: "third-card", 3: "fourth-card", 4: "fifth-card"}
_COMMON = (*_LATE_CARDS.values(), "hidden-pair", "straight-flush", "split")
_TRAPS = {
    1: {PLAIN: range(2, 4)},
    2: dict.fromkeys((PLAIN, *_COMMON), range(2, 5)),
    3: dict.fromkeys(_COMMON, range(2, 8))
    | {"pair-against-pair": range(2, 4), "community": range(8, 9)},
}
_TEMPTS = {
    "false-split": "fifth-card",
    "split-missed": "split",
    "community-forgotten": "community",
    "pairs-misread": "pair-against-pair",
    "pair-ignored": "hidden-pair",
    "straight-counts-against": "straight-flush",
    "straight-counts-for": "straight-flush",
    "lowest-card-decides": "third-card",
    "stopped-early": "fourth-card",
    "board-decides": PLAIN,
    "misread-low": PLAIN,
}


class WinningLowDrill(SeatSkill):
    key = "winning-low"
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "8s7h5d3c2s"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words
    prompt = staticmethod(words.prompt)

    def several(self, level: int) -> bool:
        return "split" in self.traps[level]

    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        return deal_showdown(plan.trap, plan.seats, plan.house, pack)

    def solve(self, position: Position) -> tuple[int, ...]:
        return lowest(_lows(position))

    def traps_in(self, position: Position) -> set[str]:
        lows = _lows(position)
        winners = lowest(lows)
        best = lows[winners[0]]
        beaten = {seat: low for seat, low in lows.items() if seat not in winners}
        found = {
            "split": len(winners) > 1,
            "community": position.community is not None,
            "hidden-pair": any(_pairs_mislead(position, seat, best) for seat in beaten),
            "pair-against-pair": best.kind is not Kind.NO_PAIR,
            "straight-flush": any(_is_straight_or_flush(position.cards_of(n)) for n in lows),
        }
        if beaten and best.kind is Kind.NO_PAIR:
            place = deciding_place(best, min(beaten.values()))
            found |= {trap: place == late for late, trap in _LATE_CARDS.items()}
        return {trap for trap, present in found.items() if present}

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        lows = _lows(position)
        winners = lowest(lows)
        best = lows[winners[0]]
        hands = {seat: position.cards_of(seat) for seat in lows}
        beaten = {seat: low for seat, low in lows.items() if seat not in winners}
        wrong = next((seat for seat in picked if seat in beaten), None)
        missed = next((seat for seat in winners if seat not in picked), None)
        rival = wrong if wrong is not None or len(winners) > 1 else lowest(beaten)[0]
        mistake = None
        if wrong is not None:
            mistake = _mistake(position, winners, wrong, shares=winners[0] in picked)
        elif missed is not None:
            mistake = Mistake("split-missed", *words.missed_winner(missed, best))
        compared = [seat for seat in (*winners, rival) if seat is not None]
        return Explanation(
            headline=words.headline(winners, best),
            rule=words.rule(
                best,
                None if rival is None else lows[rival],
                split=len(winners) > 1,
                community=position.community,
                straight_or_flush=any(_is_straight_or_flush(hands[seat]) for seat in compared),
            ),
            tag=words.tag(len(winners) > 1),
            comparison=compare_lows(hands, winners, rival),
            labels={seat: low_label(low) for seat, low in lows.items()},
            playing={seat: playing_cards(cards) for seat, cards in hands.items()},
            mistake=mistake,
        )


def _lows(position: Position) -> dict[int, Low]:
    return {seat: best_low(position.cards_of(seat)) for seat in position.live}


def _pairs_mislead(position: Position, seat: int, best: Low) -> bool:
    """Its five lowest cards would win, but that a down card pairs one of them."""
    five = sorted(card.rank for card in position.cards_of(seat))[:LOW_SIZE]
    hidden = any(five.count(card.rank) > 1 for card in position.players[seat].down)
    return hidden and five[::-1] < sorted(best.ranks, reverse=True)


def _is_straight_or_flush(cards: Sequence[Card]) -> bool:
    return is_straight_or_flush(playing_cards(cards))


def _mistake(position: Position, winners: Sequence[int], seat: int, shares: bool) -> Mistake:
    lows = _lows(position)
    best, low = lows[winners[0]], lows[seat]
    own_cards = {n: best_low(known(position.players[n].cards)) for n in lows}
    boards = {n: best_low(position.players[n].up) for n in lows}
    if shares:
        misconception = "false-split"
    elif position.community and seat in lowest(own_cards):
        misconception = "community-forgotten"
    elif best.kind is not Kind.NO_PAIR:
        misconception = "pairs-misread"
    elif _pairs_mislead(position, seat, best):
        misconception = "pair-ignored"
    elif _is_straight_or_flush(position.cards_of(winners[0])):
        misconception = "straight-counts-against"
    elif _is_straight_or_flush(position.cards_of(seat)):
        misconception = "straight-counts-for"
    elif low.kind is Kind.NO_PAIR and min(low.ranks) < min(best.ranks):
        misconception = "lowest-card-decides"
    elif deciding_place(best, low):
        misconception = "stopped-early"
    elif seat in lowest(boards):
        misconception = "board-decides"
    else:
        misconception = "misread-low"
    return Mistake(misconception, *words.mistake(misconception, seat, low, best))
