"""Turn a hand-history file into text."""

from pathlib import Path

import charset_normalizer

from razz_trainer.history.faults import Fault, RecordError

MOST_MEGABYTES = 64


def read_text(path: Path) -> str:
    limit = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise RecordError(Fault.UNREADABLE, detail=error.strerror or "") from error
    if len(data) > limit:
        raise RecordError(Fault.TOO_LARGE, detail=str(MOST_MEGABYTES))
    # Cards and actions look like noise to the library, and its guess then garbles good UTF-8.
    # With a sample of one character it has nothing to guess from, and takes the first that fits.
    text = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=float("inf"),
        preemptive_behaviour=False,
    ).best()
    if text is None:
        raise RecordError(Fault.NOT_TEXT)
    return str(text)
