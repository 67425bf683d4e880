"""One turn of a solution: what it means, the range by its plays, and what each play is worth."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from razz_trainer.activities.coach.solution_sheet import PlayRow, SolutionSheet
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, column, frame, grid, row
from razz_ui.design.controls import announce, caption, figure_label, label, set_tone
from razz_ui.design.icons import IconButton
from razz_ui.design.scale import Gap
from razz_ui.widgets.strategy_chart import StrategyChart, Swatch

_MOST_PLAYS = 3


class _PlayLine:
    def __init__(self, view: "SolutionView", play: int) -> None:
        self.swatch, self.name = Swatch(), label(role="strong")
        self.of_range, self.of_hand = figure_label(), figure_label()
        self.value = figure_label("strong")
        self.follow = IconButton(
            "right", _("What follows"), partial(view.follow, play), "quiet", after=True
        )
        self.follow.setAutoDefault(False)
        self.cells = self.swatch, self.name, self.of_range, self.of_hand, self.value, self.follow
        keeps_room = self.follow.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.follow.setSizePolicy(keeps_room)

    def show_play(self, play: PlayRow | None) -> None:
        for cell in self.cells[:-1]:
            cell.setVisible(play is not None)
        self.follow.setVisible(play is not None and play.goes_on)
        if play:
            self.swatch.move_shown = play.move
            self.swatch.update()
            self.name.setText(play.name)
            self.of_range.setText(play.of_range)
            self.of_hand.setText(play.of_hand)
            self.value.setText(f"✓ {play.value}" if play.is_best else play.value)
            self.value.setToolTip(_("The solution makes this play.") if play.is_best else "")
            set_tone(self.value, "good" if play.is_best else "")
            self.follow.setAccessibleName(f"{self.follow.text()} {play.name}")


class SolutionView(QFrame):
    sheet: SolutionSheet

    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="caption", wrap=True)
        self.situation = label(role="small", wrap=True)
        self.back_button = IconButton("left", _("The turn before"), self._back, "quiet")
        self.back_button.setAutoDefault(False)
        self.sentence = label(role="heading", wrap=True)
        self.chart = StrategyChart()
        self.chart.pointed_at.connect(self._pick)
        self.reading = label(wrap=True)
        self.plays = [_PlayLine(self, play) for play in range(_MOST_PLAYS)]
        self.footnote = label(role="small", wrap=True)
        table = grid(gap=Gap.SMALL)
        titles = _("Of the range"), _("With this hand"), _("Worth, in big bets")
        for place, title in enumerate(titles, start=2):
            name = caption(title)
            name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
            name.setContentsMargins(Gap.LARGE, 0, 0, 0)
            table.addWidget(name, 0, place)
            table.setColumnStretch(place, 1)
        for line, play in enumerate(self.plays, start=1):
            for place, cell in enumerate(play.cells[:-1]):
                table.addWidget(cell, line, place, Qt.AlignmentFlag.AlignVCenter)
            follow = row(STRETCH, play.follow, gap=Gap.NONE, margins=Sides(left=Gap.LARGE))
            table.addLayout(follow, line, len(play.cells) - 1)
        top = row(column(self.heading, self.situation, gap=Gap.HAIR), self.back_button)
        top.setStretch(0, 1)
        inset = frame(column(self.reading, table, margins=Gap.LARGE), "inset")
        layout = column(top, self.sentence, self.chart, inset, self.footnote)
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)

    def show_sheet(self, sheet: SolutionSheet) -> None:
        self.sheet = sheet
        self._show_turn()

    def follow(self, play: int) -> None:
        self.sheet.follow(play)
        self._show_turn()

    def _back(self) -> None:
        self.sheet.back()
        self._show_turn()

    def _pick(self, place: int) -> None:
        self.sheet.pick(place)
        self._show()

    def _show_turn(self) -> None:
        self.chart.setFocus()
        self._show()
        announce(self, f"{self.heading.text()}. {self.sentence.text()}")

    def _show(self) -> None:
        snapshot = self.sheet.snapshot()
        self.heading.setText(snapshot.heading.upper())
        self.situation.setText(snapshot.situation)
        self.back_button.setEnabled(snapshot.can_go_back)
        self.sentence.setText(snapshot.sentence)
        self.chart.show_snapshot(snapshot)
        self.reading.setText(snapshot.reading)
        for place, line in enumerate(self.plays):
            line.show_play(snapshot.plays[place] if place < len(snapshot.plays) else None)
        self.footnote.setText(snapshot.footnote)
