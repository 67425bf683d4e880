"""Read a dataclass from rows of a name and a JSON value.

Each field has a row of its own, so that two windows do not undo each other's changes.
"""

import json
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from typing import Any


def sound_values(
    rows: Iterable[tuple[str, str]],
    defaults: Mapping[str, object],
    allowed: Mapping[str, Container[object]],
) -> dict[str, Any]:
    """Decode the rows, keeping each value that has its default's type and is `allowed`.

    A name that `allowed` does not list may have any value of that type.
    """
    values = {}
    for name, text in rows:
        with suppress(ValueError, RecursionError, KeyError):
            value = json.loads(text)
            if type(value) is type(defaults[name]) and value in allowed.get(name, (value,)):
                values[name] = value
    return values
