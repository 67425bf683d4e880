"""The dialog that lists the keys."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLayout, QWidget

from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, column, grid, row
from razz_ui.design.controls import caption, label
from razz_ui.design.dialogs import open_dialog
from razz_ui.design.scale import Gap
from razz_ui.shell.keys import chord_label
from razz_ui.shell.screen_list import tab_titles


def show_keys(parent: QWidget) -> None:
    groups = {
        _("In a drill"): {
            "1 – 8": _("Pick that seat, card or answer"),
            _("Backspace"): _("Take the last pick back"),
            "S": _("Stop a hand at its mistake"),
            _("Enter"): _("Give the answer, or go on"),
            _("Esc"): _("End the run"),
        },
        _("At the table"): {
            "F": _("Fold"),
            "C": _("Check, call or bring it in"),
            "R": _("Complete, bet or raise"),
            "H": _("Ask the coach, or review the hand"),
            "O": _("Open this spot in Odds"),
            "S": _("Show all cards, after the hand"),
            _("Enter"): _("Skip to the end, or deal the next hand"),
            "← →": _("Go through the decisions of a review"),
        },
        _("In a replay"): {
            "← →  ↑ ↓": _("Go back or on, by an action or by a street"),
            "A, P, O": _("Show all cards, play from here, or open Odds"),
            "S, B, N": _("Star the hand, or go to the one before or the next"),
        },
        _("In a lesson"): {"← →": _("Go a step back or on"), _("Esc"): _("Leave the lesson")},
        _("In the reference"): {
            chord_label(QKeySequence.StandardKey.Find): _("Search"),
            chord_label(QKeySequence.StandardKey.Print): _("Print the one-page sheet"),
        },
        _("Everywhere"): {
            f"{chord_label('Ctrl+1')} – {len(tab_titles()) - 1}": _("Open that screen"),
            _("Tab, arrows"): _("Move between controls and seats"),
            _("Space"): _("Press the control in focus"),
        },
    }
    # In one column, the list is taller than a laptop's screen.
    listed = list(groups.items())
    open_dialog(
        parent, _("Keys"), row(_key_table(listed[:2]), _key_table(listed[2:]), gap=Gap.HUGE)
    )


def _key_table(groups: list[tuple[str, dict[str, str]]]) -> QLayout:
    table = grid()
    for title, keys in groups:
        table.addLayout(
            row(caption(title), margins=Sides(top=Gap.MEDIUM)), table.rowCount(), 0, 1, 2
        )
        for key, meaning in keys.items():
            line = table.rowCount()
            table.addLayout(row(label(key, "strong"), margins=Sides(right=Gap.WIDE)), line, 0)
            table.addWidget(label(meaning), line, 1)
    return column(table, STRETCH)
