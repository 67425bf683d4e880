"""A record is taken as it happened where houses differ, and is an error where none allows it."""

from decimal import Decimal

import pytest

from razz_trainer.history.phh_actions import write_action
from razz_trainer.rules.house import ONLINE
from tests.history.records import case, complaint, result, table
from tests.rules.scripted import Table, crowd

THIRD = "d dh p1 Ac2c3c, d dh p2 Ad2d4d, d dh p3 Ah2hKh"
FOURTH = f"{THIRD}, p3 pb, p1 cc, p2 cc, d dh p1 4c, d dh p2 5d, d dh p3 Qh"


def checked_down(first, second, ending=""):
    """Seats 1 and 2 reach a showdown for a pot of 15. Seat 3 brings it in, and later folds."""
    one, two = first.split(), second.split()
    script = f"d dh p1 {''.join(one[:3])}, d dh p2 {''.join(two[:3])}, d dh p3 QhJhKh"
    script += f", p3 pb, p1 cc, p2 cc, d dh p1 {one[3]}, d dh p2 {two[3]}, d dh p3 Th"
    script += ", p1 cc, p2 cc, p3 f"
    for place in (4, 5, 6):
        script += f", d dh p1 {one[place]}, d dh p2 {two[place]}, p1 cc, p2 cc"
    return f"{script}, {ending}"


WHEEL, SEVEN = "Ac 2c 3c 4c 5c 6c Kc", "Ad 2d 4d 5d 7d 8d Kd"
HIDDEN_WHEEL, HIDDEN_SEVEN = "?? ?? 3c 4c 5c 6c ??", "?? ?? 4d 5d 7d 8d ??"
OTHER_WHEEL = "As 2s 3s 4s 5s 7s Ks"


@pytest.mark.parametrize(("name", "house"), [("7", "online"), ("10", "cardroom")])
def test_the_cap_holds_only_when_a_house_is_named(name, house):
    fields = case("illegal.phhs", name)
    actions = fields["actions"][: fields["actions"].index(fields["_fails_at"]) + 1]
    raiser = int(actions[-1][1])
    fields["actions"] = actions + [f"p{(raiser + step) % 3 + 1} f" for step in (0, 1)]
    assert result(fields).won[raiser - 1] > 0
    assert "cap" in complaint(fields, house)


def test_either_of_two_tied_boards_may_act_first_but_no_other():
    dealt = f"{THIRD}, p3 pb, p1 cc, p2 cc, d dh p1 4c, d dh p2 3d, d dh p3 Qh"
    fields = table(f"{dealt}, p2 cbr 10, p3 f, p1 f")
    assert result(fields).won == (0, 15, 0)
    assert "“p2 cbr 10” breaks rule 10" in complaint(fields, "cardroom")
    assert "“p3 cc” breaks rule 10" in complaint(table(f"{dealt}, p3 cc"))


@pytest.mark.parametrize(
    ("all_in", "size", "rule"), [(4, 14, 18), (6, 10, 17)], ids=["added to", "completed"]
)
def test_either_size_may_follow_a_short_all_in(all_in, size, rule):
    opened = f"{FOURTH}, p1 cbr {all_in}, p2 cbr"
    ending = "p3 f, d dh p1 5c, d dh p2 7d, d dh p1 6c, d dh p2 8d, d dh p1 Kc, d dh p2 Kd"
    stacks = (5 + all_in, 100, 100)
    fields = table(f"{opened} {size}, {ending}", stacks)
    assert result(fields).won == (15 + 2 * all_in, 0, 0)
    assert f"rule {rule}" in complaint(fields, "cardroom")
    assert f"rule {rule}" in complaint(table(f"{opened} 12, {ending}", stacks))


def test_a_fold_may_follow_an_all_in_high_card():
    fields = case("legal.phhs", "11")
    assert list(result(fields).stacks) == fields["_expect"]["stacks"]
    assert "rule 9" in complaint(fields, "online")


def table_of(played):
    script = ",".join(write_action(step, 0) for step in played.hand.steps)
    return table(script, played.hand.starting_stacks)


def test_a_short_deck_may_be_dealt_in_the_way_of_either_house():
    # Six are left with five cards undealt, or four with four.
    shared = case("legal.phhs", "21")
    assert result(shared).hand.community
    assert "rule 7" in complaint(shared, "online")
    own = table_of(crowd(8, ONLINE, {6: 4}).deal().show_down())
    assert not result(own).hand.community
    assert "rule 7" in complaint(own, "cardroom")


def test_no_house_deals_a_community_card_from_a_full_deck():
    script = checked_down(WHEEL, SEVEN).replace("d dh p1 Kc, d dh p2 Kd", "d db 9s")
    assert "“d db 9s” breaks rule 7" in complaint(table(script))


def test_a_community_card_may_be_counted_in_the_boards():
    played = Table(
        "9c9dAc2c3c4c", "9h9sAd2d3d5d", "TcTdAh2h3h6h", "ThTsAs2s3s7s",
        "JcJd5c6c7c8c", "JhJs6d7d8dKd", "QcQd5h7h8hKh", "QhQs5s6s8sKs",
    )  # fmt: skip
    fields = table_of(played.check_to(6).finish_round().act("d db 4s"))
    fields["actions"] += [f"p{seat} cc" for seat in (2, 3, 4, 5, 6, 7, 8, 1)]
    assert result(fields).hand.first_actors[7] == 1
    assert "“p2 cc” breaks rule 10" in complaint(fields, "cardroom")


def test_an_odd_chip_may_go_to_either_winner():
    split = checked_down(WHEEL, OTHER_WHEEL)
    to_spades, to_clubs = (
        table(split, finishing_stacks=[a, b, 95]) for a, b in [(102, 103), (103, 102)]
    )
    assert (result(to_spades).won, result(to_clubs).won) == ((7, 8, 0), (8, 7, 0))
    assert "102, 103, 95" in complaint(to_clubs, "cardroom")


@pytest.mark.parametrize(
    ("second", "stacks", "won"),
    [(SEVEN, [108, 95, 95], (13, 0, 0)), (OTHER_WHEEL, [102, 101, 95], (7, 6, 0))],
)
def test_what_the_winners_did_not_get_is_the_rake(second, stacks, won):
    found = result(table(checked_down(WHEEL, second), finishing_stacks=stacks))
    assert (found.won, found.rake, found.hand.pot) == (won, 2, 15)


@pytest.mark.parametrize(
    ("second", "stacks"),
    [
        (SEVEN, [111, 95, 95]),  # a chip from nowhere
        (SEVEN, [95, 110, 95]),  # the loser is paid
        (SEVEN, [109, 96, 95]),
        (SEVEN, [110, 94, 95]),  # the loser pays the rake
        (SEVEN, [96, 95, 95]),
        (OTHER_WHEEL, [104, 101, 95]),
        (OTHER_WHEEL, [103, 99, 95]),
    ],
)
def test_stacks_that_odd_chips_and_rake_do_not_explain_are_an_error(second, stacks):
    fields = table(checked_down(WHEEL, second), finishing_stacks=stacks)
    assert "finishing_stacks" in complaint(fields)


@pytest.mark.parametrize(
    "ending",
    ["p2 sm Kd8d7d5d4d2dAd, p1 sm 2cKcAc3c4c5c6c", "p1 sm Ac2c3c4c5c6cKc, p1 sm -, p2 sm Ad2dKd"],
)
def test_cards_may_be_shown_in_any_order_and_more_than_once(ending):
    assert result(table(checked_down(HIDDEN_WHEEL, HIDDEN_SEVEN, ending))).won == (15, 0, 0)


@pytest.mark.parametrize(("first", "won"), [(WHEEL, (15, 0, 0)), (HIDDEN_WHEEL, (0, 15, 0))])
def test_a_hand_with_no_show_plays_if_its_cards_are_known_and_is_mucked_if_not(first, won):
    assert result(table(checked_down(first, SEVEN))).won == won


def test_no_card_is_invented_to_find_a_winner():
    assert "no winner" in complaint(table(checked_down(HIDDEN_WHEEL, HIDDEN_SEVEN)))


def test_a_shown_card_cannot_be_one_that_another_player_had():
    fields = table(checked_down(HIDDEN_WHEEL, SEVEN, "p1 sm Ad2c3c4c5c6cKc"))
    assert "A♦ is a duplicate" in complaint(fields)


def test_an_unknown_door_card_may_bring_it_in_but_a_low_known_one_may_not():
    dealt = "d dh p1 ????3c, d dh p2 ??????, d dh p3 ????Qh"
    assert result(table(f"{dealt}, p2 pb, p3 f, p1 f")).won == (0, 6, 0)
    assert "rule 8" in complaint(table(f"{dealt}, p1 pb, p2 f, p3 f"))


def test_a_stack_of_unknown_size_stays_unknown():
    fields = table(f"{THIRD}, p3 pb, p1 f, p2 f", (Decimal("inf"), 100, 100))
    assert result(fields).stacks == (None, 98, 104)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("", "it has no actions"),
        ("d dh p1 Ac2c3c", "Seat 2 is owed a card"),
        (f"{THIRD}, p3 pb, p1 f", "after “p1 f”: Seat 2 is still to act"),
        (f"{THIRD}, p3 pb, p1 f, p2 cc", "Seat 2 is owed a card"),
    ],
)
def test_a_hand_that_stops_early_is_an_error(script, words):
    assert words in complaint(table(script))


def test_an_error_quotes_the_action_as_written_and_names_the_rule():
    message = complaint(table(f"{THIRD}, p3 pb, P1  CBR 13 # oops"))
    assert message.startswith("“P1  CBR 13 # oops” breaks rule 13.")


@pytest.mark.parametrize(
    ("stack", "decimals", "won"), [("100.00", 0, (7, 8, 0)), ("100.50", 2, (750, 750, 0))]
)
def test_the_smallest_chip_is_1_only_if_all_amounts_are_whole(stack, decimals, won):
    found = result(table(checked_down(WHEEL, OTHER_WHEEL), (100, 100, Decimal(stack))))
    assert (found.hand.stakes.decimals, found.won) == (decimals, won)


def test_a_card_cannot_come_twice_in_one_deal():
    assert "A♣ is a duplicate" in complaint(table("d dh p1 Ac2cAc"))


def test_a_short_bring_in_may_have_been_called_short():
    script = checked_down(WHEEL, SEVEN).replace("p3 f", "d dh p3 Ts", 1)
    script = script.replace("d dh p2 8d", "d dh p2 8d, d dh p3 9h").replace(
        "p2 Kd", "p2 Kd, d dh p3 9s"
    )
    in_full, short = (
        table(script, (100, 100, 3), finishing_stacks=[a, b, 0]) for a, b in [(108, 95), (106, 97)]
    )
    assert (result(in_full).hand.pot, result(short).hand.pot) == (13, 9)
    assert "108, 95, 0" in complaint(short, "cardroom")
