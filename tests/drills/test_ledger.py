"""The ledger and the engine are separate readings of the rules, and must agree."""

from random import Random

import pytest

from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.staging.policies import at_random
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.story import story_of, story_to_json
from razz_trainer.staging.tables import WHOLE_STAKES
from tests.drills.ledger import Ledger, replay

HANDS = 60


@pytest.mark.parametrize("house", HOUSES)
def test_the_ledger_follows_the_engine_through_whole_hands(house):
    rng = Random(house)
    for _ in range(HANDS):
        stakes, deepest = rng.choice(WHOLE_STAKES), rng.choice([1, 4, 30])
        stacks = [rng.randint(1, deepest * stakes.big_bet) for _ in range(rng.randint(2, 8))]
        hand = start(stakes, stacks, HOUSES[house])
        stage = Stage(hand, rng, shuffled(rng))
        later = stage.run(at_random(rng.choice([0, 0.1, 0.3]), rng.choice([0.1, 0.6])))
        limits = ("ante", "bring_in", "small_bet", "big_bet")
        setup = {name: str(getattr(stakes, name)) for name in limits}
        ledger = Ledger(setup | {"starting_stacks": stacks}, house)
        while hand.phase is not Phase.OVER:
            assert (ledger.to_act, ledger.pot) == (hand.to_act, hand.pot)
            if hand.to_act is not None:
                open_to = options(hand).choices
                sizes = [each.total if each.move.is_wager else each.paid for each in open_to]
                assert sorted(ledger.options().values()) == sorted(sizes)
            hand = next(later)
            ledger.do(story_to_json(story_of(hand))["actions"][-1])
        assert ledger.phase == "over"
        paid = [dict(zip(award.winners, award.shares, strict=True)) for award in hand.awards]
        assert ledger.awards() == paid


@pytest.mark.parametrize("action", ["p2 pb", "p1 f", "p1 cc", "p1 cbr 13", "d dh p1 9c", "p1 sm -"])
def test_the_ledger_refuses_an_illegal_action(action):
    hand = {"ante": "2", "bring_in": "3", "small_bet": "10", "big_bet": "20"}
    hand |= {"starting_stacks": ["99", "99"], "actions": ["d dh p1 2c3cKs", "d dh p2 2d3dKh"]}
    ledger = replay({"hand": hand, "rules": "cardroom"})
    with pytest.raises(AssertionError):
        ledger.do(action)
