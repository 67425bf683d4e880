"""An NSIS installer. Run on its own, this wraps a folder that was frozen under Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import icons
from product import BUILD, COMMAND, DIST, VERSION

SCRIPT = Path(__file__).with_name("windows") / "installer.nsi"


def build(frozen: Path) -> list[Path]:
    DIST.mkdir(exist_ok=True)
    installer = DIST / f"{COMMAND}-{VERSION}-windows-setup.exe"
    defines = {
        # NSIS for Windows comes with 32-bit stubs alone, and a 64-bit Wine cannot run those.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "VERSION": VERSION,
        "FROZEN": frozen.resolve(),
        "ICON": icons.write(BUILD / "app.ico"),
        "KILOBYTES": sum(file.stat().st_size for file in frozen.rglob("*")) // 1024,
        "INSTALLER": installer,
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    subprocess.run(
        [_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, SCRIPT], check=True
    )
    return [installer]


def _makensis() -> str:
    def find() -> str | None:
        usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
        return shutil.which("makensis") or shutil.which("makensis", path=usual)

    if not find() and shutil.which("winget"):
        subprocess.run(["winget", "install", "--exact", "--id", "NSIS.NSIS"])
    if found := find():
        return found
    raise SystemExit("NSIS is missing. Install it, and try again:\n  winget install NSIS.NSIS")


if __name__ == "__main__":
    print(*build(Path(sys.argv[1])))
