"""The table from the dealer's place. It gives no ruling away: no turn, no total and no low."""

from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.drills.core.tables import seat_names
from razz_trainer.drills.core.words import pot_label
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.pots import Award
from razz_trainer.rules.seat_view import DEALER, view_of
from razz_trainer.scene.hand import hand_scene
from razz_trainer.scene.parts import Chips, Scene, SceneSeat
from razz_trainer.text.amounts import amount_label


def dealers_scene(hand: Hand) -> Scene:
    view = view_of(hand, DEALER)
    # Hands that were shown keep their faces, but are not read out.
    seats = tuple(seat._replace(shown=False) if seat.shown else seat for seat in view.seats)
    scene = hand_scene(replace(view, seats=seats, to_act=None), seat_names(len(seats), None), 0)
    return replace(scene, bottom=None, pot_parts=scene.pot_parts if len(view.pots) > 1 else ())


def paying_scene(hand: Hand, awards: Sequence[Award], unpaid: int) -> Scene:
    """The last side pot is paid first, so the first `unpaid` pots still lie in the middle."""
    decimals = hand.stakes.decimals
    won = [0] * len(hand.seats)
    for award in awards[unpaid:]:
        for winner, share in zip(award.winners, award.shares, strict=True):
            won[winner] += share
    scene = dealers_scene(hand)
    seats = tuple(
        replace(
            seat, tag="", winnings=Chips(chips, amount_label(chips, decimals)) if chips else None
        )
        for seat, chips in zip(scene.seats, won, strict=True)
    )
    left = sum(award.pot.amount for award in awards[:unpaid])
    return replace(
        scene,
        seats=tuple(replace(seat, bet=None) for seat in seats),
        pot=Chips(left, pot_label(left, hand.stakes)) if left else None,
        pot_parts=scene.pot_parts[:unpaid],
    )


def with_seat(scene: Scene, number: int, seat: SceneSeat) -> Scene:
    return replace(scene, seats=(*scene.seats[:number], seat, *scene.seats[number + 1 :]))
