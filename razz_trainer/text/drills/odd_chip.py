"""The sentences of the odd-chip drill."""

from collections.abc import Sequence
from typing import NamedTuple

from razz_trainer.rules.cards import Card
from razz_trainer.rules.lows import playing_cards
from razz_trainer.rules.pots import Award
from razz_trainer.rules.stakes import Stakes
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import card_label, listed, low_label
from razz_trainer.text.drills.chips import Sums, off_by, slip_of_the_count, why_not_amount
from razz_trainer.text.drills.comparing import why_not
from razz_trainer.text.language import _
from razz_trainer.text.names import seat_name
from razz_trainer.text.narration import Line, Style


class Split(NamedTuple):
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


def title() -> str:
    return _("The odd chip")


def summary() -> str:
    return _("Split a pot that does not divide evenly.")


def level_summary(level: int) -> str:
    return (_("Two winners"), _("Misleading cards"), _("Traps only, three ways"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "spare-card": _("A high card that does not play"),
        "lowest-card": _("The lowest card misleads"),
        "three-ways": _("Three winners"),
        "cents": _("Stakes with cents"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "spare-card": _("Going by a card that does not play"),
        "lowest-card": _("Giving the odd chip to the lowest card"),
        "lowest-seat": _("Giving the odd chip by seat"),
        "suit-order": _("Mixing up the order of suits"),
        "not-a-winner": _("Giving the odd chip to a losing hand"),
        "suit-wins": _("Letting a suit win the whole pot"),
        "both-chips": _("Giving one seat both odd chips"),
        "miscount": slip_of_the_count(),
    }[misconception]


def prompt(seat: int | None) -> str:
    if seat is None:
        return _("Who gets the odd chip?")
    return _("How much of the pot does seat {number} get?").format(number=seat + 1)


def _numbers(seats: Sequence[int]) -> str:
    return listed([str(seat + 1) for seat in sorted(seats)])


def given(split: Split) -> tuple[Line, ...]:
    assert split.award.low
    tie = _("Seats {numbers} tie with {low}").format(
        numbers=_numbers(split.award.winners), low=low_label(split.award.low)
    )
    return (
        Line(Style.HEADING, _("Showdown")),
        Line(Style.ACTION, tie),
        Line(Style.ACTION, _("The smallest chip is {amount}").format(amount=split.amount(1))),
    )


def tag() -> str:
    return _("Odd chip")


def headline(split: Split, asked: int | None) -> str:
    if asked is None:
        return _("Seat {number} gets the odd chip.").format(number=split.favoured[0] + 1)
    amount = split.amount(split.share(asked))
    return _("Seat {number} gets {amount}.").format(number=asked + 1, amount=amount)


def rule(highest: Sequence[Card]) -> str:
    return _(
        "Odd chips go, one each, to the highest card among the five that play. The ranks tie, "
        "so suits decide. From high to low: {cards}."
    ).format(cards=", ".join(map(card_label, highest)))


def sums(split: Split, asked: int) -> Sums:
    award = split.award
    return (
        (
            f"{split.amount(award.pot.amount)} ÷ {len(award.winners)}",
            split.amount(min(award.shares)),
        ),
        (tag(), split.amount(asked in split.favoured)),
        (seat_name(asked), split.amount(split.share(asked))),
    )


def says(split: Split) -> str:
    if len(split.favoured) > 1:
        text = _("Split pot. Odd chips to seats {numbers}.")
    else:
        text = _("Split pot. Odd chip to seat {numbers}.")
    return text.format(numbers=_numbers(split.favoured))


def wrong_seat(slip: str, seat: int, split: Split) -> tuple[str, str]:
    return why_not(seat), _reason(slip, seat, split)


def wrong_share(slip: str, seat: int, typed: int, split: Split) -> tuple[str, str]:
    text = _reason(slip, seat, split)
    if slip == "miscount":
        text = f"{off_by(typed, split.share(seat), split.stakes)} {text}"
    return why_not_amount(typed, split.stakes), text


def _reason(slip: str, seat: int, split: Split) -> str:
    if slip == "not-a-winner":
        return _("It has no share of this pot. Only seats {numbers} do.").format(
            numbers=_numbers(split.award.winners)
        )
    text = {
        "spare-card": _("{spare} is higher, but it is not among the five cards that play."),
        "lowest-card": _(
            "Some houses go by the lowest card, here {lowest}. This one goes by the highest."
        ),
        "lowest-seat": _("In games with a button the seat decides. Here the cards do."),
        "suit-order": _("Compare the highest cards that play. From high to low: {tops}."),
        "suit-wins": _("Equal lows split the pot. A suit decides only the odd chip."),
        "both-chips": _("There are two odd chips, and no seat gets more than one."),
        "miscount": _("Divide the pot evenly first, and then give out what is left over."),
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
