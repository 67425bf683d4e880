"""A stage deals from its deck, and takes the players' steps from a script or a policy."""

from random import Random

import pytest

from razz_trainer.rules.cards import parse_cards, parse_recorded_cards
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.refusals import IllegalStep, Why
from razz_trainer.rules.stakes import STANDARD_STAKES, Street
from razz_trainer.staging.decks import stacked_deck
from razz_trainer.staging.policies import at_random, by_bots, scripted, steered
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.slips import refusal_of
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.story import read_actions
from razz_trainer.staging.tables import deep_table
from razz_trainer.strategy.bots.roster import BOTS

HANDS = [parse_cards(cards) for cards in ("Ac2cKc3c4c5c6c", "Ad2d9d3d4d7d8d", "Ah2h8h3h4h9hTh")]


def on_third_street():
    """Seat 1 is to bring it in for 3, with bets of 10 and 20."""
    stage = Stage(start(STANDARD_STAKES, [100] * 3), deck=stacked_deck(HANDS))
    stage.reach(Street.THIRD, steered())
    return stage


def test_a_stacked_deck_deals_each_seat_its_cards_whoever_folds():
    hand = on_third_street().play_out(scripted({0: Intent.STAY, 2: Intent.STAY}))
    assert [seat.cards for seat in hand.seats] == [HANDS[0], HANDS[1][:3], HANDS[2]]


def test_the_rest_of_a_stacked_deck_fills_its_gaps_in_order():
    hands = parse_recorded_cards("??Ac"), parse_recorded_cards("2c")
    assert stacked_deck(hands, parse_cards("KsQs")) == parse_cards("Ks2cAcQs")


def test_a_shove_is_the_seats_last_chips_and_leaves_the_earlier_play_alone():
    stage = on_third_street()
    stage.play(Intent.STAY, Intent.WAGER)
    stage.shove(13)
    assert stage.hand.starting_stacks == (100, 100, 15)
    assert [(a.total, a.all_in) for a in stage.hand.actions] == [
        (3, False),
        (10, False),
        (13, True),
    ]


def test_a_redeal_changes_the_cards_and_not_the_play():
    stage = on_third_street()
    played = stage.play(Intent.STAY, Intent.WAGER).actions
    hands = [parse_recorded_cards(cards) for cards in ("????Kc", "5s6s9d", "????8h")]
    hand = stage.redeal(hands)
    assert ([seat.cards for seat in hand.seats], hand.actions) == (hands, played)


def test_a_street_that_the_hand_never_reaches_fails_the_draft():
    with pytest.raises(FailedDraft):
        on_third_street().reach(Street.FOURTH, scripted({}))


@pytest.mark.parametrize("seed", range(5))
def test_steered_players_who_are_kept_are_the_only_ones_left(seed):
    stage = deep_table(Random(seed), CARDROOM, STANDARD_STAKES, 6)
    staying = stage.draw_staying(2, until=Street.FIFTH)
    stage.reach(Street.SIXTH, steered())
    assert stage.hand.live == staying


def test_random_players_who_never_fold_or_wager_check_to_a_showdown():
    hand = on_third_street().play_out(at_random(folds=0, wagers=0))
    assert (hand.phase, hand.pot, hand.live) == (Phase.OVER, 3 * (2 + 3), [0, 1, 2])


def test_a_bot_that_is_to_stay_calls_where_it_would_fold():
    bots = [BOTS["rock"], BOTS["maniac"], BOTS["maniac"]]
    assert on_third_street().play_out(by_bots(bots)).seats[0].folded
    assert not on_third_street().play_out(by_bots(bots, staying=[0])).seats[0].folded


def test_a_slip_is_refused_unless_it_is_only_watched():
    steps = read_actions(["p1 pb", "p2 cbr 13", "p3 cc"], STANDARD_STAKES)
    with pytest.raises(IllegalStep):
        on_third_street().take(*steps)
    moments = on_third_street().watch(steps)
    refusals = [refusal and refusal.why for refusal in map(refusal_of, moments)]
    assert refusals == [None, Why.WRONG_COMPLETION, None]
    assert (moments[-1].acted.move, moments[-1].acted.paid) == (Move.CALL, 13)
