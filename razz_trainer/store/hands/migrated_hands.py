"""The part of the migration to format 4 that needs a hand's text to be read."""

from dataclasses import replace
from io import StringIO

from razz_trainer.history.details import played_at
from razz_trainer.history.faults import RecordError
from razz_trainer.history.formats.phh import all_tables, read_record, write_hand
from razz_trainer.history.reader.hands import read_hands
from razz_trainer.history.replay import replay


def mended_phh(phh: str, original: str) -> str | None:
    """Corrected PHH for an imported hand that format 3 misread, or None if it needs no change."""
    if original and "\nyear = " not in phh:
        return _with_its_date(phh, original)
    return _without_false_winnings(phh) if "winnings" in phh.lower() else None


def _with_its_date(phh: str, original: str) -> str | None:
    """Restore the date from the room's text. Format 3 dropped dates in unknown spellings."""
    record = read_record(all_tables(phh)[0][1])
    for found in read_hands(StringIO(original, newline="")):
        if found.result and played_at(found.result.record):
            extras = {**found.result.record.extras, **record.extras}
            return write_hand(replace(record, extras=extras))
    return None


def _without_false_winnings(phh: str) -> str | None:
    """Drop a `winnings` field that contradicts the hand. Format 3 stored it unchecked."""
    table = all_tables(phh)[0][1]
    try:
        replay(read_record(table))
    except RecordError:
        if "winnings" not in table:
            raise
        return write_hand(read_record({k: v for k, v in table.items() if k != "winnings"}))
    return None
