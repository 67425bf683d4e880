"""The table and the log that go with a question."""

from dataclasses import replace

from razz_trainer.drills.core.question import Player, Position
from razz_trainer.drills.core.words import player_state
from razz_trainer.rules.cards import known
from razz_trainer.rules.events import Acted, Anted, Returned, StreetBegan
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.seat_view import DEALER, view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.hand import hand_scene
from razz_trainer.scene.parts import Mark, Scene, SceneCard, SceneSeat, Tone, emphasis_of
from razz_trainer.text.cards import card_name
from razz_trainer.text.language import _
from razz_trainer.text.names import seat_name
from razz_trainer.text.narration import Line, Narrator


def position_scene(position: Position, you: int | None = None) -> Scene:
    """Cards alone, with no chips."""
    names = seat_names(len(position.players), you)
    return Scene(
        seats=tuple(map(_seat, names, position.players)),
        bottom=you,
        community=SceneCard(position.community) if position.community else None,
        most_cards=max(len(player.cards) for player in position.players),
    )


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


def seat_names(seats: int, you: int | None) -> list[str]:
    return [_("You") if seat == you else seat_name(seat) for seat in range(seats)]


def position_of(hand: Hand, you: int | None = None) -> Position:
    """What that seat sees, or with none what the dealer does."""
    view = view_of(hand, DEALER if you is None else you)
    players = tuple(Player(seat.cards, seat.folded, seat.all_in) for seat in view.seats)
    return Position(view.street, players, next(iter(view.community), None))


def story_scene(
    hand: Hand, you: int | None = None, *, pot: bool = True, turn: bool = True
) -> Scene:
    """Leave out the pot or whose turn it is, where that would give the answer away."""
    view = view_of(hand, DEALER if you is None else you)
    scene = replace(hand_scene(view, seat_names(len(view.seats), you), 0), bottom=you)
    if not turn:
        scene = replace(scene, seats=tuple(replace(seat, mark=Mark.NONE) for seat in scene.seats))
    return scene if pot else replace(scene, pot=None, pot_parts=())


def action_log(
    hand: Hand, you: int | None = None, since: Street = Street.THIRD
) -> tuple[Line, ...]:
    """What the players did, without the rulings and their reasons."""
    events = hand.events
    if since is not Street.THIRD:
        events = events[events.index(StreetBegan(since)) :]
    told = (event for event in events if isinstance(event, Anted | StreetBegan | Acted | Returned))
    narrator = Narrator(seat_names(len(hand.seats), None), hand.stakes, you)
    return tuple(Line(line.style, line.text) for line in narrator.tell(told))
