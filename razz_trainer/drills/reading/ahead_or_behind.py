"""Are you ahead for certain, behind for certain, or is it open?"""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present
from razz_trainer.drills.lows.own_cards import low_row, paired_ranks, unpaired_ranks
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
from razz_trainer.rules.cards import ACE, KING, QUEEN, RANKS, Card
from razz_trainer.rules.hidden import COPIES, Holding, Reach, needed, reach
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, low_of_ranks, playing_cards
from razz_trainer.rules.position import Position
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import MOST_DRAFTS, FailedDraft, NoQuestion
from razz_trainer.text.cards import low_label
from razz_trainer.text.language import N_, _


class StandingTrap(Trap):
    CLOSE = "close", N_("A close call"), 2
    PAIRED_BOARD = "paired-board", N_("A paired board"), 2
    MAY_BE_PAIRED = "may-be-paired", N_("A board that may be paired"), 2
    TWO_PAIR = "two-pair", N_("Two pair of small cards"), 2
    DEAD_CARDS = "dead-cards", N_("Dead cards decide"), 3


class StandingSlip(Slip):
    DEAD_CARDS_MISSED = (
        "dead-cards-missed",
        N_("Giving an opponent a dead card"),
        StandingTrap.DEAD_CARDS,
    )
    BEST_CASE_MISSED = "best-case-missed", N_("Feeling safe too soon"), StandingTrap.CLOSE
    WORST_CASE_MISSED = (
        "worst-case-missed",
        N_("Taking a good board for a made low"),
        StandingTrap.MAY_BE_PAIRED,
    )
    BOARD_PAIR_MISSED = "board-pair-missed", N_("Fearing a paired board"), StandingTrap.PAIRED_BOARD
    OWN_PAIR_MISSED = (
        "own-pair-missed",
        N_("Trusting small cards that are paired"),
        StandingTrap.TWO_PAIR,
    )
    LOCK_MISSED = "lock-missed", N_("Fearing a board that cannot win")


class Standing(IntEnum):
    """The value is the option's place."""

    AHEAD = 0
    OPEN = 1
    BEHIND = 2


AHEAD, OPEN, BEHIND = Standing
# Weighted so that each answer is right about a third of the time.
_ANSWERS = {
    PLAIN: (AHEAD, OPEN, BEHIND),
    StandingTrap.CLOSE: (AHEAD, AHEAD, OPEN),
    StandingTrap.PAIRED_BOARD: (AHEAD, AHEAD, OPEN),
    StandingTrap.MAY_BE_PAIRED: (OPEN,),
    StandingTrap.TWO_PAIR: (*[BEHIND] * 5, OPEN),
    StandingTrap.DEAD_CARDS: (AHEAD, BEHIND, BEHIND),
}

_TRIES_FOR_A_LOW = 30


class AheadOrBehindDrill(DraftedSkill):
    key = "ahead-or-behind"
    name = N_("Ahead or behind")
    about = N_("Tell when no down cards can beat you, and when any will.")
    levels = N_("Clear cases"), N_("Close lows and pairs"), N_("Traps and dead cards")
    group = Group.READING
    lesson = "giving-up"
    emblem = "8s6h Qd9c"
    named_traps = StandingTrap
    slips = StandingSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        """The answer is drawn first and kept, or the ones that are easiest to deal would win."""
        rng = pack.rng
        wanted, folds = rng.choice(_ANSWERS[trap]), rng.randint(level - 1, level + 1)
        for _attempt in range(MOST_DRAFTS):
            with suppress(FailedDraft):
                position, you = _deal_standing(trap, wanted, folds, Pack(rng))
                low, seat = best_low(position.cards_of(you)), _opponent(position, you)
                lows = reach_of(position, seat)
                # Where a tie is the most or the least to expect, "for certain" can be argued.
                clear = low not in (lows.best.low, lows.worst.low)
                if clear and _standing_of(low, lows) is wanted:
                    traps = _traps_in(position, low, seat)
                    if self.fits(level, trap, traps):
                        return Draft(position, traps, (wanted.value,), you)
        raise NoQuestion

    def ask(self, question: Question) -> Ask:
        assert question.seat is not None
        position = question.position
        seat = _opponent(position, question.seat)
        labels = _("Ahead for certain"), _("It is open"), _("Behind for certain")
        return Ask(
            _("Where do you stand against seat {number}?").format(number=seat + 1),
            Form.CHOICE,
            scene_about(position, question.seat, seat),
            reading_situation(position.street),
            options=tuple(map(Option, labels)),
            hint=_(
                "Ahead: you win whatever unseen cards it has down. Behind: you lose whatever "
                "they are. Open: some win and some lose."
            ),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        position, you = question.position, question.seat
        seat, low = _opponent(position, you), best_low(position.cards_of(you))
        right, chosen = Standing(question.answer[0]), Standing(picked[0])
        best, worst = reach_of(position, seat)
        best = Holding(best.low, needed(position.players[seat].up, best.low))
        ends = {_("At best"): best} if right is not BEHIND else {}
        ends |= {_("At worst"): worst} if right is not AHEAD else {}
        # The table shows the holding that settles it, or that the user overlooked.
        tag, shown = list(ends.items())[-1 if chosen is BEHIND else 0]
        supposed = supposing(position, seat, shown.down)
        rows = [low_row(label, end.low, end.low < low, low) for label, end in ends.items()]
        own_row = low_row(_("You"), low, low < shown.low, shown.low)
        rows.insert(int(right is not AHEAD), own_row)
        telling = StandingTrap.DEAD_CARDS in question.traps
        dead = _telling_ranks(position, seat, right) if telling else []
        mistake = None
        if chosen is not right:
            mistake = _mistake(_slip(question.traps, right, chosen), chosen, low, shown.low, dead)
        return Explanation(
            headline=_headline(right, low),
            rule=_rule(
                seat, None if right is BEHIND else best, None if right is AHEAD else worst, dead
            ),
            comparison=Comparison(tuple(rows), crossed_out(position, dead, seat)),
            labels={you: low_label(low), seat: low_label(shown.low)},
            playing={n: playing_cards(supposed.cards_of(n)) for n in (you, seat)},
            mistake=mistake,
            scene=scene_about(supposed, you, seat, tag),
        )


def _standing_of(low: Low, lows: Reach) -> Standing:
    if low < lows.best.low:
        return AHEAD
    return BEHIND if low > lows.worst.low else OPEN


def _is_close(low: Low, lows: Reach) -> bool:
    """Whether the user's low starts like the opponent's best."""
    return (low.kind, low.ranks[0]) == (lows.best.low.kind, lows.best.low.ranks[0])


def _deal_standing(trap: str, wanted: Standing, folds: int, pack: Pack) -> tuple[Position, int]:
    """A position that is likely to hold the trap, and the user's seat."""
    rng = pack.rng
    # A low is sure to lose only to a board of four different ranks.
    four_up = wanted is BEHIND or trap == StandingTrap.MAY_BE_PAIRED
    street = Street(rng.randint(6 if four_up else 5, 7))
    small = four_up or (wanted is OPEN and rng.random() < 0.5)
    ranks = rng.sample(RANKS[:9] if small else RANKS[1:], board_size(street))
    if trap == StandingTrap.PAIRED_BOARD:
        ranks[0] = ranks[1]
    board, down = pack.take_each(ranks), down_count(street)
    ideal = reach(board, down)
    gone = []
    # A rank that is gone and changes nothing is a decoy.
    if trap == StandingTrap.DEAD_CARDS or (trap and rng.random() < 0.25):
        rank = max(ranks) if four_up else rng.choice(needed(board, ideal.best.low))
        gone = all_but(rng.randint(0, 1) if four_up else 0, rank, board, pack)
    lows = reach(board, down, gone)
    for _attempt in range(_TRIES_FOR_A_LOW):
        low = low_of_ranks(_own_ranks(trap, lows, rng))
        telling = trap != StandingTrap.DEAD_CARDS or _standing_of(low, ideal) is not wanted
        if _standing_of(low, lows) is wanted and telling:
            break
    else:
        raise FailedDraft
    own = _cards_for(low, street, gone, pack)
    folded = folded_players([card for card in gone if card not in own], folds, street, pack)
    players = [own_player(own, pack), opponent(board, street, pack), *folded]
    position, (you, *_) = seated(street, players, pack)
    return position, you


def _own_ranks(trap: str, lows: Reach, rng: Random) -> list[int]:
    if trap == StandingTrap.TWO_PAIR:
        one, other, odd = rng.sample(RANKS[:7], 3)
        return [one, one, other, other, odd]
    if trap == StandingTrap.MAY_BE_PAIRED and rng.random() < 0.5:
        return [KING, *unpaired_ranks(rng, rng.randint(10, QUEEN))[:-1]]
    if trap == StandingTrap.CLOSE:
        return _near(lows.best.low, rng)
    if trap == StandingTrap.DEAD_CARDS and rng.random() < 0.8:
        return _near(rng.choice(lows).low, rng)
    if trap == StandingTrap.MAY_BE_PAIRED or rng.random() < 0.3:
        return paired_ranks(rng, rng.choice(RANKS), RANKS)
    return unpaired_ranks(rng, rng.randint(6, QUEEN))


def _near(low: Low, rng: Random) -> list[int]:
    """A low that starts like this one."""
    if low.kind is not Kind.NO_PAIR:
        return paired_ranks(rng, low.ranks[0], RANKS[:10])
    shared = low.ranks[: rng.randint(1, LOW_SIZE - 1)]
    return [*shared, *rng.sample(range(ACE, shared[-1]), LOW_SIZE - len(shared))]


def _cards_for(low: Low, street: Street, gone: list[Card], pack: Pack) -> list[Card]:
    """These five ranks, from the cards that are to be gone if they fit, and cards of no help."""
    spare, cards = list(gone), []
    for rank in low.ranks:
        cards.append(spare.pop() if spare and spare[-1].rank == rank else pack.take((rank,)))
    if low.kind is Kind.NO_PAIR:
        useless = {*low.ranks, *range(low.ranks[0], KING + 1)}
    else:
        useless = {rank for rank in low.ranks if rank >= low.ranks[0]}
    return cards + [pack.take(useless) for _ in range(street - LOW_SIZE)]


def _opponent(position: Position, you: int) -> int:
    return next(seat for seat in position.live if seat != you)


def _traps_in(position: Position, low: Low, seat: int) -> set[str]:
    lows, board = reach_of(position, seat), position.players[seat].up
    standing, paired = _standing_of(low, lows), best_low(board).kind is not Kind.NO_PAIR
    found = {
        StandingTrap.CLOSE: _is_close(low, lows),
        StandingTrap.PAIRED_BOARD: paired,
        StandingTrap.MAY_BE_PAIRED: standing is OPEN and not paired and _beats_only_pairs(low),
        StandingTrap.TWO_PAIR: low.kind > Kind.PAIR,
        StandingTrap.DEAD_CARDS: _standing_of(low, reach_of(position, seat, ())) is not standing,
    }
    return present(found)


def _beats_only_pairs(low: Low) -> bool:
    """Whether a low is king-high or paired, and so is ahead of little but pairs."""
    return low.kind is not Kind.NO_PAIR or low.ranks[0] == KING


def _telling_ranks(position: Position, seat: int, right: Standing) -> list[int]:
    """The ranks that would leave it open, if enough of them were unseen."""
    ideal, gone = reach_of(position, seat, ()), [card.rank for card in seen(position)]
    board = position.players[seat].up
    down = needed(board, ideal.best.low) if right is AHEAD else ideal.worst.down
    return [rank for rank in sorted(set(down)) if gone.count(rank) + down.count(rank) > COPIES]


def _headline(standing: Standing, low: Low) -> str:
    return (
        _("With {low} you are ahead for certain."),
        _("With {low} it is open."),
        _("With {low} you are behind for certain."),
    )[standing].format(low=low_label(low))


def _rule(seat: int, best: Holding | None, worst: Holding | None, dead: Sequence[int]) -> str:
    """`best` and `worst` are given where they matter."""
    if best and worst:
        text = _("Seat {number} beats you with {best} down, and loses to you with {worst} down.")
    elif best:
        text = _("The best that seat {number} can have down is {best}, and even that loses.")
    else:
        text = _("The worst that seat {number} can have down is {worst}, and even that wins.")
    sentences = [text, _("Too many cards of rank {dead} are in sight.")] if dead else [text]
    return " ".join(sentences).format(
        number=seat + 1,
        best=ranks_listed(best.down if best else ()),
        worst=ranks_listed(worst.down if worst else ()),
        dead=ranks_listed(dead),
    )


def _slip(traps: Sequence[str], right: Standing, chosen: Standing) -> StandingSlip:
    if right is OPEN:
        return StandingSlip.BEST_CASE_MISSED if chosen is AHEAD else StandingSlip.WORST_CASE_MISSED
    if StandingTrap.DEAD_CARDS in traps and chosen is OPEN:
        return StandingSlip.DEAD_CARDS_MISSED
    if right is BEHIND:
        return StandingSlip.OWN_PAIR_MISSED
    paired = StandingTrap.PAIRED_BOARD in traps
    return StandingSlip.BOARD_PAIR_MISSED if paired else StandingSlip.LOCK_MISSED


def _mistake(
    slip: StandingSlip, chosen: Standing, low: Low, theirs: Low, dead: Sequence[int]
) -> Mistake:
    title = (_("Why not ahead?"), _("Why is it not open?"), _("Why not behind?"))[chosen]
    text = {
        StandingSlip.DEAD_CARDS_MISSED: _(
            "The dead cards settle it. Count those of rank {dead} in your hand and on the boards: "
            "it cannot hold what you can see."
        ),
        StandingSlip.BEST_CASE_MISSED: _(
            "Give it perfect down cards before you feel safe. They make {theirs}, which beats "
            "your {low}."
        ),
        StandingSlip.WORST_CASE_MISSED: _(
            "Its down cards may be high, or pair its board. At worst it has {theirs}, which "
            "your {low} beats."
        ),
        StandingSlip.BOARD_PAIR_MISSED: _(
            "Its board is paired, so one of its up cards is wasted. It can do no better than "
            "{theirs}, which your {low} beats."
        ),
        StandingSlip.OWN_PAIR_MISSED: _(
            "You do not have five different ranks. Even its worst hand, {theirs}, beats your {low}."
        ),
        StandingSlip.LOCK_MISSED: _(
            "Its down cards cannot replace its whole board. It can do no better than {theirs}, "
            "which your {low} beats."
        ),
    }[slip]
    reason = text.format(low=low_label(low), theirs=low_label(theirs), dead=ranks_listed(dead))
    return Mistake(slip, title, reason)
