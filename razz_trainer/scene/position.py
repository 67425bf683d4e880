"""Turn cards without chips into what the table draws."""

from dataclasses import replace

from razz_trainer.rules.cards import known
from razz_trainer.rules.hand import is_down
from razz_trainer.rules.position import Player, Position
from razz_trainer.scene.hand import seat_names
from razz_trainer.scene.parts import Scene, SceneCard, SceneSeat, Tone, emphasis_of
from razz_trainer.text.cards import card_name
from razz_trainer.text.language import _

MOST_ROWS = 5


def position_scene(position: Position, you: int | None = None) -> Scene:
    names = seat_names(len(position.players), you)
    return Scene(
        seats=tuple(map(_seat, names, position.players)),
        bottom=you,
        community=SceneCard(position.community) if position.community else None,
        most_cards=max(len(player.cards) for player in position.players),
    )


def rows_scene(position: Position, you: int | None = None, *, alone: bool = False) -> Scene:
    """Hands to read or compare, where it does not matter who sits where.

    With `alone`, only the hand of seat `you` is shown.
    """
    rows = (you,) if alone and you is not None else tuple(range(len(position.players)))
    return replace(position_scene(position, you), rows=rows)


def _seat(name: str, player: Player) -> SceneSeat:
    state = player_state(player.folded, player.all_in)
    spoken = name, ", ".join(map(card_name, known(player.cards))), state
    return SceneSeat(
        name=name,
        detail=state if player.folded else "",
        cards=tuple(
            SceneCard(card, is_down(place), emphasis_of(card, (), player.folded))
            for place, card in enumerate(player.cards)
        ),
        tag=state if player.all_in else "",
        tone=Tone.ALL_IN if player.all_in else Tone.QUIET,
        folded=player.folded,
        description="; ".join(filter(None, spoken)),
    )


def player_state(folded: bool, all_in: bool) -> str:
    return _("Folded") if folded else _("All-in") if all_in else ""


def with_cards_of(position: Position, scene: Scene, *, folded: bool) -> Scene:
    """Copy the position's cards into the scene, at the folded seats or else at the live ones."""
    seats = (
        replace(seat, cards=bare.cards, cards_gone=0, description=bare.description)
        if seat.folded is folded
        else seat
        for seat, bare in zip(
            scene.seats, position_scene(position, scene.bottom).seats, strict=True
        )
    )
    return replace(scene, seats=tuple(seats))
