import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from razz_ui.design import palette, theme
from razz_ui.design.icons import draw_icon

NAMES = sorted(path.stem for path in (theme.ICONS / "line").glob("*.svg"))


def solid_inks(image):
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return {pixel.name() for pixel in pixels if pixel.alpha() == 255}


def test_every_icon_is_drawn_in_the_ink_that_is_asked_for(qapp):
    inks = {}
    for name in NAMES:
        image = QImage(36, 36, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            draw_icon(painter, name, QRectF(image.rect()), "#00ff00")
        inks[name] = solid_inks(image)
    assert inks["star"]
    assert inks == {name: {"#00ff00"} for name in NAMES}


def test_a_buttons_icon_follows_its_state_and_grows_with_the_window(launch):
    window = launch().window
    window.resize(2560, 1600)
    window.open("settings")
    window.grab()
    chosen, other = window.tabs["settings"], window.tabs["today"]
    assert chosen.iconSize().height() > 1.1 * chosen.fontInfo().pixelSize() > 30
    for tab, ink in (chosen, palette.ACCENT), (other, palette.MUTED):
        assert ink in solid_inks(tab.icon().pixmap(tab.iconSize()).toImage())


@pytest.mark.parametrize("language", ["cs"], indirect=True)
def test_the_top_bar_gives_way_in_a_narrow_window_and_comes_back(launch, language, qtbot):
    window = launch(language=language, text_size=130).window
    tabs = window.tabs.values()
    for width, named in (1024, False), (1500, True):
        window.resize(width, 680)
        qtbot.waitUntil(lambda named=named: bool(window.tabs["settings"].text()) == named)
        qtbot.waitUntil(lambda: all(tab.width() >= tab.sizeHint().width() for tab in tabs))
        assert window.tabs["settings"].geometry().right() < width
