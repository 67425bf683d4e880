"""Bring each catalog in line with the source, compile it, and say what is left to translate."""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from razz_trainer.cli.main import razz
from razz_trainer.cli.wording import CLICK_MESSAGES, help_messages
from razz_trainer.study.lessons.catalog import lesson_messages
from razz_trainer.text.language import CATALOGS, DOMAIN, ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]


def po_path(code: str) -> Path:
    return CATALOGS / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalog(code: str) -> Catalog:
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def extract() -> Catalog:
    """Every English message, under the names of the files that use it."""
    source = Catalog()
    files = [*ROOT.glob("razz_trainer/**/*.py"), *ROOT.glob("ui/**/*.py")]
    for name in sorted(file.relative_to(ROOT).as_posix() for file in files):
        for _line, message, _comments, context in extract_from_file("python", ROOT / name):
            source.add(message, locations=[(name, 0)], context=context)
    for console_message in (*help_messages(razz), *CLICK_MESSAGES):
        source.add(console_message, locations=[("razz_trainer/cli/wording.py", 0)])
    for name, message in lesson_messages():
        source.add(message, locations=[(f"resources/razz_resources/lessons/{name}", 0)])
    return source


def update(catalog: Catalog, source: Catalog) -> None:
    """Drop what the source has lost, and add what it has gained, untranslated."""
    # A guess from a similar sentence could state a rule wrongly.
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    catalog.obsolete.clear()
    for message in catalog:
        if message.pluralizable and not any(_forms(message.string)):
            message.string = ("",) * catalog.num_plurals


def compiled(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def save(catalog: Catalog, path: Path) -> None:
    for message in catalog:
        # Babel takes “75% of” for a printf field. `faults` checks the real fields.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalog))


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    for english in _messages(source):
        message = catalog.get(english.id, english.context)
        if fault := _fault(english, message, catalog.num_plurals):
            yield f"{fault}: {english.id!r}"
    for message in (*_messages(catalog), *catalog.obsolete.values()):
        if source.get(message.id, message.context) is None:
            yield f"obsolete: {message.id!r}"


def _fault(english: Message, message: Message | None, plurals: int) -> str:
    if message is None or message.id != english.id or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if len(_forms(message.string)) != (plurals if english.pluralizable else 1):
        return "wrong number of plural forms"
    originals = [_fields(form) for form in _forms(english.id)]
    for form in _forms(message.string):
        try:
            fields = _fields(form)
        except ValueError:
            return "unmatched brace"
        if not fields <= set().union(*originals):
            return "unknown field"
        if not any(original <= fields for original in originals):
            return "lost field"
    return ""


def _messages(catalog: Catalog) -> list[Message]:
    """All but the header."""
    return [message for message in catalog if message.id]


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fields(text: str) -> set[str]:
    return {name for _text, name, _spec, _how in Formatter().parse(text) if name is not None}


def main() -> int:
    source, left = extract(), []
    for code in TRANSLATED:
        catalog = read_catalog(code)
        update(catalog, source)
        save(catalog, po_path(code))
        left += [f"{code}: {fault}" for fault in faults(catalog, source)]
    print("\n".join(left) or f"All {len(source)} messages are translated.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
