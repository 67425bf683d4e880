"""In the smallest window, in either language, every control has a name and no label is cut off."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit

from razz_trainer.activities.settings.app_settings import TEXT_SIZES
from razz_trainer.study.lessons.catalog import LESSON_KEYS
from razz_ui.design import theme
from razz_ui.selftest.sightseer import Sightseer
from razz_ui.selftest.tour import take_tour
from razz_ui.selftest.visits import course, lessons
from tests.ui.fit import cut_off


@pytest.fixture
def measured(launch, language, monkeypatch):
    """Gives a tour, and the set of what it has seen cut off, on the felt too."""
    found = set()
    elide = QFontMetricsF.elidedText

    def note_elision(metrics, text, *rest):
        found.add(("felt", text))
        return elide(metrics, text, *rest)

    monkeypatch.setattr(QFontMetricsF, "elidedText", note_elision)
    # The tour never stops at a drill's second question.
    monkeypatch.setattr(course, "answer_another", lambda tour: None)

    def measure(name, widget):
        # A scroll area takes a pass to hear of new text, one to show its bar, and one to rewrap.
        for _ in range(3):
            QApplication.processEvents()
        found.update((name, text) for text in cut_off(widget))
        shown = [each for each in widget.findChildren(QAbstractButton) if each.isVisible()]
        assert all(each.text() or each.accessibleName() for each in shown), name

    def start(text_size):
        window = launch(language=language, text_size=text_size).window
        window.resize(theme.SMALLEST_WINDOW)
        return Sightseer(window, measure), found

    return start


@pytest.mark.parametrize(
    ("language", "text_size"),
    [("cs", TEXT_SIZES[0]), ("cs", TEXT_SIZES[-1]), ("en", TEXT_SIZES[-1])],
    indirect=["language"],
)
def test_every_screen_fits_and_has_named_fields_and_plain_labels(measured, text_size):
    tour, found = measured(text_size)
    take_tour(tour)
    assert found == set()
    window = tour.window.centralWidget()
    for field in window.findChildren(QComboBox) + window.findChildren(QLineEdit):
        assert field.accessibleName()
    assert {each.textFormat() for each in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_every_step_of_every_lesson_fits(measured):
    tour, found = measured(TEXT_SIZES[-1])
    for key in LESSON_KEYS:
        lessons.visit_lesson(tour, key)
    assert found == set()


def test_a_label_that_is_cut_off_is_found(measured):
    tour, found = measured(TEXT_SIZES[0])
    tour.window.tabs["drill"].setFixedWidth(20)
    tour.stop_at("today")
    assert found == {("today", tour.window.tabs["drill"].text())}


@pytest.mark.skipif(sys.platform != "linux", reason="the font that a bare Linux falls back on")
def test_a_wide_font_is_condensed(qapp, monkeypatch):
    monkeypatch.setattr(QFontDatabase, "hasFamily", lambda family: False)
    wide = QFont("DejaVu Sans")
    widths = [
        QFontMetricsF(font).horizontalAdvance("Nastavení") for font in (theme.text_font(wide), wide)
    ]
    assert widths[0] < 0.92 * widths[1]
