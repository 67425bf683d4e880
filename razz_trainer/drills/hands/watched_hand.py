"""A hand as it was seen, right or wrong, and what the engine has against it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from razz_trainer.drills.core.beats import Beat, beats_of, read_steps, unpaid, write_steps
from razz_trainer.drills.core.dealers_table import dealers_scene, paying_scene
from razz_trainer.drills.core.tables import position_of
from razz_trainer.drills.hands import dealer_talk as talk
from razz_trainer.drills.hands.plots import is_paired
from razz_trainer.rules.cards import Cards
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.pots import Award
from razz_trainer.rules.refusals import Why
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Scene, SceneCard, SceneSeat
from razz_trainer.text.cards import card_name
from razz_trainer.text.language import _
from razz_trainer.text.names import street_name


class TableError(Enum):
    BRING_IN = auto()
    FIRST_ACTOR = auto()
    SIZE = auto()
    CAP = auto()
    REOPENING = auto()
    EARLY_CARD = auto()
    SEVENTH_UP = auto()
    WINNER = auto()


_FAULTS = {
    Why.WRONG_OPENER: TableError.FIRST_ACTOR,
    Why.WRONG_SIZE: TableError.SIZE,
    Why.WRONG_COMPLETION: TableError.SIZE,
    Why.CAPPED: TableError.CAP,
    Why.NOT_REOPENED: TableError.REOPENING,
    Why.BETTING_UNFINISHED: TableError.EARLY_CARD,
}


@dataclass(frozen=True, slots=True)
class WatchedHand:
    """Its moments are its beats, and then the paying of the pots."""

    beats: Sequence[Beat]
    seventh_up: bool
    paid: tuple[tuple[int, ...], ...]  # who got each pot

    @property
    def end(self) -> Hand:
        return self.beats[-1].after

    @property
    def paying(self) -> int:
        return len(self.beats)

    def faults(self) -> dict[int, TableError]:
        found = {}
        for moment, beat in enumerate(self.beats):
            if beat.refusal:
                bring_in = beat.opening and beat.opening.street is Street.THIRD
                found[moment] = TableError.BRING_IN if bring_in else _FAULTS[beat.refusal.why]
            elif beat.is_deal and self.seventh_up and is_down(beat.after.street - 1):
                found[moment] = TableError.SEVENTH_UP
        if self.paid != tuple(award.winners for award in self.end.awards):
            found[self.paying] = TableError.WINNER
        return found

    def awards(self) -> list[Award]:
        """As they were paid."""
        return [
            award
            if winners == award.winners
            else replace(award, winners=winners, shares=(award.pot.amount,))
            for award, winners in zip(self.end.awards, self.paid, strict=True)
        ]

    def caption(self, moment: int) -> str:
        """It names every card that comes up, for a worksheet and for those who cannot see."""
        if moment == self.paying:
            return talk.payments(self.awards(), self.end.stakes.decimals)
        beat = self.beats[moment]
        hand = beat.after
        if beat.acted:
            return talk.action(hand, beat.acted)
        if not beat.is_deal:
            players = position_of(hand).players
            return talk.seats_and_cards(_("Showdown"), ((n, players[n].down) for n in hand.live))
        if is_down(hand.street - 1) and not self.seventh_up:
            return _("Seventh street: one card each")
        new_cards = ((seat, hand.seats[seat].cards[-1:]) for seat in hand.live)
        return talk.seats_and_cards(street_name(hand.street), new_cards)

    def scene(self, moment: int) -> Scene:
        if moment == self.paying:
            hand = unpaid(self.end)
            scene = paying_scene(hand, self.awards(), 0)
        else:
            hand = self.beats[moment].table
            scene = dealers_scene(hand)
        if not self.seventh_up:
            return scene
        return replace(
            scene, seats=tuple(map(_last_up, scene.seats, (s.cards for s in hand.seats)))
        )


def has_open_pair(hand: Hand) -> bool:
    """On fourth street, where in Stud it would allow the big bet."""
    return hand.street is Street.FOURTH and any(is_paired(hand.seats[n].board) for n in hand.live)


def _last_up(seat: SceneSeat, cards: Cards) -> SceneSeat:
    if len(seat.cards) < Street.SEVENTH or cards[-1] is None:
        return seat
    spoken = f"{seat.description}; {card_name(cards[-1])}"
    return replace(seat, cards=(*seat.cards[:-1], SceneCard(cards[-1])), description=spoken)


def watched_to_facts(watched: WatchedHand) -> dict[str, Any]:
    return {
        "frames": [write_steps(beat.steps, watched.end.stakes) for beat in watched.beats],
        "seventh_up": watched.seventh_up,
        "paid": list(map(list, watched.paid)),
    }


def watched_from_facts(facts: Mapping[str, Any], antes_in: Hand) -> WatchedHand:
    actions = [action for frame in facts["frames"] for action in frame]
    beats = beats_of(antes_in, read_steps(actions, antes_in.stakes))
    return WatchedHand(beats, facts["seventh_up"], tuple(map(tuple, facts["paid"])))
