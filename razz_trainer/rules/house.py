"""The points on which houses differ."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class House:
    name: str
    cap: int | None  # full wagers on a street, the first bet included
    cap_heads_up: bool
    burns: bool
    odd_chip_by_card: bool  # otherwise to the lowest seat
    may_pass_bring_in: bool  # after a high door card that is all-in on the ante
    best_board_shows_first: bool = False  # otherwise the lowest seat, when nobody bet seventh
    # Only a recorded hand differs in the rest.
    lenient: bool = False  # allow whatever some house allows
    short_bring_in_called_in_full: bool = True
    any_raise_over_short: bool = False  # by any player, and by anything up to a bet
    antes: tuple[int, ...] = ()  # what each seat owes, where they do not all owe the same
    dead_antes: bool = False  # whoever is dealt in can win all of the antes


CARDROOM = House(
    "cardroom", cap=5, cap_heads_up=False, burns=True, odd_chip_by_card=True, may_pass_bring_in=True
)
ONLINE = House(
    "online", cap=4, cap_heads_up=True, burns=False, odd_chip_by_card=False, may_pass_bring_in=False
)
TOURNAMENT = replace(CARDROOM, name="tournament", cap_heads_up=True, best_board_shows_first=True)

HOUSES = {house.name: house for house in (CARDROOM, ONLINE, TOURNAMENT)}

# For a recorded hand whose house is not named.
AS_RECORDED = replace(CARDROOM, name="recorded", cap=None, lenient=True)
