"""Which ranks were folded?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from razz_trainer.drills.core.ask import Ask, Form, Frame, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, together
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.reading.seen_cards import board_size, opponent, own_player, ranks_listed
from razz_trainer.rules.cards import RANKS, Card, rank_letter
from razz_trainer.rules.house import House
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import MOST_SEATS, Street
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Emphasis, Scene
from razz_trainer.scene.position import position_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.strategy.table_facts import GOOD
from razz_trainer.text.cards import card_label, listed, rank_label
from razz_trainer.text.language import N_, _, pgettext
from razz_trainer.text.names import street_name


class FoldedTrap(Trap):
    TWICE = "twice", N_("A rank folded twice"), 2
    STILL_SHOWING = "still-showing", N_("A folded rank that still shows"), 2
    MANY = "many", N_("Five ranks or more"), 2
    SECOND_STREET = "second-street", N_("Folds on two streets"), 3


class FoldedSlip(Slip):
    LIVE_CARD_NAMED = (
        "live-card-named",
        N_("Taking a live hand's card for folded"),
        FoldedTrap.STILL_SHOWING,
    )
    NEVER_SHOWN = "never-shown", N_("Remembering a card that never showed"), FoldedTrap.TWICE
    STILL_SHOWING_MISSED = (
        "still-showing-missed",
        N_("Forgetting a fold whose rank still shows"),
        FoldedTrap.STILL_SHOWING,
    )
    SECOND_CARD_MISSED = (
        "second-card-missed",
        N_("Remembering only the door cards"),
        FoldedTrap.SECOND_STREET,
    )
    LOW_CARD_MISSED = "low-card-missed", N_("Forgetting a folded low card"), FoldedTrap.MANY
    HIGH_CARD_MISSED = "high-card-missed", N_("Forgetting a folded high card")


_MANY = 5  # ranks
_UNWARNED = 3  # at this level, nothing tells which seats are about to fold


class FoldedCardsDrill(DraftedSkill):
    key = "folded-cards"
    name = N_("Folded cards")
    about = N_("See the up cards once, and remember those that are folded.")
    levels = N_("Two or three cards"), N_("Up to six cards"), N_("No warning who folds")
    group = Group.READING
    lesson = "dead-cards"
    emblem = "Ks ?? 9d ??"
    named_traps = FoldedTrap
    slips = FoldedSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        street = Street.FOURTH if trap == FoldedTrap.SECOND_STREET else Street.THIRD
        folds = (
            rng.randint(_MANY, 6) if trap == FoldedTrap.MANY else rng.randint(level + 1, level + 2)
        )
        ranks = rng.sample(RANKS, folds)
        if trap == FoldedTrap.TWICE:
            ranks[0] = ranks[1]
        boards = [[card] for card in pack.take_each(ranks)]
        for board in boards[: rng.randint(1, 2) if street is Street.FOURTH else 0]:
            board.append(pack.take())
        players = [Player((None, None, *board), folded=True) for board in boards]
        shown = [rank for rank in RANKS if level == _UNWARNED or rank not in ranks]
        for number in range(rng.randint(1, min(2, MOST_SEATS - 1 - folds))):
            door = pack.take(ranks if trap == FoldedTrap.STILL_SHOWING and not number else shown)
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
            _("Which ranks were on the folded boards?"),
            Form.CHOICES,
            position_scene(replace(position, players=mucked), question.seat),
            options=tuple(Option(rank_label(rank), rank_letter(rank)) for rank in RANKS),
            frames=tuple(_frames(question)),
            hint=_("Click each rank once, or press its key (T for 10). Then press Enter."),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        folded = _folded(position)
        ranks = sorted({card.rank for card in folded})
        named = [RANKS[place] for place in picked]
        missed = [card for card in folded if card.rank not in named]
        extra = [rank for rank in named if rank not in ranks]
        rings = {card: True for card in folded if card not in missed}
        rings |= {card: False for card in _showing(position) if card.rank in extra}
        return Explanation(
            headline=_("Folded: {ranks}.").format(ranks=ranks_listed(ranks)),
            rule=_rule(sorted(card for card in folded if card.rank <= GOOD)),
            comparison=Comparison(rings=rings, missed=frozenset(missed)),
            mistake=together((_not_folded(position, extra), _forgotten(position, missed))),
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
        FoldedTrap.TWICE: len(ranks) < len(folded),
        FoldedTrap.STILL_SHOWING: any(card.rank in ranks for card in _showing(position)),
        FoldedTrap.MANY: len(ranks) >= _MANY,
        FoldedTrap.SECOND_STREET: position.street is Street.FOURTH,
    }
    return present(found)


def _frames(question: Question) -> Iterator[Frame]:
    """A frame for each street as it was dealt, before its folds."""
    position, warned = question.position, question.level < _UNWARNED
    if warned:
        caption = _("{street}: remember the up cards of those who fold.")
    else:
        caption = _("{street}: remember the up cards. Some will be folded.")
    folds = pgettext("a seat that is about to fold", "Folds")
    for street in map(Street, range(Street.THIRD, position.street + 1)):
        players = tuple(
            Player(player.cards[:street]) if len(player.cards) >= street else Player((), True)
            for player in position.players
        )
        scene = position_scene(Position(street, players), question.seat)
        seats = tuple(
            replace(seat, tag=folds, mark=Mark.PICKED) if warned and player.folded else seat
            for seat, player in zip(scene.seats, position.players, strict=True)
        )
        scene = replace(scene, seats=seats, most_cards=position.street)
        yield Frame(scene, caption.format(street=street_name(street)), hold=True)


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


def _rule(low_cards: Sequence[Card]) -> str:
    if low_cards:
        text = _("The low ones matter most, as nobody can catch them now: {cards}.")
    else:
        text = _("All are above an eight, so no low card was lost with them.")
    advice = _("Say the ranks to yourself from the lowest up, and leave out the suits.")
    return f"{text.format(cards=listed(list(map(card_label, low_cards))))} {advice}"


def _not_folded(position: Position, extra: Sequence[int]) -> Mistake | None:
    """The mistake of naming ranks that no folded board had."""
    if not extra:
        return None
    live = next((card for card in _showing(position) if card.rank in extra), None)
    if live:
        slip = FoldedSlip.LIVE_CARD_NAMED
        text = _(
            "You saw {card}, but in a hand that is still in play. No folded board had that rank."
        )
    else:
        slip = FoldedSlip.NEVER_SHOWN
        text = _("No {rank} has been in sight in this hand, so all four may still come.")
    rank = rank_label(live.rank if live else extra[0])
    title = _("Why not the {rank}?").format(rank=rank)
    return Mistake(slip, title, text.format(card=card_label(live), rank=rank))


def _forgotten(position: Position, missed: Sequence[Card]) -> Mistake | None:
    """The mistake of leaving out folded cards."""
    if not missed:
        return None
    card = min(missed)
    seat = next(seat for seat, player in enumerate(position.players) if card in player.up)
    if any(other.rank == card.rank for other in _showing(position)):
        slip = FoldedSlip.STILL_SHOWING_MISSED
    elif position.players[seat].up.index(card):
        slip = FoldedSlip.SECOND_CARD_MISSED
    else:
        slip = FoldedSlip.LOW_CARD_MISSED if card.rank <= GOOD else FoldedSlip.HIGH_CARD_MISSED
    title = _("What about the {rank}?").format(rank=rank_label(card.rank))
    text = {
        FoldedSlip.STILL_SHOWING_MISSED: _(
            "Seat {number} folded {card}. Another card of that rank is still on the table, and "
            "both are gone from the deck."
        ),
        FoldedSlip.SECOND_CARD_MISSED: _(
            "Seat {number} caught {card} on fourth street, and then folded. The whole board is "
            "dead, not only the door card."
        ),
        FoldedSlip.LOW_CARD_MISSED: _(
            "Seat {number} folded {card}. Forget it, and you may count an out that cannot come."
        ),
        FoldedSlip.HIGH_CARD_MISSED: _(
            "Seat {number} folded {card}. That is one bad card fewer for anyone to catch."
        ),
    }[slip]
    return Mistake(slip, title, text.format(number=seat + 1, card=card_label(card)))
