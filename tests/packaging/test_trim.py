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
