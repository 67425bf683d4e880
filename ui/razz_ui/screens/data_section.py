"""The tile in Settings that exports, backs up, restores and resets the user's data."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFileDialog, QFrame, QLabel, QMessageBox

from razz_trainer.activities import data_jobs
from razz_trainer.store.database import ASIDE_PREFIX
from razz_trainer.store.faults import DataError, Fault
from razz_trainer.text.language import _
from razz_trainer.text.notices import fault_text
from razz_ui.context import Context
from razz_ui.dialogs import message_box
from razz_ui.file_dialogs import file_dialog, save_as
from razz_ui.jobs import JobDialog
from razz_ui.widgets.boxes import column, grid
from razz_ui.widgets.controls import Button, announce, caption, label, set_tone, show_text


class DataSection(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.setProperty("role", "tile")
        self.export_button = Button(_("Export as CSV…"), self._choose_export)
        self.backup_button = Button(_("Back up…"), self._choose_backup)
        self.restore_button = Button(_("Restore…"), self._choose_restore)
        self.reset_button = Button(_("Reset…"), self._ask_reset)
        deeds = {
            self.export_button: _("Every answer, for a spreadsheet."),
            self.backup_button: _("All your data, in one file."),
            self.restore_button: _("Go back to a backup, or bring one from another computer."),
            self.reset_button: _("Start from nothing. The old data is kept aside."),
        }
        self.undo_button = Button(_("Undo…"), self._choose_undo)
        if any(context.profile.folder.glob(f"{ASIDE_PREFIX}*")):
            deeds[self.undo_button] = _("Go back to the data from before a restore or a reset.")
        table = grid()
        table.setColumnStretch(1, 1)
        for line, (button, about) in enumerate(deeds.items()):
            button.setAccessibleDescription(about)
            table.addWidget(button, line, 0)
            table.addLayout(column(label(about, "muted", wrap=True), margins=(6, 0)), line, 1)
        self.status = _path_label("")
        self.status.hide()
        set_tone(self.status, "good")
        kept = _("Your settings, answers and hands are kept on this computer alone, in:")
        where = column(
            caption(_("Your data")),
            label(kept, "muted", wrap=True),
            _path_label(str(context.profile.folder)),
            gap=6,
        )
        self.setLayout(column(where, table, self.status, gap=12, margins=(18, 12, 18, 16)))

    def _choose_export(self) -> None:
        commas = _("CSV with commas, and decimal points") + " (*.csv)"
        semicolons = _("CSV with semicolons, and decimal commas") + " (*.csv)"
        # A spreadsheet follows the system, whatever the language of this app.
        usual_first = -1 if QLocale.system().decimalPoint() == "," else 1
        dialog = file_dialog(self, _("Export answers"), [commas, semicolons][::usual_first])
        save_as(dialog, "answers", "csv")
        dialog.fileSelected.connect(
            lambda name: self._export(Path(name), dialog.selectedNameFilter() == semicolons)
        )
        dialog.open()

    def _choose_backup(self) -> None:
        dialog = file_dialog(self, _("Back up your data"), [_backup_filter()])
        save_as(dialog, "backup", "sqlite3")
        dialog.fileSelected.connect(lambda name: self._back_up(Path(name)))
        dialog.open()

    def _choose_restore(self) -> None:
        filters = [_backup_filter(), _("All files") + " (*)"]
        self._open_backup(file_dialog(self, _("Restore a backup"), filters))

    def _choose_undo(self) -> None:
        """The data folder is hidden on most systems, and so is hard to find by hand."""
        dialog = file_dialog(self, _("Restore a backup"), [_backup_filter()])
        dialog.setDirectory(str(self.context.profile.folder))
        kept = self.context.profile.folder.glob(f"{ASIDE_PREFIX}*")
        if latest := max(kept, key=lambda path: path.stat().st_mtime, default=None):
            dialog.selectFile(latest.name)
        self._open_backup(dialog)

    def _open_backup(self, dialog: QFileDialog) -> None:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._ask_restore(Path(name)))
        dialog.open()

    def _ask_restore(self, path: Path) -> None:
        heading = _("Replace your data with {name}?").format(name=path.name)
        text = _(
            "The backup is checked first. Your present data is kept in a dated file, "
            "which you can restore."
        )
        self._ask(heading, text, _("Restore"), partial(self._restore, path))

    def _ask_reset(self) -> None:
        text = _(
            "Your answers, hands, lessons, schedule and settings start from nothing; only the "
            "language and the text size stay. Your present data is kept in a dated file, "
            "which you can restore."
        )
        self._ask(_("Reset all your data?"), text, _("Reset"), self._reset)

    def _ask(self, heading: str, text: str, deed: str, on_yes: Callable[[], object]) -> None:
        box = message_box(self, heading, text)
        yes = box.addButton(deed, QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole))
        box.finished.connect(lambda: box.clickedButton() is yes and on_yes())
        box.open()

    def _export(self, path: Path, decimal_comma: bool) -> None:
        job = partial(data_jobs.export_job, self.context.profile, path, decimal_comma)
        self._run(job, _("Exporting your answers…"), _("Nothing was exported."), self._tell)

    def _back_up(self, path: Path) -> None:
        job = partial(data_jobs.backup_job, self.context.profile, path)
        self._run(job, _("Backing up your data…"), _("No backup was made."), self._tell)

    def _restore(self, path: Path) -> None:
        job = partial(data_jobs.restore_job, self.context.profile, path)
        failure = _("Nothing was restored. Your data is as it was.")
        self._run(job, _("Checking and restoring the backup…"), failure, self._start_over)

    def _reset(self) -> None:
        job = partial(data_jobs.reset_job, self.context.profile)
        failure = _("Nothing was reset. Your data is as it was.")
        self._run(job, _("Setting your data aside…"), failure, self._start_over)

    def _run(
        self,
        make: Callable[[], data_jobs.Job],
        heading: str,
        failure: str,
        on_done: Callable[[str], None],
    ) -> None:
        def end(future: Future[str]) -> None:
            try:
                message = future.result()
            except CancelledError:
                self._tell(failure, "")
            except DataError as error:
                self._refuse(failure, error)
            else:
                on_done(message)

        self.status.hide()
        try:
            job = make()
        except DataError as error:
            self._refuse(failure, error)
        else:
            JobDialog(self, heading, end).run(job)

    def _tell(self, message: str, tone: str = "good") -> None:
        set_tone(self.status, tone)
        show_text(self.status, message)
        announce(self, message)

    def _refuse(self, heading: str, error: DataError) -> None:
        if error.fault is Fault.LIVE_DAMAGED:
            self.context.profile.report_damage()
        text = fault_text(error.fault.name, str(error.path), error.detail)
        message_box(self, heading, text).open()

    def _start_over(self, message: str) -> None:
        self.context.profile.reload()
        self.context.data_replaced.emit(message)


def _backup_filter() -> str:
    return _("Razz Trainer backups") + " (*.sqlite3)"


def _path_label(text: str) -> QLabel:
    widget = label(text, wrap=True)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget
