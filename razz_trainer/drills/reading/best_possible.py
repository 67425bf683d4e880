"""What is the best low that this board can hold?"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Position, Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.wrong_options import OPTIONS, shuffled_options
from razz_trainer.drills.lows.own_cards import low_row
from razz_trainer.drills.reading.seen_cards import (
    all_but,
    board_size,
    crossed_out,
    down_count,
    folded_players,
    opponent,
    own_player,
    reach_of,
    scene_about,
    seated,
    seen,
    supposing,
)
from razz_trainer.rules.cards import DECK, RANKS
from razz_trainer.rules.hidden import COPIES, needed, reach, unseen
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, low_of_ranks, playing_cards
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.cards import low_label, ranks_label
from razz_trainer.text.drills import best_possible as words
from razz_trainer.text.drills import seen_cards as seen_words

_COMMON = ("third-down", "paired-board", "dead-rank")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "last-card")}
_TEMPTS = {
    "dead-card-used": "dead-rank",
    "live-card-missed": "last-card",
    "down-card-missed": "third-down",
    "pair-kept": "paired-board",
    "too-many-down": PLAIN,
    "not-the-lowest": PLAIN,
}

Lure = tuple[str, Low]


class BestPossibleDrill(DraftedSkill):
    key = "best-possible"
    group = Group.READING
    lesson = "giving-up"
    emblem = "4s8hJd6c"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        position, you, seat = _deal(level, trap, pack)
        best = reach_of(position, seat).best.low
        lures = _lures(position, seat, pack.rng)
        options, right = shuffled_options(
            list(best.ranks), ((found, list(low.ranks)) for found, low in lures), pack.rng
        )
        facts = {"you": you, "options": options}
        return Draft(position, _traps_in(position, seat), (right,), seat, facts=facts)

    def ask(self, question: Question) -> Ask:
        assert question.seat is not None
        position = question.position
        return Ask(
            words.prompt(question.seat),
            Form.CHOICE,
            scene_about(position, question.facts["you"], question.seat),
            seen_words.situation(position.street, down_count(position.street)),
            options=tuple(Option(ranks_label(ranks)) for _, ranks in question.facts["options"]),
            hint=words.hint(),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        position, seat = question.position, question.seat
        board, best = position.players[seat].up, reach_of(position, seat).best.low
        spare_pair = "paired-board" in question.traps and best.kind is Kind.NO_PAIR
        down, dead = needed(board, best), _dead_ranks(position, seat)
        misconception, ranks = question.facts["options"][picked[0]]
        mistake = None
        if misconception:
            chosen = low_of_ranks(ranks)
            text = words.mistake(misconception, chosen, best, board, dead)
            mistake = Mistake(misconception, *text)
        supposed = supposing(position, seat, down)
        return Explanation(
            headline=words.headline(seat, best),
            rule=words.rule(down, dead, spare_pair),
            comparison=Comparison(
                (low_row(seen_words.at_best(), best, good=True),), crossed_out(position, dead, seat)
            ),
            labels={seat: low_label(best)},
            playing={seat: playing_cards(supposed.cards_of(seat))},
            mistake=mistake,
            scene=scene_about(supposed, question.facts["you"], seat, seen_words.at_best()),
        )


def _deal(level: int, trap: str, pack: Pack) -> tuple[Position, int, int]:
    rng = pack.rng
    street = Street(7 if trap == "third-down" else rng.randint(5, 7 if trap else 6))
    ranks = rng.sample(RANKS[: rng.choice((9, 11, 13))], board_size(street))
    if trap == "paired-board":
        ranks[0] = ranks[1]
    board = pack.take_each(ranks)
    gone = []
    if trap in ("dead-rank", "last-card"):
        wanted = rng.choice(needed(board, reach(board, down_count(street)).best.low))
        gone = all_but(int(trap == "last-card"), wanted, board, pack)
    held = rng.randint(0, min(len(gone), 2))
    own = gone[:held] + [pack.take(rng.choice((RANKS[:8], RANKS))) for _ in range(street - held)]
    folded = folded_players(gone[held:], rng.randint(level - 1, level + 1), street, pack)
    players = [own_player(own, pack), opponent(board, street, pack), *folded]
    position, (you, seat, *_) = seated(street, players, pack)
    if sum(not _live(position, rank) for rank in RANKS) > 1:
        raise OutOfCards  # the explanation speaks of one dead rank
    return position, you, seat


def _live(position: Position, rank: int) -> int:
    return COPIES - [card.rank for card in seen(position)].count(rank)


def _dead_ranks(position: Position, seat: int) -> list[int]:
    """Those that would make a better low, had not all their cards been seen."""
    board, best = position.players[seat].up, reach_of(position, seat).best.low
    ideal = reach_of(position, seat, ()).best.low
    return [rank for rank in needed(board, ideal) if rank not in best.ranks]


def _last_cards(position: Position, seat: int) -> list[int]:
    """The ranks that the best low needs, and of which one card is left."""
    down = needed(position.players[seat].up, reach_of(position, seat).best.low)
    return [rank for rank in down if _live(position, rank) == 1]


def _traps_in(position: Position, seat: int) -> set[str]:
    found = {
        "third-down": position.street is Street.SEVENTH,
        "paired-board": best_low(position.players[seat].up).kind is not Kind.NO_PAIR,
        "dead-rank": bool(_dead_ranks(position, seat)),
        "last-card": bool(_last_cards(position, seat)),
    }
    return {trap for trap, present in found.items() if present}


def _lures(position: Position, seat: int, rng: Random) -> list[Lure]:
    """The traps' own come first. The rest are better and worse lows in a drawn proportion, so
    that the right one is not known by its place among them."""
    trapped = list(_trapped(position, seat))
    best = reach_of(position, seat).best.low
    too_good, too_poor = _near_misses(position, seat, rng)
    better = max(rng.randrange(OPTIONS) - sum(low < best for _, low in trapped), 0)
    return [*trapped, *too_good[:better], *too_poor, *too_good]


def _trapped(position: Position, seat: int) -> Iterator[Lure]:
    board, best = position.players[seat].up, reach_of(position, seat).best.low
    if _dead_ranks(position, seat):
        yield "dead-card-used", reach_of(position, seat, ()).best.low
    for rank in _last_cards(position, seat)[:1]:
        gone = seen(position) + [card for card in DECK if card.rank == rank]
        yield "live-card-missed", reach_of(position, seat, gone).best.low
    ranks = [card.rank for card in board]
    if len(set(ranks)) < len(ranks) and best.kind is Kind.NO_PAIR:
        pair = max(ranks, key=ranks.count)
        others = [rank for rank in reversed(best.ranks) if rank != pair]
        yield "pair-kept", low_of_ranks([pair, pair, *others[:3]])
    if position.street is Street.SEVENTH:
        yield "down-card-missed", reach(board, 2, seen(position)).best.low


def _near_misses(position: Position, seat: int, rng: Random) -> tuple[list[Lure], list[Lure]]:
    """Lows with one card changed: those that need a down card too many, and those that lose."""
    board, best = position.players[seat].up, reach_of(position, seat).best.low
    live = {card.rank for card in unseen(seen(position))} - set(best.ranks)
    lows = {
        low_of_ranks([*kept, rank])
        for kept in combinations(best.ranks, LOW_SIZE - 1)
        for rank in live
    }
    down = down_count(position.street)
    too_good = sorted(low for low in lows if low < best and len(needed(board, low)) > down)
    too_poor = sorted(low for low in lows if low > best and len(needed(board, low)) <= down)[:6]
    return (
        [("too-many-down", low) for low in rng.sample(too_good, len(too_good))],
        [("not-the-lowest", low) for low in rng.sample(too_poor, len(too_poor))],
    )
