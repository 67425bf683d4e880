"""A hand in plain words for a beginner: what is going on, and what each button would do."""

from collections.abc import Sequence
from dataclasses import dataclass

from razz_trainer.rules.events import Acted, Event, Move, Settled, Shown
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.lows import Kind, Low, deciding_place
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.play.betting import Choice, Options
from razz_trainer.rules.refusals import Refusal
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.table_facts import wagers
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import card_label, low_label, low_name, rank_label
from razz_trainer.text.language import _
from razz_trainer.text.narration import Narrator, Style


@dataclass(frozen=True, slots=True)
class Guidance:
    story: str
    hints: tuple[str, ...] = ()  # by `Intent`, on the user's turn


def guidance(
    view: SeatView, events: Sequence[Event], names: Sequence[str], *, opening_hand: bool = False
) -> Guidance:
    """The aim of the game is told only in the `opening_hand` at a table."""
    narrator = Narrator(names, view.stakes, view.seat)
    if view.phase is Phase.OVER:
        return Guidance(_ending(events, narrator))
    if view.me.folded:
        return Guidance(_("You have folded, so this hand costs you nothing more."))
    if view.phase is Phase.SHOWDOWN:
        return Guidance(_("The betting is over. Those still in show their cards: the lowest wins."))
    story = f"{_cards_dealt(view, opening_hand)} {_betting(view, events, narrator)}".strip()
    return Guidance(story, _hints(view, view.options) if view.options else ())


def _first_cards(view: SeatView, opening_hand: bool) -> str:
    if opening_hand:
        return _("The lowest hand wins, and an ace is low. Others see only your last card.")
    if not view.me.board:
        return _("Everyone pays the ante, and gets three cards.")
    return _("Others see only your {card}.").format(card=card_label(view.me.board[0]))


def _cards_dealt(view: SeatView, opening_hand: bool) -> str:
    if view.community:
        return _("The deck is short, so everyone shares the last card. Your best five count.")
    # Between streets, the view's street is the one that has yet to be dealt.
    street = Street(max(len(view.me.cards), Street.THIRD))
    return {
        Street.THIRD: _first_cards(view, opening_hand),
        Street.FOURTH: _("Everyone still in has a fourth card, face up."),
        Street.FIFTH: _("The fifth card has come face up, and bets are now {amount}."),
        Street.SIXTH: _("The sixth card has come face up, and one more is to come."),
        Street.SEVENTH: _("The last card has come face down. Your best five count."),
    }[street].format(amount=amount_label(view.stakes.big_bet, view.stakes.decimals))


def _betting(view: SeatView, events: Sequence[Event], narrator: Narrator) -> str:
    """What set the price of staying in."""
    if view.phase is not Phase.BETTING:
        return _("You have no chips left to bet, but can still win.") if view.me.all_in else ""
    told = [_last_wager(wager, narrator) for wager in wagers(view)[-1:]]
    if view.street is not Street.THIRD:
        return told[0] if told else _("Nobody has bet.")
    if not told or not any(acted.seat == view.seat for acted in view.actions):
        told.insert(0, _forced_opening(view, events, narrator))
    return " ".join(told)


def _forced_opening(view: SeatView, events: Sequence[Event], narrator: Narrator) -> str:
    opening = next(event for event in events if isinstance(event, Opening))
    opener = view.actions[0].seat if view.actions else view.to_act
    if opener != opening.holder:
        return _("One player must open the betting.")
    if opener == view.seat:
        return _("You show the highest card, so you must open the betting.")
    text = _("{name} shows the highest card, so must open the betting.")
    return text.format(name=narrator.names[opening.holder])


def _last_wager(wager: Acted, narrator: Narrator) -> str:
    told = f"{next(narrator.lines(wager)).text}."
    if wager.move is Move.COMPLETE:
        return told + " " + _("To complete is to raise to a full bet.")
    return told


def _hints(view: SeatView, allowed: Options) -> tuple[str, ...]:
    def hint(slot: Choice | Refusal) -> str:
        if isinstance(slot, Refusal):
            return _("Not allowed now.")
        text = {
            Move.FOLD: _("Give up this hand, and pay no more."),
            Move.CHECK: _("Stay in without betting."),
            Move.CALL: _("Pay {amount} to stay in."),
            Move.BRING_IN: _("Pay {amount}, the least that you may."),
            Move.COMPLETE: _("Pay {amount}, a full bet, for others to match."),
        }.get(slot.move) or _("Pay {amount}. Others must match it or fold.")
        if slot.all_in:
            text = _("Pay your last {amount}, and stay in to the end.")
        return text.format(amount=amount_label(slot.paid, view.stakes.decimals))

    return hint(allowed.fold), hint(allowed.stay), hint(allowed.wager)


def _ending(events: Sequence[Event], narrator: Narrator) -> str:
    """Who won the main pot, and why."""
    settled = next(event for event in events if isinstance(event, Settled))
    main = settled.awards[0]
    result = [line for line in narrator.lines(settled) if line.style is Style.RESULT][-1]
    beaten = [
        event.low
        for event in events
        if isinstance(event, Shown) and event.low and event.seat not in main.winners
    ]
    why = result.reason
    if main.low and beaten and len(main.winners) == 1:
        why = _why_it_beats(main.low, min(beaten))
    return f"{result.text}. {why}"


def _why_it_beats(won: Low, lost: Low) -> str:
    if won.kind is not Kind.NO_PAIR:
        text = _("It beats {lost}: {better} counts as lower than {worse}.")
        if won.kind is lost.kind:
            text = _("It beats {lost}: paired cards count first, then the rest, and lower wins.")
        return text.format(lost=low_label(lost), better=low_name(won), worse=low_name(lost))
    if lost.kind is not Kind.NO_PAIR:
        text = _("It beats {lost}: five different cards beat any hand with a pair.")
        return text.format(lost=low_label(lost))
    place = deciding_place(won, lost)
    assert place is not None, "equal lows share the pot"
    text = _("It beats {lost}: compare from the highest card down, and {low} is lower than {high}.")
    return text.format(
        lost=low_label(lost), low=rank_label(won.ranks[place]), high=rank_label(lost.ranks[place])
    )
