"""The aids beside a practice table. They use only what the user's seat has seen."""

from dataclasses import dataclass

from razz_trainer.rules.cards import RANKS, Suit
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, Kind, Low, best_low, low_of_ranks
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.text.cards import capitalised, low_label, low_name, rank_label
from razz_trainer.text.language import _, ngettext


@dataclass(frozen=True, slots=True)
class CurrentLow:
    label: str = "–"
    name: str = ""
    outlook: str = ""


def current_low(view: SeatView) -> CurrentLow:
    cards = view.my_cards
    if not cards:
        return CurrentLow()
    low = best_low(cards)
    outlook = ""
    if view.me.folded:
        outlook = _("You folded it.")
    elif LOW_SIZE - 1 <= len(cards) < MOST_CARDS and view.phase is not Phase.OVER:
        seen = view.ranks_seen
        held = [card.rank for card in cards]
        best = min(low_of_ranks([*held, rank]) for rank in RANKS if seen[rank] < len(Suit))
        if len(cards) < LOW_SIZE or best < low:
            outlook = _("At best, the next card makes {low}.").format(low=low_label(best))
        else:
            outlook = _("No one card can improve it.")
    return CurrentLow(low_label(low), _name(low), outlook)


def _name(low: Low) -> str:
    """Short of five cards, the usual "six-five high" would read as the opposite of a low."""
    count = len(low.ranks)
    if count == LOW_SIZE or low.kind is not Kind.NO_PAIR:
        return capitalised(low_name(low))
    text = ngettext(
        "{count} card so far. A low takes five.", "{count} cards so far. A low takes five.", count
    )
    return text.format(count=count)


def cards_seen(view: SeatView) -> tuple[tuple[str, int], ...]:
    """Each rank, and how many of its four cards the user has seen, folded ones too."""
    seen = view.ranks_seen
    return tuple((rank_label(rank), seen[rank]) for rank in RANKS)
