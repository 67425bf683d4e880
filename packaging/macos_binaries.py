"""The oldest macOS that a binary runs on, by its own header. A wheel's tag may say otherwise."""

from pathlib import Path

from product import OLDEST_MACOS

_PROCESSORS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
_MAGIC = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\xca\xfe\xba\xbf")


def refuse_newer_binaries(app: Path, machine: str) -> None:
    faults = []
    for path in filter(_is_binary, sorted(app.rglob("*"))):
        needed = _oldest_system(path, machine)
        if needed is None:
            faults.append(f"{path.relative_to(app)} names no macOS for {machine}.")
        elif needed > OLDEST_MACOS:
            faults.append("{} needs macOS {}.{}.".format(path.relative_to(app), *needed))
    if faults:
        advice = "The app must run on macOS {}.{}. Build it with python.org's Python."
        raise SystemExit("\n".join([*faults, advice.format(*OLDEST_MACOS)]))


def _is_binary(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in _MAGIC


def _oldest_system(path: Path, machine: str) -> tuple[int, int] | None:
    # PyInstaller brings macholib on a Mac alone.
    from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
    from macholib.MachO import MachO

    fields = {LC_BUILD_VERSION: "minos", LC_VERSION_MIN_MACOSX: "version"}
    for part in MachO(str(path), allow_unknown_load_commands=True).headers:
        for load, command, _data in part.commands:
            if part.header.cputype == _PROCESSORS[machine] and load.cmd in fields:
                major, minor = divmod(getattr(command, fields[load.cmd]) >> 8, 256)
                return major, minor
    return None
