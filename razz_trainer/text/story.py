"""A recorded hand, told street by street for the console."""

from collections.abc import Iterator
from dataclasses import replace

from razz_trainer.history.replay import Replay
from razz_trainer.rules.cards import Cards
from razz_trainer.rules.events import Event, Settled, StreetDealt
from razz_trainer.rules.hand import is_down
from razz_trainer.text.amounts import amount_label, result_label, stakes_label
from razz_trainer.text.cards import card_label
from razz_trainer.text.language import _
from razz_trainer.text.names import player_names
from razz_trainer.text.narration import Narrator, Style


def tell_story(replay: Replay) -> Iterator[str]:
    hand, names = replay.hand, player_names(replay.record)
    decimals = hand.stakes.decimals
    width = max(map(len, names))
    narrator = Narrator(names, hand.stakes)
    yield stakes_label(hand.stakes)
    for event in _events(replay):
        if isinstance(event, StreetDealt) and not event.community:
            for name, seat in zip(names, hand.seats, strict=True):
                if len(seat.cards) >= event.street:
                    yield f"    {name:<{width}}  {holding_label(seat.cards[: event.street])}"
        for line in narrator.lines(event):
            text = line.text if line.style is Style.HEADING else f"  {line.text}."
            yield f"{text} {line.reason}".rstrip()
    yield _("Result")
    yield "  " + _("The pot is {pot}, and the rake is {rake}.").format(
        pot=amount_label(hand.pot, decimals), rake=amount_label(replay.rake, decimals)
    )
    for name, seat, won, stack in zip(names, hand.seats, replay.won, replay.stacks, strict=True):
        left = "" if stack is None else amount_label(stack, decimals)
        yield f"    {name:<{width}}  {result_label(won - seat.put_in, decimals):>10}  {left:>10}"


def _events(replay: Replay) -> Iterator[Event]:
    """The hand's events, less any ruling on odd chips that the record's house did not follow."""
    followed = replay.won == tuple(seat.won for seat in replay.hand.seats)
    for event in replay.hand.events:
        if isinstance(event, Settled) and not followed:
            yield replace(event, awards=tuple(replace(a, odd_chips=()) for a in event.awards))
        else:
            yield event


def holding_label(cards: Cards) -> str:
    labels = map(card_label, cards)
    text = " ".join(f"({label})" if is_down(place) else label for place, label in enumerate(labels))
    return text.replace(") (", " ")
