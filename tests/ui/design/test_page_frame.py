import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from razz_ui.design import theme
from razz_ui.design.boxes import STRETCH, column, frame
from razz_ui.design.controls import Button
from razz_ui.design.page_frame import PageHeader
from tests.ui.frame import frame_faults

QUESTION = "Which of these players has to bring it in on third street, and for how much? " * 2


@pytest.fixture
def header(dressed_app, qtbot):
    header = PageHeader("Short", Button("Back", lambda: None), note="A note")
    pane = frame(column(header, STRETCH))
    qtbot.addWidget(pane)
    pane.setStyleSheet(theme.style_sheet(1))
    pane.resize(720, 400)
    pane.show()
    yield header  # the pane, which owns it, lives until here
    pane.close()


def test_a_short_title_has_its_note_beside_it(header):
    assert header.note.x() > header.title.geometry().right()
    assert header.note.geometry().bottom() <= header.title.geometry().bottom()


def test_a_long_title_starts_at_the_same_spot_wraps_and_pushes_its_note_below(header):
    title, pane = header.title, header.parentWidget()
    start, one_line = title.mapTo(pane, QPoint()), title.height()
    title.setText(QUESTION)
    for _ in range(3):
        QApplication.processEvents()
    assert (title.mapTo(pane, QPoint()), pane.width()) == (start, 720)
    assert title.height() >= title.heightForWidth(title.width()) > one_line
    assert header.note.y() > title.geometry().bottom()
    assert header.rect().contains(header.note.geometry())


def test_a_stray_title_and_a_second_gold_button_are_found(launch):
    window = launch().window
    window.open("learn")
    menu = window.screens["learn"].menu
    QApplication.processEvents()
    assert frame_faults(window) == []
    menu.header.title.move(40, 8)
    menu.reference_button.setProperty("tone", "accent")
    assert frame_faults(window) == [
        "several gold buttons: ['Rules reference', 'Open the lesson']",
        "LessonMenu has its titles at [(40, 8)]",
    ]
