"""A notice about the user's data, across the top of the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from razz_trainer.store.database import Notice
from razz_trainer.text.language import _
from razz_trainer.text.notices import notice_text
from razz_ui.context import Context
from razz_ui.widgets.boxes import row
from razz_ui.widgets.controls import Button, announce, label


class Banner(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss_button = Button(_("Dismiss"), self.hide, "quiet")
        layout = row(self.message, self.dismiss_button, gap=16, margins=(20, 8))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_notice(self, notice: Notice | None) -> None:
        self.setVisible(notice is not None)
        if notice:
            text = notice_text(notice.trouble.name, str(notice.path), notice.detail)
            self.message.setText(text)
            announce(self, text)
