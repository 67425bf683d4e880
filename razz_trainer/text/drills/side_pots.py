"""The sentences of the side-pots drill."""

from collections.abc import Mapping
from typing import NamedTuple

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.lows import Low
from razz_trainer.rules.pots import Pot
from razz_trainer.rules.stakes import Stakes
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import listed, low_label
from razz_trainer.text.drills.chips import (
    Sums,
    has_folded,
    labelled,
    off_by,
    slip_of_the_count,
    why_not_amount,
)
from razz_trainer.text.drills.comparing import why_it_is_better, why_not
from razz_trainer.text.language import _
from razz_trainer.text.names import pot_name
from razz_trainer.text.narration import Line, Style


class Layer(NamedTuple):
    """A pot, as the part of each seat's chips that lies between two amounts."""

    stakes: Stakes
    number: int
    pots: int
    pot: Pot
    floor: int
    top: int
    dead: Mapping[int, int]  # from each folded seat

    @property
    def share(self) -> int:
        return self.top - self.floor

    def fill(self, text: str, **fields: object) -> str:
        amounts = {"floor": self.floor, "top": self.top, "share": self.share}
        return text.format(
            pot=pot_name(self.number, self.pots),
            seats=listed([str(seat + 1) for seat in self.pot.eligible]),
            **labelled(self.stakes, amount=self.pot.amount, **amounts),
            **fields,
        )


def title() -> str:
    return _("Side pots")


def summary() -> str:
    return _("Build the main and side pots after an all-in, and award them.")


def level_summary(level: int) -> str:
    return (_("One all-in"), _("Folds and short winners"), _("Traps only, to three pots"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "dead-money": _("Chips of folded seats"),
        "short-winner": _("The best low is all-in"),
        "late-fold": _("A fold after the all-in"),
        "two-all-ins": _("Two all-ins"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "one-pot": _("Putting every chip in one pot"),
        "other-pot": _("Mixing up the pots"),
        "dead-money-dropped": _("Leaving out the chips of folded seats"),
        "dead-money-whole": _("Putting all folded chips in one pot"),
        "layer-twice": _("Counting chips in two pots"),
        "share-missed": _("Leaving one seat out of a pot"),
        "miscount": slip_of_the_count(),
        "folded-seat": _("Counting a seat that has folded"),
        "not-in-pot": _("Giving a side pot to a seat that is not in it"),
        "all-in-overlooked": _("Passing over an all-in winner"),
        "misread-low": _("Misreading a low"),
    }[misconception]


def prompt(layer: Layer, builds: bool) -> str:
    if layer.number == 0:
        texts = _("Who wins the main pot?"), _("How much is in the main pot?")
    elif layer.pots == 2:
        texts = _("Who wins the side pot?"), _("How much is in the side pot?")
    else:
        texts = _("Who wins side pot {number}?"), _("How much is in side pot {number}?")
    return texts[builds].format(number=layer.number)


def situation() -> str:
    return _("Before each seat lies all that it has put in, its ante included.")


def paid_in(hand: Hand) -> tuple[Line, ...]:
    lines = [Line(Style.HEADING, _("Put in over the whole hand"))]
    for number, seat in enumerate(hand.seats):
        text = _("Seat {number}: {amount}")
        if seat.folded or seat.all_in:
            all_in, folded = (
                _("Seat {number}: {amount}, all-in"),
                _("Seat {number}: {amount}, folded"),
            )
            text = folded if seat.folded else all_in
        amount = amount_label(seat.put_in, hand.stakes.decimals)
        lines.append(Line(Style.ACTION, text.format(number=number + 1, amount=amount)))
    if len(hand.pots) > 2:
        lines.append(Line(Style.RULING, _("Side pot 1 is the first after the main pot")))
    return tuple(lines)


def built(layer: Layer) -> str:
    return layer.fill(_("{pot}: {amount}, for seats {seats}."))


def how_built(layer: Layer) -> str:
    if layer.number == 0:
        text = _("The main pot takes up to {top}, the smallest all-in, from every seat.")
    else:
        text = _("This pot takes what each seat put in above {floor}, up to {top}.")
    return layer.fill(text)


def sums(layer: Layer) -> Sums:
    def amount(chips: int) -> str:
        return amount_label(chips, layer.stakes.decimals)

    count = len(layer.pot.eligible)
    each = layer.fill("({top} − {floor})" if layer.floor else "{top}")
    return (
        (f"{count} × {each}", amount(count * layer.share)),
        *(
            (_("Seat {number}, folded").format(number=seat + 1), amount(chips))
            for seat, chips in layer.dead.items()
        ),
        (layer.fill("{pot}"), amount(layer.pot.amount)),
    )


def wrong_amount(slip: str, typed: int, layer: Layer) -> tuple[str, str]:
    text = {
        "one-pot": _(
            "That is all the pots together. An all-in wins from each seat only what it put in."
        ),
        "other-pot": _("That is another pot. This one is for seats {seats}."),
        "dead-money-dropped": _(
            "Seats that folded leave their chips in the pot. {gap} is missing."
        ),
        "dead-money-whole": _(
            "A folded seat's chips are divided among the pots like anyone's. {gap} of them "
            "belongs elsewhere."
        ),
        "layer-twice": _("The first {floor} from each seat is already in an earlier pot."),
        "share-missed": _("That is one share of {share} short. Seats {seats} each pay one."),
        "miscount": " ".join(
            (off_by(typed, layer.pot.amount, layer.stakes), _("Seats {seats} each pay {share}."))
        ),
    }[slip]
    gap = amount_label(abs(typed - layer.pot.amount), layer.stakes.decimals)
    return why_not_amount(typed, layer.stakes), layer.fill(text, gap=gap)


def tag() -> str:
    return _("Wins")


def awarded(layer: Layer, seat: int, low: Low) -> str:
    text = _("{pot}: seat {number} wins with {low}.")
    return layer.fill(text, number=seat + 1, low=low_label(low))


def how_awarded(layer: Layer, best: Low, rival: Low) -> str:
    players = layer.fill(_("Seats {seats} play for this pot."))
    return f"{players} {why_it_is_better(best, rival)}"


def says(layer: Layer, seat: int) -> str:
    return layer.fill(_("{pot}, {amount}, to seat {number}."), number=seat + 1)


def wrong_seat(slip: str, seat: int, put_in: int, low: Low | None, layer: Layer) -> tuple[str, str]:
    text = {
        "folded-seat": has_folded(seat),
        "not-in-pot": _(
            "It is all-in for {paid}, so none of its chips are in this pot. However good its "
            "low, it cannot win here."
        ),
        "all-in-overlooked": _(
            "It has {low}. The winner is all-in, but plays for every pot that it paid into."
        ),
        "misread-low": _("Take its five lowest different ranks first. Its best five are {low}."),
    }[slip]
    paid = amount_label(put_in, layer.stakes.decimals)
    return why_not(seat), layer.fill(text, paid=paid, low=low_label(low) if low else "")
