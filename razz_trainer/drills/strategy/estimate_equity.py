"""Two hands face up: what share of the pot is yours?"""

from collections.abc import Callable, Sequence
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Player, Position, Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.drills.core.wrong_options import OPTIONS
from razz_trainer.drills.strategy.clear_decisions import exact_shares
from razz_trainer.odds.ranges import Ranks
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.rules.cards import JACK, KING, TEN
from razz_trainer.rules.house import House
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.strategy.table_facts import GOOD, good_cards
from razz_trainer.text.drills import estimate_equity as words
from razz_trainer.text.names import street_name

_COMMON = ("close-start", "bad-card")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "draw-against-made", "dead-cards")}
_TEMPTS = {
    "too-high": PLAIN,
    "too-low": PLAIN,
    "lead-overrated": "close-start",
    "bad-card-overlooked": "bad-card",
    "made-hand-overrated": "draw-against-made",
    "dead-cards-ignored": "dead-cards",
}
# In percent. The right choice is the equity to the nearest step.
_STEP, _APART = 5, 15
_DEAD_CARDS_MATTER = 0.1  # of equity
_LOW, _BRICKS = range(1, GOOD + 1), range(TEN, KING + 1)

# Two hands in the order dealt, and the folded door cards.
_Sketch = tuple[Sequence[int], Sequence[int], Sequence[int]]


class EstimateEquityDrill(DraftedSkill):
    key = "estimate-equity"
    group = Group.STRATEGY
    lesson = "dead-cards"
    emblem = "Ah2c3d 8s7h6c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words
    slow = True

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        *hands, folded = map(pack.take_each, _SKETCHES[trap](rng))
        first, second = (tuple(card.rank for card in cards) for cards in hands)
        holders, traps = (Holder(first), Holder(second)), _traps_in(first, second)
        shares = exact_shares(Spot(holders, tuple(card.rank for card in folded)))
        # The right place is drawn first, and the user gets a hand whose choices fit around it.
        place = rng.randrange(OPTIONS)
        ladders = [_ladder(share.equity, place) for share in shares]
        fitting = [side for side, ladder in enumerate(ladders) if 0 < ladder[0] < ladder[-1] < 100]
        if not fitting:
            raise OutOfCards
        side = rng.choice(fitting)
        share = shares[side]
        facts = {
            "equity": share.equity,
            "win": share.win,
            "tie": share.tie,
            "percents": ladders[side],
        }
        if folded:
            all_live = exact_shares(Spot(holders))[side].equity
            if abs(share.equity - all_live) < _DEAD_CARDS_MATTER:
                raise OutOfCards
            facts["all_live"], traps = all_live, {"dead-cards"}
        live = [Player(tuple(cards)) for cards in hands]
        players = live + [Player((None, None, card), folded=True) for card in folded]
        rng.shuffle(players)
        position = Position(Street(len(first)), tuple(players))
        return Draft(position, traps, (place,), players.index(live[side]), facts=facts)

    def ask(self, question: Question) -> Ask:
        return Ask(
            words.prompt(),
            Form.CHOICE,
            position_scene(question.position, question.seat),
            street_name(question.position.street),
            options=tuple(Option(words.choice(n / 100)) for n in question.facts["percents"]),
            hint=words.hint(),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        facts, trap = question.facts, next(iter(question.traps), PLAIN)
        mine, theirs = _hands(question.position, question.seat)
        equity, all_live, mistake = facts["equity"], facts.get("all_live"), None
        dead_hurt = all_live is not None and all_live > equity
        if not self.is_right(question, picked):
            guess = facts["percents"][picked[0]] / 100
            slip = _slip(trap, guess > equity, mine, theirs, dead_hurt)
            mistake = Mistake(slip, *words.mistake(slip, guess, equity, all_live))
        return Explanation(
            headline=words.headline(equity),
            rule=words.rule(trap, good_cards(list(mine)), good_cards(list(theirs)), dead_hurt),
            mistake=mistake,
            sums=words.sums(facts["win"], facts["tie"], equity, all_live),
        )


def _hands(position: Position, you: int) -> tuple[Ranks, Ranks]:
    [rival] = (seat for seat in position.live if seat != you)
    mine, theirs = (tuple(card.rank for card in position.cards_of(seat)) for seat in (you, rival))
    return mine, theirs


def _ladder(equity: float, place: int) -> list[int]:
    """Evenly spaced percentages, with the right one in this place."""
    right = _STEP * round(100 * equity / _STEP)
    return [right + _APART * (other - place) for other in range(OPTIONS)]


def _is_made(ranks: Ranks) -> bool:
    return len(set(ranks)) == len(ranks) and max(ranks) <= JACK


def _traps_in(mine: Ranks, theirs: Ranks) -> set[str]:
    good = sorted(good_cards(list(ranks)) for ranks in (mine, theirs))
    if len(mine) == Street.THIRD:
        return {"close-start" if good[0] == Street.THIRD else "bad-card"}
    if len(mine) == Street.FIFTH and _is_made(mine) != _is_made(theirs):
        made, draw = (mine, theirs) if _is_made(mine) else (theirs, mine)
        if max(made) > GOOD and good_cards(list(draw)) == Street.FOURTH:
            return {"draw-against-made"}
    return set()


def _slip(trap: str, too_high: bool, mine: Ranks, theirs: Ranks, dead_hurt: bool) -> str:
    """A trap pulls a guess toward one of the hands. A miss the other way is only a miss."""
    pulls_up = {
        "close-start": sorted(mine, reverse=True) < sorted(theirs, reverse=True),
        "bad-card": good_cards(list(mine)) < good_cards(list(theirs)),
        "draw-against-made": _is_made(mine),
        "dead-cards": dead_hurt,
    }
    if pulls_up.get(trap) == too_high:
        return next(slip for slip, tempting in _TEMPTS.items() if tempting == trap)
    return "too-high" if too_high else "too-low"


def _hand(rng: Random, good: int, bricks: int, ranks: Sequence[int] = _LOW) -> list[int]:
    """It starts with three good cards."""
    low = rng.sample(ranks, good)
    later = low[3:] + rng.sample(_BRICKS, bricks)
    return low[:3] + rng.sample(later, len(later))


def _plain(rng: Random) -> _Sketch:
    street = rng.choice((Street.FOURTH, Street.FIFTH, Street.FIFTH, Street.SIXTH))
    one, other = (rng.randint(max(3, street - 2), min(street, 5)) for _ in range(2))
    return _hand(rng, one, street - one), _hand(rng, other, street - other), ()


def _close_start(rng: Random) -> _Sketch:
    rough = [rng.choice((GOOD - 1, GOOD)), *rng.sample(range(3, GOOD - 1), 2)]
    return rng.sample(range(1, 6), 3), rng.sample(rough, 3), ()


def _bad_card(rng: Random) -> _Sketch:
    two = rng.sample(range(1, 5), 2)
    bad = rng.choice((*two, JACK, KING - 1, KING, KING))
    return rng.sample([*two, bad], 3), rng.sample(range(3, GOOD + 1), 3), ()


def _draw_against_made(rng: Random) -> _Sketch:
    made = [*rng.sample(range(3, GOOD + 1), 4), rng.randint(GOOD + 1, JACK)]
    draw = rng.sample(range(1, GOOD), 4)
    return made, [*draw, rng.choice((KING - 1, KING, draw[0]))], ()


def _dead_cards(rng: Random) -> _Sketch:
    """The folded cards would have paired one hand, and helped the other."""
    street = rng.randint(Street.THIRD, Street.FIFTH)
    good = min(street, 4)
    one, other = (_hand(rng, good, street - good) for _ in range(2))
    pairs = [rank for rank in one if rank <= GOOD and rank not in other]
    if len(pairs) < 2:
        raise OutOfCards
    dead = rng.sample(pairs * 3, rng.randint(4, 5))
    return one, other, [*dead, rng.choice(_BRICKS)]


_SKETCHES: dict[str, Callable[[Random], _Sketch]] = {
    PLAIN: _plain,
    "close-start": _close_start,
    "bad-card": _bad_card,
    "draw-against-made": _draw_against_made,
    "dead-cards": _dead_cards,
}
