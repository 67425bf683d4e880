"""Words from a file, without the characters that steer a terminal or reorder a line."""

import re

_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]")
# The joiners U+200C and U+200D stay: some scripts and emoji are spelled with them.
_CONTROLS = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]"
)


def plain_text(text: str) -> str:
    return text if text.isprintable() else _CONTROLS.sub("", _BREAKS.sub(" ", text))
