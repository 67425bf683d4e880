"""The parts of the Progress screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from razz_trainer.activities.progress import words
from razz_trainer.activities.progress.report import MOST_MISCONCEPTIONS, Misconception, SkillResult
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label, percent_label
from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, Item, column, grid, row
from razz_ui.design.charts import TIME_INK, Meter, Point, TimeChart
from razz_ui.design.controls import Button, caption, label, set_tone


class Tile(QFrame):
    def fill(self, *items: Item, gap: int = 8) -> None:
        self.setProperty("role", "tile")
        self.setLayout(column(*items, gap=gap, margins=(18, 14)))


class FigureTile(Tile):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.figure = label(role="title")
        self.fill(label(name.upper(), "caption", wrap=True), STRETCH, self.figure, gap=1)


class ChartTile(Tile):
    def __init__(self, chart: TimeChart) -> None:
        super().__init__()
        self.chart = chart
        self.step, self.reading = label(role="small"), label(role="small", wrap=True)
        heading = row(label(chart.accessibleName(), "strong"), STRETCH, self.step)
        self.fill(heading, chart, self.reading, STRETCH, gap=4)

    def show_points(self, points: Sequence[Point], step: int) -> None:
        self.step.setText(words.step_label(step))
        self.chart.show_points(points)
        self.pick(self.chart.current)

    def pick(self, place: int | None) -> None:
        self.chart.pick(place)
        nothing = _("No answers in this period.")
        self.reading.setText(nothing if place is None else self.chart.points[place].reading)


class SkillRow:
    def __init__(self) -> None:
        self.title = label(wrap=True)
        self.accuracy, self.speed, self.asked = _figure(), _figure(), _figure("muted")
        self._accuracy_bar, self._speed_bar = Meter(palette.ACCENT), Meter(TIME_INK)
        self.cells: tuple[QWidget, ...] = (
            *(self.title, self._accuracy_bar, self.accuracy),
            *(self._speed_bar, self.speed, self.asked),
        )
        self.accuracy.setContentsMargins(0, 0, 12, 0)

    def show_result(self, result: SkillResult, slowest: float, chosen: bool) -> None:
        tally = result.tally
        self.title.setText(f"▸ {result.title}" if chosen else result.title)
        set_tone(self.title, "accent" if chosen else "")
        self.accuracy.setText(percent_label(tally.accuracy))
        self.speed.setText(words.seconds_label(tally.seconds_each))
        self.asked.setText(number_label(tally.asked))
        self._accuracy_bar.show_share(tally.accuracy)
        self._speed_bar.show_share(tally.seconds_each / slowest if slowest else 0)


class SkillsTile(Tile):
    def __init__(self, skills: int) -> None:
        super().__init__()
        self.rows = [SkillRow() for _skill in range(skills)]
        self._nothing = label(_("No answers in this period."), "muted", wrap=True)
        table = grid(gap=9)
        table.addWidget(caption(_("Accuracy")), 0, 1, 1, 2)
        table.addWidget(caption(_("Time")), 0, 3, 1, 2)
        table.addWidget(caption(_("Answers")), 0, 5, Qt.AlignmentFlag.AlignRight)
        for place, stretch in (0, 8), (1, 5), (3, 3):
            table.setColumnStretch(place, stretch)
        for line, skill_row in enumerate(self.rows, start=1):
            for place, cell in enumerate(skill_row.cells):
                table.addWidget(cell, line, place)
        heading = _heading(_("By skill"), _("Weakest first"))
        self.fill(heading, table, self._nothing, STRETCH)

    def show_results(self, results: Sequence[SkillResult], chosen: str) -> None:
        slowest = max((result.tally.seconds_each for result in results), default=0)
        self._nothing.setVisible(not results)
        for place, skill_row in enumerate(self.rows):
            if place < len(results):
                skill_row.show_result(results[place], slowest, results[place].key == chosen)
            for cell in skill_row.cells:
                cell.setVisible(place < len(results))


class MisconceptionRow(QFrame):
    def __init__(self, on_drill: Callable[[str, str], object]) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self.title, self.count = label(wrap=True), label(role="small", wrap=True)
        self.button = Button(_("Drill it"), lambda: on_drill(self._shown.skill, self._shown.trap))
        layout = row(column(self.title, self.count, gap=2), self.button, gap=10, margins=(12, 9))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_misconception(self, shown: Misconception) -> None:
        self._shown = shown
        self.title.setText(shown.title)
        self.count.setText(words.times_missed(shown.skill_title, shown.misses))
        self.button.setAccessibleName(f"{self.button.text()}: {shown.title}")


class MisconceptionsTile(Tile):
    def __init__(self, on_drill: Callable[[str, str], object]) -> None:
        super().__init__()
        self.rows = [MisconceptionRow(on_drill) for _place in range(MOST_MISCONCEPTIONS)]
        self._nothing = label(_("No misses in this period."), "muted", wrap=True)
        heading = label(_("Your most common mistakes"), "strong", wrap=True)
        self.fill(heading, *self.rows, self._nothing, STRETCH)

    def show_misconceptions(self, common: Sequence[Misconception]) -> None:
        self._nothing.setVisible(not common)
        for place, each in enumerate(self.rows):
            each.setVisible(place < len(common))
            if place < len(common):
                each.show_misconception(common[place])


def _heading(title: str, note: str) -> QLayout:
    return row(label(title, "strong"), STRETCH, label(note, "small"))


def _figure(role: str = "") -> QLabel:
    widget = label(role=role)
    widget.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return widget
