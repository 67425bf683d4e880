"""Tasks that are answered on the table, with seats or cards."""

from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.drills.betting.bring_in import BringInDrill
from razz_trainer.drills.betting.first_actor import FirstActorDrill
from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, Row, compare_lows
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.seat_skill import SeatSkill
from razz_trainer.drills.core.words import every_winner
from razz_trainer.drills.lows.winning_low import WinningLowDrill
from razz_trainer.rules.cards import Card, known, parse_cards
from razz_trainer.rules.events import ShowOrder
from razz_trainer.rules.lows import LOW_SIZE, Low, best_low, deciding_place, playing_cards
from razz_trainer.rules.stakes import Street
from razz_trainer.study.lessons import words
from razz_trainer.study.lessons.queries import highest_cards, lows
from razz_trainer.study.lessons.scene import step_scene
from razz_trainer.study.lessons.task import LessonTask
from razz_trainer.text.cards import low_label, rank_label
from razz_trainer.text.language import _
from razz_trainer.text.names import seat_name
from razz_trainer.text.narration import Narrator


class SeatTask(LessonTask):
    def ask(self) -> Ask:
        prompt = self._prompt()
        if self.task.kind == "show-order":
            return self._ask(prompt, Form.ORDER, count=len(self.answer))
        if self.task.several:
            return self._ask(prompt, Form.SEATS, hint=every_winner())
        return self._ask(prompt, Form.SEAT)

    def numbers(self, written: str) -> tuple[int, ...]:
        return tuple(int(number) - 1 for number in written.split())

    def explain(self, picked: Sequence[int]) -> Explanation:
        kind, position = self.task.kind, self.table.position
        told = Explanation(
            headline=words.seat_headline(kind, self.answer),
            rule=self._why(self._show_rule()),
            tag=words.seat_tag(kind),
            mistake=self._folded(picked) or self._mistake(picked, words.why_not(picked)),
        )
        if kind.startswith("show"):
            return told
        if kind == "highest":
            rings = {
                highest_cards(self.table)[n]: n in self.answer for n in {*picked, *self.answer}
            }
            return replace(told, comparison=Comparison(rings=rings))
        hands = {seat: position.cards_of(seat) for seat in position.live}
        return replace(
            told,
            comparison=self._comparison(hands, picked),
            labels={seat: low_label(low) for seat, low in lows(self.table).items()},
            playing={
                n: playing_cards(cards) for n, cards in hands.items() if len(cards) > LOW_SIZE
            },
        )

    def _prompt(self) -> str:
        return words.prompt(self.task.kind)

    def _comparison(self, hands: dict[int, tuple[Card, ...]], picked: Sequence[int]) -> Comparison:
        if self.task.kind == "odd-chip":
            highest = {seat: max(playing_cards(cards)) for seat, cards in hands.items()}
            return Comparison(rings={card: n in self.answer for n, card in highest.items()})
        read = lows(self.table)
        beaten = [seat for seat in (*picked, *hands) if seat in read and seat not in self.answer]
        rival = next(seat for seat in beaten if read[seat] > read[self.answer[0]])
        return compare_lows(hands, self.answer, rival)

    def _show_rule(self) -> str:
        if not self.task.kind.startswith("show"):
            return ""
        hand = self.table.hand
        order = next(event for event in hand.events if isinstance(event, ShowOrder))
        return Narrator([""] * len(hand.seats), hand.stakes).tell([order])[-1].reason

    def _folded(self, picked: Sequence[int]) -> Mistake | None:
        seat = next((seat for seat in picked if seat not in self.table.position.live), None)
        return None if seat is None else Mistake("", words.why_not([seat]), words.has_folded(seat))


class DrilledSeatTask(SeatTask):
    """A task on who is first or who wins, asked and explained by that drill."""

    @property
    def _skill(self) -> SeatSkill:
        if self.task.kind == "winners":
            return WinningLowDrill()
        return BringInDrill() if self.table.position.street is Street.THIRD else FirstActorDrill()

    def ask(self) -> Ask:
        return replace(super().ask(), scene=step_scene(self.step, turn=False))

    def explain(self, picked: Sequence[int]) -> Explanation:
        table, skill = self.table, self._skill
        question = Question(skill.key, 1, 0, table.house.name, table.position, (), self.answer)
        folded = self._folded(picked)
        told = skill.explain(question, self.answer if folded else picked)
        rule = " ".join(filter(None, (self._why(), told.rule)))
        own = self._mistake(picked, words.why_not(picked)) if self.task.wrong else None
        return self._said_to_you(
            replace(told, rule=rule, mistake=folded or own or told.mistake), picked
        )

    def _said_to_you(self, told: Explanation, picked: Sequence[int]) -> Explanation:
        """The drills know only seats, but here the plate of one of them reads "You"."""
        you, mistake = self.table.you, told.mistake
        if you is None:
            return told
        if self.answer == (you,):
            kind = "bring-in" if isinstance(self._skill, BringInDrill) else self.task.kind
            told = replace(told, headline=words.your_headline(kind, told.labels[you]))
        elif mistake and tuple(picked) == (you,):
            told = replace(told, mistake=replace(mistake, title=words.why_not_yours()))
        rows = (
            replace(row, label=_("You")) if row.label == seat_name(you) else row
            for row in told.comparison.rows
        )
        return replace(told, comparison=replace(told.comparison, rows=tuple(rows)))

    def _prompt(self) -> str:
        return self._skill.prompt()


class BestFiveTask(LessonTask):
    @property
    def _seat(self) -> int:
        named = self.task.ask.partition(" ")[2]
        return int(named) - 1 if named else self.table.you or 0

    @property
    def _cards(self) -> tuple[Card, ...]:
        return known(self.table.position.players[self._seat].cards)

    def ask(self) -> Ask:
        prompt = words.best_five_prompt(None if self._seat == self.table.you else self._seat)
        return self._ask(prompt, Form.CARDS, seat=self._seat, count=LOW_SIZE)

    def numbers(self, written: str) -> tuple[int, ...]:
        return tuple(sorted(map(self._cards.index, parse_cards(written))))

    @property
    def answer(self) -> tuple[int, ...]:
        return tuple(sorted(map(self._cards.index, playing_cards(self._cards))))

    def is_right(self, picked: Sequence[int]) -> bool:
        return self._low(picked) == best_low(self._cards)

    def explain(self, picked: Sequence[int]) -> Explanation:
        best, made = best_low(self._cards), self._low(picked)
        labels = words.five_labels()
        rows = [_row(labels[0], best, None, good=True)]
        if made != best:
            place = deciding_place(best, made)
            rows = [
                _row(labels[0], best, place, good=True),
                _row(labels[1], made, place or 0, good=False),
            ]
        return Explanation(
            headline=words.best_five_headline(best),
            rule=self._why(words.best_five_rule()),
            comparison=Comparison(tuple(rows)),
            labels={self._seat: low_label(best)},
            mistake=self._mistake(picked, words.why_not(), words.worse_five(made, best)),
        )

    def _low(self, picked: Sequence[int]) -> Low:
        return best_low(self._cards[place] for place in picked)


def _row(label: str, low: Low, deciding: int | None, *, good: bool) -> Row:
    return Row(label, tuple(map(rank_label, low.ranks)), deciding, good)
