"""Does this all-in reopen the betting?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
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
from razz_trainer.rules.events import Move, Note
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.drills import reopening as words
from razz_trainer.text.drills.reopening import AllIn

_CLOSED, _COMPLETE, _RAISE = range(3)
_COMMON = ("exactly-half", "yet-to-act", "only-checked")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "big-bet")}
_TEMPTS = {
    "any-all-in-reopens": PLAIN,
    "check-is-no-action": "only-checked",
    "wrong-limit": "big-bet",
    "closed-to-all": "yet-to-act",
    "short-raised": "yet-to-act",
    "half-is-short": "exactly-half",
    "whole-bet-needed": PLAIN,
    "full-completed": PLAIN,
}


class ReopeningDrill(DraftedSkill):
    key = "reopening"
    group = Group.BETTING
    lesson = "all-ins"
    emblem = "7d4s2h 8c6d3s"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng, cents=level == 3 and rng.random() < 0.25)
        stage = Stage(rng, house, stakes, rng.randint(3, 6))
        # On third street, the rulebooks do not say what the half is measured from.
        street = Street(rng.randint(5 if trap == "big-bet" else 4, Street.SEVENTH))
        live = len(stage.keep(rng.randint(3, min(4, len(stage.hand.seats))), street - 1))
        stage.reach(street)
        bet = stakes.bet(street)
        under, over = amounts_between(stakes, 0, bet // 2), amounts_between(stakes, bet // 2, bet)
        sizes = {"exactly-half": [bet // 2], "big-bet": under}.get(trap)
        extra = rng.choice(sizes or rng.choice((under, under, over)))
        eager = {"only-checked": 0, PLAIN: 0.9}.get(trap, 0.5)
        before = rng.randrange(live - 1) if trap == "yet-to-act" else rng.randrange(1, live)
        for _ in range(before):
            stage.act(eager, most=2)
        if not stage.hand.round:
            raise OutOfCards
        stage.shove(stage.hand.round.level + extra)
        moments = [h for h in stage.bet_round(eager=0) if _is_clear(h) and holds(trap, _traps(h))]
        hand = one_of(moments, rng)
        wager, all_in = options(hand).wager, _all_in(hand)
        answer = _CLOSED
        if isinstance(wager, Choice):
            answer = {all_in.completed: _COMPLETE, all_in.raised: _RAISE}[wager.total]
        sizes = [0, all_in.completed, all_in.raised]
        return draft_of(hand, _traps(hand), answer, seat=hand.to_act, options=sizes)

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            words.prompt(_all_in(hand)),
            Form.CHOICE,
            story_scene(hand),
            stakes_label(hand.stakes),
            action_log(hand, since=hand.street),
            tuple(map(Option, words.choices(_all_in(hand)))),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        all_in, (right,) = _all_in(question.hand), question.answer
        mistake = None
        if picked[0] != right:
            slip = _slip(question.traps, right, picked[0])
            mistake = Mistake(slip, *words.mistake(slip, picked[0], all_in))
        return Explanation(
            words.headline(right, all_in),
            words.rule(right, all_in),
            mistake=mistake,
            sums=words.sums(all_in),
            says=words.says(right, all_in),
        )


def _all_in(hand: Hand) -> AllIn:
    *_, full, total = (0, *(a.total for a in street_actions(hand) if a.move.is_wager))
    return AllIn(hand.stakes, hand.stakes.bet(hand.street), full, total, options(hand).seat)


def _is_clear(hand: Hand) -> bool:
    """The seat has matched the last full wager, or has not yet had a turn."""
    all_in = _all_in(hand)
    own = [acted for acted in street_actions(hand) if acted.seat == all_in.asked]
    return not own or own[-1].total == all_in.full


def _traps(hand: Hand) -> set[str]:
    all_in, actions = _all_in(hand), street_actions(hand)
    own = [acted.move for acted in actions if acted.seat == all_in.asked]
    short = any(Note.UNDER_HALF in acted.notes for acted in actions)
    return present(
        {
            "exactly-half": 2 * all_in.extra == all_in.bet,
            "yet-to-act": not own,
            "only-checked": own == [Move.CHECK],
            "big-bet": short and 2 * all_in.extra >= hand.stakes.small_bet,
        }
    )


def _slip(traps: Sequence[str], right: int, picked: int) -> str:
    if picked == _CLOSED and "yet-to-act" in traps:
        return "closed-to-all"
    if right == _RAISE:
        if "exactly-half" in traps:
            return "half-is-short"
        return "whole-bet-needed" if picked == _CLOSED else "full-completed"
    if picked == _RAISE and "big-bet" in traps:
        return "wrong-limit"
    if right == _COMPLETE:
        return "short-raised"
    return "check-is-no-action" if "only-checked" in traps else "any-all-in-reopens"
