"""The words of Qt's own dialogs that its catalogs lack, taken from ours.

They reach Qt as a catalog in its own format. A translator written in Python would be called from
the file dialog's thread too, and could deadlock on the interpreter's lock.
"""

import struct

from razz_trainer.text.language import N_, translated

# By Qt's name for where each is used.
_GAPS = {
    "QFileDialog": (N_("&Look in:"), N_("Files of &type:")),
    "QAbstractFileIconProvider": (
        *(N_("Drive"), N_("File"), N_("File Folder"), N_("Folder")),
        *(N_("Shortcut"), N_("Unknown")),
    ),
    "QPrintSettingsOutput": (
        *(N_("Double Sided Printing"), N_("Long side binding"), N_("Short side binding")),
        *(N_("Off"), N_("Page &Set:"), N_("Pages")),
        N_(
            "Specify pages or ranges separated by commas. Ranges are specified by two numbers "
            "separated by a hyphen. E.g: 3,5-7,9 prints pages 3, 5, 6, 7 and 9."
        ),
    ),
    "QPrintDialog": (
        *(N_("Invalid Pages Definition"), N_("Duplex Settings Conflicts")),
        N_("There are conflicts in duplex settings. Do you want to fix them?"),
        N_(
            "%1 does not follow the correct syntax. Please use ',' to separate ranges and pages, "
            "'-' to define ranges and make sure ranges do not intersect with each other."
        ),
    ),
    "QPrintPropertiesDialog": (
        *(N_("Advanced Option Conflicts"), N_("Page Setup Conflicts"), N_("Custom value for %1")),
        N_("There are conflicts in page setup options. Do you want to fix them?"),
        N_("There are conflicts in some advanced options. Do you want to fix them?"),
    ),
    "QPrintPropertiesWidget": (
        N_("Advanced"),
        N_("There are conflicts in some options. Please fix them."),
    ),
    "QPageSetupWidget": (N_("Page &order:"), N_("Pages &per sheet:")),
    "QCupsJobWidget": (
        *(N_("&Billing information:"), N_("&Start:"), N_("&End:")),
        *(N_("Job &priority:"), N_("Scheduled &printing:")),
    ),
    "QCupsPrinterSupport": (
        *(N_("Authentication Needed"), N_("Username:"), N_("Password:")),
        *(N_("Authentication needed to use %1."), N_("Authentication needed to use %1 on %2.")),
    ),
    "Print Device Input Slot": (N_("Automatic"),),
    "Print Device Output Bin": (N_("Automatic"),),
}

_MAGIC = bytes.fromhex("3cb86418caef9c95cd211cbf60a1bddd")
_HASHES, _MESSAGES = 0x42, 0x69
_END, _TRANSLATION, _SOURCE, _CONTEXT = 1, 3, 6, 7


def gaps_catalog() -> bytes:
    """The gaps in the current language, as the contents of a .qm file."""
    messages, places = b"", []
    for context, sources in _GAPS.items():
        for source in sources:
            places.append((_elf_hash(source.encode()), len(messages)))
            messages += _block(_TRANSLATION, translated(source).encode("utf-16-be"))
            messages += _block(_SOURCE, source.encode()) + _block(_CONTEXT, context.encode())
            messages += bytes([_END])
    hashes = b"".join(struct.pack(">II", *place) for place in sorted(places))
    return _MAGIC + _block(_HASHES, hashes) + _block(_MESSAGES, messages)


def _block(tag: int, contents: bytes) -> bytes:
    return struct.pack(">BI", tag, len(contents)) + contents


def _elf_hash(text: bytes) -> int:
    value = 0
    for byte in text:
        value = (value << 4) + byte
        value = (value ^ (value & 0xF0000000) >> 24) & 0x0FFFFFFF
    return value or 1
