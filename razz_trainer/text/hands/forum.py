"""A hand as plain text to post. It has only the cards that its player saw."""

from collections.abc import Iterator

from razz_trainer.history import details
from razz_trainer.history.replay import Replay
from razz_trainer.history.timeline import cards_known
from razz_trainer.rules.events import Acted, Mucked, Returned, Settled, Shown, StreetDealt
from razz_trainer.rules.hand import is_down
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.hands.records import limits_label, origin_label, rake_lines
from razz_trainer.text.hands.transcript import events_of, holding_label
from razz_trainer.text.language import _
from razz_trainer.text.names import player_names, seat_name, street_name
from razz_trainer.text.narration import Narrator


def forum_text(result: Replay, hide_names: bool) -> str:
    """The hand as a post. Hiding the names also hides its number and date, which lead to them."""
    return "\n".join(_lines(result, hide_names))


def _lines(result: Replay, hide_names: bool) -> Iterator[str]:
    record, hand = result.record, result.hand
    hero, names = details.hero_of(record), player_names(record)
    if hide_names:
        names = [_("Hero") if seat == hero else seat_name(seat) for seat in range(len(names))]
    narrator = Narrator(names, hand.stakes)
    yield f"Razz · {limits_label(record)}"
    if not hide_names and (origin := origin_label(record)):
        yield origin
    for name, stack in zip(names, record.starting_stacks, strict=True):
        yield f"{name}: {'?' if stack is None else amount_label(stack, hand.stakes.decimals)}"
    shown = {hero}
    for event in events_of(result):
        if isinstance(event, StreetDealt):
            yield from ("", street_name(event.street))
            for seat, name in enumerate(names):
                cards = cards_known(result, seat, event.street)
                if seat not in shown:
                    cards = tuple(None if is_down(n) else card for n, card in enumerate(cards))
                if len(cards) == event.street:
                    yield f"{name}: {holding_label(cards)}"
        elif isinstance(event, Shown):
            shown.add(event.seat)
        if isinstance(event, Shown) and event.low:
            [line] = narrator.lines(event)
            yield f"{line.text}: {holding_label(event.cards)}"
        elif isinstance(event, StreetDealt | Acted | Returned | Shown | Mucked | Settled):
            yield from (line.text for line in narrator.lines(event))
    yield from ("", *rake_lines(result, names))
