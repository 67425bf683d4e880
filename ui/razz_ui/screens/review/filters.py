"""The row of choices that narrows the list of hands."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame, QSizePolicy

from razz_trainer.activities.review.words import filter_names
from razz_trainer.text.language import _
from razz_ui.design.boxes import column, row
from razz_ui.design.controls import caption, drop_down, select, set_tone
from razz_ui.design.icons import icon_button
from razz_ui.design.scale import Gap

_FIRST_HALF = 4  # the filters that stay on the first line, where one is too short for all


class Filters(QFrame):
    def __init__(self, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._choices: dict[str, dict[str, str]] = {}
        self.boxes: dict[str, QComboBox] = {}
        fields = []
        for name, title in filter_names().items():
            box = self.boxes[name] = drop_down(title, {})
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setMaxVisibleItems(14)
            box.activated.connect(lambda: on_change())
            fields.append(column(caption(title), box, gap=Gap.SMALL))
        self.starred = icon_button("star-filled", _("Only hands with a star."), on_change, "choice")
        self.starred.setCheckable(True)
        self.starred.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._halves = row(*fields[:_FIRST_HALF]), row(*fields[_FIRST_HALF:])
        self._halves[1].addWidget(self.starred, alignment=Qt.AlignmentFlag.AlignBottom)
        self._layout = row(*self._halves)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._break_if_narrow()
        return super().event(event)

    def _break_if_narrow(self) -> None:
        needed = sum(half.sizeHint().width() for half in self._halves) + self._layout.spacing()
        way = QBoxLayout.Direction
        self._layout.setDirection(way.LeftToRight if needed <= self.width() else way.TopToBottom)

    def fill(self, choices: dict[str, dict[str, str]]) -> None:
        """Offer these choices. A filter whose value is no longer among them goes back to all."""
        for name, box in self.boxes.items():
            if choices[name] != self._choices.get(name):
                chosen = box.currentData()
                box.clear()
                for value, text in choices[name].items():
                    box.addItem(text, value)
                select(box, chosen if chosen in choices[name] else "")
            set_tone(box, "accent" if box.currentData() else "")
        self._choices = choices

    def take_over(self, old: Self, choices: dict[str, dict[str, str]]) -> None:
        self.fill(choices)
        self.starred.setChecked(old.starred.isChecked())
        for name, box in self.boxes.items():
            chosen = old.boxes[name].currentData()
            select(box, chosen if chosen in self._choices[name] else "")

    def clear(self) -> None:
        self.starred.setChecked(False)
        for box in self.boxes.values():
            select(box, "")

    def chosen(self) -> dict[str, str]:
        return {name: box.currentData() or "" for name, box in self.boxes.items()}
