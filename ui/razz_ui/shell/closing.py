"""Closing the window asks first, if that would lose something."""

from functools import partial

from PySide6.QtWidgets import QWidget

from razz_trainer.activities.data.notices import only_this_run, unsaved_text
from razz_trainer.activities.data.trouble import notice_words, unsaved_work
from razz_trainer.store.file.notice import Trouble
from razz_trainer.text.language import _
from razz_ui.shell.context import Context


def may_close(window: QWidget, context: Context) -> bool:
    profile = context.profile
    if context.leaving:
        return True
    profile.catch_up(patience=1 if unsaved_work(profile) else 0)
    if not (profile.notice and (unsaved := unsaved_work(profile))):
        return True
    # Imported here to keep the dialogs out of the start-up.
    from razz_ui.shell.data_dialogs import DataDialogs, Offers, ask

    def leave() -> None:
        context.leaving = True
        window.close()

    dialogs = DataDialogs(window, context)
    rescue: Offers = {_("Back up and close…"): partial(dialogs.choose_backup, leave)}
    if profile.notice.trouble is Trouble.DAMAGED:
        rescue = {**rescue, _("Repair"): dialogs.repair}
    text = f"{unsaved_text(unsaved)}\n\n{notice_words(profile.notice)}"
    if profile.lacks_old_data and not profile.held_up_by_damage:
        text += f"\n\n{only_this_run()}"
    offers = {_("Close without saving"): leave, **rescue}
    ask(window, _("Some of your work is not saved."), text, offers, _("Keep the app open"))
    return False
