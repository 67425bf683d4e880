"""The figures of a selection of hands: results, habits and leaks."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from razz_trainer.activities.review import words
from razz_trainer.activities.review.hand_figures import HandFigures, figures_of
from razz_trainer.rules.stakes import Street
from razz_trainer.store.hands.hand_totals import LeakTotal
from razz_trainer.store.hands.selection import Selection
from razz_trainer.store.profile import Profile
from razz_trainer.text.advice.coach import kind_name
from razz_trainer.text.language import _, pgettext
from razz_trainer.text.numbers import number_label, signed_label
from razz_ui.design.boxes import STRETCH, column, grid, row, scrolling
from razz_ui.design.charts import TIME_INK, CurveChart, Meter, Point
from razz_ui.design.controls import Button, label, set_tone, show_text
from razz_ui.screens.progress.tiles import Tile

_GAP = 12
_MOST_LEAKS = 8


class _FigureTile(Tile):
    def __init__(self, name: str, meaning: str) -> None:
        super().__init__()
        self.figure, self.sample = label(role="title"), label(role="small", wrap=True)
        self.setToolTip(meaning)
        self.setAccessibleDescription(meaning)
        self.fill(
            label(name.upper(), "caption", wrap=True), self.figure, self.sample, STRETCH, gap=1
        )


class _LeakRow(QFrame):
    def __init__(self, on_show: Callable[[str], object]) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self.title, self.count = label(wrap=True), label(role="small", wrap=True)
        self.button = Button(_("Show"), lambda: on_show(self._kind))
        layout = row(column(self.title, self.count, gap=2), self.button, gap=10, margins=(12, 8))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_leak(self, leak: LeakTotal) -> None:
        self._kind = leak.kind
        self.title.setText(kind_name(leak.kind))
        self.count.setText(words.leak_size(leak.times, leak.cost))
        self.button.setAccessibleName(f"{self.button.text()}: {kind_name(leak.kind)}")


class FiguresView(QFrame):
    def __init__(self, on_leak: Callable[[str], object]) -> None:
        super().__init__()
        self.result = _FigureTile(_("Big bets won"), _("After the rake. Set deals are left out."))
        self.rates = {
            "entered": _FigureTile(
                pgettext("a pot", "Enter"),
                _("How often you chose to put chips in on third street."),
            ),
            "stole": _FigureTile(
                _("Steal"),
                _(
                    "How often you completed when first in, with the lowest door card left and "
                    "at most one low card against you."
                ),
            ),
            "defended": _FigureTile(
                _("Defend the bring-in"),
                _("How often you went on after your bring-in was completed."),
            ),
        }
        self.chart = CurveChart(
            _("Results"), lambda big_bets: number_label(big_bets).replace("-", "−")
        )
        self.chart.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        self.chart.picked.connect(self._pick)
        self.reading = label(role="small", wrap=True)
        results = Tile()
        results.fill(label(_("Results, in big bets"), "strong"), self.chart, self.reading, gap=4)

        self.folds = {street: (Meter(TIME_INK), label(), label(role="small")) for street in Street}
        table = grid(gap=8)
        for line, (street, cells) in enumerate(self.folds.items()):
            for place, cell in enumerate((label(words.reached_name(street)), *cells)):
                table.addWidget(cell, line, place)
            for figure in cells[1:]:
                figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        table.setColumnStretch(1, 1)
        folds = Tile()
        folds.fill(
            label(_("Folds, of the hands that reached each street"), "strong", wrap=True), table
        )

        self.leaks = [_LeakRow(on_leak) for _place in range(_MOST_LEAKS)]
        self._graded, self._no_leaks = (
            label(role="small", wrap=True),
            label(role="muted", wrap=True),
        )
        leaks = Tile()
        title = label(_("Your leaks, costliest first"), "strong", wrap=True)
        leaks.fill(column(title, self._graded, gap=2), *self.leaks, self._no_leaks, STRETCH)

        top, lower = row(gap=_GAP), row(gap=_GAP)
        for tile in self.result, *self.rates.values():
            top.addWidget(tile, 1)
        charts = column(results, folds, gap=_GAP)
        charts.setStretchFactor(results, 1)
        lower.addLayout(charts, 3)
        lower.addWidget(leaks, 2)
        page = column(top, lower, gap=_GAP, margins=(0, 0, 4, 0))
        page.setStretchFactor(lower, 1)
        area = scrolling(page)
        self.setFocusProxy(area)
        self.setLayout(column(area))

    def show_selection(self, profile: Profile, selection: Selection) -> None:
        figures = figures_of(profile, selection)
        self.result.figure.setText(signed_label(figures.big_bets, 1))
        sign = (figures.big_bets > 0) - (figures.big_bets < 0)
        set_tone(self.result.figure, ("", "good", "bad")[sign])
        self.result.sample.setText(words.pace_label(figures.big_bets, figures.hands))
        for name, tile in self.rates.items():
            tile.figure.setText(words.rate_label(*getattr(figures, name)))
            tile.sample.setText(words.sample_label(*getattr(figures, name)))
        self._show_curve(figures)
        for street, (meter, rate, sample) in self.folds.items():
            times, chances = figures.folds[street]
            meter.show_share(times / max(chances, 1))
            rate.setText(words.rate_label(times, chances))
            sample.setText(words.sample_label(times, chances))
        self._graded.setText(words.graded_label(figures.graded, figures.hands))
        show_text(self._no_leaks, "" if figures.leaks else _("The coach sees no mistake."))
        for place, each in enumerate(self.leaks):
            each.setVisible(place < len(figures.leaks))
            if place < len(figures.leaks):
                each.show_leak(figures.leaks[place])

    def _show_curve(self, figures: HandFigures) -> None:
        points = [
            Point(number_label(hands), won, words.curve_reading(hands, won))
            for hands, won in figures.curve
        ]
        if points != self.chart.points:
            self.chart.show_points(points)
            self._pick(len(points) - 1)

    def _pick(self, place: int) -> None:
        self.chart.pick(place)
        self.reading.setText(self.chart.points[place].reading)
