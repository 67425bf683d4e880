"""Tasks that are answered with a typed amount or count."""

from collections import Counter
from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.stakes import Street
from razz_trainer.study.lessons import words
from razz_trainer.study.lessons.queries import chips_of, full_wager, move_name
from razz_trainer.study.lessons.scene import step_scene
from razz_trainer.study.lessons.task import LessonTask
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.names import street_name


class CountTask(LessonTask):
    def ask(self) -> Ask:
        return self._ask(words.prompt(self.task.kind), Form.COUNT)

    def numbers(self, written: str) -> tuple[int, ...]:
        return (int(written),)

    def explain(self, picked: Sequence[int]) -> Explanation:
        [given], [due] = picked, self.answer
        off = words.off_by(amount_label(abs(given - due), 0), given > due)
        return Explanation(
            headline=words.figure_headline(self.task.kind, amount_label(due, 0)),
            rule=self._why(),
            mistake=self._mistake(picked, words.why_not_figure(amount_label(given, 0)), off),
        )


class AmountTask(LessonTask):
    """A task to type the size of a main or side pot.

    Subclasses ask for other amounts, and add their working and common errors.
    """

    def ask(self) -> Ask:
        scene = step_scene(self.step, pot=not self.task.kind.endswith("pot"))
        return self._ask(self._prompt(), Form.AMOUNT, scene, decimals=self.table.decimals)

    def numbers(self, written: str) -> tuple[int, ...]:
        return (chips_of(written, self.table),)

    def explain(self, picked: Sequence[int]) -> Explanation:
        [given], [due] = picked, self.answer
        slip = self._slips().get(given) or words.off_by(self._label(abs(given - due)), given > due)
        return Explanation(
            headline=words.figure_headline(self._subject(), self._label(due)),
            rule=self._why(words.amount_rule(self._subject())),
            sums=tuple((label, self._label(chips)) for label, chips in self._working()),
            mistake=self._mistake(picked, words.why_not_figure(self._label(given)), slip),
            scene=step_scene(self.step),
        )

    def _subject(self) -> str:
        return self.task.kind

    def _prompt(self) -> str:
        return words.prompt(self.task.kind)

    def _working(self) -> list[tuple[str, int]]:
        return []

    def _slips(self) -> dict[int, str]:
        return {}

    def _label(self, chips: int) -> str:
        return amount_label(chips, self.table.decimals)

    @property
    def _actor(self) -> int | None:
        """The seat to act, or None if it is the user's."""
        seat = self.table.hand.to_act
        return None if seat == self.table.you else seat


class PotTask(AmountTask):
    def _working(self) -> list[tuple[str, int]]:
        paid: Counter[Street] = Counter()
        for action in self.table.hand.actions:
            paid[action.street] += action.paid
        streets = [(street_name(street), chips) for street, chips in paid.items()]
        antes = self.table.hand.pot - paid.total()
        return [
            (words.sum_label("antes"), antes),
            *streets,
            (words.sum_label("pot"), self.answer[0]),
        ]

    def _slips(self) -> dict[int, str]:
        return {sum(action.paid for action in self.table.hand.actions): words.slip("no-antes")}


class CallTask(AmountTask):
    def _prompt(self) -> str:
        return words.call_prompt(self._actor)

    def _working(self) -> list[tuple[str, int]]:
        call = options(self.table.hand).stay
        return [
            (words.sum_label("to-match"), call.total),
            (words.sum_label("already-in"), call.total - call.paid),
            (words.sum_label("to-call"), call.paid),
        ]

    def _slips(self) -> dict[int, str]:
        hand = self.table.hand
        call = options(hand).stay
        return {
            call.paid - hand.stakes.ante: words.slip("ante-counted"),
            call.total: words.slip("paid-twice"),
        }


class WagerTask(AmountTask):
    def _subject(self) -> str:
        return move_name(full_wager(self.table).move)

    def _prompt(self) -> str:
        return words.wager_prompt(self._subject(), self._actor)

    def _working(self) -> list[tuple[str, int]]:
        if full_wager(self.table).move is not Move.RAISE:
            return []
        hand = self.table.hand
        return [
            (words.sum_label("to-match"), options(hand).stay.total),
            (words.sum_label("one-more"), hand.stakes.bet(hand.street)),
            (words.sum_label("raise"), self.answer[0]),
        ]

    def _slips(self) -> dict[int, str]:
        hand, wager = self.table.hand, full_wager(self.table)
        bet, stakes = hand.stakes.bet(hand.street), hand.stakes
        other_size = stakes.small_bet + stakes.big_bet - bet
        slips = {wager.total - bet + other_size: words.slip("wrong-size")}
        if wager.move is Move.COMPLETE:
            slips[options(hand).stay.total + bet] = words.slip("added-on-top")
        if wager.move is Move.RAISE:
            slips[bet] = words.slip("not-the-total")
        return slips
