"""Split a pot that does not divide evenly."""

from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, Row
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.slips import MISCOUNT, slip_behind
from razz_trainer.drills.core.staging import Stage, draft_of, present, some_stakes
from razz_trainer.drills.core.tables import position_scene, story_scene
from razz_trainer.rules.cards import ACE, KING, Card, known
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, best_low, playing_cards
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Chips
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.cards import card_label
from razz_trainer.text.drills import odd_chip as words
from razz_trainer.text.drills.chips import house_rules, pot_label
from razz_trainer.text.drills.odd_chip import Split
from razz_trainer.text.names import seat_name

_COMMON = ("spare-card", "lowest-card")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "three-ways", "cents")}
_TEMPTS = {
    "spare-card": "spare-card",
    "lowest-card": "lowest-card",
    "lowest-seat": PLAIN,
    "suit-order": PLAIN,
    "not-a-winner": PLAIN,
    "suit-wins": PLAIN,
    "both-chips": "three-ways",
    MISCOUNT: "cents",
}


class OddChipDrill(DraftedSkill):
    key = "odd-chip"
    group = Group.DEALING
    lesson = "showdown"
    emblem = "7s5d 7h5c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """No rulebook gives the online house's way, so its questions are a cardroom's."""
        return super().search(level, seed, house if house.odd_chip_by_card else CARDROOM, trap)

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        ways = 3 if trap == "three-ways" else 2
        seats = rng.randint(3, 5)
        winners = rng.sample(range(seats), ways)
        hands = _hands(seats, winners, pack)
        misleading = _misleading({seat: hands[seat] for seat in winners}, odd=1)
        if ways == 2 and not self.fits(level, trap if trap in _COMMON else PLAIN, misleading):
            raise OutOfCards
        deck = [cards[place] for place in range(MOST_CARDS) for cards in hands]
        stage = Stage(rng, house, some_stakes(rng, cents=trap == "cents"), seats, deck)
        stage.leaving = {n: rng.randint(3, 9) for n in range(seats) if n not in winners}
        stage.reach(Street.FOURTH)
        if ways == 2 and stage.hand.pot % ways == 0:  # every later bet is even
            raise OutOfCards
        stage.reach(Street.SEVENTH)
        stage.bet_round(eager=0.4)
        stage.show_down()
        hand, (award,) = stage.hand, stage.hand.awards
        if not award.odd_chips:
            raise OutOfCards
        if len(award.odd_chips) == 1 and trap != "cents" and rng.random() < 0.65:
            return draft_of(hand, _traps(hand), award.odd_chips[0].seat)
        seat = rng.choice(award.winners)
        return draft_of(hand, _traps(hand), hand.seats[seat].won, seat=seat)

    def ask(self, question: Question) -> Ask:
        hand, scene = question.hand, position_scene(question.position)
        seats = (replace(seat, cards=()) if seat.folded else seat for seat in scene.seats)
        pot = Chips(hand.pot, pot_label(hand.pot, hand.stakes))
        return Ask(
            words.prompt(question.seat),
            Form.SEAT if question.seat is None else Form.AMOUNT,
            replace(scene, seats=tuple(seats), pot=pot),
            house_rules(hand.house),
            words.given(_split(hand)),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, asked = question.hand, question.seat
        split = _split(hand)
        mistake = None
        if not self.is_right(question, picked):
            if asked is None:
                mistake = _wrong_seat(split, picked[0])
            else:
                mistake = _wrong_share(split, asked, picked[0])
        fives = {seat: playing_cards(cards) for seat, cards in split.hands.items()}
        ranked = sorted(fives, key=fives.__getitem__, reverse=True)
        rows = (
            Row(seat_name(n), tuple(map(card_label, fives[n])), 0, n in split.favoured)
            for n in ranked
        )
        return Explanation(
            words.headline(split, asked),
            words.rule([fives[seat][0] for seat in ranked]),
            words.tag(),
            Comparison(tuple(rows), {fives[n][0]: n in split.favoured for n in ranked}),
            playing=fives,
            mistake=mistake,
            sums=() if asked is None else words.sums(split, asked),
            says=words.says(split),
            scene=story_scene(hand, turn=False),
        )


def _hands(seats: int, winners: Sequence[int], pack: Pack) -> list[list[Card]]:
    """No winner pairs its highest card: the rulebooks do not say which of the two would play."""
    rng = pack.rng
    top = rng.choice((6, 7, 7, 8, 8, 9))
    rest = rng.sample(range(ACE, top), LOW_SIZE - 1)
    spare = [*rest, *range(top + 1, KING + 1)]
    hands = {seat: pack.take_each((top, *rest)) for seat in winners}
    for cards in hands.values():
        cards += pack.take(spare), pack.take(spare)
    low = best_low(hands[winners[0]])
    for seat in range(seats):
        if seat not in winners:
            hands[seat] = [pack.take() for _ in range(MOST_CARDS)]
            if best_low(hands[seat]) <= low:
                raise OutOfCards
    return [rng.sample(hands[seat], MOST_CARDS) for seat in range(seats)]


def _favoured_by(hands: dict[int, Sequence[Card]], odd: int) -> dict[str, set[int]]:
    """Who would get the odd chips by each mistaken rule."""
    return {
        "spare-card": set(sorted(hands, key=lambda seat: max(hands[seat]))[-odd:]),
        "lowest-card": set(sorted(hands, key=lambda seat: min(hands[seat]))[:odd]),
        "lowest-seat": set(sorted(hands)[:odd]),
    }


def _misleading(hands: dict[int, Sequence[Card]], odd: int) -> set[str]:
    by_top_card = set(sorted(hands, key=lambda seat: playing_cards(hands[seat]))[-odd:])
    return {trap for trap in _COMMON if _favoured_by(hands, odd)[trap] != by_top_card}


def _split(hand: Hand) -> Split:
    (award,) = hand.awards
    hands: dict[int, Sequence[Card]] = {n: known(hand.cards_of(n)) for n in award.winners}
    return Split(hand.stakes, award, hands)


def _traps(hand: Hand) -> set[str]:
    split = _split(hand)
    others = {"three-ways": len(split.hands) > 2, "cents": hand.stakes.decimals}
    return _misleading(split.hands, len(split.favoured)) | present(others)


def _wrong_rule(split: Split, seat: int) -> str:
    """The mistaken rule that would treat this seat the other way."""
    rules = _favoured_by(split.hands, len(split.favoured))
    right = seat in split.favoured
    return next((rule for rule, seats in rules.items() if (seat in seats) != right), "suit-order")


def _wrong_seat(split: Split, seat: int) -> Mistake:
    slip = _wrong_rule(split, seat) if seat in split.hands else "not-a-winner"
    return Mistake(slip, *words.wrong_seat(slip, seat, split))


def _wrong_share(split: Split, seat: int, typed: int) -> Mistake:
    shares = split.award.shares
    figures = {
        _wrong_rule(split, seat): min(shares) if seat in split.favoured else max(shares),
        "both-chips": min(shares) + len(split.favoured),
        "suit-wins": split.award.pot.amount,
    }
    slip = slip_behind(typed, figures)
    return Mistake(slip, *words.wrong_share(slip, seat, typed, split))
