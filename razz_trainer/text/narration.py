"""A hand's events in words, with the reason for each ruling."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from razz_trainer.rules import events as ev
from razz_trainer.rules.events import Move, Note, ShowsFirst
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.pots import Award
from razz_trainer.rules.short_deck import DeckRuling
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.text.amounts import amount_label, chips_named
from razz_trainer.text.cards import card_label, cards_label, listed, low_label, low_name
from razz_trainer.text.language import _
from razz_trainer.text.names import pot_name, street_name
from razz_trainer.text.rulings import board_label, deck_reason, opening_reason


class Style(Enum):
    HEADING = auto()
    ACTION = auto()
    RULING = auto()
    RESULT = auto()


@dataclass(frozen=True, slots=True)
class Line:
    style: Style
    text: str
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Narrator:
    names: Sequence[str]
    stakes: Stakes
    you: int | None = None  # the seat that is spoken to

    def tell(self, events: Iterable[ev.Event]) -> list[Line]:
        return [line for event in events for line in self.lines(event)]

    def lines(self, event: ev.Event) -> Iterator[Line]:
        match event:
            case ev.Anted():
                yield from self._antes(event)
            case ev.StreetBegan():
                yield Line(Style.HEADING, street_name(event.street))
            case DeckRuling():
                yield Line(Style.RULING, _("The deck runs short"), deck_reason(event))
            case ev.StreetDealt(community=(card,)):
                text = _("The community card is {card}").format(card=card_label(card))
                yield Line(Style.ACTION, text)
            case Opening():
                yield Line(Style.RULING, self._opening(event), opening_reason(event))
            case ev.Acted():
                reason = " ".join(self._note(note) for note in event.notes)
                yield Line(Style.ACTION, self._action(event), reason)
            case ev.Returned():
                forms = _("You take back {amount}"), _("{name} takes back {amount}")
                text = self._say(event.seat, forms, event.amount)
                yield Line(Style.RULING, text, _("What nobody matched is no part of the pot."))
            case ev.BettingClosed():
                reason = _("At most one player has chips, so the other cards are simply dealt.")
                yield Line(Style.RULING, _("No more betting"), reason)
            case ev.ShowOrder():
                yield Line(Style.HEADING, _("Showdown"))
                forms = _("You show first"), _("{name} shows first")
                yield Line(Style.RULING, self._say(event.seats[0], forms), _show_reason(event.why))
            case ev.Shown():
                shown = low_label(event.low) if event.low else cards_label(event.cards)
                forms = _("You show {cards}"), _("{name} shows {cards}")
                yield Line(Style.ACTION, self._say(event.seat, forms, cards=shown))
            case ev.Mucked():
                text = self._say(event.seat, (_("You muck"), _("{name} mucks")))
                yield Line(Style.ACTION, text, _("A mucked hand gives up the pot."))
            case ev.Settled():
                # A dealer pays the last side pot first.
                for award in reversed(event.awards):
                    yield from self._award(award, event)

    def _say(self, seat: int, forms: tuple[str, str], chips: int = 0, **fields: str) -> str:
        """`forms` is the sentence said to the player, and the one said about them."""
        sentence = forms[0] if seat == self.you else forms[1]
        return sentence.format(name=self.names[seat], amount=self._amount(chips), **fields)

    def _amount(self, chips: int) -> str:
        return amount_label(chips, self.stakes.decimals)

    def _antes(self, event: ev.Anted) -> Iterator[Line]:
        in_full = {seat: paid for seat, paid in enumerate(event.paid) if seat not in event.all_in}
        if set(in_full.values()) - {self.stakes.ante}:
            forms = _("You ante {amount}"), _("{name} antes {amount}")
            for seat in filter(in_full.get, in_full):
                yield Line(Style.ACTION, self._say(seat, forms, in_full[seat]))
        elif self.stakes.ante:
            ante = self._amount(self.stakes.ante)
            yield Line(Style.ACTION, _("Everyone antes {amount}").format(amount=ante))
        for seat in event.all_in:
            forms = (
                _("You are all-in on the ante, for {amount}"),
                _("{name} is all-in on the ante, for {amount}"),
            )
            yield Line(Style.ACTION, self._say(seat, forms, event.paid[seat]))

    def _opening(self, opening: Opening) -> str:
        if opening.seat != opening.holder or opening.as_recorded:
            return self._say(opening.seat, (_("You are first"), _("{name} is first")))
        if opening.street is Street.THIRD:
            forms = _("You are high with {board}"), _("{name} is high with {board}")
        else:
            forms = _("You are first with {board}"), _("{name} is first with {board}")
        return self._say(opening.seat, forms, board=board_label(opening))

    def _action(self, acted: ev.Acted) -> str:
        forms = (_all_in_forms if acted.all_in else _action_forms)(acted.move)
        return self._say(acted.seat, forms, chips_named(acted))

    def _note(self, note: Note) -> str:
        return {
            Note.PASSES_BRING_IN: _("The high card is all-in, so this house lets the choice pass."),
            Note.SHORT_BRING_IN: _(
                "A call still costs the full bring-in, as far as an opponent can match it."
            ),
            Note.COUNTS_AS_FULL: _("An all-in of half a bet or more counts as a full wager."),
            Note.UNDER_HALF: _(
                "That is less than half a bet: those who have acted may only call or fold."
            ),
            Note.CAPPED: _("That caps the betting on this street."),
        }[note]

    def _award(self, award: Award, settled: ev.Settled) -> Iterator[Line]:
        winner, amount = award.winners[0], award.pot.amount
        wins = _("You win {amount}"), _("{name} wins {amount}")
        if award.as_recorded:
            text = self._say(winner, wins, amount)
            if len(award.winners) > 1:
                names = listed([self.names[seat] for seat in award.winners])
                text = _("{names} split {amount}").format(names=names, amount=self._amount(amount))
            reason = _("Not every card was shown, so the pot goes as the record says.")
        elif award.low is None:
            text = self._say(winner, wins, amount)
            reason = _("All others folded, so no cards need be shown.")
            if settled.showdown:
                reason = _("Nobody else has a claim to this pot.")
        elif len(award.winners) == 1:
            forms = _("You win {amount} with {low}"), _("{name} wins {amount} with {low}")
            text = self._say(winner, forms, amount, low=low_label(award.low))
            reason = _("The best low takes the pot: {low}.").format(low=low_name(award.low))
        else:
            text = self._split(award).format(
                names=listed([self.names[seat] for seat in award.winners if seat != self.you]),
                amount=self._amount(amount),
                low=low_label(award.low),
            )
            reason = _("Equal lows split the pot, whatever their suits.")
        if len(settled.awards) > 1:
            pot = pot_name(award.number, len(settled.awards))
            text = _("{pot}: {result}").format(pot=pot, result=text)
        yield Line(Style.RESULT, text, reason)
        for chip in award.odd_chips:
            forms = _("You get an odd chip"), _("{name} gets an odd chip")
            reason = _("Odd chips go to the lowest seats.")
            if chip.card:
                reason = _("It goes by the highest card, rank and then suit, that plays: {card}.")
            yield Line(
                Style.RULING, self._say(chip.seat, forms), reason.format(card=card_label(chip.card))
            )

    def _split(self, award: Award) -> str:
        if self.you in award.winners:
            return _("You share {amount} with {names}, on {low}")
        return _("{names} split {amount} with {low}")


def _action_forms(move: Move) -> tuple[str, str]:
    return {
        Move.BRING_IN: (_("You bring it in for {amount}"), _("{name} brings it in for {amount}")),
        Move.FOLD: (_("You fold"), _("{name} folds")),
        Move.CHECK: (_("You check"), _("{name} checks")),
        Move.CALL: (_("You call {amount}"), _("{name} calls {amount}")),
        Move.OPEN: (_("You open for {amount}"), _("{name} opens for {amount}")),
        Move.COMPLETE: (_("You complete to {amount}"), _("{name} completes to {amount}")),
        Move.BET: (_("You bet {amount}"), _("{name} bets {amount}")),
        Move.RAISE: (_("You raise to {amount}"), _("{name} raises to {amount}")),
    }[move]


def _all_in_forms(move: Move) -> tuple[str, str]:
    return {
        Move.BRING_IN: (
            _("You bring it in for {amount} and are all-in"),
            _("{name} brings it in for {amount} and is all-in"),
        ),
        Move.CALL: (
            _("You call {amount} and are all-in"),
            _("{name} calls {amount} and is all-in"),
        ),
        Move.OPEN: (
            _("You open for {amount} and are all-in"),
            _("{name} opens for {amount} and is all-in"),
        ),
        Move.COMPLETE: (
            _("You complete to {amount} and are all-in"),
            _("{name} completes to {amount} and is all-in"),
        ),
        Move.BET: (_("You bet {amount} and are all-in"), _("{name} bets {amount} and is all-in")),
        Move.RAISE: (
            _("You raise to {amount} and are all-in"),
            _("{name} raises to {amount} and is all-in"),
        ),
    }[move]


def _show_reason(why: ShowsFirst) -> str:
    return {
        ShowsFirst.LAST_WAGER: _("The last to bet or raise on seventh street shows first."),
        ShowsFirst.LOWEST_SEAT: _("Nobody bet seventh street, so the lowest seat shows first."),
        ShowsFirst.BEST_BOARD: _("Nobody bet seventh street, so the best board shows first."),
        ShowsFirst.SIDE_POT: _("Those in the last side pot show first."),
    }[why]
