"""Build the main and side pots, and award them."""

from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.slips import MISCOUNT, slip_behind
from razz_trainer.drills.core.staging import Stage, amounts_between, draft_of, present, some_stakes
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.rules.cards import known
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import MOST_CARDS, Low, best_low, lowest, playing_cards
from razz_trainer.rules.play.dealer import place_in_deck
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Chips, Scene
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills import side_pots as words
from razz_trainer.text.drills.side_pots import Layer

_COMMON = ("dead-money", "short-winner")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "late-fold", "two-all-ins")}
_TEMPTS = {
    "one-pot": PLAIN,
    "other-pot": "two-all-ins",
    "dead-money-dropped": "dead-money",
    "dead-money-whole": "late-fold",
    "layer-twice": PLAIN,
    "share-missed": PLAIN,
    MISCOUNT: PLAIN,
    "folded-seat": "dead-money",
    "not-in-pot": "short-winner",
    "all-in-overlooked": "short-winner",
    "misread-low": PLAIN,
}
_FOLDS = ("dead-money", "late-fold")


class SidePotsDrill(DraftedSkill):
    key = "side-pots"
    group = Group.DEALING
    lesson = "all-ins"
    emblem = "6d2s 7c3h 8s4d"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        hand = _played_out(trap, house, pack)
        if len(hand.pots) < 2 or len(hand.pots[-1].eligible) < 2:
            raise OutOfCards
        award = rng.choice(hand.awards)
        builds = trap != "short-winner" and rng.random() < (0.85 if trap in _FOLDS else 0.55)
        if not builds and len(award.winners) > 1:
            raise OutOfCards
        answer = award.pot.amount if builds else award.winners[0]
        return draft_of(hand, _traps(hand, builds), answer, pot=award.number, builds=builds)

    def ask(self, question: Question) -> Ask:
        hand, builds = question.hand, question.facts["builds"]
        return Ask(
            words.prompt(_layer(hand, question.facts["pot"]), builds),
            Form.AMOUNT if builds else Form.SEAT,
            _scene(question),
            words.situation(),
            words.paid_in(hand),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand = question.hand
        layer = _layer(hand, question.facts["pot"])
        wrong = None if self.is_right(question, picked) else picked[0]
        return (_built if question.facts["builds"] else _awarded)(hand, layer, wrong)


def _played_out(trap: str, house: House, pack: Pack) -> Hand:
    rng = pack.rng
    stakes, shorts = some_stakes(rng), 2 if trap == "two-all-ins" else 1
    live = shorts + rng.randint(2, 4 - shorts)
    folds = rng.randint(1, 2) if trap in _FOLDS else 0
    stage = Stage(rng, house, stakes, live + folds)
    staying = stage.keep(live, Street.SEVENTH if trap == "late-fold" else Street.FOURTH)
    short = rng.sample(staying, shorts)
    if trap == "short-winner":
        short = [min(staying, key=lambda seat: _final_low(stage, seat))]
    for seat in short:
        stage.shorten(seat, rng.choice(amounts_between(stakes, 0, 3 * stakes.big_bet)))
    stage.reach(Street.SEVENTH, eager=0.6)
    stage.bet_round(eager=0.6)
    stage.show_down()
    return stage.hand


def _final_low(stage: Stage, seat: int) -> Low:
    seats = len(stage.hand.seats)
    return best_low(stage.deck[place_in_deck(seat, card, seats)] for card in range(MOST_CARDS))


def _lows(hand: Hand) -> dict[int, Low]:
    return {seat: best_low(known(hand.cards_of(seat))) for seat in hand.live}


def _layer(hand: Hand, number: int) -> Layer:
    tops = [0, *(min(hand.seats[seat].put_in for seat in pot.eligible) for pot in hand.pots)]
    floor, top = tops[number : number + 2]
    dead = {
        seat: min(each.put_in, top) - floor
        for seat, each in enumerate(hand.seats)
        if each.folded and each.put_in > floor
    }
    return Layer(hand.stakes, number, len(hand.pots), hand.pots[number], floor, top, dead)


def _traps(hand: Hand, builds: bool) -> set[str]:
    folded = [seat.put_in for seat in hand.seats if seat.folded]
    late = any(put_in > _layer(hand, 0).top for put_in in folded)
    return present(
        {
            "dead-money": folded and not late,
            "late-fold": late,
            "two-all-ins": len(hand.pots) > 2,
            "short-winner": not builds and hand.seats[lowest(_lows(hand))[0]].all_in,
        }
    )


def _scene(question: Question) -> Scene:
    """Before each seat lies all that it has put in."""
    hand, scene = question.hand, position_scene(question.position)
    seats = [
        replace(
            seat,
            bet=Chips(each.put_in, amount_label(each.put_in, hand.stakes.decimals)),
            cards=() if each.folded else seat.cards,
        )
        for seat, each in zip(scene.seats, hand.seats, strict=True)
    ]
    return replace(scene, seats=tuple(seats))


def _built(hand: Hand, layer: Layer, typed: int | None) -> Explanation:
    mistake = None
    if typed is not None:
        slip = slip_behind(typed, _figures(hand, layer, typed))
        mistake = Mistake(slip, *words.wrong_amount(slip, typed, layer))
    return Explanation(
        words.built(layer),
        words.how_built(layer),
        mistake=mistake,
        sums=words.sums(layer),
    )


def _figures(hand: Hand, layer: Layer, typed: int) -> dict[str, int]:
    amount, dead = layer.pot.amount, sum(layer.dead.values())
    all_folded = sum(seat.put_in for seat in hand.seats if seat.folded)
    return {
        "one-pot": hand.pot,
        "other-pot": typed if any(pot.amount == typed for pot in hand.pots) else amount,
        "dead-money-dropped": amount - dead,
        "dead-money-whole": amount - dead + all_folded,
        "layer-twice": layer.top * len(layer.pot.eligible) + dead,
        "share-missed": amount - layer.share,
    }


def _awarded(hand: Hand, layer: Layer, wrong: int | None) -> Explanation:
    lows, eligible = _lows(hand), layer.pot.eligible
    (winner,) = hand.awards[layer.number].winners
    runner_up = lowest({seat: lows[seat] for seat in eligible if seat != winner})[0]
    rival = wrong if wrong is not None and wrong in eligible else runner_up
    hands = {seat: known(hand.cards_of(seat)) for seat in lows}
    mistake = None
    if wrong is not None:
        slip = "all-in-overlooked" if hand.seats[winner].all_in else "misread-low"
        if wrong not in eligible:
            slip = "not-in-pot" if wrong in lows else "folded-seat"
        put_in = hand.seats[wrong].put_in
        mistake = Mistake(slip, *words.wrong_seat(slip, wrong, put_in, lows.get(wrong), layer))
    return Explanation(
        words.awarded(layer, winner, lows[winner]),
        words.how_awarded(layer, lows[winner], lows[rival]),
        words.tag(),
        compare_lows(hands, (winner,), rival),
        {seat: low_label(low) for seat, low in lows.items()},
        {seat: playing_cards(hands[seat]) for seat in eligible},
        mistake,
        says=words.says(layer, winner),
    )
