"""The expert learns a player's bias from the plays and the up cards."""

from dataclasses import replace
from functools import cache, reduce
from random import Random

import pytest

from razz_trainer.rules.hand import is_down
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import DEALER, view_of
from razz_trainer.rules.stakes import STANDARD_STAKES, Street
from razz_trainer.strategy.arena import play_deals
from razz_trainer.strategy.bots.expert import expert_policy
from razz_trainer.strategy.bots.roster import BOTS
from razz_trainer.strategy.reading.notes import Notes
from razz_trainer.strategy.reading.styles import expert_style
from razz_trainer.strategy.reading.tracking import read
from razz_trainer.strategy.reading.watching import noted
from razz_trainer.strategy.table_facts import wagers
from tests.strategy.spots import OPENED, dealt, played

FOLD, STAY, WAGER = Intent


@cache
def watched(bot, deals=30):
    """Hands against a regular, in which the bot has seat 1."""
    played = play_deals(["regular", bot], [2000] * 2, ONLINE, deals, Random(3))
    return [deal[0].hand for deal in played]


def notes_on(bot, deals=30):
    return reduce(noted, (view_of(hand, DEALER) for hand in watched(bot, deals)), (Notes(),) * 2)


def test_a_player_who_has_shown_nothing_is_taken_for_an_expert():
    assert Notes().style() == expert_style()
    assert notes_on("maniac", 1)[0].style() == expert_style()


def test_an_expert_shows_no_bias():
    deals = play_deals(["expert"] * 2, [2000] * 2, ONLINE, 15, Random(2))
    views = [view_of(deal[0].hand, DEALER) for deal in deals]
    for notes in reduce(noted, views, (Notes(),) * 2):
        assert notes.style() == expert_style()


@pytest.mark.parametrize(("bot", "play", "least"), [("caller", STAY, 0.7), ("maniac", WAGER, 0.2)])
def test_a_bots_one_play_comes_to_be_expected(bot, play, least):
    styles = expert_style(), notes_on(bot)[1].style()
    hand = played("????4h ????Ks", "p2 pb, p1 cbr 10")
    table = read(view_of(hand, 1), styles).path.table
    assert table.policy[FOLD] @ table.shares > 0.5  # as an expert would
    assert table.expected[play] @ table.shares > least


def test_a_bias_that_no_kind_of_player_has_is_learnt_where_it_shows():
    """A sound player, but for giving up whenever fourth street is bet."""

    def timid(view, rng):
        if view.street is Street.FOURTH and wagers(view):
            return view.options.fold.step
        return BOTS["regular"](view, rng)

    rng, notes = Random(5), (Notes(),) * 2
    for _ in range(300):
        hand = play_out(
            start(STANDARD_STAKES, [2000] * 2, ONLINE),
            shuffled(rng),
            lambda hand: (BOTS["regular"], timid)[hand.to_act](view_of(hand, hand.to_act), rng),
        )
        notes = noted(notes, view_of(hand, DEALER))
    hand = played("????3h ????7s", f"{OPENED}, {dealt('6c', '8s')}, p1 cbr 10")

    def folds(style):
        table = read(view_of(hand, 1), (expert_style(), style)).path.table
        return table.expected[FOLD] @ table.shares

    assert folds(notes[1].style()) > 2 * folds(expert_style())


def test_it_stops_bluffing_a_player_who_never_folds():
    """In a small pot. In a large one, the tenth of the play that is still solved can pay for it."""
    checked = [
        f"{dealt(*cards)}, p2 cc, p1 cc" for cards in (("Kc", "2s"), ("4c", "5s"), ("Qd", "6s"))
    ]
    hand = played("????3h ????7s", ", ".join([OPENED, *checked, dealt("??", "??")]))

    def bluffs(notes):
        view = view_of(hand, 1)
        return expert_policy(view, notes)[WAGER, read(view).path.table.equities < 0.1].mean()

    assert bluffs(notes_on("caller")[::-1]) < bluffs(()) / 3


def test_down_cards_change_no_note():
    hand = watched("beginner")[0]
    view = view_of(hand, DEALER)
    hidden = [
        seat._replace(
            cards=tuple(None if is_down(n) else card for n, card in enumerate(seat.cards))
        )
        for seat in hand.seats
    ]
    found = [
        noted((Notes(),) * 2, replace(view, seats=tuple(each))) for each in (hand.seats, hidden)
    ]
    assert found[0] == found[1] != (Notes(),) * 2
