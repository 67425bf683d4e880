"""The language in force. Call `_` when a sentence is needed. At import, mark it with `N_`."""

import gettext
from collections.abc import Iterable

import razz_resources

DOMAIN = "razz_trainer"
CATALOGS = razz_resources.ROOT / "locale"
ENGLISH = "en"
# Each under its own name, so that anyone can find theirs.
LANGUAGE_NAMES = {ENGLISH: "English", "cs": "Čeština"}
LANGUAGES = tuple(LANGUAGE_NAMES)

_language = ENGLISH
_catalog = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _catalog, _language
    _catalog = gettext.translation(DOMAIN, CATALOGS, [code], fallback=True)
    _language = code


def current_language() -> str:
    return _language


def best_language(wishes: Iterable[str]) -> str:
    """The first that we have of tags like `cs-CZ`, or else English."""
    codes = (wish.partition("-")[0].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def translated(message: str) -> str:
    """For a message that `N_` marked or a data file holds, since `_` takes only literals."""
    # gettext keeps the catalog's header under the empty message.
    return message and _catalog.gettext(message)


def N_(message: str) -> str:
    """Mark a message for the catalog, and leave it in English until `translated` is asked."""
    return message


def _(message: str) -> str:
    return _catalog.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalog.pgettext(context, message)
