"""The front page: a welcome for a newcomer, today's run for everyone else, and one button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout

from razz_trainer.activities.today import words
from razz_trainer.activities.today.front import Today
from razz_trainer.activities.today.primer import primer
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, centred_page, column, frame, grid, row
from razz_ui.design.controls import Button, label
from razz_ui.design.key_button import ENTER
from razz_ui.design.scale import Gap
from razz_ui.screens.today.gauges import WeekStrip
from razz_ui.screens.today.tiles import AgendaTile, GoalTile, LessonTile, LevelsTile, OfferTile
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.grader import Grader


class FrontPage(Page):
    def __init__(
        self,
        context: Context,
        today: Today,
        on_today: Callable[[], object],
        on_placement: Callable[[], object],
        on_replay: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._today, self._painted = today, False
        self.grader = Grader(self, lambda: today.course.next_grading())
        self.grader.finished.connect(self.refresh)
        self.headline = label(role="hero", wrap=True)
        self.lead = label(role="lead", wrap=True)
        self.today_button = Button("", on_today, "large", "accent")
        first_hand = partial(context.screen_requested.emit, "first-hand")
        self.play_button = Button(_("Play a hand"), first_hand, "large")
        self._week = WeekStrip()
        self.streak = label(role="muted", wrap=True)
        habit = row(self._week, self.streak, gap=Gap.LARGE, margins=Sides(top=Gap.MEDIUM))
        habit.setStretch(1, 1)
        self._habit = frame(habit)
        self._fan = CardFan("5s4h3c2dAs", height=230)
        self.agenda = AgendaTile(context)
        self.primer = [_fact(title, text) for title, text in primer()]
        self.levels = LevelsTile()
        self.replay = OfferTile(words.replay_title(), _("Replay the latest"), on_replay)
        self.goal = GoalTile(today, self.refresh)
        self.lesson = LessonTile(context, today)
        self.placement = OfferTile(_("Know some already?"), _("Take the test"), on_placement)
        self.placement.text.setText(words.placement_offer())

        buttons = row(
            self.today_button,
            self.play_button,
            STRETCH,
            gap=Gap.LARGE,
            margins=Sides(top=Gap.MEDIUM),
        )
        welcome = column(
            STRETCH, self.headline, self.lead, buttons, self._habit, STRETCH, gap=Gap.LARGE
        )
        top = row(gap=Gap.HUGE, margins=Sides(bottom=Gap.MEDIUM))
        top.addLayout(welcome, 6)
        top.addWidget(self._fan, 5)
        top.addWidget(self.agenda, 5)
        self.setLayout(centred_page(column(top, self._tiles(), gap=Gap.LARGE)))

    def _tiles(self) -> QLayout:
        tiles = grid(gap=Gap.LARGE)
        for place, fact in enumerate(self.primer):
            tiles.addWidget(fact, 0, place)
        tiles.addWidget(self.levels, 1, 0, 1, 2)
        tiles.addWidget(self.replay, 1, 2)
        for place, offer in enumerate((self.lesson, self.goal, self.placement)):
            tiles.addWidget(offer, 2, place)
            tiles.setColumnStretch(place, 1)
        return tiles

    def refresh(self) -> None:
        newcomer = self._today.is_newcomer
        for widget in self._fan, *self.primer:
            widget.setVisible(newcomer)
        for widget in self.agenda, self._habit, self.levels, self.replay:
            widget.setVisible(not newcomer)
        self._fan.set_four_colour(self.context.settings.four_colour)
        self.goal.refresh()
        if newcomer:
            self.headline.setText(_("Seven cards.\nThe lowest hand wins."))
            self.lead.setText(words.welcome())
            self.today_button.setText(words.start_label(done=False))
        elif not self._painted:
            self.headline.setText(_("Today"))
            self.today_button.setText(words.start_label(done=False))
        if self._painted:
            self.lesson.refresh()
            if not newcomer:
                self._show_overview()
            if self._today.has_hands:
                self.grader.wake()

    def _show_overview(self) -> None:
        overview = self._today.course.overview()
        self.headline.setText(overview.headline)
        self.lead.setText(overview.size)
        self.today_button.setText(overview.start)
        self._week.show_week(overview.week)
        self.streak.setText(overview.streak)
        self.agenda.show_agenda(overview.parts, overview.lesson)
        self.levels.show_levels(overview.skills, overview.begun)
        self.replay.text.setText(words.misses_waiting(overview.misses))
        self.replay.button.setEnabled(overview.misses > 0)

    def press(self, key: str) -> None:
        if key == ENTER:
            self.today_button.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        """After the first paint, fill in the parts that need the drills to be imported."""
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.refresh)

    def event(self, event: QEvent) -> bool:
        """Refresh when the window is activated, since the date or the data may have changed."""
        if event.type() == QEvent.Type.WindowActivate and self.isVisible() and self._painted:
            self.refresh()
        return super().event(event)


def _fact(title: str, text: str) -> QFrame:
    content = label(title, "strong", wrap=True), label(text, "muted", wrap=True)
    return frame(column(*content, STRETCH, margins=(Gap.WIDE, Gap.LARGE)))
