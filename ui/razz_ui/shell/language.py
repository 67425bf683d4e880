"""The window's language: our sentences, Qt's own dialogs, and Qt's number formats."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from razz_trainer.text.language import ENGLISH, LANGUAGES, best_language, set_language
from razz_ui.shell.qt_gaps import gaps_catalog

_QT_CATALOG = "qtbase"


class _Translator(QTranslator):
    contents = b""  # Qt reads a catalog that is in memory without copying it


def _system_wishes() -> list[str]:
    return QLocale.system().uiLanguages()


def apply_language(choice: str) -> None:
    """Switch to a language, or to the system's if `choice` is none of ours."""
    code = choice if choice in LANGUAGES else best_language(_system_wishes())
    set_language(code)
    QLocale.setDefault(QLocale(code))
    app = QCoreApplication.instance()
    assert app is not None
    for old in app.findChildren(_Translator):
        app.removeTranslator(old)
        old.setParent(None)
    if code == ENGLISH:
        return
    ours, qts = _Translator(app), _Translator(app)
    ours.contents = gaps_catalog()
    ours.load(memoryview(ours.contents))
    qts.load(f"{_QT_CATALOG}_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    # The last is asked first, so ours fills only what Qt's lacks.
    for translator in ours, qts:
        app.installTranslator(translator)
