"""A notice about the user's data, across the top of the window, with the way out."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from razz_trainer.activities.data.trouble import backup_to_offer, notice_words
from razz_trainer.store.backups.daily import Daily
from razz_trainer.store.file.notice import Notice, Trouble
from razz_trainer.text.language import _
from razz_trainer.text.numbers import date_label
from razz_ui.design.boxes import row
from razz_ui.design.controls import Button, announce, label
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context

if TYPE_CHECKING:
    from razz_ui.shell.data_dialogs import DataDialogs

RETRY_MS = 2000


class Banner(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._daily: Daily | None = None
        self.setProperty("role", "banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.repair_button = Button(_("Repair"), lambda: self._dialogs.repair())
        self.restore_button = Button("", self._restore)
        self.dismiss_button = Button(_("Dismiss"), self.hide, "quiet")
        buttons = self.repair_button, self.restore_button, self.dismiss_button
        layout = row(self.message, *buttons, gap=Gap.WIDE, margins=(Gap.WIDE, Gap.MEDIUM))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self._try_file_again)
        # A repair or a restore builds every screen afresh, which would end the exam.
        context.exam_running.connect(self.repair_button.setDisabled)
        context.exam_running.connect(self.restore_button.setDisabled)

    def show_notice(self, notice: Notice | None) -> None:
        self.setVisible(notice is not None)
        if not notice:
            return
        self.message.setText(text := notice_words(notice))
        self.repair_button.setVisible(notice.trouble is Trouble.DAMAGED)
        self.dismiss_button.setVisible(not notice.stops_saving)
        self._daily = backup_to_offer(self._context.profile.folder, notice)
        self.restore_button.setVisible(self._daily is not None)
        if self._daily:
            day = date_label(self._daily.day)
            self.restore_button.setText(_("Restore the backup of {date}…").format(date=day))
        if not self._context.profile.on_disk:
            self._retry.start()
        announce(self, text)

    @cached_property
    def _dialogs(self) -> "DataDialogs":
        # Imported here to keep the dialogs out of the start-up.
        from razz_ui.shell.data_dialogs import DataDialogs

        return DataDialogs(self, self._context)

    def _restore(self) -> None:
        if self._daily:
            self._dialogs.ask_restore(self._daily.path)

    def _try_file_again(self) -> None:
        self._context.profile.catch_up()
        if self._context.profile.on_disk:
            self._retry.stop()
            # The file may have settings and results that the stand-in lacked.
            self._context.settings_changed.emit()
