"""One question, from the play before it to the answer. Drills and lessons share it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from razz_trainer.activities.drill import words
from razz_trainer.activities.drill.marking import PickGroup, marked_scene, pick_groups, pick_mark
from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation
from razz_trainer.rules.money import decimals_of, to_chips
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Scene
from razz_trainer.text.amounts import AmountError, amount_label, read_amount, respelled
from razz_trainer.text.narration import Line


@dataclass(frozen=True, slots=True)
class OptionState:
    label: str
    key: str
    mark: Mark
    verdict: str  # the mark in a word, where several could be picked


@dataclass(frozen=True, slots=True)
class Playback:
    """The user's place in the frames that play before a question."""

    place: int
    length: int
    hold: bool  # it waits for the user
    stoppable: bool  # stopping it is the answer


@dataclass(frozen=True, slots=True)
class QuestionView:
    prompt: str
    situation: str
    hint: str
    form: Form
    scene: Scene
    given: tuple[Line, ...]
    options: tuple[OptionState, ...]
    picks: tuple[PickGroup, ...]  # after a wrong answer of several picks
    playback: Playback | None
    typed: str
    problem: str  # with what was typed
    can_confirm: bool
    answered: bool


class Answering:
    def __init__(self, ask: Ask, deal: int) -> None:
        """Start on `ask`. Questions with the same `deal` keep their cards on the table."""
        self.ask, self._deal = ask, deal
        self.given: tuple[int, ...] | None = None  # the answer, once it is final
        self._picked: list[int] = []
        self._frame = 0
        self._typed = self._problem = ""
        self._told: Explanation | None = None
        self._right: tuple[int, ...] = ()

    @property
    def watching(self) -> bool:
        return self.given is None and self._frame < len(self.ask.frames)

    def step(self, by: int = 1) -> None:
        """Move through the frames.

        In a hand that the user must stop, stepping past the last frame answers “no mistake”.
        """
        if not self.watching:
            return
        self._frame = max(self._frame + by, 0 if self.ask.form is Form.MOMENT else self._frame)
        if not self.watching and self.ask.form is Form.MOMENT:
            self.given = (self._frame,)

    def skip(self) -> None:
        """Skip to the question, or to the next frame that waits for the user."""
        self.step()
        while self.watching and not self.ask.frames[self._frame].hold:
            if self.ask.form is Form.MOMENT:
                return
            self.step()

    def stop(self) -> None:
        if self.watching and self.ask.form is Form.MOMENT:
            self.given = (self._frame,)

    def pick(self, number: int) -> None:
        """Pick a seat, a card or an option. Picking it again takes it back."""
        if self.given is not None or self.watching or number not in range(self.ask.pickable):
            return
        if number in self._picked:
            self._picked.remove(number)
        elif not self.ask.count or len(self._picked) < self.ask.count:
            self._picked.append(number)
        if self.ask.form.at_once:
            self.confirm()

    def press(self, key: str) -> None:
        if self.ask.options:
            keys = [self.ask.key_of(option) for option in range(len(self.ask.options))]
            self.pick(keys.index(key) if key in keys else -1)
        elif key.isdecimal():
            self.pick(int(key) - 1)

    def take_back(self) -> None:
        if self.given is None and self._picked:
            self._picked.pop()

    def write(self, text: str) -> None:
        self._typed, self._problem = text, ""

    def confirm(self) -> None:
        if not self._can_confirm():
            return
        if not self.ask.form.typed:
            ordered = self.ask.form is Form.ORDER
            self.given = tuple(self._picked if ordered else sorted(self._picked))
            return
        try:
            self.given = (self._read_typed(),)
        except AmountError as error:
            self._problem = words.whole_number() if self.ask.form is Form.COUNT else str(error)

    def reword(self, ask: Ask) -> None:
        """Swap in the same question in another language, keeping what was picked or typed."""
        self.ask = ask
        if self._problem:
            self.confirm()  # which refuses it again
        elif self.given is not None:
            self._typed = respelled(self._typed)

    def reveal(self, given: tuple[int, ...], told: Explanation, right: tuple[int, ...]) -> None:
        """Show the answer `given` with its explanation.

        `right` is the answer to mark as right: the user's own, if it was one of several right ones.
        """
        self.given, self._told, self._right = given, told, right
        if self.ask.form.typed and not self._typed:
            self._typed = amount_label(given[0], self.ask.decimals)

    def _can_confirm(self) -> bool:
        if self.given is not None or self.watching:
            return False
        if self.ask.form.typed:
            return bool(self._typed.strip())
        return len(self._picked) >= max(self.ask.count, 1)

    def _read_typed(self) -> int:
        amount = read_amount(self._typed)
        if decimals_of([amount]) > self.ask.decimals:
            raise AmountError(words.whole_chips())
        return to_chips(amount, self.ask.decimals)

    def _option(self, number: int, picked: Sequence[int]) -> OptionState:
        ask = self.ask
        mark = pick_mark(ask.form, number, picked, self._right)
        verdict = words.pick_word(mark) if ask.form.is_set else ""
        return OptionState(ask.options[number].label, ask.key_of(number), mark, verdict)

    def view(self) -> QuestionView:
        ask = self.ask
        picked = self._picked if self.given is None else self.given
        counting = ask.count and picked and self.given is None
        view = QuestionView(
            prompt=ask.prompt,
            situation=words.picks(len(picked), ask.count) if counting else ask.situation,
            hint=ask.hint or words.hint(ask.form.value),
            form=ask.form,
            scene=replace(marked_scene(ask, picked, self._told, self._right), deal=self._deal),
            given=ask.given,
            options=tuple(self._option(number, picked) for number in range(len(ask.options))),
            picks=pick_groups(ask, picked, self._right),
            playback=None,
            typed=self._typed,
            problem=self._problem,
            can_confirm=self._can_confirm(),
            answered=self.given is not None,
        )
        if not self.watching:
            return view
        frame, stoppable = ask.frames[self._frame], ask.form is Form.MOMENT
        return replace(
            view,
            prompt=frame.caption,
            hint=view.hint if stoppable else words.watching(frame.hold),
            scene=replace(frame.scene, deal=self._deal),
            given=frame.given,
            options=(),
            playback=Playback(self._frame, len(ask.frames), frame.hold, stoppable),
        )
