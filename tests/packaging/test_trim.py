import pytest

import trim

LINKS = {
    "QtWidgets binding": ["Widgets"],
    "Widgets": ["Gui"],
    "Gui": ["Core"],
    "virtual keyboard": ["Quick"],
    "Quick": ["Gui"],
}


@pytest.mark.parametrize(
    ("library", "binding", "plugin"),
    [
        ("PySide6/Qt/lib/libQt6{}.so.6", "PySide6/{}.abi3.so", "PySide6/Qt/plugins/x/lib{}.so"),
        ("PySide6\\Qt6{}.dll", "PySide6\\{}.pyd", "PySide6\\plugins\\x\\{}.dll"),
        (
            "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}",
            "PySide6/{}.abi3.so",
            "PySide6/Qt/plugins/x/lib{}.dylib",
        ),
    ],
    ids=["linux", "windows", "macos"],
)
def test_a_qt_library_stays_only_if_something_that_stays_links_it(library, binding, plugin):
    binaries = [
        (library.format(name), name, "BINARY") for name in ("Core", "Gui", "Widgets", "Quick")
    ]
    binaries += [
        (binding.format("QtWidgets"), "QtWidgets binding", "EXTENSION"),
        (plugin.format("qoffscreen"), "offscreen", "BINARY"),
        (plugin.format("qtvirtualkeyboardplugin"), "virtual keyboard", "BINARY"),
    ]
    data = [("PySide6/translations/qt_de.qm", "German", "DATA"), ("art/As.svg", "ace", "DATA")]
    kept, kept_data = trim.trimmed(
        binaries, data, lambda source: [library.format(name) for name in LINKS.get(source, ())]
    )
    sources = {source for _, source, _ in kept + kept_data}
    assert sources == {"Core", "Gui", "Widgets", "QtWidgets binding", "offscreen", "ace"}


def kept(places):
    binaries, _ = trim.trimmed([(place, place, "BINARY") for place in places], [], lambda _: [])
    return {place for place, _, _ in binaries}


def test_printers_and_czech_stay():
    wanted = {
        "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so",
        "PySide6/Qt/translations/qtbase_cs.qm",
        "razz_resources/locale/cs/LC_MESSAGES/razz_trainer.mo",
        "razz_resources/sounds/card.wav",
    }
    assert kept(wanted) == wanted


def test_ffmpeg_and_openssl_go_on_every_system():
    assert not kept(
        [
            "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
            "PySide6/Qt/plugins/tls/libqopensslbackend.so",
            "PySide6/Qt/lib/libavcodec.so.63",
            "PySide6/Qt/lib/libswscale.10.dylib",
            "PySide6\\avformat-61.dll",
            "libcrypto-3-x64.dll",
        ]
    )
