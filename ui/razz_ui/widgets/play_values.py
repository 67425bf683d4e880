"""A small table of a turn's plays: how often the solver makes each, and what it is worth."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from razz_trainer.text.advice.play_values import PlayValue, PlayValues
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.boxes import column, grid
from razz_ui.design.charts import Meter
from razz_ui.design.controls import caption, figure_label, label, set_tone
from razz_ui.design.scale import Gap

_MOST_PLAYS = 3


class _PlayLine:
    """A play's name and figures, over a bar of how often it is made."""

    def __init__(self, table: QGridLayout, line: int) -> None:
        self.name, self.worth = label(wrap=True), figure_label("strong")
        self.often = figure_label("small")
        for figure in self.often, self.worth:
            figure.setContentsMargins(Gap.SMALL, 0, 0, 0)
        self.meter = Meter(palette.NEUTRAL, height=4)
        for place, cell in enumerate((self.name, self.often, self.worth)):
            table.addWidget(cell, line, place, Qt.AlignmentFlag.AlignBottom)
        table.addWidget(self.meter, line + 1, 0, 1, 2)

    def show_play(self, play: PlayValue | None) -> None:
        for cell in self.name, self.often, self.worth, self.meter:
            cell.setVisible(play is not None)
        if play:
            self.name.setText(play.name)
            set_tone(self.name, "accent" if play.was_made else "")
            self.often.setText(play.often)
            self.meter.show_share(play.share)
            self.worth.setText(f"✓ {play.worth}" if play.is_sound else play.worth)
            self.worth.setToolTip(_("This play is no mistake.") if play.is_sound else "")
            set_tone(self.worth, "good" if play.is_sound else "")


class PlayValuesView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        table = grid(gap=Gap.SMALL)
        table.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight
        table.addWidget(caption(_("How often")), 0, 0, 1, 2, right)
        worth = caption(_("Worth"))
        worth.setContentsMargins(Gap.LARGE, 0, 0, 0)
        table.addWidget(worth, 0, 2, right)
        self.lines = [_PlayLine(table, 1 + 2 * play) for play in range(_MOST_PLAYS)]
        self.key = label(role="small", wrap=True)
        self.setLayout(column(table, self.key))

    def show_values(self, values: PlayValues) -> None:
        for place, line in enumerate(self.lines):
            line.show_play(values.plays[place] if place < len(values.plays) else None)
        self.key.setText(values.key)
