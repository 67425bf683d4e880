"""What the user is told about their data."""

from razz_trainer.text.language import _, ngettext
from razz_trainer.text.numbers import number_label


def notice_text(trouble: str, path: str, detail: str) -> str:
    return {
        "UNWRITABLE": _(
            "Nothing can be saved in {path} ({detail}). You can drill and play, but this run "
            "will not be kept. Make the folder writable, and start again."
        ),
        "NEWER": _(
            "{path} comes from a newer Razz Trainer, and is left untouched. You can drill and "
            "play, but this run will not be kept. Install the newer version to use your data."
        ),
        "DAMAGED": _(
            "Your data file, {path}, is damaged, and is kept as it is. You can drill and play, "
            "but this run may not be kept. The next start will try to set the file aside."
        ),
        "SET_ASIDE": _(
            "Your data file was damaged. It is kept as {path}, and a new one has been started."
        ),
        "NOT_SAVED": _(
            "Your latest results are not yet saved in {path} ({detail}). You can go on: "
            "they are saved as soon as the file can be written."
        ),
    }[trouble].format(path=path, detail=detail)


def fault_text(fault: str, path: str, detail: str) -> str:
    return {
        "UNWRITABLE": _(
            "{path} could not be written ({detail}). Check that its folder can be written, "
            "and that the disk has room."
        ),
        "UNREADABLE": _("{path} could not be read ({detail})."),
        "LIVE_FILE": _("{path} holds the data that the app is using now. Choose another file."),
        "NOT_A_FILE": _("{path} is not an ordinary file. Choose another name."),
        "IN_USE": _("Another window is busy with your data. Try again in a moment."),
        "STAND_IN": _(
            "This window could not open {path}, and so cannot change it. "
            "Start the app again, and follow its notice."
        ),
        "LIVE_DAMAGED": _(
            "Your data file is damaged, and cannot be read whole. Restore an earlier backup."
        ),
        "EMPTY": _("{path} is empty. Choose another backup."),
        "NOT_A_DATABASE": _(
            "{path} is not a backup. Choose a file made with “Back up”: its name ends in "
            ".sqlite3. A CSV export cannot be restored, and an archive must be unpacked first."
        ),
        "FOREIGN": _("{path} is another program’s database, not a backup of Razz Trainer."),
        "CUT_SHORT": _("{path} is cut short. Copy it again, or choose another backup."),
        "DAMAGED": _("{path} is damaged. Choose another backup."),
        "NEWER": _("{path} comes from a newer Razz Trainer. Install that version to restore it."),
        "SENSELESS": _(
            "{path} holds a record that makes no sense (table and row: {detail}). "
            "Choose another backup."
        ),
    }[fault].format(path=path, detail=detail)


def exported(answers: int, path: str) -> str:
    return ngettext(
        "{count} answer is exported to {path}", "{count} answers are exported to {path}", answers
    ).format(count=number_label(answers), path=path)


def backed_up(answers: int, path: str) -> str:
    return ngettext(
        "Your data, with {count} answer, is backed up to {path}",
        "Your data, with {count} answers, is backed up to {path}",
        answers,
    ).format(count=number_label(answers), path=path)


def restored(name: str, aside: str) -> str:
    return _("{name} is restored. To undo this, restore your earlier data from {path}").format(
        name=name, path=aside
    )


def was_reset(aside: str) -> str:
    return _("Your data is reset. To undo this, restore your earlier data from {path}").format(
        path=aside
    )
