"""The chapters of the reference, in their order."""

from razz_trainer.activities.reference.entry import Chapter, Entry, Section
from razz_trainer.activities.reference.glossary.index import glossary
from razz_trainer.activities.reference.houses import houses_chapter
from razz_trainer.activities.reference.lows import lows_chapter
from razz_trainer.activities.reference.rules import rules_chapter
from razz_trainer.text.irregularities import irregularity_table
from razz_trainer.text.language import _


def chapters() -> dict[str, Chapter]:
    return {
        "rules": rules_chapter(),
        "glossary": _glossary_chapter(),
        "lows": lows_chapter(),
        "houses": houses_chapter(),
        "irregularities": _irregularities_chapter(),
    }


def _glossary_chapter() -> Chapter:
    entries = tuple(
        Entry(term.title, term.text, see_rule=term.rule, english=term.english, cards=term.cards)
        for term in glossary().terms.values()
    )
    lead = _(
        "The words of the game. On any screen, click a word with dots under it, or press {key}."
    )
    return Chapter(_("Glossary"), lead.format(key="F2"), (Section(entries=entries),))


def _irregularities_chapter() -> Chapter:
    return Chapter(
        _("Irregularities"),
        _("What the dealer does when something goes wrong at a live table."),
        (Section(entries=tuple(Entry(*row) for row in irregularity_table())),),
    )
