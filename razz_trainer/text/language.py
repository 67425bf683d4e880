"""The language in force. Call `_` when a sentence is needed, never at import."""

import gettext

import razz_resources

DOMAIN = "razz_trainer"
LANGUAGES = ("en",)

_catalog = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _catalog
    _catalog = gettext.translation(DOMAIN, razz_resources.ROOT / "locale", [code], fallback=True)


def _(message: str) -> str:
    return _catalog.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalog.pgettext(context, message)
