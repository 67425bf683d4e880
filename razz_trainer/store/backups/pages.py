"""Read rows from the bytes of a file that SQLite refuses. See sqlite.org/fileformat2.html."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from razz_trainer.store.file.columns import text_or_bytes

SIGNATURE = b"SQLite format 3\0"
HEADER_BYTES = 100
USUAL_PAGE_BYTES = 4096

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_BRANCHES, _LEAVES = (_INDEX_BRANCH, _TABLE_BRANCH), (_INDEX_LEAF, _TABLE_LEAF)
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)
_REAL, _ZERO, _ONE, _FIRST_STRING = 7, 8, 9, 12
_BROKEN = (IndexError, ValueError, struct.error)

# A row's number, and its values. A value that is cut off is given as bytes.
Cell = tuple[int, list[object]]


@dataclass(slots=True)
class PageTree:
    leaves: list[int] = field(default_factory=list)  # of a table
    entries: int = 0  # of an index
    gaps: int = 0  # pages that it points to, but that cannot be read


class FilePages:
    """The bytes of a SQLite file, read as pages that are numbered from 1."""

    def __init__(self, data: bytes, size: int) -> None:
        self._data, self._size = data, size
        self._count = -(-len(data) // size)
        self._free = self._free_pages()
        self._in_trees: set[int] = set()
        self._overflow: set[int] = set()

    @classmethod
    def of(cls, data: bytes) -> "FilePages":
        """Split `data` into pages.

        The header's page size may be damaged, so the usual size is tried too.
        """
        stated = int.from_bytes(data[16:18])
        sizes = [USUAL_PAGE_BYTES]
        if stated != USUAL_PAGE_BYTES and stated.bit_count() == 1:
            sizes.append(2**16 if stated == 1 else max(stated, 512))
        tried = [cls(data, size) for size in sizes]
        return tried[0] if len(tried) == 1 else max(tried, key=FilePages._count_cells)

    @property
    def version(self) -> int:
        return self._header_field(60)

    def tree(self, root: int) -> PageTree:
        tree, waiting = PageTree(), [root]
        while waiting:
            number = waiting.pop()
            kind = None if number in self._in_trees else self._kind(number)
            self._in_trees.add(number)
            if kind is None:
                tree.gaps += 1
            elif kind == _TABLE_LEAF:
                tree.leaves.append(number)
            elif kind != _TABLE_BRANCH:
                tree.entries += len(self._cell_starts(number))
            if kind in _BRANCHES:
                page = self._page(number)
                starts = [*self._cell_starts(number), _start_of(number) + 8]
                waiting += [int.from_bytes(page[start : start + 4]) for start in reversed(starts)]
        return tree

    def stray_leaves(self) -> list[int]:
        """The table pages that are in no tree walked so far.

        Free pages are left out, since they hold deleted rows.
        """
        return [number for number in self._others() if self._kind(number) == _TABLE_LEAF]

    def has_strange_pages(self) -> bool:
        """Whether a page that no tree or row has claimed so far is missing or unreadable."""
        return any(self._kind(number) is None for number in self._others())

    def cells(self, leaf: int) -> Iterator[Cell | None]:
        """Yield each row of a page, or None for a row that cannot be read."""
        page = self._page(leaf)
        for start in self._cell_starts(leaf):
            try:
                yield self._cell(page, start)
            except _BROKEN:
                yield None

    def _header_field(self, place: int) -> int:
        field = self._data[place : place + 4] if self._data.startswith(SIGNATURE) else b""
        return int.from_bytes(field)

    def _others(self) -> list[int]:
        last = self._count + (self._header_field(28) > self._count)
        return sorted(set(range(1, last + 1)) - self._in_trees - self._overflow - self._free)

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * self._size : number * self._size] if number else b""

    def _kind(self, number: int) -> int | None:
        with suppress(*_BROKEN):
            page, start = self._page(number), _start_of(number)
            if page[start] in _BRANCHES + _LEAVES:
                starts = self._cell_starts(number)
                sound = sum(start + 8 < each < self._size for each in starts)
                if 2 * sound >= len(starts) or page[start] == _TABLE_LEAF:
                    return page[start]
        return None

    def _cell_starts(self, number: int) -> tuple[int, ...]:
        page, start = self._page(number), _start_of(number)
        [count] = struct.unpack_from(">H", page, start + 3)
        first = start + (12 if page[start] in _BRANCHES else 8)
        return struct.unpack_from(f">{min(count, (len(page) - first) // 2)}H", page, first)

    def _count_cells(self) -> int:
        return sum(cell is not None for leaf in self.stray_leaves() for cell in self.cells(leaf))

    def _free_pages(self) -> set[int]:
        """Find the free pages by the shape of their lists, since the header may be lost."""
        free = {self._header_field(32)}
        for number in range(2, self._count + 1):
            with suppress(*_BROKEN):
                page = self._page(number)
                following, count = struct.unpack_from(">II", page)
                if following < 2**24 and 0 < count < self._size // 4:
                    listed = set(struct.unpack_from(f">{count}I", page, 8))
                    if len(listed) == count and 1 < min(listed) <= max(listed) < 2**24:
                        free |= {number, following, *listed}
        return free

    def _cell(self, page: bytes, start: int) -> Cell:
        length, start = _varint(page, start)
        rowid, start = _varint(page, start)
        if length > len(self._data) + 2**20 or rowid >= 2**62:
            raise ValueError
        local, least = length, (self._size - 12) * 32 // 255 - 23
        if length > self._size - 35:
            local = least + (length - least) % (self._size - 4)
            local = local if local <= self._size - 35 else least
        payload = bytearray(page[start : start + local])
        following = int.from_bytes(page[start + local : start + local + 4])
        seen = set()
        while len(payload) < length and following not in seen and (more := self._page(following)):
            seen.add(following)
            following = int.from_bytes(more[:4])
            if any(more):  # a zeroed page ends the row, rather than pad it
                payload += more[4:]
        self._overflow |= seen
        return rowid, _values(bytes(payload[:length]), length)


def _start_of(number: int) -> int:
    return HEADER_BYTES if number == 1 else 0


def _varint(data: bytes, start: int) -> tuple[int, int]:
    value = 0
    for place in range(start, start + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[start + 8], start + 9


def _values(payload: bytes, length: int) -> list[object]:
    header_end, place = _varint(payload, 0)
    values: list[object] = []
    start = header_end
    while place < header_end:
        kind, place = _varint(payload, place)
        size = _size_of(kind)
        stored = payload[start : start + size]
        values.append(_value(kind, stored) if len(stored) == size else stored)
        start += size
    if start != length or not values:
        raise ValueError
    return values


def _size_of(kind: int) -> int:
    if kind >= _FIRST_STRING:
        return (kind - _FIRST_STRING) // 2
    return (*_INTEGER_BYTES, 8, 0, 0)[kind]


def _value(kind: int, stored: bytes) -> object:
    if kind >= _FIRST_STRING:
        return text_or_bytes(stored) if kind % 2 else stored
    if kind == _REAL:
        return struct.unpack(">d", stored)[0]
    if kind in (_ZERO, _ONE):
        return kind - _ZERO
    return int.from_bytes(stored, signed=True) if kind else None
