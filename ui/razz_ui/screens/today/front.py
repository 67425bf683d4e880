"""The front page: today's run with the one main button, and the path below it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPaintEvent

from razz_trainer.activities.today import words
from razz_trainer.activities.today.front import Today
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, column, frame, row
from razz_ui.design.controls import Button
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.page_frame import PageHeader, framed_page
from razz_ui.design.scale import Gap
from razz_ui.screens.today.path import PathView
from razz_ui.screens.today.tiles import GoalTile, OfferTile, SlipTile, WeekTile
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.felt_patch import FeltBanner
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
        self._today, self._painted, self._lesson = today, False, ""
        self.grader = Grader(self, lambda: today.course.next_grading())
        self.grader.finished.connect(self.refresh)
        start = words.start_label(underway=False)
        self.today_button = KeyButton(start, ENTER, on_today, "accent")
        self.skip_button = Button(_("Skip the lesson"), self._skip_lesson, "quiet")
        self._fan = CardFan("", height=150, bare=True)
        self.banner = FeltBanner(self._fan, row(self.today_button, self.skip_button, STRETCH))
        self.path = PathView(context, self.skip_button)
        self.week, self.goal = WeekTile(), GoalTile(self._choose_goal, on_placement)
        self.slip = SlipTile(context)
        self.replay = OfferTile(words.replay_title(), _("Replay the latest"), on_replay)
        first_hand = partial(context.screen_requested.emit, "first-hand")
        self.play = OfferTile(_("Feel like playing?"), _("Deal me in"), first_hand)
        for each in self.skip_button, self.slip, self.replay, self.play.text:
            each.hide()

        tiles = self.week, self.goal, self.slip, self.replay, self.play
        content = row(
            column(self.banner, self.path, STRETCH, gap=Gap.LARGE),
            frame(column(*tiles, STRETCH, gap=Gap.LARGE), "aside"),
            gap=Gap.WIDE,
        )
        content.setStretch(0, 1)
        self.setLayout(framed_page(PageHeader(_("Today")), content))

    def refresh(self) -> None:
        if not self._painted:
            return
        overview = self._today.course.overview()
        run, self._lesson = overview.run, overview.run.lesson
        self.banner.show_message(run.caption, run.headline, run.contents)
        self._fan.show_hands(run.emblem)
        self._fan.set_four_colour(self.context.settings.four_colour)
        self.today_button.setText(run.start)
        self.skip_button.setVisible(bool(run.lesson))
        self.path.show_units(overview.units)
        self.week.show_overview(overview)
        self.goal.show_overview(overview, self._today.goal)
        self.slip.show_slip(overview.slip)
        self.replay.text.setText(words.misses_waiting(overview.misses))
        self.replay.setVisible(overview.misses > 0)
        if self._today.has_hands:
            self.grader.wake()

    def _choose_goal(self, goal: str) -> None:
        self._today.choose_goal(goal)
        self.refresh()

    def _skip_lesson(self) -> None:
        self._today.course.skip_lesson(self._lesson)
        self.take_focus()
        self.refresh()

    def press(self, key: str) -> None:
        if key == ENTER:
            self.today_button.click()
        else:
            super().press(key)

    def paintEvent(self, event: QPaintEvent) -> None:
        """After the first paint, fill in the parts that need the drills to be imported."""
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.refresh)

    def event(self, event: QEvent) -> bool:
        """Refresh when the window is activated, since the date or the data may have changed."""
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self.refresh()
        return super().event(event)
