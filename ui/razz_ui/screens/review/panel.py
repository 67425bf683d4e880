"""Beside a replay: the coach over the log, or else the user's note."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QStackedWidget

from razz_trainer.activities.review.opened_hand import LONGEST_NOTE, OpenedHand
from razz_trainer.activities.review.replayer import Replayer, ReplaySnapshot
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label
from razz_ui.design.boxes import Sides, column, frame, row
from razz_ui.design.controls import (
    Button,
    Choices,
    announce,
    label,
    set_tone,
    show_text,
    switch,
)
from razz_ui.design.scale import Gap
from razz_ui.screens.review.equity_graph import EquityGraph, reading_of
from razz_ui.shell.context import Context
from razz_ui.widgets.coach_pane import CoachPane
from razz_ui.widgets.hand_log import HandLog, log_section

_SAVE_AFTER_MS = 600


class NotePane(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._hand: OpenedHand | None = None
        self._replayer: Replayer | None = None
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self._save)
        self.note = QPlainTextEdit()
        self.note.setProperty("role", "note")
        self.note.setAccessibleName(_("Note"))
        self.note.setPlaceholderText(_("Your note on this hand"))
        self.note.setTabChangesFocus(True)
        self.note.textChanged.connect(self._edited)
        self.hide_names = switch(_("Hide names"), lambda _on: None)
        self.forum_button = Button(_("Copy for a forum"), lambda: self._copy(original=False))
        self.original_button = Button(
            _("Copy the original"), lambda: self._copy(original=True), "quiet"
        )
        self.status = label(role="small", wrap=True)
        self.setLayout(
            column(
                self.note,
                self.status,
                self.hide_names,
                self.forum_button,
                self.original_button,
            )
        )

    def show_hand(self, hand: OpenedHand, replayer: Replayer) -> None:
        self.save_now()
        self._hand, self._replayer = hand, replayer
        self.note.setPlainText(hand.note)
        self._saving.stop()

    def take_over(self, old: Self) -> None:
        self.hide_names.setChecked(old.hide_names.isChecked())
        if self._hand and self._hand.is_gone:
            self.note.setPlainText(old.note.toPlainText())

    def save_now(self) -> None:
        if self._saving.isActive():
            self._save()

    def _edited(self) -> None:
        self._saving.start()
        too_long = len(self.note.toPlainText()) > LONGEST_NOTE
        warning = _("Only the first {count} characters of a note are kept.")
        self._tell(warning.format(count=number_label(LONGEST_NOTE)) if too_long else "", "bad")

    def _save(self) -> None:
        self._saving.stop()
        if self._hand is None:
            return
        self._hand.keep_note(self.note.toPlainText())
        if self._hand.is_gone:
            self._tell(_("This hand is no longer in your data, so its note is not saved."), "bad")

    def _copy(self, original: bool) -> None:
        if replayer := self._replayer:
            hidden = self.hide_names.isChecked()
            text = replayer.original_text() if original else replayer.forum_text(hidden)
            QGuiApplication.clipboard().setText(text)
            self._tell(
                _("Copied, with its names.") if original or not hidden else _("Copied."), "good"
            )

    def _tell(self, text: str, tone: str) -> None:
        set_tone(self.status, tone)
        show_text(self.status, text)
        announce(self, text)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save_now()


class ReplayPanel(QFrame):
    def __init__(self, context: Context, on_decision: Callable[[int], object]) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.graph = EquityGraph()
        self.reading = label(role="reading-of-chart", wrap=True)
        self._equity = frame(
            column(
                label(_("Equity by street").upper(), "caption", wrap=True),
                self.graph,
                self.reading,
                gap=Gap.SMALL,
            )
        )
        self.coach = CoachPane(context, on_decision, self._equity)
        self.log, self.note = HandLog(), NotePane()
        both = column(self.coach, log_section(self.log))
        both.setStretch(1, 1)
        self._panes = {"coach": frame(both), "note": self.note}
        self.tabs = Choices(_("Show"), {"coach": _("Coach"), "note": _("Note")}, self._turn_to)
        self.tabs.select("coach")
        for button in self.tabs.buttons.values():
            button.setProperty("size_class", "tight")
        self._stack = QStackedWidget()
        for pane in self._panes.values():
            self._stack.addWidget(pane)
        top = row(self.tabs, self.coach.figures_button, gap=Gap.NONE)
        top.setStretch(0, 1)
        layout = column(
            top,
            self._stack,
            gap=Gap.LARGE,
            margins=Sides(Gap.WIDE, Gap.LARGE, Gap.LARGE, Gap.LARGE),
        )
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)

    def take_over(self, old: Self) -> None:
        self.tabs.select(old.tabs.value())
        self._show_pane(old.tabs.value())
        self.note.take_over(old.note)

    def _show_pane(self, name: str) -> None:
        self._stack.setCurrentWidget(self._panes[name])
        self.coach.figures_button.setEnabled(name == "coach")

    def _turn_to(self, name: str) -> None:
        self._show_pane(name)
        if name == "note":
            self.note.note.setFocus()

    def show_snapshot(self, snapshot: ReplaySnapshot) -> None:
        self.graph.show_points(snapshot.equity, snapshot.street)
        so_far = [point for point in snapshot.equity if point.street <= snapshot.street]
        self.reading.setText(reading_of(so_far[-1]) if so_far else "")
        self.log.show_lines(snapshot.log)
        self.coach.show_notes(snapshot.coach)
        self._equity.setVisible(bool(snapshot.equity) and self.coach.figures_button.isChecked())
