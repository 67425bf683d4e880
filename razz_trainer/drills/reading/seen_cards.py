"""A table as one player sees it: their own cards, the live boards and the folded ones."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from razz_trainer.rules.cards import RANKS, Card, known
from razz_trainer.rules.hand import BOARD, is_down
from razz_trainer.rules.hidden import COPIES, Reach, reach, unseen
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import MOST_SEATS, Street
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Scene
from razz_trainer.scene.position import position_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import FailedDraft
from razz_trainer.text.cards import listed, rank_label
from razz_trainer.text.language import ngettext
from razz_trainer.text.names import street_name


def board_size(street: Street) -> int:
    return min(street, BOARD.stop) - BOARD.start


def down_count(street: Street) -> int:
    return street - board_size(street)


def own_player(cards: Sequence[Card], pack: Pack) -> Player:
    return Player(tuple(pack.rng.sample(cards, len(cards))))


def opponent(board: Sequence[Card], street: Street, pack: Pack) -> Player:
    last = (None,) if street is Street.SEVENTH else ()
    return Player((None, None, *pack.rng.sample(board, len(board)), *last))


def folded_players(
    cards: Sequence[Card], fewest: int, street: Street, pack: Pack, others: Collection[int] = RANKS
) -> list[Player]:
    """Seats that folded on earlier streets, and show these cards among others."""
    rng = pack.rng
    left, players = rng.sample(cards, len(cards)), list[Player]()
    while left or len(players) < fewest:
        size = min(rng.choice((1, 1, 2, 2, 3)), street - Street.THIRD)
        board = [left.pop() for _ in range(min(len(left), rng.randint(1, size)))]
        board += [pack.take(others) for _ in range(size - len(board))]
        players.append(Player((None, None, *rng.sample(board, size)), folded=True))
    return players


def all_but(live: int, rank: int, dealt: Sequence[Card], pack: Pack) -> list[Card]:
    """The cards to show, so that this many of a rank stay unseen."""
    return pack.take_each([rank] * (COPIES - live - sum(card.rank == rank for card in dealt)))


def seated(street: Street, players: Sequence[Player], pack: Pack) -> tuple[Position, list[int]]:
    """The players in any order, and the seat that each got."""
    # With a seat spare the deck cannot run short, so no house turns a community card.
    if len(players) >= MOST_SEATS:
        raise FailedDraft
    seats = pack.rng.sample(range(len(players)), len(players))
    return Position(street, tuple(players[seats.index(n)] for n in sorted(seats))), seats


def seen(position: Position) -> list[Card]:
    return [card for player in position.players for card in known(player.cards)]


def reach_of(position: Position, seat: int, dead: Sequence[Card] | None = None) -> Reach:
    """The lows that a seat can hold. Every card in sight is dead, unless `dead` is given."""
    gone = seen(position) if dead is None else dead
    return reach(position.players[seat].up, down_count(position.street), gone)


def supposing(position: Position, seat: int, ranks: Sequence[int]) -> Position:
    """Unseen cards of these ranks among a seat's down cards."""
    left, cards = unseen(seen(position)), list(position.players[seat].cards)
    for place, rank in zip(filter(is_down, range(len(cards))), ranks, strict=False):
        cards[place] = card = next(card for card in left if card.rank == rank)
        left.remove(card)
    players = list(position.players)
    players[seat] = Player(tuple(cards))
    return replace(position, players=tuple(players))


def scene_about(position: Position, you: int, seat: int, tag: str = "") -> Scene:
    """The user's table, with one opponent singled out."""
    scene = position_scene(position, you)
    seats = list(scene.seats)
    seats[seat] = replace(seats[seat], mark=Mark.TO_ACT, tag=tag)
    return replace(scene, seats=tuple(seats))


def crossed_out(position: Position, ranks: Collection[int], but: int) -> Mapping[Card, bool]:
    """Rings for the cards of these ranks that lie before any seat but one."""
    own = position.players[but].cards
    return {card: False for card in seen(position) if card.rank in ranks and card not in own}


def reading_situation(street: Street) -> str:
    down = down_count(street)
    text = ngettext(
        "{street} · {count} down card each · no more cards are dealt",
        "{street} · {count} down cards each · no more cards are dealt",
        down,
    )
    return text.format(street=street_name(street), count=down)


def ranks_listed(ranks: Iterable[int]) -> str:
    """`A, 3 and 4`."""
    return listed(list(map(rank_label, ranks)))
