"""Install Linux packages where that needs no password, and else say how."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping

_INSTALL = {
    "apt-get": "apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}


def install_system_packages(packages: Mapping[str, str]) -> bool:
    """`packages` maps a package manager to its names for what is wanted."""
    tool = next((tool for tool in packages if shutil.which(tool)), None)
    if tool is None:
        names = " ".join(packages["apt-get"].split())
        print(
            f"Install your system's packages for these, and try again:\n  {names}", file=sys.stderr
        )
        return False
    install = [*_INSTALL[tool].split(), *packages[tool].split()]
    if (as_root := _way_to_root()) is not None:
        print("Installing the system packages that are missing.", file=sys.stderr)
        as_root += ["env", "DEBIAN_FRONTEND=noninteractive"]
        if tool == "apt-get":
            subprocess.run([*as_root, "apt-get", "update", "-qq"], stdout=sys.stderr)
        if subprocess.run([*as_root, *install], stdout=sys.stderr).returncode == 0:
            return True
    line = " ".join(install)
    print(f"System packages are missing. Run this, and try again:\n  sudo {line}", file=sys.stderr)
    return False


def _way_to_root() -> list[str] | None:
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if (
        shutil.which("sudo")
        and subprocess.run([*sudo, "true"], capture_output=True).returncode == 0
    ):
        return sudo
    return None
