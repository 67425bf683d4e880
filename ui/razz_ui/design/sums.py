"""Labels and figures in two columns, with the result under a line."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLabel

from razz_ui.design.boxes import Sides, column, frame, row
from razz_ui.design.controls import figure_label, label, set_tone
from razz_ui.design.scale import Gap


class Sums(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[QFrame, QLabel, QLabel]] = []
        self._layout = column(gap=Gap.HAIR)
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
        name, figure = label(role="muted", wrap=True), figure_label("strong")
        content = row(name, figure, margins=Sides(top=Gap.HAIR))
        content.setStretch(0, 1)
        line = frame(content, "sum")
        self._layout.addWidget(line)
        self._lines.append((line, name, figure))
