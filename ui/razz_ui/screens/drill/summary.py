"""The end of a run: score, speed, and a second try at the misses."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QLayout

from razz_trainer.activities.drill.drill_run import Summary
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.numbers import percent_label
from razz_ui.design.boxes import centred_page, column, frame, row
from razz_ui.design.controls import Button, announce, label, set_tone, show_text
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context
from razz_ui.shell.page import ESCAPE, Page


class DrillSummary(Page):
    def __init__(
        self,
        context: Context,
        on_retry: Callable[[], object],
        on_again: Callable[[], object],
        on_leave: Callable[[], object],
        leave_label: str,
    ) -> None:
        super().__init__(context)
        self._on_retry, self._on_again, self._on_leave = on_retry, on_again, on_leave
        self._go_on = on_again
        self._drill = label(role="caption", wrap=True, centre=True)
        self._title = label(role="title", wrap=True, centre=True)
        self.score = label(role="figure", centre=True)
        self.speed = label(role="lead", centre=True)
        self._lines = label(wrap=True, centre=True)
        self.main_button = KeyButton(_("A new run"), ENTER, lambda: self._go_on(), "accent")
        self.again_button = Button(_("A new run"), on_again)
        self.menu_button = Button(leave_label, on_leave)
        set_tone(self.score, "accent")
        content = column(
            _group(self._drill, self._title),
            _group(self.score, self.speed),
            self._lines,
            column(self.main_button, row(self.again_button, self.menu_button)),
            gap=Gap.WIDE,
            margins=Gap.HUGE,
        )
        self.setLayout(centred_page(column(frame(content, "tile")), "narrow"))

    def show_summary(self, drill: str, summary: Summary, again: bool) -> None:
        misses = summary.misses
        self._drill.setText(drill.upper())
        self._title.setText(summary.title)
        self.score.setText(summary.score)
        right = _("{share} right").format(share=percent_label(summary.percent / 100))
        self.speed.setText(f"{right} · {summary.speed}")
        show_text(self._lines, "\n".join(summary.lines))
        retry = ngettext("Try {count} miss again", "Try {count} misses again", misses)
        if misses:
            text, self._go_on = retry.format(count=misses), self._on_retry
        elif again:
            text, self._go_on = self.again_button.text(), self._on_again
        else:
            text, self._go_on = self.menu_button.text(), self._on_leave
        self.main_button.setText(text)
        self.main_button.guard()
        self.again_button.setVisible(again and misses > 0)
        self.menu_button.setVisible(again or misses > 0)
        announce(self, f"{summary.title}. {summary.score}. {summary.speed}")

    def press(self, key: str) -> None:
        if key == ENTER:
            self.main_button.click()
        elif key == ESCAPE:
            self._on_leave()


def _group(*labels: QLabel) -> QLayout:
    return column(*labels, gap=Gap.SMALL)
