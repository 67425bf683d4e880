"""The list of stored hands: its rows in words, and the choices that narrow it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from decimal import Decimal

from razz_trainer.activities.progress.words import period_name
from razz_trainer.activities.review import words
from razz_trainer.history.details import currency_of, hero_of, knows_limits
from razz_trainer.history.habits import SHOWDOWN
from razz_trainer.history.sources import SOURCES, source_of
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.stakes import Street
from razz_trainer.store.hands.mistakes import all_kinds
from razz_trainer.store.hands.selection import ANY_MISTAKE, Selection, all_stakes, all_years, listed
from razz_trainer.store.hands.stored import TOURNAMENT, UNKNOWN_STAKES
from razz_trainer.store.profile import Profile
from razz_trainer.text.advice.coach import kind_name
from razz_trainer.text.amounts import result_label, with_currency
from razz_trainer.text.cards import card_name
from razz_trainer.text.hands.records import bets_label, source_name
from razz_trainer.text.language import _, pgettext
from razz_trainer.text.names import player_names
from razz_trainer.text.numbers import number_label, signed_label

_PERIODS = (7, 30, 90)  # in days


@dataclass(frozen=True, slots=True)
class HandRow:
    id: int
    star: bool
    played: str
    source: str = ""
    stakes: str = ""
    cards: tuple[Card, ...] = ()  # the user's
    cards_spoken: str = ""  # or with no seat of the user's, who played
    reached: str = ""
    result: str = ""  # in big bets
    money: str = ""
    sign: int = 0
    loss: str = ""
    endgame_loss: str = ""
    mistakes: int | None = 0
    note: str = ""  # its first line


def hand_row(profile: Profile, hand: int) -> HandRow | None:
    if (row := listed(profile, hand)) is None:
        return None
    played = words.time_label(datetime.fromisoformat(row.played) if row.played else None)
    if (result := row.hand.replayed()) is None:
        return HandRow(hand, bool(row.star), played, cards_spoken=words.unreadable_label())
    record = result.record
    hero, stakes = hero_of(record), record.stakes
    net = 0 if hero is None else result.net(hero)
    cards = () if hero is None else known(result.hand.seats[hero].cards)
    money = with_currency(result_label(net, stakes.decimals), currency_of(record))
    number, players = f"#{record.id} · " if record.id else "", ", ".join(player_names(record))
    big_bets = net / stakes.big_bet
    in_big_bets = signed_label(big_bets, 1 if round(big_bets, 1) else 2)
    return HandRow(
        id=hand,
        star=bool(row.star),
        played=played,
        source=_("Set deal") if row.hand.set_deal else source_name(source_of(record)),
        stakes=bets_label(record),
        cards=cards,
        cards_spoken=", ".join(map(card_name, cards)) or f"{number}{players}",
        reached=words.reached_name(row.reached),
        result="" if hero is None else in_big_bets if knows_limits(record) else "?",
        money="" if hero is None else money,
        sign=(net > 0) - (net < 0),
        loss="" if hero is None else words.loss_label(row.mistakes, row.loss),
        endgame_loss=words.endgame_loss_label(row.endgame_loss),
        mistakes=row.mistakes,
        note=row.note.strip().partition("\n")[0],
    )


def filter_choices(profile: Profile) -> dict[str, dict[str, str]]:
    """For each filter, its values and their labels. The empty value allows any hand."""
    stakes = sorted(all_stakes(profile), key=_stakes_order)
    choices = {
        "date": {
            "0": _("Today"),
            **{str(1 - days): period_name(days) for days in _PERIODS},
            **{str(year): str(year) for year in reversed(all_years(profile))},
        },
        "source": {source: source_name(source) for source in SOURCES},
        "stakes": {key: _stakes_name(key) for key in stakes},
        "result": {"won": pgettext("hands", "Won"), "lost": pgettext("hands", "Lost")},
        "reached": {str(n): words.reached_name(n) for n in range(Street.FOURTH, SHOWDOWN + 1)},
        "mistake": {ANY_MISTAKE: _("Any mistake")} | {k: kind_name(k) for k in all_kinds(profile)},
    }
    return {name: {"": pgettext("hands", "All")} | each for name, each in choices.items()}


def selection_of(chosen: dict[str, str], starred: bool, today: date) -> Selection:
    """A date is a year, or else a first day counted from today."""
    selection = Selection(
        source=chosen["source"],
        stakes=chosen["stakes"],
        result=chosen["result"],
        reached=int(chosen["reached"] or 0),
        mistake=chosen["mistake"],
        starred=starred,
    )
    if not chosen["date"]:
        return selection
    if (number := int(chosen["date"])) > 0:
        return replace(selection, since=date(number, 1, 1), until=date(number, 12, 31))
    return replace(selection, since=today + timedelta(number))


def _stakes_order(key: str) -> tuple[str, Decimal]:
    if key in (TOURNAMENT, UNKNOWN_STAKES):
        return f"\U0010ffff{key}", Decimal(0)
    _small, big, currency = key.split("/", 2)
    return currency, Decimal(big)


def _stakes_name(key: str) -> str:
    if key == TOURNAMENT:
        return _("Tournaments")
    if key == UNKNOWN_STAKES:
        return _("Limits unknown")
    *bets, currency = key.split("/", 2)
    decimals = 2 * any("." in bet for bet in bets)
    return with_currency("/".join(number_label(Decimal(bet), decimals) for bet in bets), currency)
