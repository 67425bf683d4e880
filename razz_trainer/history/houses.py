"""The house rules under which a record may have been played."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from razz_trainer.history import details
from razz_trainer.history.record import Record
from razz_trainer.rules.house import AS_RECORDED, HOUSES, House


def named_house(record: Record) -> House | None:
    return HOUSES.get(str(record.extras.get(details.RULES)))


def houses_for(record: Record) -> Iterator[House]:
    """The houses to try, the likeliest first.

    A record has no size for a call, so its money may tell.
    """
    stakes = record.stakes
    any_raise = record.extras.get(details.ANY_RAISE) is True
    short_bring_in = record.is_short_of(stakes.ante + stakes.bring_in)
    if not (any_raise or record.antes or short_bring_in):
        yield AS_RECORDED
        return
    in_full = [True]
    if short_bring_in:
        # PHH has a call match the largest bet. Our own houses, and the rooms, follow rule 19.
        in_full = [True, False] if details.RULES in record.extras else [False, True]
    dead = [record.dead_antes]
    if record.antes or record.is_short_of(stakes.ante):
        dead.append(not record.dead_antes)
    for dead_antes, called_in_full in product(dead, in_full):
        yield replace(
            AS_RECORDED,
            short_bring_in_called_in_full=called_in_full,
            any_raise_over_short=any_raise,
            antes=record.antes if dead_antes else _trimmed_antes(record),
            dead_antes=dead_antes,
        )


def _trimmed_antes(record: Record) -> tuple[int, ...]:
    """Nobody pays more than some other player does."""
    if not record.antes:
        return ()
    owed = zip(record.antes, record.starting_stacks, strict=True)
    *_, second, _most = sorted(min(ante, stack or ante) for ante, stack in owed)
    return tuple(min(ante, second) for ante in record.antes)
