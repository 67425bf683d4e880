"""The licence notices that go into the bundle, and that the About box shows."""

import re
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from product import NAME, ROOT, VERSION

FILE_NAME = "NOTICES.txt"

_QT = """\
This program uses Qt {version} and Qt for Python (PySide6 and Shiboken6), copyright The Qt Company
Ltd. and other contributors, under the GNU Lesser General Public License, version 3. That licence,
and the GNU General Public License on which it builds, are given below.

They are bundled unchanged, as shared libraries in the PySide6 and shiboken6 folders. You may
replace them with your own builds, and reverse-engineer this program to debug such a change.

Their source code is at https://download.qt.io/official_releases/qt/ and
https://download.qt.io/official_releases/QtForPython/"""

# Code that comes inside Qt's and Python's own files, on one system or another.
_INSIDE = {
    "ICU and Unicode data, by Unicode, Inc., IBM and others": "ICU",
    "FreeType, by The FreeType Project (www.freetype.org)": "FTL",
    "HarfBuzz, by Google, Inc., Red Hat, Inc. and others": "MIT",
    "libpng, by the PNG Reference Library Authors": "Libpng",
    "zlib, by Jean-loup Gailly and Mark Adler": "Zlib",
    "PCRE2, by the University of Cambridge and Zoltan Herczeg": "BSD-3-Clause",
    "double-conversion, by the V8 project authors": "BSD-3-Clause",
    "Easing equations, by Robert Penner": "BSD-3-Clause",
    "MD4C, by Martin Mitas": "MIT",
    "TinyCBOR, by Intel Corporation": "MIT",
    "Pixman, by Nokia Corporation and others": "MIT",
    "Wayland protocols, by Kristian Hogsberg, Intel Corporation and others": "MIT",
    "MIME type definitions from Apache Tika, by the Apache Software Foundation": "Apache-2.0",
    "dr_wav, by David Reid": "Unlicense",
    "TLSF, by Matthew Conte": "BSD-3-Clause",
    "libpsl, by Tim Ruehsen": "MIT",
    "The Public Suffix List, by the Mozilla Foundation and contributors": "MPL-2.0",
    "libffi, by Anthony Green, Red Hat, Inc. and others": "MIT",
    "Expat, by the Thai Open Source Software Center and the Expat maintainers": "MIT",
    "mpdecimal, by Stefan Krah": "BSD-2-Clause",
}
_MORE = """\
SQLite is in the public domain. Qt's full list of such code, with each copyright statement, is at
https://doc.qt.io/qt-6/licenses-used-in-qt.html"""

_MICROSOFT = """\
The MSVCP140 and VCRUNTIME140 libraries are copyright Microsoft Corporation, and are redistributed
unchanged under the terms of the Visual C++ Redistributable."""


def write(folder: Path) -> Path:
    inside = "\n".join(f"{what}: {licence}" for what, licence in _INSIDE.items())
    sections = {
        f"{NAME} {VERSION}": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        "Qt and Qt for Python": _QT.format(version=distribution("PySide6_Essentials").version),
        f"Python {sys.version.split()[0]}": _python_licence(),
        **{f"{each.name} {each.version}": _own_licence(each) for each in bundled_packages()},
        "PyInstaller's bootloader and start-up hooks": _own_licence(distribution("pyinstaller")),
        "Code inside Qt and Python": f"{inside}\n\n{_MORE}",
    }
    for licence in "LGPL-3.0", "GPL-3.0", *sorted(set(_INSIDE.values())):
        text = Path(str(distribution("spdx").locate_file(f"spdx/data/{licence}.txt")))
        template = text.read_text(encoding="utf-8")
        sections[f"Licence text: {licence}"] = _filled(template)
    if sys.platform == "win32":
        sections["Microsoft's C++ runtime"] = _MICROSOFT
    path = folder / FILE_NAME
    parts = (f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items())
    path.write_text("\n\n".join(parts), encoding="utf-8")
    return path


def _filled(template: str) -> str:
    """SPDX leaves blanks for the holders, whom the list of bundled code names."""
    text = re.sub(r"<<var;.*?original=(.*?);match=.*?>>", r"\1", template, flags=re.DOTALL)
    return re.sub(r"<year> +<(owner|copyright holders)>", "the authors named above", text)


def bundled_packages() -> list[Distribution]:
    """All that the app requires, however indirectly, apart from Qt."""
    from packaging.requirements import Requirement

    found: dict[str, Distribution] = {}
    unread = [distribution("razz-trainer")]
    while unread:
        for needed in map(Requirement, unread.pop().requires or ()):
            applies = needed.marker is None or needed.marker.evaluate({"extra": ""})
            if applies and not needed.name.lower().startswith("pyside6"):
                package = distribution(needed.name)
                if found.setdefault(package.name, package) is package:
                    unread.append(package)
    return [found[name] for name in sorted(found)]


def _own_licence(package: Distribution) -> str:
    files = [
        file
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING", file.name, re.I)
    ]
    if not files:
        raise SystemExit(f"{package.name} comes with no licence file, and cannot be bundled.")
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def _python_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    files = (file for folder in folders for file in sorted(folder.glob("LICENSE*.txt")))
    return next(files).read_text(encoding="utf-8")
