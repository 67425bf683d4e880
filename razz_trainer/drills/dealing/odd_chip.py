"""Split a pot that does not divide evenly."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, Row, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present, slip_behind
from razz_trainer.drills.core.words import (
    house_rules,
    off_by,
    seat_numbers,
    why_not_amount,
    why_not_seat,
)
from razz_trainer.rules.cards import ACE, KING, Card, known
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, best_low, playing_cards
from razz_trainer.rules.pots import Award
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.scene.hand import pot_chips
from razz_trainer.scene.position import position_scene
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.decks import stacked_deck
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.tables import some_stakes, steered_table
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import card_label, low_label
from razz_trainer.text.language import N_, _
from razz_trainer.text.names import seat_name
from razz_trainer.text.narration import Line, Style


class OddChipTrap(Trap):
    SPARE_CARD = "spare-card", N_("A high card that does not play"), 2
    LOWEST_CARD = "lowest-card", N_("The lowest card misleads"), 2
    THREE_WAYS = "three-ways", N_("Three winners"), 3
    CENTS = "cents", N_("Stakes with cents"), 3


class OddChipSlip(Slip):
    SPARE_CARD = "spare-card", N_("Going by a card that does not play"), OddChipTrap.SPARE_CARD
    LOWEST_CARD = (
        "lowest-card",
        N_("Giving the odd chip to the lowest card"),
        OddChipTrap.LOWEST_CARD,
    )
    LOWEST_SEAT = "lowest-seat", N_("Giving the odd chip by seat")
    SUIT_ORDER = "suit-order", N_("Mixing up the order of suits")
    NOT_A_WINNER = "not-a-winner", N_("Giving the odd chip to a losing hand")
    SUIT_WINS = "suit-wins", N_("Letting a suit win the whole pot")
    BOTH_CHIPS = "both-chips", N_("Giving one seat both odd chips"), OddChipTrap.THREE_WAYS
    MISCOUNT = "miscount", N_("A slip in the arithmetic"), OddChipTrap.CENTS


class Split(NamedTuple):
    """A pot that equal lows share."""

    stakes: Stakes
    award: Award
    hands: dict[int, Sequence[Card]]  # the winners'

    @property
    def favoured(self) -> list[int]:
        return [chip.seat for chip in self.award.odd_chips]

    def amount(self, chips: int) -> str:
        return amount_label(chips, self.stakes.decimals)

    def share(self, seat: int) -> int:
        return self.award.shares[self.award.winners.index(seat)]


class OddChipDrill(DraftedSkill):
    key = "odd-chip"
    name = N_("The odd chip")
    about = N_("Split a pot that does not divide evenly.")
    levels = N_("Two winners"), N_("Misleading cards"), N_("Traps only, three ways")
    group = Group.DEALING
    lesson = "showdown"
    emblem = "$44 $1 $44"
    named_traps = OddChipTrap
    slips = OddChipSlip

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """No rulebook gives the online house's way, so its questions are a cardroom's."""
        return super().search(level, seed, house if house.odd_chip_by_card else CARDROOM, trap)

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        ways = 3 if trap == OddChipTrap.THREE_WAYS else 2
        seats = rng.randint(3, 5)
        winners = rng.sample(range(seats), ways)
        hands = _hands(seats, winners, pack)
        misleading = _misleading({seat: hands[seat] for seat in winners}, odd=1)
        by_cards = trap in (OddChipTrap.SPARE_CARD, OddChipTrap.LOWEST_CARD)
        if ways == 2 and not self.fits(level, trap if by_cards else PLAIN, misleading):
            raise FailedDraft
        stakes = some_stakes(rng, cents=trap == OddChipTrap.CENTS)
        stage = steered_table(rng, house, stakes, seats, stacked_deck(hands))
        stage.leaving = {n: rng.randint(3, 9) for n in range(seats) if n not in winners}
        stage.reach(Street.FOURTH, steered())
        if ways == 2 and stage.hand.pot % ways == 0:  # every later bet is even
            raise FailedDraft
        stage.reach(Street.SEVENTH, steered())
        stage.bet_round(steered(eager=0.4))
        stage.show_down()
        hand, (award,) = stage.hand, stage.hand.awards
        if not award.odd_chips:
            raise FailedDraft
        if len(award.odd_chips) == 1 and trap != OddChipTrap.CENTS and rng.random() < 0.65:
            return draft_of(hand, _traps(hand), award.odd_chips[0].seat)
        seat = rng.choice(award.winners)
        return draft_of(hand, _traps(hand), hand.seats[seat].won, seat=seat)

    def ask(self, question: Question) -> Ask:
        hand, scene = question.hand, position_scene(question.position)
        seats = (replace(seat, cards=()) if seat.folded else seat for seat in scene.seats)
        pot = pot_chips(hand.pot, hand.stakes)
        return Ask(
            _prompt(question.seat),
            Form.SEAT if question.seat is None else Form.AMOUNT,
            replace(scene, seats=tuple(seats), pot=pot),
            house_rules(hand.house),
            _given(_split(hand)),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, asked = question.hand, question.seat
        split = _split(hand)
        fives = {seat: playing_cards(cards) for seat, cards in split.hands.items()}
        ranked = sorted(fives, key=fives.__getitem__, reverse=True)
        rows = (
            Row(seat_name(n), tuple(map(card_label, fives[n])), 0, n in split.favoured)
            for n in ranked
        )
        rule = _(
            "Odd chips go, one each, to the highest card among the five that play. The ranks tie, "
            "so suits decide. From high to low: {cards}."
        )
        return Explanation(
            _headline(split, asked),
            rule.format(cards=", ".join(card_label(fives[seat][0]) for seat in ranked)),
            _("Odd chip"),
            Comparison(tuple(rows), {fives[n][0]: n in split.favoured for n in ranked}),
            playing=fives,
            mistake=None if self.is_right(question, picked) else _mistake(split, asked, picked[0]),
            sums=() if asked is None else _sums(split, asked),
            says=_says(split),
            scene=staged_scene(hand, turn=False),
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
                raise FailedDraft
    return [rng.sample(hands[seat], MOST_CARDS) for seat in range(seats)]


def _favoured_by(hands: dict[int, Sequence[Card]], odd: int) -> dict[OddChipSlip, set[int]]:
    """The seats that would get the odd chips by each mistaken rule."""
    return {
        OddChipSlip.SPARE_CARD: set(sorted(hands, key=lambda seat: max(hands[seat]))[-odd:]),
        OddChipSlip.LOWEST_CARD: set(sorted(hands, key=lambda seat: min(hands[seat]))[:odd]),
        OddChipSlip.LOWEST_SEAT: set(sorted(hands)[:odd]),
    }


def _misleading(hands: dict[int, Sequence[Card]], odd: int) -> set[str]:
    by_top_card = set(sorted(hands, key=lambda seat: playing_cards(hands[seat]))[-odd:])
    rules = _favoured_by(hands, odd).items()
    return {slip.trap for slip, seats in rules if slip.trap != PLAIN and seats != by_top_card}


def _split(hand: Hand) -> Split:
    (award,) = hand.awards
    hands: dict[int, Sequence[Card]] = {n: known(hand.cards_of(n)) for n in award.winners}
    return Split(hand.stakes, award, hands)


def _traps(hand: Hand) -> set[str]:
    split = _split(hand)
    others = {
        OddChipTrap.THREE_WAYS: len(split.hands) > 2,
        OddChipTrap.CENTS: hand.stakes.decimals,
    }
    return _misleading(split.hands, len(split.favoured)) | present(others)


def _prompt(seat: int | None) -> str:
    if seat is None:
        return _("Who gets the odd chip?")
    return _("How much of the pot does seat {number} get?").format(number=seat + 1)


def _given(split: Split) -> tuple[Line, ...]:
    assert split.award.low
    tie = _("Seats {numbers} tie with {low}").format(
        numbers=seat_numbers(sorted(split.award.winners)), low=low_label(split.award.low)
    )
    return (
        Line(Style.HEADING, _("Showdown")),
        Line(Style.ACTION, tie),
        Line(Style.ACTION, _("The smallest chip is {amount}").format(amount=split.amount(1))),
    )


def _headline(split: Split, asked: int | None) -> str:
    if asked is None:
        return _("Seat {number} gets the odd chip.").format(number=split.favoured[0] + 1)
    amount = split.amount(split.share(asked))
    return _("Seat {number} gets {amount}.").format(number=asked + 1, amount=amount)


def _sums(split: Split, asked: int) -> Sums:
    award = split.award
    return (
        (
            f"{split.amount(award.pot.amount)} ÷ {len(award.winners)}",
            split.amount(min(award.shares)),
        ),
        (_("Odd chip"), split.amount(asked in split.favoured)),
        (seat_name(asked), split.amount(split.share(asked))),
    )


def _says(split: Split) -> str:
    if len(split.favoured) > 1:
        text = _("Split pot. Odd chips to seats {numbers}.")
    else:
        text = _("Split pot. Odd chip to seat {numbers}.")
    return text.format(numbers=seat_numbers(sorted(split.favoured)))


def _wrong_rule(split: Split, seat: int) -> OddChipSlip:
    """The mistaken rule that would treat this seat the other way."""
    rules = _favoured_by(split.hands, len(split.favoured))
    right = seat in split.favoured
    return next(
        (rule for rule, seats in rules.items() if (seat in seats) != right), OddChipSlip.SUIT_ORDER
    )


def _mistake(split: Split, asked: int | None, answer: int) -> Mistake:
    """The answer is a seat, or the share of the seat that is asked about."""
    if asked is None:
        slip = _wrong_rule(split, answer) if answer in split.hands else OddChipSlip.NOT_A_WINNER
        return Mistake(slip, why_not_seat(answer), _reason(slip, answer, split))
    shares = split.award.shares
    figures = {
        _wrong_rule(split, asked): min(shares) if asked in split.favoured else max(shares),
        OddChipSlip.BOTH_CHIPS: min(shares) + len(split.favoured),
        OddChipSlip.SUIT_WINS: split.award.pot.amount,
    }
    slip = slip_behind(answer, figures) or OddChipSlip.MISCOUNT
    text = _reason(slip, asked, split)
    if slip is OddChipSlip.MISCOUNT:
        text = f"{off_by(answer, split.share(asked), split.stakes)} {text}"
    return Mistake(slip, why_not_amount(answer, split.stakes), text)


def _reason(slip: OddChipSlip, seat: int, split: Split) -> str:
    if slip == OddChipSlip.NOT_A_WINNER:
        return _("It has no share of this pot. Only seats {numbers} do.").format(
            numbers=seat_numbers(sorted(split.award.winners))
        )
    text = {
        OddChipSlip.SPARE_CARD: _(
            "{spare} is higher, but it is not among the five cards that play."
        ),
        OddChipSlip.LOWEST_CARD: _(
            "Some houses go by the lowest card, here {lowest}. This one goes by the highest."
        ),
        OddChipSlip.LOWEST_SEAT: _("In games with a button the seat decides. Here the cards do."),
        OddChipSlip.SUIT_ORDER: _("Compare the highest cards that play. From high to low: {tops}."),
        OddChipSlip.SUIT_WINS: _("Equal lows split the pot. A suit decides only the odd chip."),
        OddChipSlip.BOTH_CHIPS: _("There are two odd chips, and no seat gets more than one."),
        OddChipSlip.MISCOUNT: _(
            "Divide the pot evenly first, and then give out what is left over."
        ),
    }[slip]
    hands = split.hands
    tops = sorted((playing_cards(cards)[0] for cards in hands.values()), reverse=True)
    # The spare card that misleads is the seat's own, or else that of a seat that got no chip.
    passed_over = [n for n in hands if n not in split.favoured]
    holders = [seat] if seat in passed_over else passed_over
    return text.format(
        spare=card_label(max(max(hands[n]) for n in holders)),
        lowest=card_label(min(map(min, hands.values()))),
        tops=" ".join(map(card_label, tops)),
    )
