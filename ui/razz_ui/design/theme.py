"""The app's look, and how it grows with the window."""

import re
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QIcon, QPalette
from PySide6.QtWidgets import QApplication

import razz_resources
from razz_ui.design import palette

ICONS = razz_resources.ROOT / "icons"
SMALLEST_WINDOW = QSize(1024, 680)
# Text and controls grow a step for each quarter that the window gains over this size.
_PLAIN_WINDOW = QSize(1280, 800)
_SCALE_STEP = 0.25
_PREFERRED_FONT = "Inter"
# The screens have room for bold letters this wide, in ems, and no more.
_SAMPLE, _WIDEST_SAMPLE = "Razz Trainer Settings", 11.2
_BODY_TEXT = 14  # pixels


def dress(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    colours = QPalette(QColor(palette.CONTROL), QColor(palette.BACKDROP))
    colours.setColor(QPalette.ColorRole.Link, QColor(palette.ACCENT))
    app.setPalette(colours)
    app.setFont(text_font(app.font()))
    app.setWindowIcon(QIcon(str(ICONS / "app.svg")))


def text_font(system: QFont) -> QFont:
    """A wide one, such as DejaVu Sans, is condensed."""
    font = QFont(system)
    if QFontDatabase.hasFamily(_PREFERRED_FONT):
        font.setFamily(_PREFERRED_FONT)
    bold = QFont(font)
    bold.setBold(True)
    bold.setPixelSize(100)
    if QFontMetricsF(bold).horizontalAdvance(_SAMPLE) / 100 > _WIDEST_SAMPLE:
        font.setStretch(QFont.Stretch.SemiCondensed)
    return font


def scale_for(size: QSize) -> float:
    room = min(size.width() / _PLAIN_WINDOW.width(), size.height() / _PLAIN_WINDOW.height())
    return max(1.0, room // _SCALE_STEP * _SCALE_STEP)


def style_sheet(scale: float, text_size: int = 100) -> str:
    """`scale` grows every length, and `text_size`, in per cent, the letters besides."""
    sheet = (razz_resources.ROOT / "style.qss").read_text(encoding="utf-8")

    def grow(length: re.Match[str]) -> str:
        font, pixels = length[1] or "", int(length[2])
        if font:
            return f"{font}{round(_enlarged(pixels, text_size) * scale)}px"
        return f"{round(pixels * scale)}px"

    sheet = re.sub(r"(font-size: *)?(\d+)px", grow, sheet)
    return Template(sheet).substitute(vars(palette), ICONS=ICONS.as_posix())


def _enlarged(pixels: int, text_size: int) -> float:
    """A headline gains only as many pixels as body text does, which leaves room for both."""
    return pixels + min(pixels, _BODY_TEXT) * (text_size - 100) / 100
