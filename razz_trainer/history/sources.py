"""Where a hand came from."""

from razz_trainer.history.details import Source

SOURCES = tuple(source.value for source in Source)
