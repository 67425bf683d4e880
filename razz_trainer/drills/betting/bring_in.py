"""Who brings it in?"""

from collections.abc import Sequence

from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, Row
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.seat_skill import SeatPlan, SeatSkill
from razz_trainer.drills.core.skill import Group
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.core.words import why_not_seat
from razz_trainer.rules.cards import ACE, KING, Card
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.opening import Opening, rule_bring_in
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import card_label, listed, rank_label
from razz_trainer.text.language import N_, _, pgettext
from razz_trainer.text.names import seat_name


class BringInTrap(Trap):
    SUIT = "suit", N_("Ties by suit"), 2
    ACE = "ace", N_("Aces"), 2
    LOWEST = "lowest", N_("Deuces"), 2
    ALL_IN = "all-in", N_("A high card that is all-in"), 3


class BringInSlip(Slip):
    ALL_IN_ACTS = "all-in-acts", N_("Asking an all-in player to act"), BringInTrap.ALL_IN
    NEXT_HIGHEST = (
        "next-highest",
        N_("Passing the turn to the next-highest card"),
        BringInTrap.ALL_IN,
    )
    SUIT_ORDER = "suit-order", N_("Mixing up the order of suits"), BringInTrap.SUIT
    ACE_HIGH = "ace-high", N_("Taking the ace as high"), BringInTrap.ACE
    LOWEST_BRINGS_IN = (
        "lowest-brings-in",
        N_("Giving the bring-in to the lowest card"),
        BringInTrap.LOWEST,
    )
    CLOCKWISE = "clockwise", N_("Passing the turn the wrong way"), BringInTrap.ALL_IN
    MISSED_HIGHER_CARD = "missed-higher-card", N_("Missing a higher door card")


DEUCE = 2


class BringInDrill(SeatSkill):
    key = "bring-in"
    name = N_("The bring-in")
    about = N_("Find the door card that must open the betting on third street.")
    levels = N_("One clear high card"), N_("Aces, deuces and suits"), N_("Traps only, with all-ins")
    group = Group.BETTING
    lesson = "who-acts"
    emblem = "????Ks $1"
    named_traps = BringInTrap
    house_traps = (BringInTrap.ALL_IN,)
    slips = BringInSlip

    def prompt(self) -> str:
        return _("Who brings it in?")

    def table_sizes(self, level: int, trap: str) -> range:
        return {1: range(3, 7), 2: range(3, 9), 3: range(4, 9)}[level]

    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        rng = pack.rng
        highest = min(rng.randint(6, KING + 2), KING)
        planted: dict[str, list[int]] = {
            BringInTrap.SUIT: [highest] * rng.choice((1, 1, 2)),
            BringInTrap.ACE: [ACE],
            BringInTrap.LOWEST: [DEUCE],
        }
        doors = pack.take_each([highest, *planted.get(plan.trap, [])])
        if plan.level > 1 and len(doors) + 2 <= plan.seats and rng.random() < 0.3:
            doors += pack.take_each([rng.randrange(3, highest)] * 2)  # a tie that decides nothing
        while len(doors) < plan.seats:
            doors.append(pack.take(range(ACE, highest + (plan.level == 3))))
        all_in = {doors.index(max(doors))} if plan.trap == BringInTrap.ALL_IN else set()
        if plan.level == 3 and rng.random() < 0.4:
            all_in.add(rng.randrange(plan.seats))  # so that an all-in alone gives nothing away
        players = (Player((None, None, door), all_in=n in all_in) for n, door in enumerate(doors))
        return Position(Street.THIRD, tuple(players))

    def solve(self, position: Position) -> tuple[int, ...]:
        return (_ruling(position).seat,)

    def traps_in(self, position: Position) -> set[str]:
        ruling = _ruling(position)
        others = {door.rank for seat, door in _doors(position).items() if seat != ruling.seat}
        found = {
            BringInTrap.SUIT: bool(ruling.tied),
            BringInTrap.ACE: ACE in others,
            BringInTrap.LOWEST: DEUCE in others,
            BringInTrap.ALL_IN: ruling.holder != ruling.seat,
        }
        return present(found)

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        ruling, doors = _ruling(position), _doors(position)
        wrong = next((seat for seat in picked if seat != ruling.seat), None)
        rival = max(doors.keys() - {ruling.holder}, key=doors.__getitem__)
        # The picked card is compared only where the same comparison explains the ruling.
        if wrong is not None and ruling.holder == ruling.seat and wrong in (ruling.tied or doors):
            rival = wrong
        tied = sorted((doors[seat] for seat in ruling.tied), reverse=True)
        return Explanation(
            headline=_headline(ruling),
            rule=_rule(ruling, doors[rival], tied, HOUSES[question.house].may_pass_bring_in),
            tag=pgettext("the tag of a seat", "Brings it in"),
            comparison=_compare(doors, ruling.holder, rival).ringed_if(
                ruling.holder == ruling.seat
            ),
            labels={seat: card_label(door) for seat, door in doors.items()},
            mistake=None if wrong is None else _mistake(position, ruling, wrong),
        )


def _doors(position: Position) -> dict[int, Card]:
    return {seat: player.up[0] for seat, player in enumerate(position.players)}


def _ruling(position: Position) -> Opening:
    return rule_bring_in(_doors(position), position.with_chips)


def _headline(ruling: Opening) -> str:
    if ruling.holder != ruling.seat:
        text = _("It falls to seat {number}, the next with chips.")
    else:
        text = _("Seat {number} brings it in with {card}.")
    return text.format(number=ruling.seat + 1, card=card_label(ruling.board[0]))


def _rule(ruling: Opening, rival: Card, tied: Sequence[Card], may_pass: bool) -> str:
    if tied:
        sentences = [
            _(
                "The highest door card brings it in, and suits break a tie: ♠ ♥ ♦ ♣ from high to "
                "low. So {card} is above {tied}."
            )
        ]
    else:
        sentences = [_("The highest door card brings it in, and {card} is above {rival}.")]
    if ruling.holder != ruling.seat:
        sentences.append(
            _("But seat {holder} is all-in, so the turn goes clockwise to the next who has chips.")
        )
        if may_pass:
            sentences.append(_("In this house that player may also fold, and pass it on."))
    return " ".join(sentences).format(
        card=card_label(ruling.board[0]),
        rival=card_label(rival),
        tied=listed([card_label(card) for card in tied]),
        holder=ruling.holder + 1,
    )


def _compare(doors: dict[int, Card], holder: int, rival: int) -> Comparison:
    deciding = int(doors[holder].rank == doors[rival].rank)
    rows = tuple(
        Row(
            seat_name(seat),
            (rank_label(doors[seat].rank), doors[seat].suit.symbol),
            deciding if seat == holder or deciding else None,
            seat == holder,
        )
        for seat in (holder, rival)
    )
    return Comparison(rows, {doors[holder]: True} | ({doors[rival]: False} if deciding else {}))


def _slip(position: Position, ruling: Opening, seat: int) -> BringInSlip:
    doors = _doors(position)
    door, passed_on = doors[seat], ruling.holder != ruling.seat
    if seat == ruling.holder:
        return BringInSlip.ALL_IN_ACTS
    if passed_on and door == max(doors[n] for n in position.with_chips):
        return BringInSlip.NEXT_HIGHEST
    if seat in ruling.tied:
        return BringInSlip.SUIT_ORDER
    if door.rank == ACE:
        return BringInSlip.ACE_HIGH
    if door == min(card for card in doors.values() if card.rank != ACE):
        return BringInSlip.LOWEST_BRINGS_IN
    return BringInSlip.CLOCKWISE if passed_on else BringInSlip.MISSED_HIGHER_CARD


def _mistake(position: Position, ruling: Opening, seat: int) -> Mistake:
    slip = _slip(position, ruling, seat)
    text = {
        BringInSlip.ALL_IN_ACTS: _(
            "{door} is the highest card, but its owner has no chips left to post."
        ),
        BringInSlip.NEXT_HIGHEST: _(
            "{door} is the highest card among those with chips. But the turn passes clockwise "
            "from the all-in player, and not to the next-highest card."
        ),
        BringInSlip.SUIT_ORDER: _(
            "{door} has the same rank as {card}, but the lower suit. From the top, the suits run "
            "spades, hearts, diamonds, clubs."
        ),
        BringInSlip.ACE_HIGH: _(
            "In Razz an ace is always low, so {door} is below every other rank."
        ),
        BringInSlip.LOWEST_BRINGS_IN: _(
            "In Stud a low card like {door} brings it in. In Razz low cards are good, so the "
            "forced bet falls on the highest."
        ),
        BringInSlip.CLOCKWISE: _(
            "Go clockwise from seat {holder}, the way that the seat numbers rise, and stop at the "
            "first player who has chips."
        ),
        BringInSlip.MISSED_HIGHER_CARD: _(
            "{door} is lower than {card}. Look at every door card first."
        ),
    }[slip]
    door, card = card_label(_doors(position)[seat]), card_label(ruling.board[0])
    return Mistake(
        slip, why_not_seat(seat), text.format(door=door, card=card, holder=ruling.holder + 1)
    )
