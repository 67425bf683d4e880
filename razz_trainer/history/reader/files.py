"""Find hand-history files, and read each line by line, so that its size costs no memory."""

import codecs
import io
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from razz_trainer.history.faults import HistoryFault, RecordError

MOST_MEGABYTES = 1024
MOST_FILES = 200_000
DEEPEST_FOLDER = 32
STANDARD_INPUT = Path("-")  # this very object: a file may have the name too
_BLOCK = 2**20
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1251", "cp1252")
# Not the lone sign of an amount, which is another letter in each code page.
_ACCENTED_WORD = re.compile(
    rb"(?<![A-Za-z\x80-\xff])(?![\x80\x88\xa3](?![A-Za-z\x80-\xff]))"
    rb"[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+"
)
_TELLING_WORDS = 2000
# Stands for bytes that are no text, so that they spoil one hand and not the file. No text has it.
BAD_BYTES = "\uffff"
_MARK_BAD_BYTES = "razz-mark"
codecs.register_error(_MARK_BAD_BYTES, lambda error: (BAD_BYTES, getattr(error, "end", 0)))

# What a file of each kind has near its start.
_SIGNS = {
    b"%PDF-": "PDF",
    b"PK\x03\x04": "ZIP/Office",
    b"\xd0\xcf\x11\xe0": "Office",
    b"\x1f\x8b": "gzip",
    b"7z\xbc\xaf": "7z",
    b"Rar!": "RAR",
    b"{\\rtf": "RTF",
    b"SQLite format": "SQLite",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"<!DOCTYPE html": "HTML",
    b"<html": "HTML",
}


class TextFile:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._size = os.fstat(file.fileno()).st_size
        if self._size > MOST_MEGABYTES * 2**20:
            raise RecordError(HistoryFault.TOO_LARGE, limit=MOST_MEGABYTES)
        start = file.read(100).lstrip().lower()
        for sign, kind in _SIGNS.items():
            if start.startswith(sign.lower()):
                raise RecordError(HistoryFault.OTHER_KIND, detail=kind)
        self._text = io.TextIOWrapper(file, _encoding_of(file), _MARK_BAD_BYTES, newline="")

    @property
    def share_read(self) -> float:
        return min(self._file.tell() / max(self._size, 1), 1)

    def __iter__(self) -> Iterator[str]:
        return iter(partial(self._text.readline, _BLOCK), "")


def _encoding_of(file: IO[bytes]) -> str:
    import chardet  # it takes longer to load than most commands take to run

    # The library's models are of sentences, and misjudge a short word that stands alone.
    sample = b"".join(name + b" calls " for name in _names_in(file))
    guess = chardet.detect(sample, include_encodings=_ENCODINGS, empty_input_encoding="cp1252")
    if guess["encoding"] is None:
        raise RecordError(HistoryFault.NOT_TEXT)
    return guess["encoding"]


def _names_in(file: IO[bytes]) -> list[bytes]:
    """The accented words, which alone tell the encoding. UTF-16 has its mark in their place."""
    file.seek(0)
    mark = file.read(len(codecs.BOM_UTF16))
    file.seek(0)
    if mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return [mark]
    lines = filterfalse(bytes.isascii, iter(partial(file.readline, _BLOCK), b""))
    words = (word for line in lines for word in _ACCENTED_WORD.findall(line))
    counts = Counter(islice(words, _TELLING_WORDS))
    file.seek(0)
    # Names come again and again. A spoilt byte, or a name that is cut off, comes once.
    return [word for word in counts.elements() if counts[word] > 1] or list(counts)


@contextmanager
def open_text(path: Path) -> Iterator[TextFile]:
    with ExitStack() as stack:
        try:
            piped = path is STANDARD_INPUT
            file: IO[bytes] = sys.stdin.buffer if piped else stack.enter_context(path.open("rb"))
            if piped or not path.is_file():
                file = stack.enter_context(_copy_of(file))
            text = TextFile(file)
        except OSError as error:
            raise unreadable(error) from error
        yield text


@contextmanager
def _copy_of(pipe: IO[bytes]) -> Iterator[IO[bytes]]:
    """Copy a pipe to a file, since a pipe can be read only once and has no size."""
    with TemporaryFile() as copy:
        while copy.tell() <= MOST_MEGABYTES * 2**20 and (block := pipe.read(_BLOCK)):
            copy.write(block)
        copy.seek(0)
        yield copy


def unreadable(error: OSError) -> RecordError:
    return RecordError(HistoryFault.UNREADABLE, detail=error.strerror or "")


def files_under(folder: Path, depth: int = 0) -> Iterable[tuple[Path, RecordError | None]]:
    """A folder's files by name, and each folder that cannot be read. Hidden names are skipped."""
    if depth > DEEPEST_FOLDER:
        yield folder, RecordError(HistoryFault.FOLDER_TOO_DEEP, limit=DEEPEST_FOLDER)
        return
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        yield folder, unreadable(error)
        return
    for entry in entries:
        if entry.name.startswith("."):
            continue
        # A link to a folder could lead in a circle.
        if entry.is_dir(follow_symlinks=False):
            yield from files_under(Path(entry), depth + 1)
        elif os.path.isfile(entry):  # noqa: PTH113 - it never raises
            yield Path(entry), None
