"""Who brings it in?"""

from collections.abc import Sequence

from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, Row
from razz_trainer.drills.core.question import Player, Position, Question
from razz_trainer.drills.core.seat_skill import SeatPlan, SeatSkill
from razz_trainer.drills.core.skill import PLAIN, Group
from razz_trainer.rules.cards import ACE, KING, Card
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.opening import Opening, rule_bring_in
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import card_label, rank_label
from razz_trainer.text.drills import bring_in as words
from razz_trainer.text.names import seat_name

DEUCE = 2
_TRAPS = {
    1: {PLAIN: range(3, 7)},
    2: dict.fromkeys((PLAIN, "suit", "ace", "lowest"), range(3, 9)),
    3: dict.fromkeys(("suit", "ace", "lowest", "all-in"), range(4, 9)),
}
_TEMPTS = {
    "all-in-acts": "all-in",
    "next-highest": "all-in",
    "suit-order": "suit",
    "ace-high": "ace",
    "lowest-brings-in": "lowest",
    "clockwise": "all-in",
    "missed-higher-card": PLAIN,
}


class BringInDrill(SeatSkill):
    key = "bring-in"
    group = Group.BETTING
    lesson = "who-acts"
    emblem = "Kh Ks Ad"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words
    prompt = staticmethod(words.prompt)

    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        rng = pack.rng
        highest = min(rng.randint(6, KING + 2), KING)
        planted = {"suit": [highest] * rng.choice((1, 1, 2)), "ace": [ACE], "lowest": [DEUCE]}
        doors = pack.take_each([highest, *planted.get(plan.trap, [])])
        if plan.level > 1 and len(doors) + 2 <= plan.seats and rng.random() < 0.3:
            doors += pack.take_each([rng.randrange(3, highest)] * 2)  # a tie that decides nothing
        while len(doors) < plan.seats:
            doors.append(pack.take(range(ACE, highest + (plan.level == 3))))
        all_in = {doors.index(max(doors))} if plan.trap == "all-in" else set()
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
            "suit": bool(ruling.tied),
            "ace": ACE in others,
            "lowest": DEUCE in others,
            "all-in": ruling.holder != ruling.seat,
        }
        return {trap for trap, present in found.items() if present}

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
            headline=words.headline(ruling),
            rule=words.rule(ruling, doors[rival], tied, HOUSES[question.house].may_pass_bring_in),
            tag=words.tag(),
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


def _mistake(position: Position, ruling: Opening, seat: int) -> Mistake:
    doors = _doors(position)
    door = doors[seat]
    if seat == ruling.holder:
        misconception = "all-in-acts"
    elif ruling.holder != ruling.seat and door == max(doors[n] for n in position.with_chips):
        misconception = "next-highest"
    elif seat in ruling.tied:
        misconception = "suit-order"
    elif door.rank == ACE:
        misconception = "ace-high"
    elif door == min(card for card in doors.values() if card.rank != ACE):
        misconception = "lowest-brings-in"
    elif ruling.holder != ruling.seat:
        misconception = "clockwise"
    else:
        misconception = "missed-higher-card"
    return Mistake(misconception, *words.mistake(misconception, seat, door, ruling))
