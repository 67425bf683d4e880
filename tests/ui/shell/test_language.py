"""Qt's own dialogs follow the app's language."""

import re
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QFileInfo, QObject
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFileDialog, QFileIconProvider, QLineEdit

from razz_ui.printing.paper import print_document
from razz_ui.shell.language import apply_language


def words_of_qt(parent):
    files = QFileDialog(parent, options=QFileDialog.Option.DontUseNativeDialog)
    printing = print_document(parent, lambda paper: QTextDocument())
    printing.reject()
    parts = files, printing, QLineEdit(parent).createStandardContextMenu()
    texts = {
        child.property(name)
        for part in parts
        for child in part.findChildren(QObject)
        for name in ("text", "title", "toolTip")
        if not isinstance(child, QLineEdit)
    }
    texts.add(QFileIconProvider().type(QFileInfo(QCoreApplication.applicationDirPath())))
    return {text for text in texts if text and re.search("[a-z]{2}", text)}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is native")
@pytest.mark.parametrize("language", ["en"], indirect=True)
def test_nothing_stays_english_in_czech_and_english_comes_back(launch, language):
    parent = launch().window
    seen = []
    for code in "en", "cs", "cs", "en":
        apply_language(code)
        seen.append(words_of_qt(parent))
    english, czech, czech_again, english_again = seen
    assert "&Look in:" in english
    assert english & czech == set()
    assert (english_again, czech_again) == (english, czech)
