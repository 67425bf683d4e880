"""What must hold in every hand, tried on seeded ones with short stacks."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest

from razz_trainer.history.formats.phh import read_record, write_hand
from razz_trainer.history.record import record_of
from razz_trainer.history.replay import replay
from razz_trainer.rules.cards import Card
from razz_trainer.rules.events import Note
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import Show
from razz_trainer.text.hands.transcript import transcript_of
from razz_trainer.text.narration import Narrator
from tests.history.records import read_tables
from tests.rules.random_hands import random_states

STAKES = [Stakes(2, 3, 10, 20), Stakes(0, 1, 2, 4), Stakes(5, 7, 10, 25), Stakes(4, 5, 25, 50, 2)]
HANDS_PER_TABLE = 30


@pytest.fixture(scope="module", params=HOUSES)
def played(request):
    """The states of each hand."""
    rng, hands = Random(request.param), []
    for seats in [*range(2, 9)] * HANDS_PER_TABLE:
        stakes = rng.choice(STAKES)
        most = [stakes.small_bet, 3 * stakes.big_bet, 10 * stakes.big_bet]
        stacks = [rng.randint(1, rng.choice(most)) for _ in range(seats)]
        hands.append(random_states(rng, stakes, stacks, HOUSES[request.param], rng.random() < 0.2))
    return hands


def cards_in(value):
    """Every card that can be reached from a value, wherever it is kept."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(cards_in, value))
    return set()


def test_the_sample_holds_the_hard_cases(played):
    ends = [states[-1] for states in played]
    notes = {note for hand in ends for action in hand.actions for note in action.notes}
    assert notes >= {Note.SHORT_BRING_IN, Note.COUNTS_AS_FULL, Note.UNDER_HALF, Note.CAPPED}
    assert any(hand.community for hand in ends)
    assert any(len(hand.awards) > 3 for hand in ends)
    assert any(award.odd_chips for hand in ends for award in hand.awards)


def test_every_hand_ends_and_no_chip_is_made_or_lost(played):
    for *states, last in played:
        total = sum(last.starting_stacks)
        for hand in states:
            assert sum(hand.stacks) + hand.pot == total
            assert min(hand.stacks) >= 0
        assert last.phase is Phase.OVER
        assert sum(last.stacks) == total


def test_nobody_wins_more_from_an_opponent_than_they_put_in_or_wins_after_folding(played):
    for *_, hand in played:
        for seat in hand.seats:
            most = sum(min(seat.put_in, other.put_in) for other in hand.seats)
            assert seat.won <= (0 if seat.folded else most)


def test_no_card_is_dealt_twice(played):
    for *_, hand in played:
        cards = [card for seat in hand.seats for card in seat.cards] + [*hand.community]
        assert len(set(cards)) == len(cards)


def test_a_view_holds_the_seats_own_cards_and_what_is_face_up_and_no_more(played):
    rng = Random(0)
    for states in played[::2]:
        viewer = rng.randrange(len(states[0].seats))
        for hand in states:
            shown = {step.seat for step in hand.steps if isinstance(step, Show)}
            visible = set(hand.community)
            for number, seat in enumerate(hand.seats):
                visible |= set(seat.cards if number in {viewer, *shown} else seat.cards[2:6])
            assert cards_in(view_of(hand, viewer)) == visible
            assert not shown or hand.phase is not Phase.BETTING


def test_no_event_holds_a_down_card_that_was_not_shown(played):
    for *_, hand in played:
        unshown = [seat.cards for seat in hand.seats if not seat.shown]
        down = {card for cards in unshown for card in cards[:2] + cards[6:]}
        assert not down & cards_in(hand.events)


def test_a_written_hand_reads_back_and_replays_to_the_same_stacks(played):
    for *_, hand in played:
        [(_, table)] = read_tables(write_hand(record_of(hand)))
        record = read_record(table)
        assert replay(record, hand.house).stacks == hand.stacks, table
        assert replay(record).stacks == hand.stacks, table


def test_every_hand_can_be_told_to_any_seat_with_no_blank_left_unfilled(played):
    for number, (*_, hand) in enumerate(played):
        names = [f"P{seat}" for seat in range(len(hand.seats))]
        lines = Narrator(names, hand.stakes, number % len(names)).tell(hand.events)
        story = transcript_of(replay(record_of(hand, names), hand.house))
        text = "\n".join([*story, *(line.text + line.reason for line in lines)])
        assert not {"{", "}", "?"} & set(text)
        assert text.count(" fold") >= 2 * sum(seat.folded for seat in hand.seats)
