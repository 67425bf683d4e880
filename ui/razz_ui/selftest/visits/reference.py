"""The reference, on the tour."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from razz_ui.selftest.robot import expect
from razz_ui.selftest.sightseer import Sightseer


def visit_reference(tour: Sightseer) -> None:
    reference = tour.window.screens["reference"]
    tour.click(tour.window.screens["learn"].menu.reference_button)
    for key, button in reference.chapter_buttons.items():
        tour.click(button)
        tour.stop_at(f"reference-{key}")
    QTest.keyClicks(reference.query, "8642a")
    expect("8-6-4-2-A" in reference.text.toPlainText().replace("\u2060", ""), "a low to be found")
    tour.window.terms.open_term("Rank", reference.query, reference.query.rect())
    _stop_at_popup(tour, "term-card")
    tour.window.terms.list_terms()
    _stop_at_popup(tour, "term-list")


def _stop_at_popup(tour: Sightseer, name: str) -> None:
    popup = QApplication.activePopupWidget()
    expect(popup, "the glossary to open")
    assert popup
    tour.stop_at(name, popup)
    popup.close()
