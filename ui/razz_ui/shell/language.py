"""The window's language: our sentences, Qt's own dialogs, and Qt's number formats."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from razz_trainer.text.language import ENGLISH, LANGUAGES, best_language, set_language

_QT_CATALOG = "qtbase"


def _system_wishes() -> list[str]:
    return QLocale.system().uiLanguages()


def apply_language(choice: str) -> None:
    """Switch to a language, or to the system's if `choice` is none of ours."""
    code = choice if choice in LANGUAGES else best_language(_system_wishes())
    set_language(code)
    QLocale.setDefault(QLocale(code))
    app = QCoreApplication.instance()
    assert app is not None
    translator = app.findChild(QTranslator, _QT_CATALOG) or QTranslator(app)
    translator.setObjectName(_QT_CATALOG)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and translator.load(f"{_QT_CATALOG}_{code}", folder):
        app.installTranslator(translator)
