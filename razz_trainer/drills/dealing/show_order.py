"""Who shows first?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.staging import (
    Stage,
    amounts_between,
    draft_of,
    present,
    some_stakes,
    street_actions,
)
from razz_trainer.drills.core.tables import action_log, story_scene
from razz_trainer.drills.core.words import ordinal
from razz_trainer.rules.cards import known
from razz_trainer.rules.events import Acted, Note
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import best_low, lowest
from razz_trainer.rules.play.showdown import rule_show_order
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.drills import show_order as words
from razz_trainer.text.drills.chips import stakes_and_house

_COMMON = ("raised", "checked")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "short-all-in", "side-pot")}
_TEMPTS = {
    "folded-seat": "checked",
    "side-pot-missed": "side-pot",
    "short-ignored": "short-all-in",
    "first-bettor": "raised",
    "earlier-street": "checked",
    "best-board": "checked",
    "lowest-seat": PLAIN,
    "caller-shows": PLAIN,
    "wrong-start": "checked",
}


class ShowOrderDrill(DraftedSkill):
    key = "show-order"
    group = Group.DEALING
    lesson = "showdown"
    emblem = "8h6c4d 7s5h3c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng)
        stage = Stage(rng, house, stakes, rng.randint(4, 6))
        staying = stage.keep(rng.randint(2 + (trap in ("side-pot", "short-all-in")), 4), 5)
        if trap == "side-pot":
            left = rng.choice(amounts_between(stakes, stakes.bring_in, stakes.big_bet))
            stage.shorten(rng.choice((staying[0], rng.choice(staying))), left)
        stage.reach(Street.SEVENTH, eager=0.5)
        if trap == "short-all-in":
            _raise_by_a_little(stage)
        quiet = trap in ("checked", "short-all-in") or (trap == "side-pot" and rng.random() < 0.75)
        most = rng.randint(2, 3) if trap == "raised" else 1
        stage.bet_round(eager=0 if quiet else 0.55, most=most)
        hand = stage.hand
        tied = house.best_board_shows_first and len(_best_boards(hand)) > 1
        if hand.phase is not Phase.SHOWDOWN or tied:
            raise OutOfCards
        return draft_of(hand, _traps(hand), hand.show_order[0])

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        since = Street.SEVENTH if _wagers(hand, Street.SEVENTH) else Street.SIXTH
        return Ask(
            words.prompt(),
            Form.SEAT,
            story_scene(hand),
            stakes_and_house(hand),
            action_log(hand, since=since),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand = question.hand
        order = rule_show_order(hand)
        mistake = None
        if not self.is_right(question, picked):
            slip = _slip(hand, picked[0])
            mistake = Mistake(slip, *words.mistake(slip, picked[0], hand))
        return Explanation(
            words.headline(order.seats[0]),
            words.rule(order, hand.house, side_pots=len(hand.pots) > 1),
            words.tag(),
            labels={seat: ordinal(number) for number, seat in enumerate(order.seats)},
            mistake=mistake,
            says=words.says(order.seats[0]),
        )


def _raise_by_a_little(stage: Stage) -> None:
    """A bet, and an all-in just over it. Now and then a later seat completes that."""
    rng, stakes = stage.rng, stage.hand.stakes
    for _ in range(rng.randrange(1, len(stage.hand.live))):
        stage.act(eager=1)
    stage.shove(stakes.big_bet + rng.choice(amounts_between(stakes, 0, stakes.big_bet // 2)))
    stage.act(eager=0.4, most=2)


def _wagers(hand: Hand, street: Street) -> list[Acted]:
    return [acted for acted in street_actions(hand, street) if acted.move.is_wager]


def _best_boards(hand: Hand) -> tuple[int, ...]:
    return lowest({seat: best_low(known(hand.seats[seat].board)) for seat in hand.live})


def _traps(hand: Hand) -> set[str]:
    wagers = _wagers(hand, Street.SEVENTH)
    short = any(Note.UNDER_HALF in acted.notes for acted in wagers)
    return present(
        {
            "raised": len(wagers) > 1 and not short,
            "checked": not wagers,
            "short-all-in": short,
            "side-pot": len(hand.pots) > 1,
        }
    )


def _slip(hand: Hand, seat: int) -> str:
    wagers = _wagers(hand, Street.SEVENTH)
    if seat not in hand.live:
        return "folded-seat"
    if any(acted.seat == seat for acted in wagers):
        return "short-ignored" if Note.UNDER_HALF in wagers[-1].notes else "first-bettor"
    if seat not in hand.pots[-1].eligible:
        return "side-pot-missed"
    if not wagers and any(acted.seat == seat for acted in _wagers(hand, Street.SIXTH)):
        return "earlier-street"
    if seat in _best_boards(hand):
        return "best-board"
    if seat == hand.live[0]:
        return "lowest-seat"
    return "caller-shows" if wagers else "wrong-start"
