from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from razz_trainer.activities.play import opponents
from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.activities.play.practice import PracticeTable
from razz_trainer.activities.play.set_deals import DealKind
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.history.replay import replay
from razz_trainer.rules.events import Move
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.play.intent import Intent
from razz_trainer.scene.parts import Emphasis
from razz_trainer.strategy.bots.roster import BOTS
from razz_trainer.strategy.reading.styles import EXPERT
from razz_trainer.text.cards import card_label
from tests.activities.sample_jobs import sent

CALLERS = TableSetup(("caller", "caller"))
DOWN = (0, 1, 6)
QUICK_BOTS = [bot for bot in BOTS if bot != EXPERT]


def sit(setup=CALLERS, seed=1):
    kept = []
    return PracticeTable(setup, Random(seed), lambda *hand: kept.append(hand)), kept


def to_turn(table):
    while table.upcoming not in (Upcoming.USER, Upcoming.OVER):
        table.advance()
    return table.snapshot()


def call_down(table):
    while to_turn(table).upcoming is Upcoming.USER:
        table.act(Intent.STAY)
    return table.snapshot()


def random_snapshots(seed, hands=4):
    rng = Random(seed)
    setup = TableSetup(
        tuple(rng.choices(QUICK_BOTS, k=rng.randint(1, 7))),
        stack=rng.choice([3, 14, 45, 500]),
        house=rng.choice(list(HOUSES)),
        deal=rng.choice([DealKind.ANY, *DealKind]),
    )
    table, _ = sit(setup, seed)
    for _ in range(hands):
        while True:
            snapshot = table.snapshot()
            yield table, snapshot
            if snapshot.upcoming is Upcoming.OVER:
                break
            table.act(
                rng.choice([Intent.FOLD, Intent.STAY, Intent.STAY, Intent.STAY, Intent.WAGER])
            )
            if snapshot.upcoming is not Upcoming.USER:
                table.advance()
        table.next_hand()


@pytest.mark.parametrize("seed", range(20))
def test_no_snapshot_shows_a_card_that_the_user_could_not_see(seed):
    for table, snapshot in random_snapshots(seed):
        hidden = {
            seat.cards[place]
            for number, seat in enumerate(table.hand.seats)
            for place in DOWN
            if number != table.user and not seat.shown and place < len(seat.cards)
        }
        faces = {card.face for seat in snapshot.scene.seats for card in seat.cards}
        log = " ".join(f"{line.text} {line.reason}" for line in snapshot.log)
        assert not hidden & faces
        assert not any(card_label(card) in log for card in hidden)
        dealt = sum(len(seat.cards) for seat in table.hand.seats) + len(table.hand.community)
        assert sum(count for _, count in snapshot.seen) == dealt - len(hidden)


@pytest.mark.parametrize("seed", range(20, 40))
def test_the_chips_on_the_table_add_up_at_every_moment(seed):
    for table, snapshot in random_snapshots(seed):
        scene = snapshot.scene
        piles = [scene.pot, *(p for seat in scene.seats for p in (seat.bet, seat.winnings))]
        on_felt = sum(pile.amount for pile in piles if pile)
        returned = sum(
            event.amount for event in table.hand.events[-3:] if type(event).__name__ == "Returned"
        )
        assert on_felt in (table.hand.pot, table.hand.pot + returned)


def test_stacks_carry_over_and_the_result_runs():
    table, kept = sit()
    for _ in range(6):
        call_down(table)
        ended = table.hand.stacks
        table.next_hand()
        assert table.hand.starting_stacks == ended
    assert table.result == ended[table.user] - 500 == sum(net for _, _, net, _ in kept)
    assert table.snapshot().result.endswith("in 6 hands")


def test_a_broke_player_rebuys():
    table, _ = sit(TableSetup(("maniac",), stack=10))
    call_down(table)
    assert sorted(table.hand.stacks) == [0, 20]
    table.next_hand()
    assert sorted(table.hand.starting_stacks) == [10, 20]
    assert "rebuy" in table.snapshot().log[0].text
    assert abs(table.result) == 10


def test_a_hand_is_kept_once_and_replays():
    table, kept = sit()
    call_down(table)
    table.advance()
    table.skip_to_end()
    [(record, seat, net, set_deal)] = kept
    assert replay(record, HOUSES["cardroom"]).stacks[seat] == 500 + net
    assert (record.players[seat], set_deal) == ("You", None)


def test_the_user_is_not_always_in_seat_one():
    assert {sit(seed=seed)[0].user for seed in range(30)} == {0, 1, 2}


def test_opponents_sit_from_the_users_left():
    for seed in range(8):
        table, _ = sit(TableSetup(("rock", "maniac", "caller")), seed)
        names = [seat.name for seat in table.snapshot().scene.seats] * 2
        assert names[table.user : table.user + 4] == ["You", "Otto", "Rico", "Hugo"]


def test_all_cards_are_turned_over_only_after_the_hand_and_on_request():
    table, _ = sit(TableSetup(("rock",) * 7))
    to_turn(table)
    table.reveal()
    assert sum(card.face is None for s in table.snapshot().scene.seats for card in s.cards) > 0
    assert call_down(table).can_reveal
    table.reveal()
    shown = [[card.face for card in seat.cards] for seat in table.snapshot().scene.seats]
    assert shown == [list(seat.cards) for seat in table.hand.seats]


def test_a_showdown_raises_five_cards_and_names_each_low():
    for seat in call_down(sit()[0]).scene.seats:
        looks = Counter(card.emphasis for card in seat.cards)
        assert looks == {Emphasis.RAISED: 5, Emphasis.DIMMED: 2}
        assert " low" in seat.tag or "air" in seat.tag
        assert seat.detail.isdecimal()


def test_the_bring_in_cannot_fold_and_is_told_why():
    tables = (sit(seed=seed)[0] for seed in range(30))
    table = next(table for table in tables if to_turn(table) and not table.hand.actions)
    fold, stay, wager = table.snapshot().buttons
    assert (fold.enabled, stay.label, wager.label) == (False, "Bring in 3", "Complete to 10")
    assert "cannot fold" in fold.reason
    table.act(Intent.FOLD)
    assert not table.hand.actions


def test_only_a_fold_to_no_bet_asks_first():
    table, _ = sit()
    assert not to_turn(table).buttons[Intent.FOLD].asks_first
    table.act(Intent.STAY)
    assert to_turn(table).buttons[Intent.FOLD].asks_first


def test_the_user_can_skip_to_the_end_only_when_out_of_decisions():
    table, _ = sit()
    to_turn(table)
    table.skip_to_end()
    table.act(Intent.STAY)
    assert to_turn(table).upcoming is Upcoming.USER
    table.act(Intent.FOLD)
    assert table.snapshot().can_skip
    table.skip_to_end()
    assert table.upcoming is Upcoming.OVER


def spots(kind):
    for seed in range(210):
        bot = QUICK_BOTS[seed % len(QUICK_BOTS)]
        table, _ = sit(TableSetup((bot,) * (1 + seed % 7), stack=3 + seed, deal=kind), seed)
        if to_turn(table).upcoming is Upcoming.USER:
            ranks = [[card.rank for card in seat.cards] for seat in table.hand.seats]
            rivals = [ranks[seat] for seat in table.hand.live if seat != table.user]
            yield table.hand, table.user, ranks[table.user], rivals
        else:
            assert kind is DealKind.PLAYABLE


def test_a_playable_hand_is_three_different_cards_to_an_eight():
    starts = [mine for _, _, mine, _ in spots(DealKind.PLAYABLE)]
    assert all(len(set(mine)) == 3 and max(mine) <= 8 for mine in starts)
    assert len({frozenset(mine) for mine in starts}) > 40


def test_a_steal_folds_round_to_a_low_card_with_high_cards_behind():
    for hand, _, mine, rivals in spots(DealKind.STEAL):
        assert [a.move for a in hand.actions if a.move is not Move.FOLD] == [Move.BRING_IN]
        assert mine[2] <= 7 < max(mine)
        assert min(rival[2] for rival in rivals) >= 10


def test_defending_faces_one_completion_of_the_users_bring_in():
    for hand, user, _, [rival] in spots(DealKind.DEFEND):
        first, second = (a for a in hand.actions if a.move is not Move.FOLD)
        assert (first.seat, first.move, second.move) == (user, Move.BRING_IN, Move.COMPLETE)
        assert rival[2] <= 8


def test_a_bad_fourth_street_is_a_brick_against_a_good_card():
    for _, _, mine, [rival] in spots(DealKind.BAD_FOURTH):
        assert len(mine) == 4
        assert max(mine[:3]) <= 8 < 11 <= mine[3]
        assert max(rival) <= 8


@pytest.mark.parametrize("kind", [kind for kind in DealKind if kind is not DealKind.ANY])
def test_a_set_deal_is_marked_and_leaves_stacks_and_results_alone(kind):
    table, kept = sit(replace(CALLERS, deal=kind))
    assert call_down(table).result == "Left out of your results"
    table.choose_deal(DealKind.ANY)
    table.next_hand()
    assert (table.result, table.hands_counted, table.snapshot().title) == (0, 0, "Practice table")
    assert table.hand.starting_stacks == (500, 500, 500)
    assert kept[0][3] == kind.value


@pytest.mark.parametrize("seed", range(8))
def test_leaving_in_mid_hand_gives_it_up_and_keeps_the_loss(seed):
    table, kept = sit(TableSetup(("maniac",)), seed)
    to_turn(table)
    table.act(Intent.STAY)
    to_turn(table)
    put_in = table.hand.seats[table.user].put_in
    table.leave()
    [(_, _, net, _)] = kept
    assert net == -put_in < 0


@pytest.mark.parametrize("kind", DealKind)
def test_after_the_play_out_job_no_bot_has_to_think_and_the_hand_is_the_same(kind, monkeypatch):
    setup = TableSetup(("regular", "maniac", "caller"), deal=kind)
    direct, ahead = (PracticeTable(setup, Random(3), lambda *hand: None) for _ in range(2))
    for table in direct, ahead:
        table.advance()
    direct.leave()
    sent(ahead.play_out_job())()
    monkeypatch.setattr("razz_trainer.activities.play.opponents.bot_named", None)
    ahead.leave()
    assert ahead.hand.steps == direct.hand.steps


def notes_handed_to_the_expert(monkeypatch, with_jobs):
    """Those on the user, at its last turn of each of three hands in which the user only stays."""
    handed, found = [], []

    def bot_named(key, notes):
        handed.append(notes)
        return BOTS["caller"]  # only the notes matter here

    monkeypatch.setattr(opponents, "bot_named", bot_named)
    table, _ = sit(TableSetup((EXPERT,)))
    for _ in range(3):
        while table.upcoming is not Upcoming.OVER:
            if with_jobs and (job := table.next_job()):
                sent(job)()
            table.act(Intent.STAY) if table.upcoming is Upcoming.USER else table.advance()
        found.append(handed[-1][table.user])
        table.next_hand()
    return found


def test_an_expert_takes_notes_on_the_user_alike_with_and_without_jobs(monkeypatch):
    direct, by_jobs = (notes_handed_to_the_expert(monkeypatch, each) for each in (False, True))
    assert direct == by_jobs
    # The user passes up a wager on each of five streets, and older turns fade a little.
    turns = [sum(tally.turns for tally in notes.wagers) for notes in direct]
    assert turns == pytest.approx([0, 5, 10], abs=0.1)
    assert sum(tally.surplus for tally in direct[-1].wagers) < 0


def test_the_first_log_at_a_table_tells_how_each_opponent_plays():
    table = PracticeTable(
        TableSetup(("caller", "rock", "caller")), Random(1), lambda *hand: None, 0
    )
    assert [(line.text, line.reason) for line in table.snapshot().log[1:3]] == [
        ("Hugo and Dora · Caller", "Never folds, and never bets."),
        ("Otto · Rock", "Waits for the best, and folds too soon."),
    ]
