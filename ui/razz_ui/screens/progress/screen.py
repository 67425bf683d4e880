"""The Progress screen: accuracy and speed over time and by skill, and what to drill."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from razz_trainer.activities.progress import words
from razz_trainer.activities.progress.report import (
    PERIODS,
    Measure,
    Progress,
    Span,
    progress_of,
    skill_titles,
)
from razz_trainer.text.language import _
from razz_trainer.text.numbers import NO_FIGURE, date_label, number_label, percent_label
from razz_ui.design.boxes import (
    STRETCH,
    Sides,
    centred,
    centred_page,
    column,
    frame,
    row,
    scrolling,
)
from razz_ui.design.charts import BarChart, Point, ShareChart
from razz_ui.design.controls import Button, Choices, drop_down, label
from razz_ui.design.key_button import ENTER
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import ChartTile, FigureTile
from razz_ui.screens.progress.tiles import MisconceptionsTile, SkillsTile
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page, Pages
from razz_ui.widgets.card_fan import CardFan

_FIRST_PERIOD = 30


class ProgressScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.empty, self.charts = EmptyPage(context), ChartsPage(context, self.refresh)
        self.add(self.empty, self.charts)

    def refresh(self) -> None:
        period, skill = self.charts.period.value(), self.charts.skill.currentData()
        progress = progress_of(self.context.data.learner, date.today(), period, skill)
        if progress:
            self.charts.show_progress(progress, skill)
        page = self.charts if progress else self.empty
        if page is not self.current:
            self.turn_to(page)


class EmptyPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fan = CardFan("5s4h3c2dAs", height=150)
        self.button = Button(
            _("Choose a drill"), lambda: context.screen_requested.emit("drill"), "large", "accent"
        )
        about = _(
            "Answer a few questions in any drill. This screen then charts your accuracy and "
            "speed, and names the mistakes that you make most."
        )
        content = column(
            self._fan,
            label(_("Your progress will show here"), "title", wrap=True, centre=True),
            label(about, "lead", wrap=True, centre=True),
            row(STRETCH, self.button, STRETCH, margins=Sides(top=Gap.MEDIUM)),
            gap=Gap.LARGE,
            margins=Gap.HUGE,
        )
        self.setLayout(centred_page(column(frame(content, "tile")), "narrow"))

    def refresh(self) -> None:
        self._fan.set_four_colour(self.context.settings.four_colour)

    def press(self, key: str) -> None:
        if key == ENTER:
            self.button.click()


class ChartsPage(Page):
    def __init__(self, context: Context, on_change: Callable[[], object]) -> None:
        super().__init__(context)
        titles = skill_titles()
        self.skill = drop_down(_("Skill"), {"": _("All skills")} | titles)
        self.skill.currentIndexChanged.connect(lambda: on_change())
        periods = {days: words.period_name(days) for days in PERIODS}
        self.period = Choices(_("Period"), periods, lambda _days: on_change())
        self.period.select(_FIRST_PERIOD)
        heading = row(
            label(_("Progress"), "title"), STRETCH, self.skill, self.period, gap=Gap.LARGE
        )
        heading.setStretch(1, 1000)

        names = _("First attempts"), _("Accuracy"), _("Time a question"), _("Days practised")
        self.figures = [FigureTile(name) for name in names]
        self._charts = accuracy, speed = (
            ShareChart(_("Accuracy"), percent_label),
            BarChart(_("Time a question"), lambda seconds: words.seconds_label(seconds, 0)),
        )
        accuracy.pointed_at.connect(speed.pick)
        speed.pointed_at.connect(accuracy.pick)
        self.accuracy, self.speed = (
            ChartTile(chart.accessibleName(), chart, _("No answers in this period."))
            for chart in self._charts
        )
        self.skills = SkillsTile(len(titles))
        self.misconceptions = MisconceptionsTile(context.drill_requested.emit)
        lists = row(gap=Gap.LARGE)
        lists.addWidget(self.skills, 3)
        lists.addWidget(self.misconceptions, 2)
        charts = _evenly(self.accuracy, self.speed)
        content = column(heading, _evenly(*self.figures), charts, lists, STRETCH, gap=Gap.LARGE)
        # From the top: centred, the choices would move under the pointer as the lists change.
        self._area = scrolling(centred(content))
        self.setLayout(column(self._area))

    def take_over(self, old: Self) -> None:
        self.period.select(old.period.value())
        self.skill.setCurrentIndex(old.skill.currentIndex())

    def take_focus(self) -> None:
        """Focus the scroll area, so that the arrows and the page keys scroll."""
        self._area.setFocus(Qt.FocusReason.OtherFocusReason)

    def show_progress(self, progress: Progress, skill: str) -> None:
        total = progress.total
        figures = (
            number_label(total.asked),
            percent_label(total.accuracy) if total.asked else NO_FIGURE,
            words.seconds_label(total.seconds_each) if total.asked else NO_FIGURE,
            number_label(progress.days_practised),
        )
        for tile, figure in zip(self.figures, figures, strict=True):
            tile.show_figure(figure)
        for chart, measure in zip(self._charts, (Span.accuracy, Span.speed), strict=True):
            chart.show_points(_points(progress.spans, measure))
        for chart_tile in self.accuracy, self.speed:
            chart_tile.note.setText(words.step_label(progress.step))
        self.skills.show_results(progress.skills, skill)
        self.misconceptions.show_misconceptions(progress.misconceptions)


def _points(spans: Iterable[Span], measure: Callable[[Span], Measure]) -> list[Point]:
    return [Point(date_label(span.last), *measure(span)) for span in spans]


def _evenly(*tiles: QWidget) -> QLayout:
    layout = row(gap=Gap.LARGE)
    for tile in tiles:
        layout.addWidget(tile, 1)
    return layout
