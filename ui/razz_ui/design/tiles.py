"""The panels that a page is made of."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLayout

from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, Item, Sides, column, row
from razz_ui.design.controls import Button, label, show_text
from razz_ui.design.icons import Icon
from razz_ui.design.plot import PickablePlot
from razz_ui.design.scale import Gap


class Tile(QFrame):
    """A rounded panel that holds a column of items."""

    def __init__(self, *items: Item, gap: Gap = Gap.MEDIUM) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.content = column(*items, gap=gap, margins=(Gap.WIDE, Gap.LARGE))
        self.setLayout(self.content)


def tile_heading(icon: str, title: str) -> QLayout:
    words = label(title, "heading", wrap=True)
    return row(Icon(icon, palette.ACCENT, 22), words, margins=Sides(top=Gap.HAIR, bottom=Gap.HAIR))


class FigureTile(Tile):
    """One large figure under its name, with a note below it if there is one."""

    def __init__(self, name: str, meaning: str = "", icon: str = "") -> None:
        self.figure, self.note = label(role="title"), label(role="small", wrap=True)
        title = label(name.upper(), "caption", wrap=True)
        content = row(column(title, self.figure, self.note, STRETCH, gap=Gap.HAIR), gap=Gap.LARGE)
        if icon:
            content.insertWidget(0, Icon(icon, palette.ACCENT, 26))
        super().__init__(content)
        self.setToolTip(meaning)
        self.setAccessibleDescription(meaning)

    def show_figure(self, figure: str, note: str = "") -> None:
        self.figure.setText(figure)
        show_text(self.note, note)


class ChartTile(Tile):
    """A chart between its title and the reading of its picked column."""

    def __init__(self, title: str, chart: PickablePlot, when_empty: str = "") -> None:
        self.chart = chart
        self.title, self.note = label(title, "strong", wrap=True), label(role="small")
        self.reading = label(role="small", wrap=True)
        heading = row(self.title, self.note)
        heading.setStretch(0, 1)
        super().__init__(heading, chart, self.reading, gap=Gap.SMALL)
        self.content.setStretchFactor(chart, 1)
        self.content.addStretch()
        chart.picked.connect(lambda reading: self.reading.setText(reading or when_empty))


class ActionRow(QFrame):
    """An item of a list in a tile: a title over a note, and a button that acts on the item."""

    def __init__(self, action: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self.title, self.note = label(wrap=True), label(role="small", wrap=True)
        self.button = Button(action, on_click)
        words = column(self.title, self.note, gap=Gap.HAIR)
        layout = row(words, self.button, margins=(Gap.LARGE, Gap.MEDIUM))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_item(self, title: str, note: str) -> None:
        self.title.setText(title)
        self.note.setText(note)
        self.button.setAccessibleName(f"{self.button.text()}: {title}")
