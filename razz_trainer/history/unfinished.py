"""The turn at which an unfinished record stops."""

from functools import partial

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.houses import houses_for, named_house
from razz_trainer.history.record import Record
from razz_trainer.history.replay import in_some_house, play_so_far
from razz_trainer.history.timeline import stacks_to_play
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.play.dealing import waiting_for_cards
from razz_trainer.rules.seat_view import SeatView, view_of


def turn_due(record: Record, house: House | None = None) -> SeatView:
    """The view of the seat to act. Raises `RecordError` unless the record tells all they know."""
    try:
        play = partial(play_so_far, record, stacks=stacks_to_play(record))
        hand = in_some_house(record, house, _houses_to_try(record), play)
        seat = _seat_to_act(hand)
        _check_known(record, hand, seat)
    except RecordError as error:
        error.record = record
        raise
    return view_of(hand, seat)


def _houses_to_try(record: Record) -> list[House]:
    """Its own house first, since the cap decides which plays are open."""
    own = None if record.antes or record.dead_antes else named_house(record)
    return [*filter(None, [own]), *houses_for(record)]


def _seat_to_act(hand: Hand) -> int:
    if hand.to_act is not None:
        return hand.to_act
    if hand.phase is Phase.OVER:
        raise RecordError(HistoryFault.FINISHED)
    if hand.phase is Phase.SHOWDOWN or hand.betting_closed:
        raise RecordError(HistoryFault.BETTING_OVER)
    raise RecordError(HistoryFault.CARD_DUE, seat=waiting_for_cards(hand)[0])


def _check_known(record: Record, hand: Hand, seat: int) -> None:
    # The boards come first: with one unknown, even the seat to act may be a guess.
    for each in hand.live:
        if not all(hand.seats[each].board + hand.community):
            raise RecordError(HistoryFault.UP_CARDS_UNKNOWN, seat=each)
    if not all(hand.seats[seat].cards):
        raise RecordError(HistoryFault.DOWN_CARDS_UNKNOWN, seat=seat)
    must_bring_in = hand.round and hand.round.bring_in_due
    if not details.knows_limits(record) or (must_bring_in and not details.knows_bring_in(record)):
        raise RecordError(HistoryFault.STAKES_UNKNOWN)
