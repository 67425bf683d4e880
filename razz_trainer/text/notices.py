"""What the user is told when their data cannot be kept as usual."""

from razz_trainer.text.language import _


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
