"""Which actions are open, and for how much?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.staging import (
    Stage,
    draft_of,
    holds,
    one_of,
    present,
    some_stakes,
    street_actions,
)
from razz_trainer.drills.core.tables import action_log, story_scene
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, best_low
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.text.amounts import chips_named
from razz_trainer.text.drills import open_actions as words
from razz_trainer.text.drills.chips import stakes_and_house

Action = tuple[Move, int]

_COMMON = ("bring-in", "big-bet", "open-pair", "cap")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "heads-up")}
_TEMPTS = {
    "bring-in-optional": "bring-in",
    "bring-in-raised": "bring-in",
    "bring-in-price": "bring-in",
    "late-bring-in": PLAIN,
    "check-facing-bet": PLAIN,
    "wrong-limit": "big-bet",
    "pair-doubles": "open-pair",
    "cap-missed": "cap",
    "capped-early": "cap",
    "heads-up-cap": "heads-up",
    "no-check-raise": PLAIN,
    "action-missed": PLAIN,
}
_MANY_WAGERS = 3
_LONGEST_LOG = 10


class OpenActionsDrill(DraftedSkill):
    key = "open-actions"
    group = Group.BETTING
    lesson = "betting"
    emblem = "Ks 4d 7c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stage = Stage(rng, house, some_stakes(rng), rng.randint(3, 6))
        moments = (_raising_war if trap in ("cap", "heads-up") else _quiet_street)(stage, trap)
        hand = one_of([each for each in moments if holds(trap, _traps(each))], rng)
        offered, legal = _offered(hand), _legal(hand)
        return draft_of(
            hand,
            _traps(hand),
            *(place for place, action in enumerate(offered) if action in legal),
            you=hand.to_act,
            options=[[move.name.lower(), amount] for move, amount in offered],
        )

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            words.prompt(),
            Form.CHOICES,
            story_scene(hand, question.seat),
            stakes_and_house(hand),
            action_log(hand, question.seat, hand.street),
            tuple(Option(words.label(hand, *action)) for action in _stored(question)),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, offered = question.hand, _stored(question)
        barred = [offered[place] for place in picked if place not in question.answer]
        missed = [offered[place] for place in question.answer if place not in picked]
        mistake = None
        if barred or missed:
            action = (barred or missed)[-1]
            slip = (_why_picked if barred else _why_missed)(hand, action[0])
            mistake = Mistake(slip, *words.mistake(slip, hand, *action, picked=bool(barred)))
        pair = _open_pair(hand)
        return Explanation(
            words.headline(hand, options(hand)),
            words.rule(hand, open_pair=bool(pair), near_cap=_near_cap(hand)),
            comparison=Comparison(rings=dict.fromkeys(pair, False) if barred else {}),
            mistake=mistake,
            says=words.says(hand, options(hand)),
        )


def _quiet_street(stage: Stage, trap: str) -> list[Hand]:
    rng = stage.rng
    streets = {"bring-in": (3,), "open-pair": (4,), "big-bet": (5, 5, 6, 7)}.get(trap, (3, 4, 4))
    street = rng.choice(streets)
    stage.keep(rng.randint(2, min(4, len(stage.hand.seats))), max(street - 1, Street.THIRD))
    stage.reach(street)
    return stage.bet_round(eager=0.45, most=2)


def _raising_war(stage: Stage, trap: str) -> list[Hand]:
    rng, cap = stage.rng, stage.hand.house.cap
    assert cap
    street = rng.choice(list(Street)[trap == "heads-up" :])
    staying = stage.keep(3 if trap == "cap" else rng.choice((2, 2, 3)), max(street - 1, 3))
    if trap == "heads-up" and len(staying) == 3:
        stage.leaving[rng.choice(staying)] = street
    stage.reach(street)
    wagers = cap - rng.choice((0, 0, 0, 1) if trap == "heads-up" else (0, 0, 1))
    return [
        hand
        for hand in stage.bet_round(eager=0.85, most=wagers)
        if hand.round and hand.round.wagers == wagers and len(street_actions(hand)) <= _LONGEST_LOG
    ]


def _open_pair(hand: Hand) -> list[Card]:
    """On fourth street, where it would double the bet at Stud."""
    boards = [known(hand.seats[n].board) for n in hand.live if hand.street is Street.FOURTH]
    return [card for board in boards if best_low(board).kind is Kind.PAIR for card in board]


def _near_cap(hand: Hand) -> bool:
    return hand.round is not None and hand.round.wagers >= _MANY_WAGERS


def _traps(hand: Hand) -> set[str]:
    assert hand.round
    return present(
        {
            "bring-in": hand.street is Street.THIRD and not hand.round.wagers,
            "big-bet": hand.stakes.bet(hand.street) > hand.stakes.small_bet,
            "open-pair": _open_pair(hand),
            "cap": _near_cap(hand) and len(hand.live) > 2,
            "heads-up": _near_cap(hand) and len(hand.live) == 2,
        }
    )


def _named(choice: Choice) -> Action:
    move = Move.COMPLETE if choice.move is Move.OPEN else choice.move
    return move, 0 if move in (Move.FOLD, Move.CHECK) else chips_named(choice)


def _legal(hand: Hand) -> list[Action]:
    return list(map(_named, options(hand).choices))


def _offered(hand: Hand) -> list[Action]:
    """Folding to no bet is legal but pointless, so it is not offered."""
    assert hand.round
    stakes, level = hand.stakes, hand.round.level
    small, big = stakes.small_bet, stakes.big_bet
    facing = [(Move.FOLD, 0), (Move.CHECK, 0), _named(options(hand).stay)]
    if hand.round.bring_in_due:
        return [*facing, (Move.COMPLETE, small), (Move.COMPLETE, big)]
    if level > hand.round.full:
        return [*facing, (Move.CALL, small), (Move.COMPLETE, small), (Move.RAISE, level + small)]
    if level:
        return [*facing, (Move.RAISE, level + small), (Move.RAISE, level + big)]
    return [(Move.CHECK, 0), (Move.BRING_IN, stakes.bring_in), (Move.BET, small), (Move.BET, big)]


def _stored(question: Question) -> list[Action]:
    return [(Move[move.upper()], amount) for move, amount in question.facts["options"]]


def _why_picked(hand: Hand, move: Move) -> str:
    assert hand.round
    if not move.is_wager and hand.round.bring_in_due:
        return "bring-in-optional"
    if not move.is_wager:
        slips = {Move.CHECK: "check-facing-bet", Move.BRING_IN: "late-bring-in"}
        return slips.get(move, "bring-in-price")
    if not isinstance(options(hand).wager, Choice):
        return "heads-up-cap" if len(hand.live) == 2 else "cap-missed"
    if hand.round.level > hand.round.full:
        return "bring-in-raised"
    return "pair-doubles" if _open_pair(hand) else "wrong-limit"


def _why_missed(hand: Hand, move: Move) -> str:
    assert hand.round
    if move is not Move.RAISE:
        return "action-missed"
    if _near_cap(hand):
        return "capped-early" if hand.round.cap else "heads-up-cap"
    own = [acted.move for acted in street_actions(hand) if acted.seat == hand.to_act]
    return "no-check-raise" if own == [Move.CHECK] else "action-missed"
