"""Make .venv, and install the app and Qt's system libraries. It does nothing twice."""

import argparse
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from system_packages import install_system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What Qt links against, under each package manager's names.
OFFSCREEN = {
    "apt-get": "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libfreetype6 libx11-6 "
    "libxkbcommon0 fonts-dejavu-core",
    "dnf": "libglvnd-egl libglvnd-glx glib2 dbus-libs fontconfig libX11 libxkbcommon "
    "dejavu-sans-fonts",
    "pacman": "libglvnd glib2 dbus fontconfig libx11 libxkbcommon ttf-dejavu",
}
WINDOW = {
    "apt-get": "libx11-xcb1 libxkbcommon-x11-0 libxcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 "
    "libxcb-keysyms1 libxcb-randr0 libxcb-render0 libxcb-render-util0 libxcb-shape0 libxcb-shm0 "
    "libxcb-sync1 libxcb-util1 libxcb-xfixes0 libxcb-xkb1",
    "dnf": "libX11-xcb libxkbcommon-x11 xcb-util xcb-util-cursor xcb-util-image xcb-util-keysyms "
    "xcb-util-renderutil xcb-util-wm",
    "pacman": "libxkbcommon-x11 xcb-util xcb-util-cursor xcb-util-image xcb-util-keysyms "
    "xcb-util-renderutil xcb-util-wm",
}

# A command that shows each is there, and the packages that bring it.
FREEZING_TOOLS = {"objdump": "binutils"}
DEB_TOOLS = {"dpkg-shlibdeps": "dpkg-dev", "xz": "xz-utils"}
WINE_TOOLS = {"wine": "wine wine64", "makensis": "nsis", "xvfb-run": "xvfb xauth"}
# A .deb can name only the dependencies that are installed where it is built.
BUNDLED_PLUGINS = "libwayland-client0 libwayland-cursor0 libwayland-egl1 libcups2"
# What QtMultimedia links against. The app runs silent without, but PyInstaller has to import it.
SOUND = "libpulse0 libva2 libva-drm2 libgssapi-krb5-2 libbrotli1"

_HAS_FONTS = (
    "from PySide6.QtGui import QFontDatabase, QGuiApplication;"
    "app = QGuiApplication(['probe', '-platform', 'offscreen']);"
    "raise SystemExit(not QFontDatabase.families())"
)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    if succeeds(PYTHON, "-c", "import pip"):
        return
    if importlib.util.find_spec("ensurepip") is None:
        # Debian and Ubuntu ship this part of Python apart.
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        if not install_system_packages({"apt-get": package}):
            raise SystemExit(1)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)


def install_app(extra: str | None) -> None:
    # A checkout that has moved needs installing again, as does a changed list of packages.
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'app'}"
    everything = VENV / "installed-dev"
    if any(each.exists() and each.read_text() == wanted for each in (stamp, everything)):
        return
    print("Installing Razz Trainer's packages into .venv. This is needed once.", file=sys.stderr)
    target = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if extra:  # the tools use a small part of what they install
        pip.append("--no-compile")
    subprocess.run([*pip, "--editable", target], cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.write_text(wanted)


def lacks_window_libraries() -> bool:
    plugin = next(VENV.glob("lib/*/site-packages/PySide6/Qt/plugins/platforms/libqxcb.so"), None)
    if plugin is None or not shutil.which("ldd"):
        return False
    return "not found" in subprocess.run(["ldd", plugin], capture_output=True, text=True).stdout


def install_qt_libraries(window: bool) -> None:
    window = window and os.environ.get("QT_QPA_PLATFORM") != "offscreen"
    cannot_start = not succeeds(PYTHON, "-c", _HAS_FONTS)
    if not cannot_start and not (window and lacks_window_libraries()):
        return
    packages = {tool: f"{OFFSCREEN[tool]} {WINDOW[tool] if window else ''}" for tool in OFFSCREEN}
    # Under Wayland the app can do without X11's libraries.
    needed = cannot_start or "WAYLAND_DISPLAY" not in os.environ
    if not install_system_packages(packages) and needed:
        raise SystemExit(1)


def install_tools(tools: dict[str, str], libraries: str = "") -> None:
    missing = [package for command, package in tools.items() if not shutil.which(command)]
    if libraries and not succeeds("dpkg", "--status", *libraries.split()):
        missing.append(libraries)
    if missing and not install_system_packages({"apt-get": " ".join(missing)}):
        raise SystemExit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--extra", help="a group of optional packages from pyproject.toml")
    parser.add_argument("--window", action="store_true", help="get ready for a real window too")
    parser.add_argument("--installer", action="store_true", help="and for building a .deb")
    parser.add_argument("--wine", action="store_true", help="and for building under Wine")
    arguments = parser.parse_args()
    try:
        make_venv()
        install_app(arguments.extra)
    except subprocess.CalledProcessError as error:
        raise SystemExit("The set-up failed. The lines above say why.") from error
    if sys.platform == "linux":
        install_qt_libraries(arguments.window)
    if arguments.extra == "package" and sys.platform == "linux":
        install_tools(FREEZING_TOOLS, SOUND if shutil.which("apt-get") else "")
    if arguments.installer and shutil.which("apt-get"):
        install_tools(DEB_TOOLS, f"{WINDOW['apt-get']} {BUNDLED_PLUGINS}")
    if arguments.wine:
        install_tools(WINE_TOOLS)


if __name__ == "__main__":
    main()
