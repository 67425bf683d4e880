"""Which five of your seven cards play?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.drills.lows.own_cards import (
    deal_own_seven,
    is_straight_or_flush,
    low_row,
    traps_among,
)
from razz_trainer.rules.cards import ACE, Card
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, best_low, playing_cards
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import best_five as words
from razz_trainer.text.drills import own_cards as own_words
from razz_trainer.text.names import street_name

_COMMON = ("ace", "pair", "straight-flush", "forced-pair")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "two-pair")}
_TEMPTS = {
    "pair-kept": "pair",
    "extra-pair": "two-pair",
    "wrong-pair": "forced-pair",
    "ace-high": "ace",
    "straight-avoided": "straight-flush",
    "board-must-play": PLAIN,
    "higher-card": PLAIN,
}


class BestFiveDrill(DraftedSkill):
    key = "best-five"
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "7s5h4d2cAs"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        position, seat = deal_own_seven(trap, pack)
        cards = position.cards_of(seat)
        places = sorted(map(cards.index, playing_cards(cards)))
        return Draft(position, traps_among(cards), tuple(places), seat)

    def ask(self, question: Question) -> Ask:
        assert question.seat is not None
        return Ask(
            words.prompt(),
            Form.CARDS,
            position_scene(question.position, question.seat),
            street_name(question.position.street),
            seat=question.seat,
            count=LOW_SIZE,
        )

    def is_right(self, question: Question, picked: Sequence[int]) -> bool:
        """Of two cards of a rank, either will do."""
        cards = _cards(question)
        return best_low(cards[place] for place in set(picked)) == best_low(cards)

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        cards = _cards(question)
        five = [cards[place] for place in picked]
        best, chosen = best_low(cards), best_low(five)
        rows, mistake = [low_row(words.best_row(), best, good=True)], None
        if chosen != best:
            rows = [
                low_row(words.best_row(), best, good=True, against=chosen),
                low_row(words.your_row(), chosen, good=False, against=best),
            ]
            misconception = _misconception(cards, five)
            mistake = Mistake(misconception, *words.mistake(misconception, chosen, best))
        return Explanation(
            headline=words.headline(best),
            rule=own_words.rule(best, question.traps),
            comparison=Comparison(tuple(rows)),
            labels={question.seat: low_label(best)},
            mistake=mistake,
        )


def _cards(question: Question) -> tuple[Card, ...]:
    assert question.seat is not None
    return question.position.cards_of(question.seat)


def _misconception(cards: Sequence[Card], five: Sequence[Card]) -> str:
    best, chosen = best_low(cards), best_low(five)
    if chosen.kind > best.kind:
        return "pair-kept" if best.kind is Kind.NO_PAIR else "extra-pair"
    if best.kind is not Kind.NO_PAIR:
        return "wrong-pair"
    if ACE in best.ranks and ACE not in chosen.ranks:
        return "ace-high"
    if is_straight_or_flush(playing_cards(cards)) and not is_straight_or_flush(five):
        return "straight-avoided"
    board = cards[BOARD]
    if set(board) <= set(five) and max(board).rank > best.ranks[0]:
        return "board-must-play"
    return "higher-card"
