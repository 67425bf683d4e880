"""A range as stripes, strongest first. Width shows a holding's share, and colour its plays."""

from collections.abc import Sequence
from itertools import accumulate, groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.activities.coach.solution_sheet import SolutionSnapshot
from razz_trainer.rules.events import Move
from razz_trainer.text.language import _, pgettext
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.plot import PickablePlot
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import edge, fill, grown


def ink_of(move: Move) -> str:
    """A move's colour. The colours differ in lightness too, so that hue is not needed."""
    if move.is_wager:
        return palette.ACCENT
    return palette.NEUTRAL_DULL if move is Move.FOLD else palette.NEUTRAL_DEEP


class Swatch(Drawn):
    """A square of a play's colour, for the chart's key."""

    def __init__(self) -> None:
        super().__init__(14, 14)
        self.move_shown = Move.FOLD
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, unit: float) -> None:
        fill(painter, QRectF(self.rect()), Radius.BAR * unit, ink_of(self.move_shown))


class StrategyChart(PickablePlot):
    AXIS_ROOM = 4, 24, 4, 38

    def __init__(self) -> None:
        super().__init__(400, 176)
        self._shown: SolutionSnapshot | None = None
        self._edges: Sequence[float] = (0,)
        self.setAccessibleName(_("The range, from the strongest hand to the weakest"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)

    def show_snapshot(self, snapshot: SolutionSnapshot) -> None:
        self._shown = snapshot
        edges = list(accumulate((stripe.share for stripe in snapshot.stripes), initial=0.0))
        self._edges = [each / edges[-1] for each in edges]
        self.setAccessibleDescription(snapshot.sentence)
        self.pick(snapshot.picked)

    def column_count(self) -> int:
        return len(self._edges) - 1

    def column(self, place: int) -> QRectF:
        """A stripe's rectangle, on whole pixels so that no seam shows between stripes."""
        area = self.area()
        left, right = (
            round(area.left() + x * area.width()) for x in self._edges[place : place + 2]
        )
        return QRectF(left, area.top(), right - left, area.height())

    def reading(self, place: int) -> str:
        """The picked stripe in words. `pointed_at` updates the snapshot before this is called."""
        return self._shown.reading if self._shown else ""

    def key_steps(self) -> dict[int, int]:
        page = self.column_count() // 10 + 1
        return super().key_steps() | {Qt.Key.Key_PageUp: -page, Qt.Key.Key_PageDown: page}

    def draw(self, painter: QPainter, unit: float) -> None:
        if (shown := self._shown) is None:
            return
        self._draw_stripes(painter, shown)
        self._label_groups(painter, shown)
        area, flags = self.area(), Qt.AlignmentFlag
        foot = QRectF(area.left(), self.height() - 18 * unit, area.width(), 18 * unit)
        ends = ("← " + _("Stronger"), flags.AlignLeft), (_("Weaker") + " →", flags.AlignRight)
        for text, side in (*ends, (shown.axis, flags.AlignHCenter)):
            self.write(painter, foot, text, TypeSize.CAPTION, palette.MUTED, side)
        if shown.own is not None:
            self._mark_own(painter, self.column(shown.own).center().x())
        picked = self.column(shown.picked)
        edge(painter, grown(picked, 3 * unit), 3 * unit, palette.BACKDROP, 3 * unit)
        edge(painter, grown(picked, 2.5 * unit), 2 * unit, palette.TEXT, 1.5 * unit)

    def _draw_stripes(self, painter: QPainter, shown: SolutionSnapshot) -> None:
        for place, stripe in enumerate(shown.stripes):
            column = self.column(place)
            top, height = column.top(), column.height()
            column.setBottom(round(column.bottom()))
            for play, share in zip(shown.plays, stripe.policy, strict=True):
                column.setTop(round(top))
                painter.fillRect(column, ink_of(play.move))
                top += share * height

    def _label_groups(self, painter: QPainter, shown: SolutionSnapshot) -> None:
        area, unit = self.area(), self.unit
        for group, run in groupby(self.pickable(), lambda place: shown.stripes[place].group):
            places = list(run)
            left, right = self.column(places[0]).left(), self.column(places[-1]).right()
            if group and places[0]:
                painter.fillRect(QRectF(left, area.top(), 1, area.height()), palette.BACKDROP)
                painter.fillRect(QRectF(left, area.bottom(), 1, 14 * unit), palette.FAINT)
            if group and right - left > self.fontMetrics().horizontalAdvance(group) + 2:
                box = QRectF(left, area.bottom() + 2 * unit, right - left, 17 * unit)
                self.write(painter, box, group, TypeSize.CAPTION, palette.TEXT)

    def _mark_own(self, painter: QPainter, x: float) -> None:
        unit, tip = self.unit, QPointF(x, self.area().top() - 4 * self.unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.GOOD))
        corners = [tip + QPointF(side, -11) * unit for side in (-6, 6)]
        painter.drawPolygon(QPolygonF([tip, *corners]))
        flags, near_left = Qt.AlignmentFlag, x < self.width() / 2
        box = QRectF(
            x + 10 * unit if near_left else x - 210 * unit, 2 * unit, 200 * unit, 18 * unit
        )
        side = flags.AlignLeft if near_left else flags.AlignRight
        self.write(
            painter, box, pgettext("cards", "Your hand"), TypeSize.CAPTION, palette.GOOD, side
        )

    def leaveEvent(self, event: QEvent) -> None:
        if self._shown and self._shown.own is not None:
            self.point_at(self._shown.own)
