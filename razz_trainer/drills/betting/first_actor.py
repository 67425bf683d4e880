"""Who acts first, from fourth street on?"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.seat_skill import SeatPlan, SeatSkill
from razz_trainer.drills.core.skill import Group
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.core.words import why_it_is_better, why_not_seat
from razz_trainer.rules.cards import ACE, KING, RANKS, Card
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, Low, best_low, lowest
from razz_trainer.rules.opening import Opening, rule_first_to_act
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.short_deck import rule_last_card
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import FailedDraft
from razz_trainer.text.cards import card_label, low_label, rank_label
from razz_trainer.text.language import N_, _
from razz_trainer.text.names import house_name
from razz_trainer.text.rulings import board_label


class OpenerTrap(Trap):
    PAIR = "pair", N_("Paired boards"), 2
    ACE = "ace", N_("Aces"), 2
    TIE = "tie", N_("Tied boards"), 2
    FOLDED = "folded", N_("Folded seats"), 2
    ALL_IN = "all-in", N_("A best board that is all-in"), 3
    COMMUNITY = "community", N_("A community card"), 3


class OpenerSlip(Slip):
    FOLDED_ACTS = "folded-acts", N_("Counting a folded board"), OpenerTrap.FOLDED
    ALL_IN_ACTS = "all-in-acts", N_("Asking an all-in player to act"), OpenerTrap.ALL_IN
    NEXT_BEST = "next-best", N_("Passing the turn to the next-best board"), OpenerTrap.ALL_IN
    TIE_BY_SUIT = "tie-by-suit", N_("Breaking a tie of boards by suit"), OpenerTrap.TIE
    COMMUNITY_IN_BOARD = (
        "community-in-board",
        N_("Counting the community card in a board"),
        OpenerTrap.COMMUNITY,
    )
    PAIR_IGNORED = "pair-ignored", N_("Trusting small cards that are paired"), OpenerTrap.PAIR
    PAIR_MISSED = "pair-missed", N_("Missing a pair"), OpenerTrap.PAIR
    ACE_DECIDES = "ace-decides", N_("Judging a board by its ace"), OpenerTrap.ACE
    CLOCKWISE = "clockwise", N_("Passing the turn the wrong way"), OpenerTrap.ALL_IN
    LOWEST_CARD_DECIDES = "lowest-card-decides", N_("Judging by the lowest card"), OpenerTrap.ACE
    HIGHEST_ACTS = "highest-acts", N_("Letting the worst board open")
    MISREAD_BOARD = "misread-board", N_("Misreading a board")


_STREETS = {1: range(4, 6), 2: range(4, 8), 3: range(4, 8)}
_GOOD = range(ACE, 9)


class FirstActorDrill(SeatSkill):
    key = "first-actor"
    name = N_("First to act")
    about = N_("Find the best board, which opens the betting from fourth street on.")
    levels = N_("Short, plain boards"), N_("Pairs, ties and folds"), N_("Traps only, with all-ins")
    group = Group.BETTING
    lesson = "who-acts"
    emblem = "????2c2h ????Qs9d"
    named_traps = OpenerTrap
    slips = OpenerSlip
    house_traps = OpenerTrap.TIE, OpenerTrap.COMMUNITY

    def prompt(self) -> str:
        return _("Who acts first?")

    def table_sizes(self, level: int, trap: str) -> range:
        if trap == OpenerTrap.COMMUNITY:
            return range(8, 9)
        return {1: range(2, 5), 2: range(3, 7), 3: range(4, 8)}[level]

    def plan(self, level: int, house: House, rng: Random, trap: str | None) -> SeatPlan:
        plan = super().plan(level, house, rng, trap)
        # The last seat never wins a tie. It gets another trap, and so its share of the answers.
        loses_ties = plan.trap == OpenerTrap.TIE and plan.right_seat == plan.seats - 1
        if loses_ties and trap:
            return replace(plan, right_seat=rng.randrange(plan.seats - 1))
        return replace(plan, trap=OpenerTrap.PAIR) if loses_ties else plan

    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        rng = pack.rng
        street = Street(
            7 if plan.trap == OpenerTrap.COMMUNITY else rng.choice(_STREETS[plan.level])
        )
        size = min(street, Street.SIXTH) - BOARD.start
        folds = 0 if plan.level == 1 else rng.choice((0, 0, 1, 2))
        folds = min(max(folds, plan.trap == OpenerTrap.FOLDED), plan.seats - 2 - (plan.level == 3))
        boards = _planted(plan.trap, size, pack)
        while len(boards) < plan.seats - folds:
            boards.append([pack.take(rng.choice((_GOOD, RANKS, RANKS))) for _ in range(size)])
        players = [Player((None, None, *rng.sample(board, size))) for board in boards]
        for _seat in range(folds):
            ranks = _GOOD if plan.trap == OpenerTrap.FOLDED else RANKS
            held = (pack.take(ranks) for _ in range(rng.randint(1, street - Street.THIRD)))
            players.append(Player((None, None, *held), folded=True))
        position = Position(street, tuple(players))
        if plan.trap == OpenerTrap.ALL_IN:
            position = _all_in(position, _ruling(position).holder)
        elif plan.level == 3 and rng.random() < 0.3:
            # Mostly an all-in that changes nothing.
            position = _all_in(position, rng.choice(position.live))
        if street is Street.SEVENTH:
            position = _with_seventh_card(position, plan.house, pack)
        if position.community and _ruling(position).holder in _counting_community(position):
            raise FailedDraft  # this community card would tempt nobody
        return position

    def solve(self, position: Position) -> tuple[int, ...]:
        return (_ruling(position).seat,)

    def traps_in(self, position: Position) -> set[str]:
        ruling, lows = _ruling(position), _lows(position)
        best = lows[ruling.holder]
        folded = [player.up for player in position.players if player.folded]
        found = {
            OpenerTrap.PAIR: best.kind is not Kind.NO_PAIR
            or any(_pair_misleads(low, best) for low in lows.values()),
            OpenerTrap.ACE: any(_ace_misleads(low, best) for low in lows.values()),
            OpenerTrap.TIE: bool(ruling.tied),
            OpenerTrap.FOLDED: any(best_low(board) < best for board in folded),
            OpenerTrap.ALL_IN: ruling.holder != ruling.seat,
            OpenerTrap.COMMUNITY: position.community is not None,
        }
        return present(found)

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        ruling, lows = _ruling(position), _lows(position)
        wrong = next((seat for seat in picked if seat != ruling.seat), None)
        best = (ruling.holder, *ruling.tied)
        beaten = {seat: low for seat, low in lows.items() if seat not in best}
        rival = wrong if wrong in beaten else None if ruling.tied else lowest(beaten)[0]
        compared = compare_lows(_boards(position), [ruling.holder], rival, level=ruling.tied)
        return Explanation(
            headline=_headline(ruling),
            rule=_rule(
                ruling, None if rival is None else lows[rival], position.community, question.house
            ),
            tag=_("Acts first"),
            comparison=compared.ringed_if(ruling.holder == ruling.seat),
            labels={seat: low_label(low) for seat, low in lows.items()},
            mistake=None if wrong is None else _mistake(position, ruling, wrong),
        )


def _planted(trap: str, size: int, pack: Pack) -> list[list[Card]]:
    rng = pack.rng
    if trap == OpenerTrap.PAIR:
        small = rng.sample(range(ACE, 7), size - 1)
        pair = pack.take_each([small[0], *small])
        other = rng.sample(_GOOD, size - 1)
        return [pair, pack.take_each([other[0], *other])] if rng.random() < 0.3 else [pair]
    if trap == OpenerTrap.ACE:
        return [pack.take_each([ACE, rng.randint(9, KING), *rng.sample(range(2, 7), size - 2)])]
    if trap == OpenerTrap.TIE:
        ranks = rng.sample(range(ACE, 10), size)
        return [pack.take_each(ranks), pack.take_each(ranks)]
    if rng.random() < 0.5:
        # Two boards that part only at their last card.
        *shared, higher, lower = sorted(rng.sample(range(ACE, 11), size + 1), reverse=True)
        return [pack.take_each([*shared, higher]), pack.take_each([*shared, lower])]
    return []


def _all_in(position: Position, seat: int) -> Position:
    players = list(position.players)
    players[seat] = replace(players[seat], all_in=True)
    return replace(position, players=tuple(players))


def _with_seventh_card(position: Position, house: House, pack: Pack) -> Position:
    dealt = sum(len(player.cards) for player in position.players)
    if rule_last_card(house, dealt, len(position.live)).community:
        return replace(position, community=pack.take())
    players = (p if p.folded else replace(p, cards=(*p.cards, None)) for p in position.players)
    return replace(position, players=tuple(players))


def _boards(position: Position) -> dict[int, tuple[Card, ...]]:
    return {seat: position.players[seat].up for seat in position.live}


def _lows(position: Position) -> dict[int, Low]:
    return {seat: best_low(board) for seat, board in _boards(position).items()}


def _ruling(position: Position) -> Opening:
    return rule_first_to_act(position.street, _boards(position), position.with_chips)


def _counting_community(position: Position) -> tuple[int, ...]:
    return lowest({seat: best_low(position.cards_of(seat)) for seat in position.live})


def _pair_misleads(low: Low, best: Low) -> bool:
    """Whether a paired board would be the better one if pairs did not count."""
    paired = low.kind is not Kind.NO_PAIR
    return paired and sorted(low.ranks, reverse=True) < sorted(best.ranks, reverse=True)


def _ace_misleads(low: Low, best: Low) -> bool:
    return ACE in low.ranks and ACE not in best.ranks


def _headline(ruling: Opening) -> str:
    if ruling.holder != ruling.seat:
        text = _("Seat {number} acts first, as the next with chips.")
    else:
        text = _("Seat {number} acts first with {board}.")
    return text.format(number=ruling.seat + 1, board=board_label(ruling))


def _rule(ruling: Opening, rival: Low | None, community: Card | None, house: str) -> str:
    sentences = [_("The lowest board acts first.")]
    if rival:
        sentences.append(why_it_is_better(best_low(ruling.board), rival))
    if ruling.tied:
        sentences.append(
            _(
                "The best boards tie at {board}. Under {house} rules the lowest seat takes a tie, "
                "which is seat {holder}."
            )
        )
    if ruling.holder != ruling.seat:
        sentences.append(
            _("But seat {holder} is all-in, so the turn goes clockwise to the next who has chips.")
        )
    if community:
        sentences.append(_("Under {house} rules the community card, {card}, is in no board."))
    return " ".join(sentences).format(
        board=board_label(ruling),
        house=house_name(house),
        holder=ruling.holder + 1,
        card=card_label(community),
    )


def _slip(position: Position, ruling: Opening, seat: int) -> OpenerSlip:
    lows = _lows(position)
    best, low = lows[ruling.holder], best_low(position.players[seat].up)
    passed_on = ruling.holder != ruling.seat
    if position.players[seat].folded:
        return OpenerSlip.FOLDED_ACTS
    if seat == ruling.holder:
        return OpenerSlip.ALL_IN_ACTS
    if passed_on and seat in lowest({n: lows[n] for n in position.with_chips}):
        return OpenerSlip.NEXT_BEST
    if seat in ruling.tied:
        return OpenerSlip.TIE_BY_SUIT
    if position.community and seat in _counting_community(position):
        return OpenerSlip.COMMUNITY_IN_BOARD
    if _pair_misleads(low, best):
        return OpenerSlip.PAIR_IGNORED
    if passed_on:
        return OpenerSlip.CLOCKWISE
    if low.kind is not Kind.NO_PAIR:
        return OpenerSlip.PAIR_MISSED
    if _ace_misleads(low, best):
        return OpenerSlip.ACE_DECIDES
    if min(low.ranks) < min(best.ranks):
        return OpenerSlip.LOWEST_CARD_DECIDES
    return OpenerSlip.HIGHEST_ACTS if low == max(lows.values()) else OpenerSlip.MISREAD_BOARD


def _mistake(position: Position, ruling: Opening, seat: int) -> Mistake:
    slip, low = _slip(position, ruling, seat), best_low(position.players[seat].up)
    text = {
        OpenerSlip.FOLDED_ACTS: _(
            "This player has folded. Only boards that are still in the hand count."
        ),
        OpenerSlip.ALL_IN_ACTS: _(
            "{board} is the best board, but its owner has no chips left to bet."
        ),
        OpenerSlip.NEXT_BEST: _(
            "{board} is the best board among those with chips. But the turn passes clockwise "
            "from the all-in player, and not to the next-best board."
        ),
        OpenerSlip.TIE_BY_SUIT: _(
            "It shows {board} too, but sits further from the dealer's left. Some other houses go "
            "by suit; this one goes by seat."
        ),
        OpenerSlip.COMMUNITY_IN_BOARD: _(
            "With the community card it would look best. Only a player's own up cards count, so "
            "the best board of sixth street also opens seventh."
        ),
        OpenerSlip.PAIR_IGNORED: _(
            "Its cards are small, but {board} is paired, and that counts first."
        ),
        OpenerSlip.PAIR_MISSED: _(
            "{board} is paired. Look for matching cards before you compare ranks."
        ),
        OpenerSlip.ACE_DECIDES: _(
            "It shows an ace. But a board is read from its worst card, and {board} loses before "
            "the ace is reached."
        ),
        OpenerSlip.CLOCKWISE: _(
            "Go clockwise from seat {holder}, the way that the seat numbers rise, and stop at the "
            "first player who is in the hand and has chips."
        ),
        OpenerSlip.LOWEST_CARD_DECIDES: _(
            "It shows the smaller card, {lowest}. But the lowest card counts last, and only when "
            "the others tie."
        ),
        OpenerSlip.HIGHEST_ACTS: _(
            "{board} is the worst board. The worst card opens only third street; after that, the "
            "best board opens."
        ),
        OpenerSlip.MISREAD_BOARD: _(
            "It shows {board}. Read each board from its highest card down."
        ),
    }[slip].format(
        board=low_label(low), holder=ruling.holder + 1, lowest=rank_label(min(low.ranks))
    )
    return Mistake(slip, why_not_seat(seat), text)
