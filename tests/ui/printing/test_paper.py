import re
import sys

import pytest
from PySide6.QtGui import QPageLayout, QPageSize, QTextDocument
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from razz_trainer.text.language import set_language
from razz_ui.printing.paper import print_document, save_pdf, write_pdf
from razz_ui.printing.rules_sheet import sheet_document


def pages(path):
    """Each page's size in points, read from the file itself."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [(round(float(width)), round(float(height))) for width, height in boxes]


@pytest.fixture
def parent(dressed_app, qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    yield widget
    set_language("en")


@pytest.mark.parametrize(("language", "last_words"), [("en", "sit down"), ("cs", "zeptejte se")])
@pytest.mark.parametrize(("name", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_the_sheet_is_one_page(parent, tmp_path, language, last_words, name, points):
    set_language(language)
    paper = QPageSize(QPageSize.PageSizeId[name])
    document = sheet_document(paper)
    write_pdf(document, tmp_path / "sheet.pdf", paper)
    assert pages(tmp_path / "sheet.pdf") == [points]
    assert last_words in document.toPlainText()
    assert document.size().width() == pytest.approx(document.pageSize().width(), rel=0.01)


def test_a_long_document_runs_to_more_pages(parent, tmp_path):
    write_pdf(QTextDocument("Wheel\n" * 200), tmp_path / "long.pdf")
    assert len(pages(tmp_path / "long.pdf")) > 1


def test_a_pdf_is_saved_where_the_user_says(parent, tmp_path):
    dialog = save_pdf(parent, QTextDocument("Wheel"), "result.pdf")
    dialog.selectFile(str(tmp_path / "výsledek"))
    dialog.accept()
    assert len(pages(tmp_path / "výsledek.pdf")) == 1
    assert parent.findChild(QMessageBox).informativeText().endswith("výsledek.pdf")


def test_a_folder_that_is_gone_gets_a_message(parent, tmp_path):
    dialog = save_pdf(parent, QTextDocument("Wheel"), "result.pdf")
    dialog.fileSelected.emit(str(tmp_path / "gone" / "result.pdf"))
    assert "result.pdf” could not be written" in parent.findChild(QMessageBox).informativeText()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
@pytest.mark.parametrize("orientation", list(QPageLayout.Orientation))
def test_the_sheet_is_printed_on_one_page_of_the_printers_paper(parent, tmp_path, orientation):
    dialog = print_document(parent, sheet_document)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.printer().setPageOrientation(orientation)
    dialog.done(QDialog.DialogCode.Accepted)
    [(width, height)] = pages(tmp_path / "printed.pdf")
    assert (width < height) == (orientation is QPageLayout.Orientation.Portrait)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's own")
@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_print_that_fails_gets_a_message_and_a_cancelled_one_does_not(parent, tmp_path):
    for answer, messages in (QDialog.DialogCode.Rejected, 0), (QDialog.DialogCode.Accepted, 1):
        dialog = print_document(parent, sheet_document)
        dialog.printer().setOutputFileName(str(tmp_path / "gone" / "printed.pdf"))
        dialog.done(answer)
        assert len(parent.findChildren(QMessageBox)) == messages
