"""The lists of the Progress screen: results by skill, and the most common mistakes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from razz_trainer.activities.progress import words
from razz_trainer.activities.progress.report import MOST_MISCONCEPTIONS, Misconception, SkillResult
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label, percent_label
from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, grid, row
from razz_ui.design.charts import Meter
from razz_ui.design.controls import caption, figure_label, label, set_tone
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import ActionRow, Tile


class SkillRow:
    def __init__(self) -> None:
        self.title = label(wrap=True)
        self.accuracy, self.speed = figure_label(), figure_label()
        self.asked = figure_label("muted")
        self._accuracy_bar, self._speed_bar = Meter(palette.ACCENT), Meter(palette.NEUTRAL)
        self.cells: tuple[QWidget, ...] = (
            *(self.title, self._accuracy_bar, self.accuracy),
            *(self._speed_bar, self.speed, self.asked),
        )
        self.accuracy.setContentsMargins(0, 0, Gap.LARGE, 0)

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
        self.rows = [SkillRow() for _skill in range(skills)]
        self._nothing = label(_("No answers in this period."), "muted", wrap=True)
        table = grid()
        table.addWidget(caption(_("Accuracy")), 0, 1, 1, 2)
        table.addWidget(caption(_("Time")), 0, 3, 1, 2)
        table.addWidget(caption(_("Answers")), 0, 5, Qt.AlignmentFlag.AlignRight)
        for place, stretch in (0, 8), (1, 5), (3, 3):
            table.setColumnStretch(place, stretch)
        for line, skill_row in enumerate(self.rows, start=1):
            for place, cell in enumerate(skill_row.cells):
                table.addWidget(cell, line, place)
        heading = row(label(_("By skill"), "strong"), STRETCH, label(_("Weakest first"), "small"))
        super().__init__(heading, table, self._nothing, STRETCH)

    def show_results(self, results: Sequence[SkillResult], chosen: str) -> None:
        slowest = max((result.tally.seconds_each for result in results), default=0)
        self._nothing.setVisible(not results)
        for place, skill_row in enumerate(self.rows):
            if place < len(results):
                skill_row.show_result(results[place], slowest, results[place].key == chosen)
            for cell in skill_row.cells:
                cell.setVisible(place < len(results))


class MisconceptionRow(ActionRow):
    def __init__(self, on_drill: Callable[[str, str], object]) -> None:
        super().__init__(_("Drill it"), lambda: on_drill(self._shown.skill, self._shown.trap))

    def show_misconception(self, shown: Misconception) -> None:
        self._shown = shown
        self.show_item(shown.title, words.times_missed(shown.skill_title, shown.misses))


class MisconceptionsTile(Tile):
    def __init__(self, on_drill: Callable[[str, str], object]) -> None:
        self.rows = [MisconceptionRow(on_drill) for _place in range(MOST_MISCONCEPTIONS)]
        self._nothing = label(_("No misses in this period."), "muted", wrap=True)
        heading = label(_("Your most common mistakes"), "strong", wrap=True)
        super().__init__(heading, *self.rows, self._nothing, STRETCH)

    def show_misconceptions(self, common: Sequence[Misconception]) -> None:
        self._nothing.setVisible(not common)
        for place, each in enumerate(self.rows):
            each.setVisible(place < len(common))
            if place < len(common):
                each.show_misconception(common[place])
