"""The headers are laid out as in Apple's <mach-o/loader.h>."""

import struct

import pytest

import installer_macos
from macos_binaries import refuse_newer_binaries

pytest.importorskip("macholib")
INTEL, APPLE = 0x01000007, 0x0100000C


def binary(processor, major, minor=0):
    version = major << 16 | minor << 8
    if (major, minor) < (10, 14):
        command = struct.pack("<4I", 0x24, 16, version, version)
    else:
        command = struct.pack("<6I", 0x32, 24, 1, version, 26 << 16, 0)
    return struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 1, len(command), 0, 0) + command


def test_binaries_for_macos_12_or_earlier_pass_and_a_later_one_is_named(tmp_path):
    (tmp_path / "old.so").write_bytes(binary(INTEL, 10, 9))
    (tmp_path / "QtCore").write_bytes(binary(INTEL, 12))
    (tmp_path / "notes.txt").write_text("No binary")
    refuse_newer_binaries(tmp_path, "x86_64")
    (tmp_path / "new.so").write_bytes(binary(INTEL, 12, 3))
    with pytest.raises(SystemExit, match=r"^new.so needs macOS 12\.3\.\nThe app"):
        refuse_newer_binaries(tmp_path, "x86_64")


def test_a_binary_for_the_other_processor_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(installer_macos.platform, "machine", lambda: "x86_64")
    (tmp_path / "razz").write_bytes(binary(APPLE, 11))
    with pytest.raises(SystemExit, match="razz names no macOS for x86_64"):
        installer_macos.build(tmp_path)
