"""A hand as it was seen, right or wrong, and what the engine has against it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from razz_trainer.drills.hands import dealer_talk as talk
from razz_trainer.rules.cards import Cards
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.house import House
from razz_trainer.rules.play.moments import Moment, unpaid
from razz_trainer.rules.position import position_of
from razz_trainer.rules.pots import Award
from razz_trainer.rules.refusals import Why
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Scene, SceneCard, SceneSeat
from razz_trainer.scene.staged import dealers_scene, paying_scene
from razz_trainer.staging.slips import refusal_of
from razz_trainer.staging.story import Story, moments_in, read_actions, write_actions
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
    """A hand in frames: one for each of its moments, and a last for the paying of the pots."""

    moments: Sequence[Moment]
    seventh_up: bool
    paid: tuple[tuple[int, ...], ...]  # who got each pot

    @property
    def end(self) -> Hand:
        return self.moments[-1].after

    @property
    def paying(self) -> int:
        """The number of the last frame."""
        return len(self.moments)

    def faults(self) -> dict[int, TableError]:
        """What goes wrong, by frame."""
        found = {}
        for frame, moment in enumerate(self.moments):
            if refusal := refusal_of(moment):
                bring_in = moment.opening and moment.opening.street is Street.THIRD
                found[frame] = TableError.BRING_IN if bring_in else _FAULTS[refusal.why]
            elif moment.is_deal and self.seventh_up and is_down(moment.after.street - 1):
                found[frame] = TableError.SEVENTH_UP
        if self.paid != tuple(award.winners for award in self.end.awards):
            found[self.paying] = TableError.WINNER
        return found

    def awards(self) -> list[Award]:
        """The pots as they were paid, rightly or not."""
        return [
            award
            if winners == award.winners
            else replace(award, winners=winners, shares=(award.pot.amount,))
            for award, winners in zip(self.end.awards, self.paid, strict=True)
        ]

    def caption(self, frame: int) -> str:
        """A frame in words, with every card that comes up, for a worksheet or a screen reader."""
        if frame == self.paying:
            return talk.payments(self.awards(), self.end.stakes.decimals)
        moment = self.moments[frame]
        hand = moment.after
        if moment.acted:
            return talk.action(hand, moment.acted)
        if not moment.is_deal:
            players = position_of(hand).players
            return talk.seats_and_cards(_("Showdown"), ((n, players[n].down) for n in hand.live))
        if is_down(hand.street - 1) and not self.seventh_up:
            return _("Seventh street: one card each")
        new_cards = ((seat, hand.seats[seat].cards[-1:]) for seat in hand.live)
        return talk.seats_and_cards(street_name(hand.street), new_cards)

    def scene(self, frame: int) -> Scene:
        if frame == self.paying:
            hand = unpaid(self.end)
            scene = paying_scene(hand, self.awards(), 0)
        else:
            hand = self.moments[frame].table
            scene = dealers_scene(hand)
        if not self.seventh_up:
            return scene
        return replace(
            scene, seats=tuple(map(_last_up, scene.seats, (s.cards for s in hand.seats)))
        )


def _last_up(seat: SceneSeat, cards: Cards) -> SceneSeat:
    if len(seat.cards) < Street.SEVENTH or cards[-1] is None:
        return seat
    spoken = f"{seat.description}; {card_name(cards[-1])}"
    return replace(seat, cards=(*seat.cards[:-1], SceneCard(cards[-1])), description=spoken)


def watched_to_facts(watched: WatchedHand) -> dict[str, Any]:
    return {
        "frames": [write_actions(moment.steps, watched.end.stakes) for moment in watched.moments],
        "seventh_up": watched.seventh_up,
        "paid": list(map(list, watched.paid)),
    }


def watched_from_facts(facts: Mapping[str, Any], story: Story, house: House) -> WatchedHand:
    """`story` gives only the stakes and the stacks."""
    actions = [action for frame in facts["frames"] for action in frame]
    moments = moments_in(replace(story, steps=read_actions(actions, story.stakes)), house)
    return WatchedHand(moments, facts["seventh_up"], tuple(map(tuple, facts["paid"])))
