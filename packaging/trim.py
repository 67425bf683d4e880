"""What PyInstaller would collect that the app does not need."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import PurePath

# Where it goes in the bundle, where it comes from, and its kind.
Entry = tuple[str, str, str]

MODULES = [
    # The app never uses the network, so it carries no OpenSSL. QtNetwork stays for the sounds.
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "readline", "curses", "tkinter", "_uuid"),
    *("PIL", "setuptools", "pytest", "mypy"),
]
PLUGINS = {
    *("qxcb", "qwayland", "qwayland-generic", "qwindows", "qcocoa", "qoffscreen"),
    *("xdg-shell", "adwaita", "bradient"),  # Wayland's windows and their frames
    *("qgtk3", "qxdgdesktopportal"),  # native file dialogs on Linux
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # accented letters
    *("qsvg", "qsvgicon"),
    "cupsprintersupport",  # printers on Linux; other systems need no plugin
}
TRANSLATIONS = {"qtbase_cs"}

_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Za-z0-9]+)(?:\.framework|\.so|\.dll|$)")
# QSoundEffect reads a WAV by itself.
_FFMPEG = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale)|Qt6FFmpegStub)\b")
_OPENSSL = re.compile(r"lib(ssl|crypto)\b")
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def _imports(path: str) -> Iterable[str]:
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _ in get_imports(path)]


def trimmed(
    binaries: list[Entry], data: list[Entry], imports: Callable[[str], Iterable[str]] = _imports
) -> tuple[list[Entry], list[Entry]]:
    binaries, data = list(filter(_wanted, binaries)), list(filter(_wanted, data))
    # Of Qt's libraries, only those stay that something else in the bundle links against.
    sources = {_qt_library(place): source for place, source, kind in binaries if kind == "BINARY"}
    unread = [source for place, source, _ in binaries if not _qt_library(place)]
    linked: set[str | None] = {None}
    while unread:
        for library in set(map(_qt_library, imports(unread.pop()))) - linked:
            linked.add(library)
            unread += [sources[library]] if library in sources else []
    return (
        [entry for entry in binaries if _qt_library(entry[0]) in linked],
        [entry for entry in data if _qt_library(entry[0]) in linked],
    )


def _qt_library(path: str) -> str | None:
    match = _QT_LIBRARY.search(path.replace("\\", "/"))
    return match[1] if match else None


def _wanted(entry: Entry) -> bool:
    place, source = PurePath(entry[0].replace("\\", "/")), entry[1]
    if "PySide6" in place.parts and "plugins" in place.parts:
        return place.stem.removeprefix("lib") in PLUGINS
    if place.suffix == ".qm":
        return place.stem in TRANSLATIONS
    if place.suffix == ".po" or _FFMPEG.match(place.name) or _OPENSSL.match(place.name):
        return False
    if sys.platform == "linux" and source.startswith(_SYSTEM_FOLDERS):
        # The system's own libraries are dependencies: a bundled copy would miss its updates.
        return "python" in source
    # Windows 10 has its own C runtime.
    return not place.name.lower().startswith(("opengl32sw", "ucrtbase", "api-ms-win-"))
