"""Read and write PHH, the Poker Hand History format: one hand (.phh) or many (.phhs)."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

import tomli  # compiled, and twice as fast as the standard library's copy of it
import tomli_w

from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.history.phh_actions import amount_in, read_action, write_action
from razz_trainer.history.record import Record
from razz_trainer.rules.money import LARGEST_AMOUNT, decimals_of, is_amount, to_amount, to_chips
from razz_trainer.rules.stakes import FEWEST_SEATS, MOST_SEATS, SetupError, SetupFault, Stakes

RAZZ = "FR"
MOST_ACTIONS = 2000
DEEPEST_NESTING = 32

_LIMITS = ("bring_in", "small_bet", "big_bet")
_OWN_FIELDS = {
    *_LIMITS,
    *("variant", "ante_trimming_status", "antes", "starting_stacks", "actions"),
    *("players", "finishing_stacks", "hand"),
}
TABLE_NAME = r"""\[ *(?:[\w-]+|"[^"\n]*"|'[^'\n]*') *\][ \t]*(?:#|$)"""
_FIRST_TOML_LINE = re.compile(rf"""^[ \t]*({TABLE_NAME}|[\w"'-]+[ \t]*=)""", re.MULTILINE)
_KEY_PART = r"""\.[ \t]*+[\w"'-]++[ \t]*+"""
# With the first part outside the group, the search leaps from dot to dot.
_LONG_DOTTED_KEY = re.compile(f"{_KEY_PART}(?:{_KEY_PART}){{{DEEPEST_NESTING}}}")
_UNKNOWN_STACK = Decimal("inf")

Table = Mapping[str, Any]


def read_tables(text: str) -> Iterator[tuple[str | None, Table]]:
    """The Razz hands among `all_tables`."""
    yield from ((name, table) for name, table in all_tables(text) if is_razz(table))


def all_tables(text: str, first_line: int = 1) -> list[tuple[str | None, Table]]:
    """Each hand, with its table's name if there are many. `read_record` makes it a record."""
    document = _parse(text, first_line)
    if {"variant", "actions"} & {name.lower() for name in document}:
        tables: list[tuple[str | None, Table]] = [(None, document)]
    else:
        tables = [(name, table) for name, table in document.items() if isinstance(table, dict)]
    if not tables:
        raise RecordError(Fault.NO_HANDS)
    return [
        (name, {_field_name(key, written): value for key, value in written.items()})
        for name, written in tables
    ]


def is_razz(table: Table) -> bool:
    return str(table.get("variant", RAZZ)).strip().upper() == RAZZ


def _field_name(key: str, table: Table) -> str:
    """A field of ours may be in capitals, unless it is also there in its proper form."""
    lower = key.lower()
    return lower if lower not in table and lower in _OWN_FIELDS else key


def _parse(text: str, first_line: int) -> Table:
    start = _FIRST_TOML_LINE.search(text)
    if not start:
        raise RecordError(Fault.NO_HANDS)
    # A title above the data is dropped, and its lines kept so that errors give true numbers.
    text = "\n" * text.count("\n", 0, start.start()) + text[start.start() :]
    too_deep = RecordError(Fault.NESTED_TOO_DEEP, detail=str(DEEPEST_NESTING))
    # Looked for first, since the parser takes minutes over a long enough dotted key.
    if _LONG_DOTTED_KEY.search(text):
        raise too_deep
    try:
        return tomli.loads(text, parse_float=Decimal)
    except RecursionError as error:
        raise too_deep from error
    except (ValueError, ArithmeticError) as error:
        found = re.search(r"(?<=at line )\d+", str(error))
        line = int(found[0]) - 1 if found else text.rstrip().count("\n")
        detail = re.sub(r"(?<=at line )\d+", str(first_line + line), str(error))
        raise RecordError(Fault.NOT_TOML, detail=detail, line=line) from error


def _refuse_deep_nesting(values: Iterable[object]) -> None:
    for _depth in range(DEEPEST_NESTING + 1):
        boxes = [value for value in values if isinstance(value, list | dict)]
        if not boxes:
            return
        values = [
            each for box in boxes for each in (box.values() if isinstance(box, dict) else box)
        ]
    raise RecordError(Fault.NESTED_TOO_DEEP, detail=str(DEEPEST_NESTING))


def read_record(table: Table) -> Record:
    _field(table, "variant")
    stacks = _stacks(table, "starting_stacks")
    count = len(stacks)
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise RecordError(Fault.BAD_SETUP, reason=SetupError(SetupFault.SEAT_COUNT))
    antes = [_amount(ante, "antes") for ante in _list(table, "antes", count)]
    limits = [_amount(_field(table, name), name) for name in _LIMITS]
    finishing = _stacks(table, "finishing_stacks", count) if "finishing_stacks" in table else None
    players = _list(table, "players", count) if "players" in table else None
    actions = _actions(table)
    extras = {name: value for name, value in table.items() if name not in _OWN_FIELDS}
    _refuse_deep_nesting(extras.values())

    wagers = [action for action in actions if "cbr" in action.lower()]
    amounts = [*stacks, *antes, *limits, *(finishing or ()), *map(amount_in, wagers)]
    decimals = decimals_of(amount for amount in amounts if amount is not None)

    def chips(amounts: Sequence[Decimal | None]) -> tuple[int | None, ...]:
        return tuple(None if each is None else to_chips(each, decimals) for each in amounts)

    ante = max(antes)
    # A short stack's ante may be written as due, or as paid.
    if any(paid not in (ante, stack) for paid, stack in zip(antes, stacks, strict=True)):
        raise RecordError(Fault.UNEQUAL_ANTES, "antes")
    try:
        ante_chips, bring_in, small, big = (to_chips(each, decimals) for each in (ante, *limits))
        stakes = Stakes(ante_chips, bring_in, small, big, decimals)
    except SetupError as error:
        raise RecordError(Fault.BAD_SETUP, reason=error) from error
    return Record(
        stakes,
        chips(stacks),
        tuple([read_action(action, decimals) for action in actions]),
        players=tuple(map(str, players)) if players else None,
        finishing_stacks=chips(finishing) if finishing else None,
        id=str(table["hand"]) if "hand" in table else None,
        extras=extras,
        written=tuple(actions),
    )


def _field(table: Table, name: str) -> object:
    if name not in table:
        raise RecordError(Fault.MISSING_FIELD, name)
    return table[name]


def _list(table: Table, name: str, length: int | None = None) -> list[object]:
    value = _field(table, name)
    if not isinstance(value, list):
        raise RecordError(Fault.NOT_A_LIST, name)
    if length is not None and len(value) != length:
        raise RecordError(Fault.WRONG_LENGTH, name, detail=str(length))
    return value


def _amount(value: object, name: str) -> Decimal:
    if type(value) is int and 0 <= value <= LARGEST_AMOUNT:
        return Decimal(value)
    is_number = isinstance(value, int | Decimal) and not isinstance(value, bool)
    # Programs that count in floats write 87.94999999999999 for 87.95.
    if is_number and is_amount(amount := Decimal(f"{float(str(value)):.15g}")):
        return amount
    raise RecordError(Fault.NOT_AN_AMOUNT, name, detail=str(value) if is_number else repr(value))


def _stacks(table: Table, name: str, length: int | None = None) -> list[Decimal | None]:
    stacks = _list(table, name, length)
    return [None if stack == _UNKNOWN_STACK else _amount(stack, name) for stack in stacks]


def _actions(table: Table) -> list[str]:
    actions = _list(table, "actions")
    if len(actions) > MOST_ACTIONS:
        raise RecordError(Fault.TOO_MANY_ACTIONS, "actions", detail=str(MOST_ACTIONS))
    return [text for action in actions if (text := str(action).strip()) and text[0] != "#"]


def write_hand(record: Record, table: int | None = None) -> str:
    """A .phh file, or with `table` one numbered part of a .phhs file."""
    stakes = record.stakes

    def amount(chips: int | None) -> int | Decimal:
        if chips is None:
            return _UNKNOWN_STACK
        return to_amount(chips, stakes.decimals) if stakes.decimals else chips

    fields: dict[str, object] = {
        "variant": RAZZ,
        "ante_trimming_status": True,
        "antes": [amount(stakes.ante)] * len(record.starting_stacks),
        "bring_in": amount(stakes.bring_in),
        "small_bet": amount(stakes.small_bet),
        "big_bet": amount(stakes.big_bet),
        "starting_stacks": [amount(stack) for stack in record.starting_stacks],
        "actions": [write_action(step, stakes.decimals) for step in record.steps],
    }
    if record.id is not None:
        is_number = re.fullmatch(r"[1-9][0-9]{0,17}", record.id)
        fields["hand"] = int(record.id) if is_number else record.id
    if record.players:
        fields["players"] = list(record.players)
    if record.finishing_stacks:
        fields["finishing_stacks"] = [amount(stack) for stack in record.finishing_stacks]
    fields |= record.extras
    if table is None:
        return tomli_w.dumps(fields, indent=2)
    return tomli_w.dumps({str(table): fields}, indent=2) + "\n"
