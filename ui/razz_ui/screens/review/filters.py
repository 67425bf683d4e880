"""The row of choices that narrows the list of hands."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame

from razz_trainer.activities.review.words import filter_names
from razz_trainer.text.language import _
from razz_ui.design.boxes import grid
from razz_ui.design.controls import caption, drop_down, select, set_tone
from razz_ui.design.icons import icon_button

_LEAST_LETTERS = 5


class Filters(QFrame):
    def __init__(self, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._choices: dict[str, dict[str, str]] = {}
        self.boxes: dict[str, QComboBox] = {}
        layout = grid()
        for place, (name, title) in enumerate(filter_names().items()):
            box = self.boxes[name] = drop_down(title, {})
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setMinimumContentsLength(_LEAST_LETTERS)
            box.setMaxVisibleItems(14)
            box.activated.connect(lambda: on_change())
            layout.addWidget(caption(title), 0, place)
            layout.addWidget(box, 1, place)
            layout.setColumnStretch(place, 3 if name == "mistake" else 2)
        self.starred = icon_button("star-filled", _("Only hands with a star."), on_change, "choice")
        self.starred.setCheckable(True)
        layout.addWidget(self.starred, 1, len(self.boxes), Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)

    def fill(self, choices: dict[str, dict[str, str]]) -> None:
        """Offer these choices. A filter whose value is no longer among them goes back to all."""
        for name, box in self.boxes.items():
            if choices[name] != self._choices.get(name):
                chosen = box.currentData()
                box.clear()
                for value, text in choices[name].items():
                    box.addItem(text, value)
                select(box, chosen if chosen in choices[name] else "")
                widest = max(map(box.fontMetrics().horizontalAdvance, choices[name].values()))
                box.view().setMinimumWidth(widest + 3 * box.fontMetrics().height())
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
