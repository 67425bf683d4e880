"""Irregularities, each staged on a hand that the engine has played up to that moment."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from razz_trainer.drills.core.beats import beats_of
from razz_trainer.drills.core.decks import deep_stacks
from razz_trainer.drills.core.question import Position
from razz_trainer.drills.core.tables import position_of
from razz_trainer.rules.cards import DECK, Card, Cards, known
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.irregularities import Incident
from razz_trainer.rules.lows import playing_cards
from razz_trainer.rules.opening import next_clockwise
from razz_trainer.rules.play.dealer import shuffled
from razz_trainer.rules.play.dealing import known_cards
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import BringIn, CheckOrCall, Fold, Play, WagerTo
from razz_trainer.staging.pack import OutOfCards
from razz_trainer.staging.story import WHOLE_STAKES, play_along, whimsical

_SEATS = range(4, 7)
_FEWEST_LEFT = 3


@dataclass(frozen=True, slots=True)
class Staged:
    hand: Hand  # as far as it was legal
    position: Position  # with the irregularity
    seat: int  # whom it befell
    then: tuple[Play, ...] = ()  # actions that the engine would not have taken


def stage(incident: Incident, house: House, rng: Random) -> Staged:
    """Raises `OutOfCards` if the hand does not come to such a moment."""
    stakes = rng.choice(WHOLE_STAKES)
    hand = start(stakes, deep_stacks(rng, stakes, rng.choice(_SEATS)), house)
    match incident:
        case Incident.ONE_EXPOSED | Incident.BOTH_EXPOSED:
            return _exposed(hand, incident is Incident.BOTH_EXPOSED, rng)
        case Incident.WRONG_BRING_IN | Incident.WRONG_BRING_IN_ACTED_ON:
            return _wrong_bring_in(hand, incident is Incident.WRONG_BRING_IN_ACTED_ON, rng)
        case Incident.EARLY_CARD:
            return _early_card(hand, rng)
        case Incident.FOLD_TO_NO_BET:
            return _fold_to_no_bet(hand, rng)
        case Incident.SEVENTH_UP_TO_FIRST | Incident.SEVENTH_UP_TO_LATER:
            return _seventh_up(hand, incident is Incident.SEVENTH_UP_TO_FIRST, rng)
        case Incident.WRONG_CARD_COUNT:
            return _wrong_card_count(hand, rng)


def _until(hand: Hand, rng: Random, reached: Callable[[Hand], object]) -> Hand:
    for later in play_along(hand, shuffled(rng), whimsical(rng, folds=0.25, wagers=0.15)):
        if len(later.live) < _FEWEST_LEFT:
            break
        if reached(later):
            return later
    raise OutOfCards


def _unseen(hand: Hand, rng: Random) -> Card:
    dealt = known_cards(hand)
    return rng.choice([card for card in DECK if card not in dealt])


def _holding(position: Position, hands: dict[int, Cards]) -> Position:
    players = enumerate(position.players)
    return replace(
        position, players=tuple(replace(p, cards=hands.get(n, p.cards)) for n, p in players)
    )


def _given(position: Position, cards: dict[int, Card | None]) -> Position:
    return _holding(position, {n: (*position.players[n].cards, cards[n]) for n in cards})


def _exposed(hand: Hand, both: bool, rng: Random) -> Staged:
    """The deal has stopped just after this seat's second card."""
    seat = rng.choice(hand.live)
    first, second = rng.sample(DECK, 2)
    hands: dict[int, Cards] = {n: (None,) * (1 + (n < seat)) for n in hand.live}
    hands[seat] = (first if both else None, second)
    return Staged(hand, _holding(position_of(hand), hands), seat)


def _wrong_bring_in(hand: Hand, acted_on: bool, rng: Random) -> Staged:
    hand = _until(hand, rng, lambda later: later.round)
    after = {seat: next_clockwise(seat + 1, hand.live) for seat in hand.live}
    seat = rng.choice([n for n in hand.live if hand.to_act not in (n, after[n])])
    then: list[Play] = [BringIn(seat)]
    if acted_on:
        replies = CheckOrCall(after[seat]), WagerTo(after[seat], hand.stakes.small_bet)
        then.append(rng.choice((*replies, Fold(after[seat]))))
    return Staged(hand, position_of(beats_of(hand, then)[-1].after), seat, tuple(then))


def _early_card(hand: Hand, rng: Random) -> Staged:
    street = rng.choice((Street.THIRD, Street.FOURTH, Street.FIFTH))

    def one_left_to_act(later: Hand) -> bool:
        betting = later.round
        if later.street is not street or later.phase is not Phase.BETTING or not betting:
            return False
        return set(later.live) - betting.acted == {betting.to_act}

    hand = _until(hand, rng, one_left_to_act)
    seat = hand.live[0]
    return Staged(hand, _given(position_of(hand), {seat: _unseen(hand, rng)}), seat)


def _fold_to_no_bet(hand: Hand, rng: Random) -> Staged:
    street = rng.choice((Street.FOURTH, Street.FIFTH))
    hand = _until(hand, rng, lambda later: later.street is street and later.round)
    if rng.random() < 0.5 and hand.round:
        hand = apply(hand, CheckOrCall(hand.round.to_act))
    assert hand.to_act is not None
    folded = apply(hand, Fold(hand.to_act))
    return Staged(folded, position_of(folded), hand.to_act)


def _seventh_up(hand: Hand, to_first: bool, rng: Random) -> Staged:
    hand = _until(hand, rng, lambda later: later.street is Street.SEVENTH)
    seat = hand.live[0] if to_first else rng.choice(hand.live[1:])
    cards = {n: _unseen(hand, rng) if n == seat else None for n in hand.live if n <= seat}
    return Staged(hand, _given(position_of(hand), cards), seat)


def _wrong_card_count(hand: Hand, rng: Random) -> Staged:
    """It befalls the best low, which is the harder to kill."""
    hand = _until(hand, rng, lambda later: later.phase is Phase.OVER)
    seat = hand.awards[0].winners[0]
    cards = known(hand.seats[seat].cards)
    five = tuple(card for card in cards if card in playing_cards(cards))
    held = rng.choice(((*cards, _unseen(hand, rng)), five))
    return Staged(hand, _holding(position_of(hand), {seat: held}), seat)
