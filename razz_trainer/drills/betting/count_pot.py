"""How much is in the pot?"""

from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.slips import MISCOUNT, slip_behind
from razz_trainer.drills.core.staging import Stage, amounts_between, draft_of, present, some_stakes
from razz_trainer.drills.core.tables import action_log, story_scene
from razz_trainer.rules.events import Acted, Move, Returned
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Scene
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.amounts import chips_named, stakes_label
from razz_trainer.text.drills import count_pot as words

_COMMON = ("completion", "dead-money", "raise")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "returned", "cents")}
_TEMPTS = {
    "returned-counted": "returned",
    "antes-forgotten": PLAIN,
    "totals-added": "raise",
    "bring-in-twice": "completion",
    "dead-money-dropped": "dead-money",
    "street-forgotten": PLAIN,
    MISCOUNT: PLAIN,
}
_MOST_ACTIONS = 10


class CountPotDrill(DraftedSkill):
    key = "count-pot"
    group = Group.BETTING
    lesson = "betting"
    emblem = "2c4h 3d6s"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng, cents=trap == "cents")
        stage = Stage(rng, house, stakes, rng.randint(3, 5))
        last = rng.choice((4, 4, 5) if trap == "returned" else (3, 4, 4, 5))
        staying = 2 if trap == "returned" or last == Street.FIFTH else rng.randint(2, 3)
        stage.keep(staying, min(last, Street.FOURTH) if trap == "dead-money" else Street.THIRD)
        for street in range(Street.THIRD, last + 1):
            stage.reach(street)
            if trap == "returned" and street == last:
                left = rng.choice(amounts_between(stakes, 0, stakes.bet(stage.hand.street)))
                stage.shorten(max(set(stage.hand.live) - {options(stage.hand).seat}), left)
            limped = street == Street.THIRD and trap == PLAIN
            stage.bet_round(eager=0 if limped else 0.65, most=3 if trap == "raise" else 1)
        hand = stage.hand
        if hand.phase is not Phase.DEALING or len(hand.actions) > _MOST_ACTIONS:
            raise OutOfCards
        return draft_of(hand, _traps(hand), hand.pot)

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            words.prompt(),
            Form.AMOUNT,
            _untagged(story_scene(hand, pot=False)),
            stakes_label(hand.stakes),
            action_log(hand),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand = question.hand
        mistake = None
        if not self.is_right(question, picked):
            slip = slip_behind(picked[0], _figures(hand, picked[0]))
            mistake = Mistake(slip, *words.mistake(slip, picked[0], hand))
        return Explanation(
            words.headline(hand),
            words.rule(),
            mistake=mistake,
            sums=words.sums(hand, _bets(hand)),
            says=words.headline(hand),
            scene=_untagged(story_scene(hand)),
        )


def _untagged(scene: Scene) -> Scene:
    """The log tells of every street, and the tags of only the last."""
    return replace(scene, seats=tuple(replace(seat, tag="") for seat in scene.seats))


def _bets(hand: Hand) -> dict[Street, list[int]]:
    """What each seat left in the pot on each street."""
    bets: dict[Street, dict[int, int]] = {}
    for event in hand.events:
        if isinstance(event, Acted):
            bets.setdefault(event.street, {})[event.seat] = event.total
        elif isinstance(event, Returned):
            bets[max(bets)][event.seat] -= event.amount
    return {street: list(filter(None, totals.values())) for street, totals in bets.items()}


def _returned(hand: Hand) -> int:
    return sum(event.amount for event in hand.events if isinstance(event, Returned))


def _counted_twice(hand: Hand) -> int:
    """By one who adds up the log's figures as they stand."""
    return sum(chips_named(acted) - acted.paid for acted in hand.actions if acted.paid)


def _completed(hand: Hand) -> bool:
    return any(acted.move is Move.COMPLETE for acted in hand.actions)


def _traps(hand: Hand) -> set[str]:
    return present(
        {
            "completion": _completed(hand),
            "dead-money": any(s.folded and s.put_in > hand.stakes.ante for s in hand.seats),
            "raise": _counted_twice(hand),
            "returned": _returned(hand),
            "cents": hand.stakes.decimals,
        }
    )


def _figures(hand: Hand, typed: int) -> dict[str, int]:
    pot, ante = hand.pot, hand.stakes.ante
    folded = [seat.put_in for seat in hand.seats if seat.folded]
    # Of the folded seats, people drop the antes, the bets or both.
    dropped = (ante * len(folded), sum(folded) - ante * len(folded), sum(folded))
    streets = [sum(bets) for bets in _bets(hand).values()]
    return {
        "returned-counted": pot + _returned(hand),
        "antes-forgotten": pot - ante * len(hand.seats),
        "totals-added": pot + _counted_twice(hand),
        "bring-in-twice": pot + hand.stakes.bring_in * _completed(hand),
        "dead-money-dropped": typed if pot - typed in dropped else pot,
        "street-forgotten": typed if pot - typed in streets else pot,
    }
