"""How many unseen cards make your low?"""

from collections.abc import Sequence
from dataclasses import dataclass

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Position, Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.tables import position_scene
from razz_trainer.drills.reading.seen_cards import (
    all_but,
    board_size,
    crossed_out,
    folded_players,
    opponent,
    own_player,
    seated,
    seen,
)
from razz_trainer.rules.cards import RANKS, Card
from razz_trainer.rules.hidden import COPIES, unseen
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, low_of_ranks
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.text.drills import live_outs as words
from razz_trainer.text.names import street_name

_COMMON = ("folded-outs", "own-pair", "pairing-cards")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "dead-rank")}
_TEMPTS = {
    "false-draw": "own-pair",
    "dead-cards-ignored": "dead-rank",
    "folded-forgotten": "folded-outs",
    "boards-forgotten": PLAIN,
    "pairs-counted": "own-pair",
    "pairing-cards-subtracted": "pairing-cards",
    "target-left-out": PLAIN,
    "ranks-counted": PLAIN,
    "miscounted": PLAIN,
}
_TARGETS = (6, 7, 7, 8, 8, 8, 9)
_DRAW = LOW_SIZE - 1


@dataclass(frozen=True, slots=True)
class _Draw:
    target: int  # the highest card that the low may have
    good: list[Card]  # the user's cards that are no higher
    ranks: list[int]  # those that make the low
    on_boards: int  # cards of those ranks before the live opponents
    folded: int
    pairing: int  # cards before other seats that would only pair a good card
    left: list[int]  # the rank of each unseen card

    @property
    def outs(self) -> int:
        return sum(rank in self.ranks for rank in self.left)

    @property
    def held(self) -> list[int]:
        return sorted({card.rank for card in self.good}, reverse=True)


class LiveOutsDrill(DraftedSkill):
    key = "live-outs"
    group = Group.READING
    lesson = "dead-cards"
    emblem = "7h4s2dAc"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        target = pack.rng.choice(_TARGETS)
        position, you = _deal(level, trap, target, pack)
        draw = _draw(position, you, target)
        return Draft(position, _traps_in(draw), (draw.outs,), you, facts={"target": target})

    def ask(self, question: Question) -> Ask:
        return Ask(
            words.prompt(question.facts["target"]),
            Form.COUNT,
            position_scene(question.position, question.seat),
            words.situation(street_name(question.position.street)),
            hint=words.hint(),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        position, you = question.position, question.seat
        draw, mistake = _draw(position, you, question.facts["target"]), None
        if picked[0] != draw.outs:
            found = _misconception(draw, picked[0])
            left = {rank: draw.left.count(rank) for rank in draw.ranks}
            text = words.mistake(found, picked[0], draw.target, draw.held, left)
            mistake = Mistake(found, *text)
        return Explanation(
            headline=words.headline(draw.outs),
            rule=words.rule(draw.held, draw.ranks, draw.target),
            comparison=Comparison(rings=crossed_out(position, draw.ranks, you)),
            playing={you: list({card.rank: card for card in draw.good}.values())},
            mistake=mistake,
            sums=words.sums(draw.ranks, draw.on_boards, draw.folded, draw.outs),
        )


def _deal(level: int, trap: str, target: int, pack: Pack) -> tuple[Position, int]:
    rng = pack.rng
    street = Street(rng.randint(5, 6))
    good, high = RANKS[:target], RANKS[target:]
    held = rng.sample(good, _DRAW - (trap == "own-pair" and rng.random() < 0.3))
    wanted = [rank for rank in good if rank not in held]
    own = pack.take_each(held + rng.sample(held, trap == "own-pair"))
    own += [pack.take(high) for _ in range(street - len(own))]
    small = good if trap == "pairing-cards" or level == 3 else wanted
    others = [*high, *small]
    gone = []
    if trap == "dead-rank":
        gone = all_but(0, rng.choice(wanted), own, pack)
    elif trap == "folded-outs":
        gone = [pack.take(wanted) for _ in range(rng.randint(1, 3))]
    players = [own_player(own, pack)]
    for _ in range(1 if level == 1 else rng.randint(1, 2)):
        board = [gone.pop()] if trap == "dead-rank" else []
        board += [pack.take(rng.choice((small, others))) for _ in range(board_size(street))]
        players.append(opponent(board[: board_size(street)], street, pack))
    folds = rng.randint(level - 1, level)
    players += folded_players(gone, folds, street, pack, others if trap else high)
    position, (you, *_) = seated(street, players, pack)
    return position, you


def _draw(position: Position, you: int, target: int) -> _Draw:
    own = position.cards_of(you)
    good = [card for card in own if card.rank <= target]

    def makes_it(rank: int) -> bool:
        low = low_of_ranks([rank, *(card.rank for card in own)])
        return low.kind is Kind.NO_PAIR and low.ranks[0] <= target

    def showing(ranks: Sequence[int], folded: bool) -> int:
        others = (p for n, p in enumerate(position.players) if n != you and p.folded == folded)
        return sum(card.rank in ranks for player in others for card in player.up)

    ranks, held = list(filter(makes_it, RANKS)), [card.rank for card in good]
    return _Draw(
        target,
        good,
        ranks,
        on_boards=showing(ranks, folded=False),
        folded=showing(ranks, folded=True),
        pairing=showing(held, folded=False) + showing(held, folded=True),
        left=[card.rank for card in unseen(seen(position))],
    )


def _traps_in(draw: _Draw) -> set[str]:
    found = {
        "folded-outs": draw.folded > 0,
        "own-pair": len(draw.held) < len(draw.good),
        "pairing-cards": draw.pairing > 0,
        "dead-rank": any(rank not in draw.left for rank in draw.ranks),
    }
    return {trap for trap, present in found.items() if present}


def _misconception(draw: _Draw, count: int) -> str:
    if not draw.ranks:
        return "false-draw"
    figures = {
        "folded-forgotten": draw.outs + draw.folded,
        "boards-forgotten": draw.outs + draw.on_boards,
        "dead-cards-ignored": COPIES * len(draw.ranks),
        "pairs-counted": sum(rank <= draw.target for rank in draw.left),
        "pairing-cards-subtracted": draw.outs - draw.pairing,
        "target-left-out": sum(rank in draw.ranks and rank != draw.target for rank in draw.left),
        "ranks-counted": len(draw.ranks),
    }
    return next((found for found, figure in figures.items() if figure == count), "miscounted")
