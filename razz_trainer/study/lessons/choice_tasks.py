"""Tasks that are answered from a row of options."""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.refusals import Refusal
from razz_trainer.scene.hand import seat_names
from razz_trainer.study.lessons import words
from razz_trainer.study.lessons.queries import open_moves
from razz_trainer.study.lessons.task import LessonTask
from razz_trainer.text.amounts import amount_label, chips_named
from razz_trainer.text.language import translated
from razz_trainer.text.moves import move_label
from razz_trainer.text.rulings import refusal_text


class RulingTask(LessonTask):
    """A task that offers a few rulings, of which the engine gives one."""

    def _options(self) -> dict[str, str]:
        """Map each answer, as the lesson's file writes it, to its label."""
        return words.ruling_options(self.task.kind)

    def ask(self) -> Ask:
        choices = tuple(map(Option, self._options().values()))
        return self._ask(words.prompt(self.task.kind), Form.CHOICE, options=choices)

    def numbers(self, written: str) -> tuple[int, ...]:
        return tuple(sorted(map(list(self._options()).index, written.split())))

    def explain(self, picked: Sequence[int]) -> Explanation:
        label = list(self._options().values())[self.answer[0]]
        return Explanation(
            headline=words.option_headline(self.task.kind, label),
            rule=self._why(),
            mistake=self._mistake(picked, words.why_not()),
        )

    def _label(self, choice: Choice) -> str:
        amount = amount_label(chips_named(choice), self.table.decimals)
        return move_label(choice.move, amount, choice.all_in)


class ChoiceTask(RulingTask):
    """A task whose options and answer come from the file, for what the engine does not rule on."""

    def _options(self) -> dict[str, str]:
        return {str(n): translated(label) for n, label in enumerate(self.task.options, start=1)}

    @property
    def answer(self) -> tuple[int, ...]:
        return self.numbers(self.task.stated)


class PlayTask(ChoiceTask):
    """A task to choose a move. The engine gives the legal moves, and the file names the best."""

    def _options(self) -> dict[str, str]:
        return {name: self._label(choice) for name, choice in open_moves(self.table).items()}

    def is_right(self, picked: Sequence[int]) -> bool:
        return tuple(picked) in map(self.numbers, (self.task.stated, *self.task.fine))

    def explain(self, picked: Sequence[int]) -> Explanation:
        labels = self._options()
        move = list(labels)[picked[0]]
        also_fine = translated(self.task.fine.get(move, ""))
        return Explanation(
            headline=words.option_headline("play", labels[move if also_fine else self.task.stated]),
            rule=also_fine or self._why(),
            mistake=self._mistake(picked, words.why_not()),
            scene=self.step.table_after.scene(turn=False),
        )


class ActionsTask(RulingTask):
    def _options(self) -> dict[str, str]:
        return {name: words.move_word(name) for name in self.task.moves}

    def ask(self) -> Ask:
        seat = self.table.hand.to_act
        prompt = words.actions_prompt(None if seat == self.table.you else seat)
        return self._ask(prompt, Form.CHOICES, options=tuple(map(Option, self._options().values())))

    @property
    def answer(self) -> tuple[int, ...]:
        return self.numbers(" ".join(open_moves(self.table)))

    def explain(self, picked: Sequence[int]) -> Explanation:
        allowed = options(self.table.hand)
        refusals = [each for each in (allowed.fold, allowed.wager) if isinstance(each, Refusal)]
        usual = self._refused(refusals[0]) if refusals else words.actions_rule(allowed.stay.move)
        return Explanation(
            headline=words.option_headline(
                "actions", " · ".join(map(self._label, allowed.choices))
            ),
            rule=self._why(usual),
            mistake=self._first_fault(picked),
        )

    def _first_fault(self, picked: Sequence[int]) -> Mistake | None:
        open_, allowed = open_moves(self.table), options(self.table.hand)
        named = [self.task.moves[number] for number in picked]
        if barred := next((name for name in named if name not in open_), None):
            if allowed.stay.move is Move.BRING_IN:
                barred = "forced"
            elif barred == "raise" and isinstance(allowed.wager, Refusal):
                barred = "shut"
            return Mistake("", words.not_open_title(), words.not_open(barred))
        if missed := next((name for name in open_ if name not in named), None):
            return Mistake("", words.missed_title(), words.also_open(missed))
        return None

    def _refused(self, refusal: Refusal) -> str:
        names = seat_names(len(self.table.hand.seats), None)
        return refusal_text(refusal, names, self.table.decimals)
