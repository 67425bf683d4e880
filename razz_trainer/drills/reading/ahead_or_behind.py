"""Are you ahead for certain, behind for certain, or is it open?"""

from collections.abc import Sequence
from contextlib import suppress

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Position, Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.lows.own_cards import low_row
from razz_trainer.drills.reading.seen_cards import (
    crossed_out,
    down_count,
    reach_of,
    scene_about,
    seen,
    supposing,
)
from razz_trainer.drills.reading.standings import Standing, deal_standing, is_close, standing_of
from razz_trainer.rules.cards import KING
from razz_trainer.rules.hidden import COPIES, Holding, needed
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, Low, best_low, playing_cards
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import ahead_or_behind as words
from razz_trainer.text.drills import seen_cards as seen_words

AHEAD, OPEN, BEHIND = Standing

_COMMON = ("close", "paired-board", "may-be-paired", "two-pair")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "dead-cards")}
# Weighted so that each answer is right about a third of the time.
_ANSWERS = {
    PLAIN: (AHEAD, OPEN, BEHIND),
    "close": (AHEAD, AHEAD, OPEN),
    "paired-board": (AHEAD, AHEAD, OPEN),
    "may-be-paired": (OPEN,),
    "two-pair": (*[BEHIND] * 5, OPEN),
    "dead-cards": (AHEAD, BEHIND, BEHIND),
}
_TEMPTS = {
    "dead-cards-missed": "dead-cards",
    "best-case-missed": "close",
    "worst-case-missed": "may-be-paired",
    "board-pair-missed": "paired-board",
    "own-pair-missed": "two-pair",
    "lock-missed": PLAIN,
}


class AheadOrBehindDrill(DraftedSkill):
    key = "ahead-or-behind"
    group = Group.READING
    lesson = "giving-up"
    emblem = "8s6h Qd9c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        """The answer is drawn first and kept, or the ones that are easiest to deal would win."""
        rng = pack.rng
        wanted, folds = rng.choice(_ANSWERS[trap]), rng.randint(level - 1, level + 1)
        for _ in range(MOST_DRAFTS):
            with suppress(OutOfCards):
                position, you = deal_standing(trap, wanted, folds, Pack(rng))
                low, seat = best_low(position.cards_of(you)), _opponent(position, you)
                lows = reach_of(position, seat)
                # Where a tie is the most or the least to expect, "for certain" can be argued.
                clear = low not in (lows.best.low, lows.worst.low)
                if clear and standing_of(low, lows) is wanted:
                    traps = _traps_in(position, low, seat)
                    if self.fits(level, trap, traps):
                        return Draft(position, traps, (wanted.value,), you)
        raise NoQuestion

    def ask(self, question: Question) -> Ask:
        assert question.seat is not None
        position = question.position
        seat = _opponent(position, question.seat)
        return Ask(
            words.prompt(seat),
            Form.CHOICE,
            scene_about(position, question.seat, seat),
            seen_words.situation(position.street, down_count(position.street)),
            options=tuple(map(Option, words.options())),
            hint=words.hint(),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        position, you = question.position, question.seat
        seat, low = _opponent(position, you), best_low(position.cards_of(you))
        right, chosen = Standing(question.answer[0]), Standing(picked[0])
        best, worst = reach_of(position, seat)
        best = Holding(best.low, needed(position.players[seat].up, best.low))
        ends = {seen_words.at_best(): best} if right is not BEHIND else {}
        ends |= {seen_words.at_worst(): worst} if right is not AHEAD else {}
        # The table shows the holding that settles it, or that the user overlooked.
        tag, shown = list(ends.items())[-1 if chosen is BEHIND else 0]
        supposed = supposing(position, seat, shown.down)
        rows = [low_row(label, end.low, end.low < low, low) for label, end in ends.items()]
        own_row = low_row(words.your_row(), low, low < shown.low, shown.low)
        rows.insert(int(right is not AHEAD), own_row)
        dead = _telling_ranks(position, seat, right) if "dead-cards" in question.traps else []
        mistake = None
        if chosen is not right:
            found = _misconception(question.traps, right, chosen)
            mistake = Mistake(found, *words.mistake(found, chosen, low, shown.low, dead))
        return Explanation(
            headline=words.headline(right, low),
            rule=words.rule(
                seat, None if right is BEHIND else best, None if right is AHEAD else worst, dead
            ),
            comparison=Comparison(tuple(rows), crossed_out(position, dead, seat)),
            labels={you: low_label(low), seat: low_label(shown.low)},
            playing={n: playing_cards(supposed.cards_of(n)) for n in (you, seat)},
            mistake=mistake,
            scene=scene_about(supposed, you, seat, tag),
        )


def _opponent(position: Position, you: int) -> int:
    return next(seat for seat in position.live if seat != you)


def _traps_in(position: Position, low: Low, seat: int) -> set[str]:
    lows, board = reach_of(position, seat), position.players[seat].up
    standing, paired = standing_of(low, lows), best_low(board).kind is not Kind.NO_PAIR
    found = {
        "close": is_close(low, lows),
        "paired-board": paired,
        "may-be-paired": standing is OPEN and not paired and _beats_only_pairs(low),
        "two-pair": low.kind > Kind.PAIR,
        "dead-cards": standing_of(low, reach_of(position, seat, ())) is not standing,
    }
    return {trap for trap, present in found.items() if present}


def _beats_only_pairs(low: Low) -> bool:
    """Or very nearly: it is king-high, or paired itself."""
    return low.kind is not Kind.NO_PAIR or low.ranks[0] == KING


def _telling_ranks(position: Position, seat: int, right: Standing) -> list[int]:
    """The ranks that would leave it open, if enough of them were unseen."""
    ideal, gone = reach_of(position, seat, ()), [card.rank for card in seen(position)]
    board = position.players[seat].up
    down = needed(board, ideal.best.low) if right is AHEAD else ideal.worst.down
    return [rank for rank in sorted(set(down)) if gone.count(rank) + down.count(rank) > COPIES]


def _misconception(traps: Sequence[str], right: Standing, chosen: Standing) -> str:
    if right is OPEN:
        return "best-case-missed" if chosen is AHEAD else "worst-case-missed"
    if "dead-cards" in traps and chosen is OPEN:
        return "dead-cards-missed"
    if right is BEHIND:
        return "own-pair-missed"
    return "board-pair-missed" if "paired-board" in traps else "lock-missed"
