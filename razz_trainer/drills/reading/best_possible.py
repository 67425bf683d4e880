"""What is the best low that this board can hold?"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.core.words import why_not_low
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
    ranks_listed,
    reach_of,
    reading_situation,
    scene_about,
    seated,
    seen,
    supposing,
)
from razz_trainer.rules.cards import DECK, RANKS, Card
from razz_trainer.rules.hidden import COPIES, needed, reach, unseen
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, low_of_ranks, playing_cards
from razz_trainer.rules.position import Position
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import FailedDraft
from razz_trainer.text.cards import low_label, rank_label, ranks_label
from razz_trainer.text.language import N_, _


class ReachTrap(Trap):
    THIRD_DOWN = "third-down", N_("Three down cards"), 2
    PAIRED_BOARD = "paired-board", N_("A paired board"), 2
    DEAD_RANK = "dead-rank", N_("A rank that is all gone"), 2
    LAST_CARD = "last-card", N_("The last card of a rank"), 3


class ReachSlip(Slip):
    DEAD_CARD_USED = "dead-card-used", N_("Giving an opponent a dead card"), ReachTrap.DEAD_RANK
    LIVE_CARD_MISSED = "live-card-missed", N_("Taking a live rank for dead"), ReachTrap.LAST_CARD
    DOWN_CARD_MISSED = (
        "down-card-missed",
        N_("Forgetting the third down card"),
        ReachTrap.THIRD_DOWN,
    )
    PAIR_KEPT = "pair-kept", N_("Playing a pair that need not play"), ReachTrap.PAIRED_BOARD
    TOO_MANY_DOWN = "too-many-down", N_("Giving a board too many down cards")
    NOT_THE_LOWEST = "not-the-lowest", N_("Not giving a board perfect cards")


WrongLow = tuple[ReachSlip, Low]


class BestPossibleDrill(DraftedSkill):
    key = "best-possible"
    name = N_("The best it can be")
    about = N_("Give a board perfect down cards, and find the best low that it can hold.")
    levels = N_("Two down cards"), N_("Pairs and dead ranks"), N_("Traps only")
    group = Group.READING
    lesson = "giving-up"
    emblem = "????4s8hJd6c"
    named_traps = ReachTrap
    slips = ReachSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        position, you, seat = _deal(level, trap, pack)
        best = reach_of(position, seat).best.low
        wrong = _wrong_lows(position, seat, pack.rng)
        options, right = shuffled_options(
            list(best.ranks), ((slip, list(low.ranks)) for slip, low in wrong), pack.rng
        )
        facts = {"you": you, "options": options}
        return Draft(position, _traps_in(position, seat), (right,), seat, facts=facts)

    def ask(self, question: Question) -> Ask:
        assert question.seat is not None
        position = question.position
        return Ask(
            _("What is the best low that seat {number} can have?").format(number=question.seat + 1),
            Form.CHOICE,
            scene_about(position, question.facts["you"], question.seat),
            reading_situation(position.street),
            options=tuple(Option(ranks_label(ranks)) for _slip, ranks in question.facts["options"]),
            hint=_(
                "Its down cards can be any that you do not see. Click an answer, or press its key."
            ),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        position, seat = question.position, question.seat
        board, best = position.players[seat].up, reach_of(position, seat).best.low
        spare_pair = ReachTrap.PAIRED_BOARD in question.traps and best.kind is Kind.NO_PAIR
        down, dead = needed(board, best), _dead_ranks(position, seat)
        slip, ranks = question.facts["options"][picked[0]]
        supposed = supposing(position, seat, down)
        return Explanation(
            headline=_("At best, seat {number} has {low}.").format(
                number=seat + 1, low=low_label(best)
            ),
            rule=_rule(down, dead, spare_pair),
            comparison=Comparison(
                (low_row(_("At best"), best, good=True),), crossed_out(position, dead, seat)
            ),
            labels={seat: low_label(best)},
            playing={seat: playing_cards(supposed.cards_of(seat))},
            mistake=_mistake(slip, low_of_ranks(ranks), best, board, dead) if slip else None,
            scene=scene_about(supposed, question.facts["you"], seat, _("At best")),
        )


def _deal(level: int, trap: str, pack: Pack) -> tuple[Position, int, int]:
    rng = pack.rng
    street = Street(7 if trap == ReachTrap.THIRD_DOWN else rng.randint(5, 7 if trap else 6))
    ranks = rng.sample(RANKS[: rng.choice((9, 11, 13))], board_size(street))
    if trap == ReachTrap.PAIRED_BOARD:
        ranks[0] = ranks[1]
    board = pack.take_each(ranks)
    gone = []
    if trap in (ReachTrap.DEAD_RANK, ReachTrap.LAST_CARD):
        wanted = rng.choice(needed(board, reach(board, down_count(street)).best.low))
        gone = all_but(int(trap == ReachTrap.LAST_CARD), wanted, board, pack)
    held = rng.randint(0, min(len(gone), 2))
    own = gone[:held] + [pack.take(rng.choice((RANKS[:8], RANKS))) for _ in range(street - held)]
    folded = folded_players(gone[held:], rng.randint(level - 1, level + 1), street, pack)
    players = [own_player(own, pack), opponent(board, street, pack), *folded]
    position, (you, seat, *_) = seated(street, players, pack)
    if sum(not _live(position, rank) for rank in RANKS) > 1:
        raise FailedDraft  # the explanation speaks of one dead rank
    return position, you, seat


def _live(position: Position, rank: int) -> int:
    return COPIES - [card.rank for card in seen(position)].count(rank)


def _dead_ranks(position: Position, seat: int) -> list[int]:
    """The ranks that would make a better low, had not all their cards been seen."""
    board, best = position.players[seat].up, reach_of(position, seat).best.low
    ideal = reach_of(position, seat, ()).best.low
    return [rank for rank in needed(board, ideal) if rank not in best.ranks]


def _last_cards(position: Position, seat: int) -> list[int]:
    """The ranks that the best low needs, and of which one card is left."""
    down = needed(position.players[seat].up, reach_of(position, seat).best.low)
    return [rank for rank in down if _live(position, rank) == 1]


def _traps_in(position: Position, seat: int) -> set[str]:
    found = {
        ReachTrap.THIRD_DOWN: position.street is Street.SEVENTH,
        ReachTrap.PAIRED_BOARD: best_low(position.players[seat].up).kind is not Kind.NO_PAIR,
        ReachTrap.DEAD_RANK: _dead_ranks(position, seat),
        ReachTrap.LAST_CARD: _last_cards(position, seat),
    }
    return present(found)


def _wrong_lows(position: Position, seat: int, rng: Random) -> list[WrongLow]:
    """The traps' own come first. The rest are better and worse lows in a drawn proportion, so
    that the right one is not known by its place among them."""
    trapped = list(_trapped(position, seat))
    best = reach_of(position, seat).best.low
    too_good, too_poor = _near_misses(position, seat, rng)
    better = max(rng.randrange(OPTIONS) - sum(low < best for _, low in trapped), 0)
    return [*trapped, *too_good[:better], *too_poor, *too_good]


def _trapped(position: Position, seat: int) -> Iterator[WrongLow]:
    board, best = position.players[seat].up, reach_of(position, seat).best.low
    if _dead_ranks(position, seat):
        yield ReachSlip.DEAD_CARD_USED, reach_of(position, seat, ()).best.low
    for rank in _last_cards(position, seat)[:1]:
        gone = seen(position) + [card for card in DECK if card.rank == rank]
        yield ReachSlip.LIVE_CARD_MISSED, reach_of(position, seat, gone).best.low
    ranks = [card.rank for card in board]
    if len(set(ranks)) < len(ranks) and best.kind is Kind.NO_PAIR:
        pair = max(ranks, key=ranks.count)
        others = [rank for rank in reversed(best.ranks) if rank != pair]
        yield ReachSlip.PAIR_KEPT, low_of_ranks([pair, pair, *others[:3]])
    if position.street is Street.SEVENTH:
        yield ReachSlip.DOWN_CARD_MISSED, reach(board, 2, seen(position)).best.low


def _near_misses(
    position: Position, seat: int, rng: Random
) -> tuple[list[WrongLow], list[WrongLow]]:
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
        [(ReachSlip.TOO_MANY_DOWN, low) for low in rng.sample(too_good, len(too_good))],
        [(ReachSlip.NOT_THE_LOWEST, low) for low in rng.sample(too_poor, len(too_poor))],
    )


def _rule(down: Sequence[int], dead: Sequence[int], spare_pair: bool) -> str:
    sentences = [_("Give it the lowest live ranks that its board lacks: here {down}.")]
    if dead:
        sentences.append(_("All four cards of rank {dead} are in sight."))
    if spare_pair:
        sentences.append(_("Only one card of its pair plays."))
    return " ".join(sentences).format(down=ranks_listed(down), dead=ranks_listed(dead))


def _mistake(
    slip: ReachSlip, chosen: Low, best: Low, board: Sequence[Card], dead: Sequence[int]
) -> Mistake:
    text = {
        ReachSlip.DEAD_CARD_USED: _(
            "That needs the {dead} down, and none is left. Your own cards and the folded boards "
            "count too."
        ),
        ReachSlip.LIVE_CARD_MISSED: _(
            "That does without the {lower}. Three of them are in sight, but the fourth can be "
            "among its down cards."
        ),
        ReachSlip.DOWN_CARD_MISSED: _(
            "That is its best with two down cards. Seventh street is dealt down too, so it can "
            "also hold the {lower}."
        ),
        ReachSlip.PAIR_KEPT: _(
            "Its pair need not play. With the right down cards it has five different ranks, and "
            "those beat any pair."
        ),
        ReachSlip.TOO_MANY_DOWN: _(
            "Its board lacks {wanted}, and it does not have that many down cards. The rest of a "
            "low must come from the board."
        ),
        ReachSlip.NOT_THE_LOWEST: _("It can do better, with the {lower} in place of the {higher}."),
    }[slip]
    lacking = [rank for rank in best.ranks if rank not in chosen.ranks]
    spare = [rank for rank in chosen.ranks if rank not in best.ranks]
    reason = text.format(
        dead=ranks_listed(dead),
        wanted=ranks_listed(needed(board, chosen)),
        lower=rank_label(min(lacking, default=best.ranks[0])),
        higher=rank_label(max(spare, default=chosen.ranks[0])),
    )
    return Mistake(slip, why_not_low(chosen), reason)
