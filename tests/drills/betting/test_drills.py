"""The drills about chips and dealing, against the ledger."""

import re
from collections import Counter
from decimal import Decimal

import pytest

from tests.drills.ledger import replay
from tests.drills.referee import best_five, rank, value
from tests.drills.sheets import of_level, sample

TRAPS = {
    "open-actions": "bring-in big-bet open-pair cap heads-up",
    "to-call": "already-in completion short-stack all-in short-bring-in",
    "count-pot": "completion dead-money raise returned cents",
    "reopening": "exactly-half yet-to-act only-checked big-bet",
    "next-card": "first-cards last-card short-deck community",
    "show-order": "raised checked short-all-in side-pot",
    "side-pots": "dead-money short-winner late-fold two-all-ins",
    "odd-chip": "spare-card lowest-card three-ways cents",
}


def replayed(skill):
    """Each question with its ledger, once its actions and its table are found legal."""
    for question in sample(skill):
        ledger = replay(question)
        for number, seat in enumerate(question["seats"]):
            assert seat["up"] == ledger.board(number)
            assert set(seat["down"]) <= set(ledger.cards[number])
            assert seat["folded"] == (number in ledger.folded)
        yield question, ledger


def figure(text):
    found = re.search(r"[\d.]+$", text)
    return Decimal(found[0] if found else 0)


def amount(question):
    (typed,) = question["answer"]
    assert question["form"] == "amount"
    return Decimal(typed)


def test_the_open_actions_are_the_ledgers_and_no_other_choice_is_open():
    moves = {"Bring": "bring-in"}
    for question, ledger in replayed("open-actions"):
        assert question["seat"] == ledger.to_act
        legal = ledger.options()
        words = [(choice.split()[0], figure(choice)) for choice in question["choices"]]
        offered = [(moves.get(word, word.lower()), size) for word, size in words]
        assert question["answer"] == [
            n for n, (m, size) in enumerate(offered) if legal.get(m) == size
        ]
        assert set(legal.items()) - set(offered) <= ({("fold", 0)} if "check" in legal else set())
        # Nor is a legal wager offered as wrong under another name.
        wagers = [size for move, size in offered if move in ("bet", "complete", "raise")]
        assert len(set(wagers)) == len(wagers)


def test_the_cap_heads_up_is_asked_both_lifted_and_holding():
    heads_up = [
        q
        for q in of_level("open-actions", 3)
        if "heads-up" in q["traps"] and q["rules"] == "cardroom"
    ]
    assert {replay(q).capped for q in heads_up if replay(q).wagers == 5} == {True, False}


def test_the_amount_to_call_is_the_ledgers():
    for question, ledger in replayed("to-call"):
        assert question["seat"] == ledger.to_act
        assert amount(question) == ledger.options()["call"]


def test_the_pot_is_the_ledgers_and_the_log_alone_adds_up_to_it():
    for question, ledger in replayed("count-pot"):
        assert ledger.phase == "dealing"
        assert amount(question) == ledger.pot
        assert len(question["given"]) <= 15
        total, bets = ledger.ante * len(ledger.seats), Counter()
        for line in question["given"][1:]:
            size = figure(line.removesuffix(" and is all-in"))
            if line.endswith("street"):
                total, bets = total + bets.total(), Counter()
            elif "calls" in line or "takes back" in line:
                bets[line[:6]] += size if "calls" in line else -size
            elif size:
                bets[line[:6]] = size
        assert total + bets.total() == ledger.pot


def test_the_betting_is_reopened_as_the_ledger_has_it():
    for question, ledger in replayed("reopening"):
        assert question["seat"] == ledger.to_act
        assert ledger.street > 3
        assert not ledger.stacks[ledger.aggressor]
        # Only the all-in may be what shuts a seat out.
        assert not ledger.capped
        assert len(ledger.with_chips) > 1
        sizes = list(map(figure, question["choices"]))
        assert len(set(sizes)) == 3
        assert question["answer"] == [sizes.index(ledger.wager_to() or 0)]
        if ledger.wager_to():
            assert question["choices"][question["answer"][0]].split()[1] in ledger.options()


def test_the_dealers_next_duty_is_the_ledgers():
    labels = {"up": "An up card each", "down": "A down card each", "community": "Community card"}
    for question, ledger in replayed("next-card"):
        given = " ".join(question["given"])
        if ledger.phase == "showdown":
            due = "Showdown"
        elif ledger.awaiting:
            (held,) = {len(cards) for cards in ledger.cards}
            due = labels["up" if held == 2 else "down"]
        else:
            shuffle, burn, face = ledger.next_deal()
            assert shuffle or "shuffled" not in given
            assert burn or "burned" not in given
            assert ledger.street < 6 or f"with {ledger.stub} card" in given
            due = "Burn a card" if burn and "burned" not in given else labels[face]
            due = "Shuffle burns in" if shuffle and "shuffled" not in given else due
        assert question["answer"] == [question["choices"].index(due)]


def test_every_duty_is_asked():
    assert {q["answer"][0] for q in sample("next-card")} == set(range(6))


def test_the_first_to_show_is_the_ledgers():
    for question, ledger in replayed("show-order"):
        assert ledger.phase == "showdown"
        assert not ledger.shown
        assert question["answer"] == [ledger.to_show]


def test_each_side_pot_is_built_and_awarded_as_the_ledger_has_it():
    for question, ledger in replayed("side-pots"):
        pots = ledger.pots()
        number = 0 if "main" in question["prompt"] else int(figure(question["prompt"][:-1])) or 1
        assert len(pots) > 1
        assert len(pots) == 2 or "the side pot" not in question["prompt"]
        told = [
            Decimal(re.search(r": ([\d.]+)", line)[1]) for line in question["given"] if ":" in line
        ]
        assert told == ledger.put_in
        if question["form"] == "seat":
            assert question["answer"] == ledger.winners(pots[number][1])
        else:
            assert amount(question) == pots[number][0]


def test_the_odd_chip_goes_where_the_ledger_has_it():
    for question, ledger in replayed("odd-chip"):
        (shares,) = ledger.awards()
        assert max(shares.values()) - min(shares.values()) == ledger.chip
        if question["form"] == "seat":
            assert question["answer"] == [n for n in shares if shares[n] == max(shares.values())]
        else:
            assert amount(question) == shares[question["seat"]]
        # The points on which no rulebook rules are never asked.
        assert question["rules"] != "online"
        assert not ledger.community
        for cards in map(ledger.holding, shares):
            assert list(map(rank, cards)).count(value(best_five(cards))[1][0]) == 1


@pytest.mark.parametrize("skill", TRAPS)
def test_level_one_has_no_trap_and_at_level_three_each_is_common(skill):
    assert not any(question["traps"] for question in of_level(skill, 1))
    questions = of_level(skill, 3)
    assert all(question["traps"] for question in questions)
    counts = Counter(trap for question in questions for trap in question["traps"])
    assert set(counts) == set(TRAPS[skill].split())
    assert min(counts.values()) >= 0.08 * len(questions)


@pytest.mark.parametrize("skill", TRAPS)
def test_no_one_answer_is_right_most_of_the_time(skill):
    answers = Counter(str(question["answer"]) for question in of_level(skill, 3))
    assert max(answers.values()) < answers.total() / 2
