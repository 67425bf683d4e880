"""Which ranks were folded?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from razz_trainer.drills.core.ask import Ask, Form, Frame, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Player, Position, Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.drills.reading.seen_cards import board_size, opponent, own_player
from razz_trainer.rules.cards import RANKS, Card, rank_letter
from razz_trainer.rules.house import House
from razz_trainer.rules.stakes import MOST_SEATS, Street
from razz_trainer.scene.parts import Emphasis, Mark, Scene
from razz_trainer.staging.pack import Pack
from razz_trainer.strategy.table_facts import GOOD
from razz_trainer.text.cards import rank_label
from razz_trainer.text.drills import folded_cards as words
from razz_trainer.text.names import street_name

_COMMON = ("twice", "still-showing", "many")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "second-street")}
_TEMPTS = {
    "live-card-named": "still-showing",
    "never-shown": "twice",
    "still-showing-missed": "still-showing",
    "second-card-missed": "second-street",
    "low-card-missed": "many",
    "high-card-missed": PLAIN,
}
_MANY = 5  # ranks
_UNWARNED = 3  # at this level, nothing tells which seats are about to fold


class FoldedCardsDrill(DraftedSkill):
    key = "folded-cards"
    group = Group.READING
    lesson = "dead-cards"
    emblem = "Ks 4h 9d"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        street = Street.FOURTH if trap == "second-street" else Street.THIRD
        folds = rng.randint(_MANY, 6) if trap == "many" else rng.randint(level + 1, level + 2)
        ranks = rng.sample(RANKS, folds)
        if trap == "twice":
            ranks[0] = ranks[1]
        boards = [[card] for card in pack.take_each(ranks)]
        for board in boards[: rng.randint(1, 2) if street is Street.FOURTH else 0]:
            board.append(pack.take())
        players = [Player((None, None, *board), folded=True) for board in boards]
        shown = [rank for rank in RANKS if level == _UNWARNED or rank not in ranks]
        for number in range(rng.randint(1, min(2, MOST_SEATS - 1 - folds))):
            door = pack.take(ranks if trap == "still-showing" and not number else shown)
            later = [pack.take(shown) for _ in range(board_size(street) - 1)]
            players.append(opponent([door, *later], street, pack))
        rng.shuffle(players)
        you = rng.randint(0, len(players))
        players.insert(you, own_player([pack.take(shown) for _ in range(street)], pack))
        position = Position(street, tuple(players))
        places = sorted({RANKS.index(card.rank) for card in _folded(position)})
        return Draft(position, _traps_in(position), tuple(places), you)

    def ask(self, question: Question) -> Ask:
        position = question.position
        mucked = tuple(Player((), folded=True) if p.folded else p for p in position.players)
        return Ask(
            words.prompt(),
            Form.CHOICES,
            position_scene(replace(position, players=mucked), question.seat),
            options=tuple(Option(rank_label(rank), rank_letter(rank)) for rank in RANKS),
            frames=tuple(_frames(question)),
            hint=words.hint(),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        folded = _folded(position)
        ranks = sorted({card.rank for card in folded})
        named = [RANKS[place] for place in picked]
        missed = [card for card in folded if card.rank not in named]
        extra = [rank for rank in named if rank not in ranks]
        rings = dict.fromkeys(folded, True)
        rings |= {card: False for card in _showing(position) if card.rank in extra}
        return Explanation(
            headline=words.headline(ranks),
            rule=words.rule(sorted(card for card in folded if card.rank <= GOOD)),
            comparison=Comparison(rings=rings),
            mistake=_mistake(position, missed, extra) if missed or extra else None,
            scene=_shown_again(position_scene(position, question.seat)),
        )


def _folded(position: Position) -> list[Card]:
    return [card for player in position.players if player.folded for card in player.up]


def _showing(position: Position) -> list[Card]:
    return [card for seat in position.live for card in position.cards_of(seat)]


def _traps_in(position: Position) -> set[str]:
    folded = _folded(position)
    ranks = {card.rank for card in folded}
    found = {
        "twice": len(ranks) < len(folded),
        "still-showing": any(card.rank in ranks for card in _showing(position)),
        "many": len(ranks) >= _MANY,
        "second-street": position.street is Street.FOURTH,
    }
    return {trap for trap, present in found.items() if present}


def _frames(question: Question) -> Iterator[Frame]:
    """Each street as it was dealt, before its folds."""
    position, warned = question.position, question.level < _UNWARNED
    for street in map(Street, range(Street.THIRD, position.street + 1)):
        players = tuple(
            Player(player.cards[:street]) if len(player.cards) >= street else Player((), True)
            for player in position.players
        )
        scene = position_scene(Position(street, players), question.seat)
        seats = tuple(
            replace(seat, tag=words.folds(), mark=Mark.PICKED) if warned and player.folded else seat
            for seat, player in zip(scene.seats, position.players, strict=True)
        )
        scene = replace(scene, seats=seats, most_cards=position.street)
        yield Frame(scene, words.caption(street_name(street), warned), hold=True)


def _shown_again(scene: Scene) -> Scene:
    """The folded up cards stand out, and all else is dimmed."""
    seats = []
    for seat in scene.seats:
        cards = tuple(
            replace(card, emphasis=Emphasis.PLAIN if seat.folded and card.face else Emphasis.DIMMED)
            for card in seat.cards
        )
        seats.append(replace(seat, cards=cards, folded=False))
    return replace(scene, seats=tuple(seats))


def _mistake(position: Position, missed: Sequence[Card], extra: Sequence[int]) -> Mistake:
    showing = _showing(position)
    if extra:
        live = next((card for card in showing if card.rank in extra), None)
        if live:
            return Mistake("live-card-named", *words.still_live(live))
        return Mistake("never-shown", *words.never_shown(extra[0]))
    card = min(missed)
    seat = next(seat for seat, player in enumerate(position.players) if card in player.up)
    if any(other.rank == card.rank for other in showing):
        misconception = "still-showing-missed"
    elif position.players[seat].up.index(card):
        misconception = "second-card-missed"
    else:
        misconception = "low-card-missed" if card.rank <= GOOD else "high-card-missed"
    return Mistake(misconception, *words.missed(misconception, card, seat))
