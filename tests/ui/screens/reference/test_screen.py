import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest


@pytest.fixture
def screen(launch):
    window = launch().window
    window.open("reference")
    return window.screens["reference"]


def test_it_filters_as_one_types_and_escape_brings_the_chapter_back(screen):
    QTest.keyClicks(screen.query, "odd ch")
    assert "Odd chip" in screen.text.toPlainText()
    assert "Five streets" not in screen.text.toPlainText()
    QTest.keyClicks(screen.query, "<b>z")
    assert screen.text.toPlainText().startswith("Nothing matches")
    QTest.keyClick(screen.query, Qt.Key.Key_Escape)
    assert "Five streets" in screen.text.toPlainText()


def test_the_find_key_leads_to_the_search(screen):
    screen.text.setFocus()
    QTest.keySequence(screen.text, QKeySequence(QKeySequence.StandardKey.Find))
    assert screen.query.hasFocus()


def test_a_chapter_ends_a_search(screen):
    QTest.keyClicks(screen.query, "ante")
    for button in screen.chapter_buttons.values():
        QTest.keyClick(button, Qt.Key.Key_Space)
        assert screen.text.toPlainText().startswith(button.text())
        assert [each for each in screen.chapter_buttons.values() if each.isChecked()] == [button]


def test_a_term_links_to_its_rule(screen):
    screen.open_chapter("glossary")
    inside = screen.text.document().find("Rule 20")
    inside.setPosition(inside.position() - 3)
    spot = screen.text.cursorRect(inside).center()
    QTest.mouseClick(screen.text.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert screen.text.toPlainText().startswith("1 match")
    assert "Side pots" in screen.text.toPlainText()


def test_a_button_leads_back_to_the_lessons(screen):
    screen.back_button.click()
    assert screen.window().screens["learn"].isVisible()
