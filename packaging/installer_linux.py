"""A .deb, and a portable .tar.xz."""

import os
import platform
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from string import Template

import icons
import notices
from product import APP_ID, AUTHORS, BUILD, COMMAND, DIST, SUMMARY, VERSION

TEMPLATES = Path(__file__).with_name("linux")
LARGEST_DEB = 60 * 10**6
# Qt goes without this plugin where GTK is not installed, so GTK is no dependency.
_OPTIONAL = "libqgtk3.so"


def build(frozen: Path) -> list[Path]:
    if not shutil.which("dpkg-deb"):
        print("This system has no dpkg, so only the .tar.xz is built.", file=sys.stderr)
        return [_archive(frozen)]
    return [_deb(frozen), _archive(frozen)]


def _archive(frozen: Path) -> Path:
    archive = DIST / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = "--owner=0", "--group=0", "--mode=go=rX", "--use-compress-program=xz -T0"
    subprocess.run(["tar", *options, "-cf", archive, "-C", frozen.parent, frozen.name], check=True)
    return archive


def _deb(frozen: Path) -> Path:
    tree = BUILD / "deb" / "debian" / COMMAND
    shutil.rmtree(BUILD / "deb", ignore_errors=True)
    app = tree / "usr" / "lib" / COMMAND
    shutil.copytree(frozen, app, symlinks=True)
    for command in COMMAND, "razz":
        _place(tree / "usr" / "bin" / command).symlink_to(f"../lib/{COMMAND}/{command}")
    add_desktop_files(tree / "usr" / "share")
    shutil.copy(
        next(app.rglob(notices.FILE_NAME)), _place(tree / f"usr/share/doc/{COMMAND}/copyright")
    )

    files = [path for path in tree.rglob("*") if not path.is_symlink()]
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    _fill(
        "control",
        _place(tree / "DEBIAN" / "control"),
        architecture=architecture,
        maintainer=maintainer(),
        size=str(sum(path.stat().st_size for path in files) // 1024),
        depends=_dependencies(app),
    )
    for path in tree, tree / "DEBIAN", *files:
        path.chmod(0o755 if path.is_dir() or path.parent == app else 0o644)
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb], check=True)
    if deb.stat().st_size > LARGEST_DEB:
        raise SystemExit(f"{deb} is over the limit of {LARGEST_DEB // 10**6} MB.")
    return deb


def maintainer() -> str:
    """The project has no address that takes mail, so none is given unless the builder has one."""
    return os.environ.get("DEB_MAINTAINER") or AUTHORS


def add_desktop_files(share: Path) -> None:
    _fill("app.desktop", _place(share / "applications" / f"{COMMAND}.desktop"))
    _fill("app.metainfo.xml", _place(share / "metainfo" / f"{APP_ID}.metainfo.xml"))
    theme = share / "icons" / "hicolor"
    shutil.copy(icons.SVG, _place(theme / "scalable" / "apps" / f"{COMMAND}.svg"))
    for size in icons.SIZES:
        icons.drawn(size).save(_place(theme / f"{size}x{size}" / "apps" / f"{COMMAND}.png"))


def _dependencies(app: Path) -> str:
    """The packages of the libraries that the bundle links against, with their least versions."""
    files = [path for path in app.rglob("*") if path.is_file() and not path.is_symlink()]
    linked = [path for path in files if path.parent == app or ".so" in path.suffixes]
    private = {f"-l{path.parent}" for path in linked}
    (BUILD / "deb" / "debian" / "control").write_text(f"Source: {COMMAND}\n")
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *private]
    command += [str(path) for path in linked if path.name != _OPTIONAL]
    found = subprocess.check_output(command, cwd=BUILD / "deb", text=True)
    return found.strip().removeprefix("shlibs:Depends=")


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _fill(template: str, path: Path, **fields: str) -> None:
    fields |= {"id": APP_ID, "version": VERSION, "summary": SUMMARY, "date": str(date.today())}
    text = Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(fields)
    path.write_text(text, encoding="utf-8")
