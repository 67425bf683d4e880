"""The list of actions that stands beside a staged hand."""

from razz_trainer.rules.events import Acted, Anted, Returned, StreetBegan
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.hand import seat_names
from razz_trainer.text.narration import Line, Narrator


def action_log(
    hand: Hand, you: int | None = None, since: Street = Street.THIRD
) -> tuple[Line, ...]:
    """The lines that tell what the players did from street `since`, without the rulings."""
    events = hand.events
    if since is not Street.THIRD:
        events = events[events.index(StreetBegan(since)) :]
    told = (event for event in events if isinstance(event, Anted | StreetBegan | Acted | Returned))
    narrator = Narrator(seat_names(len(hand.seats), None), hand.stakes, you)
    return tuple(Line(line.style, line.text) for line in narrator.tell(told))
