"""How much is it to call?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.slips import MISCOUNT, slip_behind
from razz_trainer.drills.core.staging import (
    Stage,
    amounts_between,
    draft_of,
    holds,
    one_of,
    present,
    some_stakes,
    street_actions,
)
from razz_trainer.drills.core.tables import action_log, story_scene
from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.drills import to_call as words

_COMMON = ("already-in", "completion", "short-stack")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "all-in", "short-bring-in")}
_TEMPTS = {
    "stack-ignored": "short-stack",
    "short-matched": "all-in",
    "own-bet-forgotten": "already-in",
    "bring-in-added": PLAIN,
    "ante-counted": "completion",
    "one-bet": PLAIN,
    MISCOUNT: PLAIN,
}


class ToCallDrill(DraftedSkill):
    key = "to-call"
    group = Group.BETTING
    lesson = "betting"
    emblem = "6h3c 8d5s"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng, cents=level > 1 and rng.random() < 0.4)
        stage = Stage(rng, house, stakes, rng.randint(3, 6))
        first = Street.FOURTH if trap in ("all-in", "short-stack") else Street.THIRD
        last = Street.THIRD if trap in ("completion", "short-bring-in") else Street.SEVENTH
        street = Street(rng.randint(first, last))
        staying = stage.keep(rng.randint(3, min(4, len(stage.hand.seats))), street)
        stage.reach(street)
        if trap == "short-bring-in":
            opener = options(stage.hand).seat
            stage.shorten(opener, rng.choice(amounts_between(stakes, 0, stakes.bring_in)))
        elif first is Street.FOURTH:
            left = rng.choice(amounts_between(stakes, 0, 2 * stakes.bet(street)))
            stage.shorten(rng.choice(staying), left)
        moments = [
            hand
            for hand in stage.bet_round(eager=0.55, most=3)
            if options(hand).stay.move is Move.CALL and holds(trap, _traps(hand))
        ]
        hand = one_of(moments, rng)
        return draft_of(hand, _traps(hand), options(hand).stay.paid, you=hand.to_act)

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            words.prompt(),
            Form.AMOUNT,
            story_scene(hand, question.seat),
            stakes_label(hand.stakes),
            action_log(hand, question.seat, hand.street),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand = question.hand
        assert hand.round
        call = options(hand).stay
        price = words.CallPrice(hand.stakes, hand.round.level, call.total - call.paid, call.paid)
        mistake = None
        if not self.is_right(question, picked):
            slip = slip_behind(picked[0], _figures(hand, price))
            mistake = Mistake(slip, *words.mistake(slip, picked[0], price))
        return Explanation(
            words.headline(price, call.all_in),
            words.rule(price, question.traps),
            mistake=mistake,
            sums=words.sums(price),
            says=words.says(price),
        )


def _last_all_in(hand: Hand) -> Acted | None:
    """One since the last full wager."""
    for acted in reversed(street_actions(hand)):
        if acted.all_in:
            return acted
        if acted.move.is_wager:
            break
    return None


def _traps(hand: Hand) -> set[str]:
    assert hand.round
    call, all_in = options(hand).stay, _last_all_in(hand)
    own = call.total - call.paid
    completed = hand.street is Street.THIRD and own == hand.stakes.bring_in
    return present(
        {
            "already-in": own and not completed,
            "completion": completed,
            "short-stack": call.total < hand.round.level,
            "all-in": all_in and all_in.move is not Move.BRING_IN,
            "short-bring-in": max(seat.bet for seat in hand.seats) < hand.round.level,
        }
    )


def _figures(hand: Hand, price: words.CallPrice) -> dict[str, int]:
    assert hand.round
    stakes, all_in = hand.stakes, _last_all_in(hand)
    third = hand.street is Street.THIRD
    return {
        "stack-ignored": price.owed,
        "short-matched": all_in.total - price.own if all_in else 0,
        "own-bet-forgotten": price.level if price.own else 0,
        "bring-in-added": price.owed + stakes.bring_in if third and hand.round.wagers else 0,
        "ante-counted": price.owed - stakes.ante if third else 0,
        "one-bet": stakes.bet(hand.street),
    }
