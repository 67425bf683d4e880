"""Ask before closing the window, if that would lose unsaved work."""

from functools import partial

from PySide6.QtWidgets import QWidget

from razz_trainer.activities.data.watch import ClosingWarning, DataWatch
from razz_trainer.text.language import _
from razz_ui.shell.context import Context
from razz_ui.shell.data.dialogs import DataDialogs, Offers, ask


def may_close(window: QWidget, context: Context) -> bool:
    if context.leaving or not (warning := DataWatch(context.data.file).closing_warning()):
        return True
    ask_before_closing(window, context, warning)
    return False


def ask_before_closing(window: QWidget, context: Context, warning: ClosingWarning) -> None:
    def leave() -> None:
        context.leaving = True
        window.close()

    dialogs = DataDialogs(window, context)
    rescue: Offers = {_("Back up and close…"): partial(dialogs.choose_backup, leave)}
    if warning.needs_repair:
        rescue = {**rescue, _("Repair"): dialogs.repair}
    offers = {_("Close without saving"): leave, **rescue}
    ask(window, _("Some of your work is not saved."), warning.text, offers, _("Keep the app open"))
