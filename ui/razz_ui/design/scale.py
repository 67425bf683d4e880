"""The named steps of space, type and corner, in pixels of a window at its plain size.

The style sheet calls them `$GAP_SMALL`, `$TYPE_BODY`, `$RADIUS_TILE` and so on.
"""

from enum import IntEnum


class Gap(IntEnum):
    NONE = 0
    HAIR = 2  # between a line of text and the note under it
    SMALL = 4  # between a caption and what it names
    MEDIUM = 8  # between controls
    LARGE = 12  # between tiles, and between the parts of a panel
    WIDE = 18  # inside the edge of a tile, a panel or a dialog
    HUGE = 28  # inside the edge of a page


class TypeSize(IntEnum):
    TINY = 11  # only on the felt, where room is short
    CAPTION = 12
    SMALL = 13
    BODY = 14
    LEAD = 16
    HEADING = 18
    TITLE = 22
    HERO = 32


class Radius(IntEnum):
    BAR = 4
    CONTROL = 8
    TILE = 14
