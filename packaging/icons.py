"""The app's icon in each system's format, all drawn from one SVG."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import ROOT

SVG = ROOT / "resources" / "razz_resources" / "icons" / "app.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
_MACOS_SIZES = (32, 64, 128, 256, 512, 1024)


def drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write(path: Path) -> Path:
    """An .ico or .icns file. Each size is drawn afresh, so the small ones are sharp."""
    *smaller, largest = map(drawn, _MACOS_SIZES if path.suffix == ".icns" else SIZES)
    path.parent.mkdir(parents=True, exist_ok=True)
    largest.save(path, append_images=smaller)
    return path


def for_program(folder: Path) -> Path:
    return write(folder / ("app.icns" if sys.platform == "darwin" else "app.ico"))
