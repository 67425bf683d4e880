"""A checksum at the end of an exported file, which shows that we wrote it and it is unchanged."""

import os
from collections.abc import Iterable
from hashlib import blake2b
from pathlib import Path
from typing import IO

_BLOCK = 2**20


def write_sealed(file: IO[bytes], hands: Iterable[str]) -> int:
    """Write the hands and then a comment with their checksum. Return the number of hands."""
    checksum, count = _checksum(), 0
    for hand in hands:
        checksum.update(data := hand.encode())
        file.write(data)
        count += 1
    if count:
        file.write(_seal(checksum))
    return count


def is_ours(path: Path) -> bool:
    """Whether the file has a valid checksum, or is empty, as an export of no hands is."""
    try:
        return _is_sealed(path)
    except OSError:
        return False


def _is_sealed(path: Path) -> bool:
    checksum = _checksum()
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        length = size - len(_seal(checksum))
        if length < 0:
            return size == 0
        file.seek(length)
        if not (seal := file.read()).startswith(b"#"):
            return False
        file.seek(0)
        for start in range(0, length, _BLOCK):
            checksum.update(file.read(min(_BLOCK, length - start)))
    return seal == _seal(checksum)


def _checksum() -> blake2b:
    return blake2b(digest_size=8)


def _seal(checksum: blake2b) -> bytes:
    return f"# Written by Razz Trainer. Checksum: {checksum.hexdigest()}\n".encode()
