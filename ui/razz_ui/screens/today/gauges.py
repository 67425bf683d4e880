"""Small pictures of the days studied and the levels reached."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QToolTip

from razz_trainer.activities.today.snapshots import SkillLevel
from razz_trainer.scene.marks import Mark
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import edge, fill, grown
from razz_ui.table.pictures.signs import badge


class WeekStrip(Drawn):
    """The last seven days, with a tick for each day of study."""

    _STEP = 30

    def __init__(self) -> None:
        super().__init__(7 * self._STEP, 42)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._week: Sequence[tuple[str, bool]] = ()
        self.setAccessibleName(_("Days of study in the last week"))

    def show_week(self, week: Sequence[tuple[str, bool]]) -> None:
        self._week = week
        self.setAccessibleDescription(", ".join(name for name, studied in week if studied))
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        for place, (name, studied) in enumerate(self._week):
            today = place == len(self._week) - 1
            centre = QPointF((place * self._STEP + 13) * unit, 12 * unit)
            disc = grown(QRectF(centre, centre), 10 * unit)
            if studied:
                badge(painter, Mark.RIGHT, centre, 10 * unit)
            else:
                edge(painter, disc, 10 * unit, palette.ACCENT if today else palette.LINE, 2 * unit)
            below = QRectF(centre.x() - 15 * unit, 26 * unit, 30 * unit, 16 * unit)
            self.write(
                painter, below, name, TypeSize.CAPTION, palette.TEXT if today else palette.MUTED
            )


class LevelBars(Drawn):
    """A column for each skill of the course, with a bar lit for each level reached."""

    _LEVELS, _BAR, _STEP = 3, 14, 18

    def __init__(self) -> None:
        super().__init__(300, self._LEVELS * self._STEP)
        self._skills: Sequence[SkillLevel] = ()
        self.setAccessibleName(_("Your levels"))

    def show_skills(self, skills: Sequence[SkillLevel]) -> None:
        self._skills = skills
        self.setAccessibleDescription("; ".join(skill.label for skill in skills))
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._skills:
            place = event.pos().x() * len(self._skills) // self.width()
            QToolTip.showText(event.globalPos(), self._skills[place].label, self)
            return True
        return super().event(event)

    def draw(self, painter: QPainter, unit: float) -> None:
        gap = (self._STEP - self._BAR) * unit
        for place, skill in enumerate(self._skills):
            width = (self.width() + gap) / len(self._skills)
            for level in range(1, self._LEVELS + 1):
                top = (self._LEVELS - level) * self._STEP * unit
                bar = QRectF(place * width, top, width - gap, self._BAR * unit)
                if level <= skill.level:
                    fill(painter, bar, Radius.BAR * unit, palette.ACCENT)
                else:
                    edge(painter, bar, Radius.BAR * unit, palette.LINE, unit)
