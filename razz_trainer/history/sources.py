"""Where a hand came from. The keys are stored, and `razz export --source` takes them."""

from razz_trainer.history.details import OUR_VENUE
from razz_trainer.history.formats.registry import ROOMS
from razz_trainer.history.record import Record

PRACTICE, PHH = "practice", "phh"
ROOM_NAMES = {room.key: room.name for room in ROOMS}
SOURCES = (PRACTICE, *ROOM_NAMES, PHH)
_BY_VENUE = {OUR_VENUE: PRACTICE} | {room.venue: room.key for room in ROOMS}


def source_of(record: Record) -> str:
    return _BY_VENUE.get(str(record.extras.get("venue")), PHH)
