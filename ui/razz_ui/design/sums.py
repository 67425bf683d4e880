"""Labels and figures in two columns, with the result under a line."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from razz_ui.design.boxes import column, frame, row
from razz_ui.design.controls import label, set_tone


class Sums(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[QFrame, QLabel, QLabel]] = []
        self._layout = column(gap=2)
        self.setLayout(self._layout)

    def show_sums(self, sums: Sequence[tuple[str, str]]) -> None:
        self.setVisible(bool(sums))
        while len(self._lines) < len(sums):
            self._add_line()
        for number, (line, name, figure) in enumerate(self._lines):
            line.setVisible(number < len(sums))
            if number < len(sums):
                name.setText(sums[number][0])
                figure.setText(sums[number][1])
                set_tone(line, "total" if 0 < number == len(sums) - 1 else "")

    def _add_line(self) -> None:
        name, figure = label(role="muted", wrap=True), label(role="strong")
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        content = row(name, figure, margins=(0, 2, 0, 0))
        content.setStretch(0, 1)
        line = frame(content, "sum")
        self._layout.addWidget(line)
        self._lines.append((line, name, figure))
