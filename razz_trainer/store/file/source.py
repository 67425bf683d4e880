"""What a job needs to open the user's data, in a form that can be sent to a worker process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from razz_trainer.store.file.database import FILE_NAME, connect_unchecked
from razz_trainer.store.file.faults import writing_to

_FORMAT_VERSIONS = slice(18, 20)  # their place in the header


@dataclass(frozen=True, slots=True)
class DataSource:
    folder: Path
    patience: float
    # While a stand-in takes the file's place: all of it, with what is unsaved.
    image: bytes | None = field(default=None, repr=False)

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        """Open a connection for the job. Raises `DataError` if that fails."""
        path = self.folder / FILE_NAME
        with writing_to(path):
            live = _in_memory(self.image) if self.image else connect_unchecked(path, self.patience)
        with closing(live):
            yield live


def _in_memory(image: bytes) -> sqlite3.Connection:
    data = bytearray(image)
    # SQLite refuses an image whose header asks for a write-ahead log, as another tool's may.
    data[_FORMAT_VERSIONS] = b"\x01\x01"
    connection = connect_unchecked(":memory:")
    connection.deserialize(data)
    return connection
