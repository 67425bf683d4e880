"""Each kind of fault that `fit` looks for is found when it is planted, and only then."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QPushButton,
    QTableView,
    QTextEdit,
    QWidget,
)

from razz_ui.design import palette
from razz_ui.design.boxes import column, scrolling
from razz_ui.design.controls import drop_down, label
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import TypeSize
from tests.ui.fit import faults

WORDS = "Seventh street"


@pytest.fixture
def page(dressed_app, qtbot):
    dialog = QDialog()
    dialog.resize(600, 400)
    qtbot.addWidget(dialog)
    return dialog


def put(parent, widget, *geometry):
    widget.setParent(parent)
    widget.setGeometry(*geometry)
    return widget


def found(page):
    page.show()
    for _ in range(3):
        QApplication.processEvents()
    return set(faults(page))


def table(title, cell):
    view = QTableView()
    model = QStandardItemModel(view)
    model.appendRow(QStandardItem(cell))
    model.setHorizontalHeaderLabels([title])
    view.setModel(model)
    view.verticalHeader().hide()
    view.horizontalHeader().setMinimumSectionSize(1)
    view.horizontalHeader().setDefaultSectionSize(10)
    view.horizontalHeader().setStretchLastSection(True)
    return view


class Sign(Drawn):
    def __init__(self, *boxes):
        super().__init__(300, 80)
        self.boxes = boxes

    def draw(self, painter, unit):
        for box in self.boxes or [self.rect().getRect()]:
            self.write(painter, QRectF(*box), WORDS, TypeSize.BODY, palette.TEXT)


@pytest.mark.parametrize(
    "make",
    [
        lambda: label(WORDS),
        lambda: label(WORDS, wrap=True),
        lambda: QPushButton(WORDS),
        lambda: drop_down("Street", {"3": "3", "7": WORDS}),
        lambda: QLineEdit(placeholderText=WORDS),
        lambda: table(WORDS, "7"),
        lambda: table("7", WORDS),
        Sign,
        lambda: Sign((0, 0, 200, 30)),
    ],
)
def test_text_in_too_narrow_a_place(page, make):
    widget = put(page, make(), 0, 0, 300, 100)
    assert found(page) == set()
    widget.setFixedWidth(36)
    assert found(page) == {f"cut off: {WORDS}"}


def test_a_paragraph_in_too_low_a_place(page):
    put(page, label(WORDS, wrap=True), 0, 0, 70, 20)
    assert found(page) == {f"cut off: {WORDS}"}


@pytest.mark.parametrize("size", [(30, 300), (300, 45)])
def test_text_that_a_far_ancestor_clips(page, size):
    outer = put(page, QWidget(), 0, 0, 300, 300)
    put(put(outer, QWidget(), 0, 0, 300, 300), label(WORDS), 0, 30, 200, 30)
    assert found(page) == set()
    outer.resize(*size)
    assert found(page) == {f"cut off: {WORDS}"}


def test_a_page_may_scroll_down_but_not_sideways(page):
    area = put(page, scrolling(column(*(label(WORDS) for _ in range(20)))), 0, 0, 300, 100)
    put(page, QPushButton("Under it"), 0, 110, 200, 40)
    assert found(page) == set()
    area.resize(60, 100)
    assert found(page) == {"scrolls sideways: QScrollArea", f"cut off: {WORDS}"}


def test_a_document_that_scrolls_sideways(page):
    log = put(page, QTextEdit(WORDS, lineWrapMode=QTextEdit.LineWrapMode.NoWrap), 0, 0, 300, 99)
    assert found(page) == set()
    log.resize(60, 99)
    assert found(page) == {"scrolls sideways: QTextEdit"}


@pytest.mark.parametrize(
    ("make", "name"), [(lambda: label("Pot"), "Pot"), (QLineEdit, "QLineEdit")]
)
def test_text_over_text_or_a_control(page, make, name):
    put(page, label(WORDS), 0, 0, 300, 30)
    other = put(page, make(), 200, 0, 100, 30)
    assert found(page) == set()
    other.move(20, 0)
    assert found(page) == {f"overlap: {WORDS} / {name}"}


def test_painted_text_over_painted_text(page):
    sign = put(page, Sign((0, 0, 200, 30), (0, 30, 200, 30)), 0, 0, 300, 100)
    assert found(page) == set()
    sign.boxes = (0, 0, 200, 30), (40, 4, 200, 30)
    assert found(page) == {f"overlap: {WORDS} / {WORDS}"}


@pytest.mark.parametrize("size", [(1025, 680), (1024, 681)])
def test_a_window_that_outgrows_the_smallest_screen(page, size):
    page.resize(1024, 680)
    assert found(page) == set()
    page.setMinimumSize(*size)
    assert found(page) == {"too large: {}x{}".format(*size)}
