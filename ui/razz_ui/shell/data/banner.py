"""The banner that reports a problem with the user's data, with buttons to fix it."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from razz_trainer.activities.data.watch import BannerSnapshot, DataWatch
from razz_trainer.text.language import _
from razz_ui.design.boxes import row
from razz_ui.design.controls import Button, announce, label
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context
from razz_ui.shell.data.dialogs import DataDialogs

RETRY_MS = 2000


class Banner(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._watch, self._dialogs = DataWatch(context.data.file), DataDialogs(self, context)
        self._backup: Path | None = None
        self.setProperty("role", "banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.repair_button = Button(_("Repair"), self._dialogs.repair)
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

    def follow_notices(self) -> None:
        self._watch.follow(self.show_notice)

    def show_notice(self, banner: BannerSnapshot | None) -> None:
        self.setVisible(banner is not None)
        if not banner:
            return
        self.message.setText(banner.text)
        self.repair_button.setVisible(banner.needs_repair)
        self.dismiss_button.setVisible(banner.can_dismiss)
        self._backup = banner.backup
        self.restore_button.setVisible(banner.backup is not None)
        self.restore_button.setText(banner.backup_label)
        if banner.waits_for_file:
            self._retry.start()
        announce(self, banner.text)

    def _restore(self) -> None:
        if self._backup:
            self._dialogs.ask_restore(self._backup)

    def _try_file_again(self) -> None:
        if self._watch.try_file_again():
            self._retry.stop()
            # The file may have settings and results that the stand-in lacked.
            self._context.settings_changed.emit()
