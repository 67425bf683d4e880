"""Put a document on paper, or in a PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSaveFile, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from razz_trainer.text.language import _
from razz_ui.design.dialogs import message_box
from razz_ui.design.file_dialogs import file_dialog

# At this resolution a px in a document's style is as large as CSS means it to be.
_DOTS_AN_INCH = 96
_EXACTLY = QPageSize.SizeMatchPolicy.ExactMatch
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def local_paper() -> QPageSize:
    letter = QLocale.system().territory() in _LETTER_COUNTRIES
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def write_pdf(document: QTextDocument, path: Path, paper: QPageSize | None = None) -> None:
    """Write a PDF.

    If that fails, raise `OSError` and leave any existing file as it was. Qt gives margins and page
    numbers to a document that has no page size of its own.
    """
    pdf = QBuffer()
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(pdf)
    writer.setResolution(_DOTS_AN_INCH)
    writer.setCreator("Razz Trainer")
    writer.setTitle(document.metaInformation(QTextDocument.MetaInformation.DocumentTitle))
    portrait = QPageLayout.Orientation.Portrait
    writer.setPageLayout(QPageLayout(paper or local_paper(), portrait, QMarginsF()))
    document.print_(writer)
    file = QSaveFile(str(path))
    if not (file.open(file.OpenModeFlag.WriteOnly) and file.write(pdf.data()) and file.commit()):
        raise OSError(file.errorString())


def save_pdf(parent: QWidget, document: QTextDocument, suggested_name: str) -> QFileDialog:
    """Open a dialog that saves the document as a PDF, and return it without waiting."""
    dialog = file_dialog(parent, _("Save as PDF"), [_("PDF documents (*.pdf)")])
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("pdf")
    dialog.selectFile(suggested_name)
    dialog.fileSelected.connect(partial(_write_or_explain, parent, document))
    dialog.open()
    return dialog


def _write_or_explain(parent: QWidget, document: QTextDocument, path: str) -> None:
    try:
        write_pdf(document, Path(path))
    except OSError as error:
        advice = _("“{path}” could not be written: {reason}. Choose another folder or name.")
        message_box(
            parent, _("The PDF was not saved"), advice.format(path=path, reason=error)
        ).open()
    else:
        message_box(parent, _("The PDF is saved"), path).open()


def print_document(
    parent: QWidget, for_paper: Callable[[QPageSize], QTextDocument]
) -> QPrintDialog:
    """Open the print dialog, and return it without waiting. The document needs its own margins."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName("Razz Trainer")
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def send(accepted: int) -> None:
        if not accepted:
            return
        printer.setFullPage(True)
        paper = QPageSize(printer.pageLayout().fullRectPoints().size(), matchPolicy=_EXACTLY)
        for_paper(paper).print_(printer)
        if printer.printerState() is QPrinter.PrinterState.Error:
            advice = _("Check the printer and try again, or save a PDF and print that.")
            message_box(parent, _("Nothing was printed"), advice).open()

    dialog.finished.connect(send)
    # PySide hides the plain `open` behind QPrintDialog's own.
    QDialog.open(dialog)
    return dialog
