"""Build this system's installer into dist/."""

import subprocess
import sys

import installer_linux
import installer_macos
import installer_windows
from freeze import freeze
from product import DIST

BUILDERS = {
    "linux": installer_linux.build,
    "win32": installer_windows.build,
    "darwin": installer_macos.build,
}


def main() -> None:
    if sys.platform not in BUILDERS:
        raise SystemExit("There are installers for Linux, Windows and macOS only.")
    DIST.mkdir(exist_ok=True)
    try:
        for file in BUILDERS[sys.platform](freeze()):
            print(f"{file} ({file.stat().st_size / 10**6:.1f} MB)")
    except subprocess.CalledProcessError as error:
        # The command's own line is left out: it may hold a password.
        raise SystemExit(f"{error.cmd[0]} failed. The lines above say why.") from None


if __name__ == "__main__":
    main()
