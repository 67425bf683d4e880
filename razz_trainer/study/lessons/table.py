"""What lies on a lesson's table: a hand that the engine plays, or bare cards."""

from dataclasses import dataclass, replace

from razz_trainer.drills.core.question import Player, Position
from razz_trainer.drills.core.tables import position_of, position_scene, seat_names
from razz_trainer.drills.core.words import situation
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.seat_view import DEALER, view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.hand import hand_scene
from razz_trainer.scene.parts import Mark, Scene
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.names import street_name


@dataclass(frozen=True, slots=True)
class StepTable:
    deal: int  # tables that share it are moments of one hand
    state: Hand | Position
    house: House
    names_house: bool
    you: int | None
    open: bool = False  # every down card of a hand is in view

    @property
    def hand(self) -> Hand:
        if not isinstance(self.state, Hand):
            raise ValueError("bare cards have no chips and no turns")
        return self.state

    @property
    def decimals(self) -> int:
        return self.state.stakes.decimals if isinstance(self.state, Hand) else 0

    @property
    def position(self) -> Position:
        """All that the user has seen, folded up cards included."""
        if isinstance(self.state, Position):
            return self.state
        seen = position_of(self.state, self.you)
        players = (
            Player(seat.cards if self.open else player.cards, not seat.live, player.all_in)
            for seat, player in zip(self.state.seats, seen.players, strict=True)
        )
        return replace(seen, players=tuple(players))

    def scene(self, *, pot: bool = True, turn: bool = True) -> Scene:
        """Leave out the pot or whose turn it is, where that would give an answer away."""
        if isinstance(self.state, Position):
            return replace(position_scene(self.state, self.you), deal=self.deal)
        view = view_of(self.state, DEALER if self.you is None else self.you)
        if self.open:
            seats = zip(self.state.seats, view.seats, strict=True)
            view = replace(view, seats=tuple(real if real.live else seen for real, seen in seats))
        scene = hand_scene(view, seat_names(len(view.seats), self.you), self.deal)
        if not turn:
            scene = replace(scene, seats=tuple(replace(s, mark=Mark.NONE) for s in scene.seats))
        if not pot:
            scene = replace(scene, pot=None, pot_parts=())
        return replace(scene, bottom=self.you)

    def situation(self) -> str:
        """Between two streets, it names the one that is still on the table."""
        position, parts = self.position, []
        held = max(len(player.cards) for player in position.players) + bool(position.community)
        if self.names_house:
            parts.append(situation(Street(held), self.house.name))
        if isinstance(self.state, Hand):
            if held and not self.names_house:
                parts.append(street_name(Street(held)))
            parts.append(stakes_label(self.state.stakes))
        return " · ".join(parts)
