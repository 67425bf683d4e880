"""How many unseen cards make your low?"""

from collections.abc import Sequence
from dataclasses import dataclass

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.reading.seen_cards import (
    all_but,
    board_size,
    crossed_out,
    folded_players,
    opponent,
    own_player,
    ranks_listed,
    seated,
    seen,
)
from razz_trainer.rules.cards import RANKS, Card
from razz_trainer.rules.hidden import COPIES, unseen
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, low_of_ranks
from razz_trainer.rules.position import Position
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.position import position_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import rank_label, ranks_label
from razz_trainer.text.language import N_, _, ngettext
from razz_trainer.text.names import street_name
from razz_trainer.text.numbers import number_label


class OutsTrap(Trap):
    FOLDED_OUTS = "folded-outs", N_("Outs on folded boards"), 2
    OWN_PAIR = "own-pair", N_("Small cards that are paired"), 2
    PAIRING_CARDS = "pairing-cards", N_("Dead cards that are not outs"), 2
    DEAD_RANK = "dead-rank", N_("A rank that is all gone"), 3


class OutsSlip(Slip):
    FALSE_DRAW = "false-draw", N_("Counting a pair as two good cards"), OutsTrap.OWN_PAIR
    DEAD_CARDS_IGNORED = (
        "dead-cards-ignored",
        N_("Counting four outs for every rank"),
        OutsTrap.DEAD_RANK,
    )
    FOLDED_FORGOTTEN = "folded-forgotten", N_("Forgetting the folded boards"), OutsTrap.FOLDED_OUTS
    BOARDS_FORGOTTEN = "boards-forgotten", N_("Forgetting the live boards")
    PAIRS_COUNTED = "pairs-counted", N_("Counting cards that pair you as outs"), OutsTrap.OWN_PAIR
    PAIRING_CARDS_SUBTRACTED = (
        "pairing-cards-subtracted",
        N_("Taking off cards that were never outs"),
        OutsTrap.PAIRING_CARDS,
    )
    TARGET_LEFT_OUT = "target-left-out", N_("Leaving out the highest rank that will do")
    RANKS_COUNTED = "ranks-counted", N_("Counting ranks instead of cards")
    MISCOUNTED = "miscounted", N_("Miscounting the outs")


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
    name = N_("Live outs")
    about = N_("Count the unseen cards that make your low on the next street.")
    levels = N_("Against one board"), N_("Folded boards and pairs"), N_("Traps only")
    group = Group.READING
    lesson = "dead-cards"
    emblem = "7h4s2dAc"
    named_traps = OutsTrap
    slips = OutsSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        target = pack.rng.choice(_TARGETS)
        position, you = _deal(level, trap, target, pack)
        draw = _draw(position, you, target)
        return Draft(position, _traps_in(draw), (draw.outs,), you, facts={"target": target})

    def ask(self, question: Question) -> Ask:
        return Ask(
            _prompt(question.facts["target"]),
            Form.COUNT,
            position_scene(question.position, question.seat),
            _("{street} · with the next card alone").format(
                street=street_name(question.position.street)
            ),
            hint=_(
                "Count every card that you do not see and that would make it. Type the number, and "
                "press Enter."
            ),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        position, you = question.position, question.seat
        draw = _draw(position, you, question.facts["target"])
        return Explanation(
            headline=_headline(draw.outs),
            rule=_rule(draw),
            comparison=Comparison(rings=crossed_out(position, draw.ranks, you)),
            playing={you: list({card.rank: card for card in draw.good}.values())},
            mistake=None if picked[0] == draw.outs else _mistake(draw, picked[0]),
            sums=_sums(draw),
        )


def _deal(level: int, trap: str, target: int, pack: Pack) -> tuple[Position, int]:
    rng = pack.rng
    street = Street(rng.randint(5, 6))
    good, high = RANKS[:target], RANKS[target:]
    held = rng.sample(good, _DRAW - (trap == OutsTrap.OWN_PAIR and rng.random() < 0.3))
    wanted = [rank for rank in good if rank not in held]
    own = pack.take_each(held + rng.sample(held, trap == OutsTrap.OWN_PAIR))
    own += [pack.take(high) for _ in range(street - len(own))]
    small = good if trap == OutsTrap.PAIRING_CARDS or level == 3 else wanted
    others = [*high, *small]
    gone = []
    if trap == OutsTrap.DEAD_RANK:
        gone = all_but(0, rng.choice(wanted), own, pack)
    elif trap == OutsTrap.FOLDED_OUTS:
        gone = [pack.take(wanted) for _ in range(rng.randint(1, 3))]
    players = [own_player(own, pack)]
    for _seat in range(1 if level == 1 else rng.randint(1, 2)):
        board = [gone.pop()] if trap == OutsTrap.DEAD_RANK else []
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
        OutsTrap.FOLDED_OUTS: draw.folded > 0,
        OutsTrap.OWN_PAIR: len(draw.held) < len(draw.good),
        OutsTrap.PAIRING_CARDS: draw.pairing > 0,
        OutsTrap.DEAD_RANK: any(rank not in draw.left for rank in draw.ranks),
    }
    return present(found)


def _prompt(target: int) -> str:
    return {
        6: _("How many outs give you a six or better?"),
        7: _("How many outs give you a seven or better?"),
        8: _("How many outs give you an eight or better?"),
        9: _("How many outs give you a nine or better?"),
    }[target]


def _headline(outs: int) -> str:
    if not outs:
        return _("You have no outs.")
    return ngettext("You have {count} out.", "You have {count} outs.", outs).format(count=outs)


def _rule(draw: _Draw) -> str:
    if draw.ranks:
        text = _(
            "You hold {held}, and need one more rank no higher than {target}. A card in sight "
            "cannot come, folded or not."
        )
    else:
        text = _("Up to the {target} you hold only {held}. You need two more ranks, not one.")
    return text.format(held=ranks_label(draw.held), target=rank_label(draw.target))


def _sums(draw: _Draw) -> Sums:
    if not draw.ranks:
        return ()
    every = _("Four each of {ranks}").format(ranks=ranks_listed(draw.ranks))
    gone = (_("On live boards"), draw.on_boards), (_("On folded boards"), draw.folded)
    return (
        (every, str(COPIES * len(draw.ranks))),
        *((label, f"−{count}") for label, count in gone if count),
        (_("Live outs"), str(draw.outs)),
    )


def _slip(draw: _Draw, count: int) -> OutsSlip:
    if not draw.ranks:
        return OutsSlip.FALSE_DRAW
    figures = {
        OutsSlip.FOLDED_FORGOTTEN: draw.outs + draw.folded,
        OutsSlip.BOARDS_FORGOTTEN: draw.outs + draw.on_boards,
        OutsSlip.DEAD_CARDS_IGNORED: COPIES * len(draw.ranks),
        OutsSlip.PAIRS_COUNTED: sum(rank <= draw.target for rank in draw.left),
        OutsSlip.PAIRING_CARDS_SUBTRACTED: draw.outs - draw.pairing,
        OutsSlip.TARGET_LEFT_OUT: sum(
            rank in draw.ranks and rank != draw.target for rank in draw.left
        ),
        OutsSlip.RANKS_COUNTED: len(draw.ranks),
    }
    return next((slip for slip, figure in figures.items() if figure == count), OutsSlip.MISCOUNTED)


def _mistake(draw: _Draw, count: int) -> Mistake:
    slip = _slip(draw, count)
    text = {
        OutsSlip.FALSE_DRAW: _(
            "Two of your small cards are a pair, and count as one. With only {held}, no single "
            "card gives you five different ranks that low."
        ),
        OutsSlip.DEAD_CARDS_IGNORED: _(
            "That counts all four cards of each rank, also those in sight."
        ),
        OutsSlip.FOLDED_FORGOTTEN: _(
            "That counts the outs on the folded boards. Folded cards are never dealt again."
        ),
        OutsSlip.BOARDS_FORGOTTEN: _(
            "That counts the outs that an opponent is showing. They cannot come to you."
        ),
        OutsSlip.PAIRS_COUNTED: _(
            "That is every unseen card up to the {target}. But a card that pairs {held} is no help."
        ),
        OutsSlip.PAIRING_CARDS_SUBTRACTED: _(
            "That also takes off the cards in sight that match your {held}. They would only pair "
            "you, so they were never outs."
        ),
        OutsSlip.TARGET_LEFT_OUT: _("That leaves out the {target} itself, which is good enough."),
        OutsSlip.RANKS_COUNTED: _(
            "That is the number of ranks that help. Count their unseen cards: {left}."
        ),
        OutsSlip.MISCOUNTED: _(
            "Go rank by rank, and take off what you can see. Of {ranks} that leaves {left}."
        ),
    }[slip]
    reason = text.format(
        held=ranks_label(draw.held),
        target=rank_label(draw.target),
        ranks=ranks_listed(draw.ranks),
        left=" + ".join(str(draw.left.count(rank)) for rank in draw.ranks),
    )
    return Mistake(slip, _("Why not {count}?").format(count=number_label(count)), reason)
