"""A range from its strongest hand to its weakest, each as wide as it is likely, by its plays."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.activities.coach.solution_sheet import SolutionSnapshot
from razz_trainer.rules.events import Move
from razz_trainer.text.language import _, pgettext
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.table.pictures.drawing import edge, fill, grown


def ink_of(move: Move) -> str:
    """They differ in lightness too, and always lie in one order: wagers at the foot."""
    return palette.ACCENT if move.is_wager else "#465361" if move is Move.FOLD else "#4f8fcc"


class Swatch(Drawn):
    def __init__(self) -> None:
        super().__init__(14, 14)
        self.move_shown = Move.FOLD
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, unit: float) -> None:
        fill(painter, QRectF(self.rect()), 3 * unit, ink_of(self.move_shown))


class StrategyChart(Drawn):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(400, 176)
        self._shown: SolutionSnapshot | None = None
        self._edges: Sequence[float] = (0, 1)
        self.setAccessibleName(_("The range, from the strongest hand to the weakest"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)

    def show_snapshot(self, snapshot: SolutionSnapshot) -> None:
        self._shown = snapshot
        edges = list(accumulate((stripe.share for stripe in snapshot.stripes), initial=0.0))
        self._edges = [each / edges[-1] for each in edges]
        self.setAccessibleDescription(snapshot.sentence)
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(4, 24 * self.unit, -4, -38 * self.unit)

    def _x(self, place: int) -> int:
        return round(self._plot().left() + self._edges[place] * self._plot().width())

    def draw(self, painter: QPainter, unit: float) -> None:
        if (shown := self._shown) is None:
            return
        plot, xs = self._plot(), [self._x(place) for place in range(len(self._edges))]
        for stripe, left, right in zip(shown.stripes, xs, xs[1:], strict=False):
            top = plot.top()
            for play, often in zip(shown.plays, stripe.policy, strict=True):
                height = round(plot.bottom()) - round(top)
                painter.fillRect(left, round(top), right - left, height, QColor(ink_of(play.move)))
                top += often * plot.height()
        first = 0
        for group, stripes in groupby(shown.stripes, lambda stripe: stripe.group):
            left, first = xs[first], first + len(list(stripes))
            box = QRectF(left, plot.bottom() + 2 * unit, xs[first] - left, 17 * unit)
            if group and left > xs[0]:
                painter.fillRect(QRectF(left, plot.top(), 1, plot.height()), palette.BACKDROP)
                painter.fillRect(QRectF(left, plot.bottom(), 1, 14 * unit), palette.FAINT)
            if group and box.width() > self.fontMetrics().horizontalAdvance(group) + 2:
                self.write(painter, box, group, 12.5, palette.TEXT)
        foot, flags = (
            QRectF(plot.left(), self.height() - 18 * unit, plot.width(), 18 * unit),
            Qt.AlignmentFlag,
        )
        self.write(painter, foot, "← " + _("Stronger"), 11.5, palette.MUTED, flags.AlignLeft)
        self.write(painter, foot, _("Weaker") + " →", 11.5, palette.MUTED, flags.AlignRight)
        if shown.own is not None:
            self._mark_own(painter, (xs[shown.own] + xs[shown.own + 1]) / 2)
        column = QRectF(
            xs[shown.picked], plot.top(), xs[shown.picked + 1] - xs[shown.picked], plot.height()
        )
        edge(painter, grown(column, 3 * unit), 3 * unit, palette.BACKDROP, 3 * unit)
        edge(painter, grown(column, 2.5 * unit), 2 * unit, palette.TEXT, 1.5 * unit)

    def _mark_own(self, painter: QPainter, x: float) -> None:
        unit, tip = self.unit, QPointF(x, self._plot().top() - 4 * self.unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.GOOD))
        corners = [tip + QPointF(side, -11) * unit for side in (-6, 6)]
        painter.drawPolygon(QPolygonF([tip, *corners]))
        flags, near_left = Qt.AlignmentFlag, x < self.width() / 2
        box = QRectF(
            x + 10 * unit if near_left else x - 210 * unit, 2 * unit, 200 * unit, 18 * unit
        )
        side = flags.AlignLeft if near_left else flags.AlignRight
        self.write(painter, box, pgettext("cards", "Your hand"), 12, palette.GOOD, side)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._plot().left()) / self._plot().width()
        self.picked.emit(bisect_right(self._edges, share) - 1)

    def leaveEvent(self, event: QEvent) -> None:
        if self._shown and self._shown.own is not None:
            self.picked.emit(self._shown.own)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        far, key = len(self._edges), Qt.Key
        steps: dict[int, int] = {
            key.Key_Left: -1,
            key.Key_Right: 1,
            key.Key_Home: -far,
            key.Key_End: far,
        }
        steps |= {key.Key_PageUp: -far // 10, key.Key_PageDown: far // 10 + 1}
        if self._shown and event.key() in steps:
            self.picked.emit(self._shown.picked + steps[event.key()])
        else:
            super().keyPressEvent(event)
