"""Who wins the pot?"""

from collections.abc import Callable, Sequence
from random import Random

from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows, together
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.seat_skill import SeatPlan, SeatSkill
from razz_trainer.drills.core.skill import Group
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.core.words import seat_numbers, why_it_is_better, why_not_seat
from razz_trainer.drills.lows.own_cards import is_straight_or_flush, unpaired_ranks
from razz_trainer.rules.cards import ACE, JACK, KING, RANKS, Card, Suit, known
from razz_trainer.rules.lows import (
    LOW_SIZE,
    MOST_CARDS,
    Kind,
    Low,
    best_low,
    deciding_place,
    lowest,
    playing_cards,
)
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.short_deck import rule_last_card
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Scene
from razz_trainer.scene.position import MOST_ROWS, position_scene, rows_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import FailedDraft
from razz_trainer.text.cards import card_label, low_label, rank_label
from razz_trainer.text.language import N_, _


class WinnerTrap(Trap):
    THIRD_CARD = "third-card", N_("The third card decides"), 2
    FOURTH_CARD = "fourth-card", N_("The fourth card decides"), 2
    FIFTH_CARD = "fifth-card", N_("The fifth card decides"), 2
    HIDDEN_PAIR = "hidden-pair", N_("Hidden pairs"), 2
    STRAIGHT_FLUSH = "straight-flush", N_("Straights and flushes"), 2
    SPLIT = "split", N_("Split pots"), 2
    PAIR_AGAINST_PAIR = "pair-against-pair", N_("Pair against pair"), 3
    COMMUNITY = "community", N_("A community card"), 3


class WinnerSlip(Slip):
    FALSE_SPLIT = "false-split", N_("Splitting between unequal lows"), WinnerTrap.FIFTH_CARD
    SPLIT_MISSED = "split-missed", N_("Missing a split pot"), WinnerTrap.SPLIT
    COMMUNITY_FORGOTTEN = (
        "community-forgotten",
        N_("Forgetting the community card"),
        WinnerTrap.COMMUNITY,
    )
    PAIRS_MISREAD = "pairs-misread", N_("Misranking paired hands"), WinnerTrap.PAIR_AGAINST_PAIR
    PAIR_IGNORED = (
        "pair-ignored",
        N_("Trusting small cards that are paired"),
        WinnerTrap.HIDDEN_PAIR,
    )
    STRAIGHT_COUNTS_AGAINST = (
        "straight-counts-against",
        N_("Holding a straight or flush against a low"),
        WinnerTrap.STRAIGHT_FLUSH,
    )
    STRAIGHT_COUNTS_FOR = (
        "straight-counts-for",
        N_("Crediting a straight or flush"),
        WinnerTrap.STRAIGHT_FLUSH,
    )
    LOWEST_CARD_DECIDES = (
        "lowest-card-decides",
        N_("Judging by the lowest card"),
        WinnerTrap.THIRD_CARD,
    )
    STOPPED_EARLY = "stopped-early", N_("Stopping before the lows differ"), WinnerTrap.FOURTH_CARD
    BOARD_DECIDES = "board-decides", N_("Judging by the up cards")
    MISREAD_LOW = "misread-low", N_("Misreading a low")


_LATE_CARDS = {
    2: WinnerTrap.THIRD_CARD,
    3: WinnerTrap.FOURTH_CARD,
    4: WinnerTrap.FIFTH_CARD,
}

_TRIES_FOR_A_LOSER = 12

Hands = list[list[Card]]


class WinningLowDrill(SeatSkill):
    key = "winning-low"
    name = N_("The winning low")
    about = N_("Read the seven-card hands at a showdown, and award the pot.")
    levels = N_("Clear winners"), N_("Close lows and split pots"), N_("Traps only, to eight hands")
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "8s7h5d3c2s"
    named_traps = WinnerTrap
    slips = WinnerSlip

    def prompt(self) -> str:
        return _("Who wins the pot?")

    def table_sizes(self, level: int, trap: str) -> range:
        if trap == WinnerTrap.COMMUNITY:
            return range(8, 9)
        if trap == WinnerTrap.PAIR_AGAINST_PAIR:
            return range(2, 4)
        return {1: range(2, 4), 2: range(2, 5), 3: range(2, 8)}[level]

    def scene(self, position: Position) -> Scene:
        seated = position.community or len(position.players) > MOST_ROWS
        return position_scene(position) if seated else rows_scene(position)

    def several(self, level: int) -> bool:
        return WinnerTrap.SPLIT in self.traps[level]

    def deal(self, plan: SeatPlan, pack: Pack) -> Position:
        if rule_last_card(plan.house, Street.SIXTH * plan.seats, plan.seats).community:
            return _with_community(plan.seats, pack)
        hands = _BUILDERS.get(plan.trap, _apart_early)(pack)
        while len(hands) < plan.seats:
            hands.append(_loser(hands, pack))
        players = (Player(tuple(pack.rng.sample(hand, MOST_CARDS))) for hand in hands)
        return Position(Street.SEVENTH, tuple(players))

    def solve(self, position: Position) -> tuple[int, ...]:
        return lowest(_lows(position))

    def traps_in(self, position: Position) -> set[str]:
        lows = _lows(position)
        winners = lowest(lows)
        best = lows[winners[0]]
        beaten = {seat: low for seat, low in lows.items() if seat not in winners}
        found = {
            WinnerTrap.SPLIT: len(winners) > 1,
            WinnerTrap.COMMUNITY: position.community is not None,
            WinnerTrap.HIDDEN_PAIR: any(_pairs_mislead(position, seat, best) for seat in beaten),
            WinnerTrap.PAIR_AGAINST_PAIR: best.kind is not Kind.NO_PAIR,
            WinnerTrap.STRAIGHT_FLUSH: any(
                _is_straight_or_flush(position.cards_of(n)) for n in lows
            ),
        }
        if beaten and best.kind is Kind.NO_PAIR:
            place = deciding_place(best, min(beaten.values()))
            found |= {trap: place == late for late, trap in _LATE_CARDS.items()}
        return present(found)

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        position = question.position
        lows = _lows(position)
        winners = lowest(lows)
        best = lows[winners[0]]
        hands = {seat: position.cards_of(seat) for seat in lows}
        beaten = {seat: low for seat, low in lows.items() if seat not in winners}
        wrong = next((seat for seat in picked if seat in beaten), None)
        rival = wrong if wrong is not None or len(winners) > 1 else lowest(beaten)[0]
        shares = any(seat in picked for seat in winners)
        faults = [_mistake(position, winners, seat, shares) for seat in picked if seat in beaten]
        if shares:
            faults += [_missed_winner(seat, best) for seat in winners if seat not in picked]
        compared = [seat for seat in (*winners, rival) if seat is not None]
        return Explanation(
            headline=_headline(winners, best),
            rule=_rule(
                best,
                None if rival is None else lows[rival],
                split=len(winners) > 1,
                community=position.community,
                straight_or_flush=any(_is_straight_or_flush(hands[seat]) for seat in compared),
            ),
            tag=_("Splits the pot") if len(winners) > 1 else _("Wins"),
            comparison=compare_lows(hands, winners, rival),
            labels={seat: low_label(low) for seat, low in lows.items()},
            playing={seat: playing_cards(cards) for seat, cards in hands.items()},
            mistake=together(faults),
        )


def _with_community(seats: int, pack: Pack) -> Position:
    players = [Player(tuple(pack.take() for _ in range(Street.SIXTH))) for _ in range(seats)]
    position = Position(Street.SEVENTH, tuple(players), pack.take())
    without = lowest({seat: best_low(known(player.cards)) for seat, player in enumerate(players)})
    if without == lowest({seat: best_low(position.cards_of(seat)) for seat in range(seats)}):
        raise FailedDraft  # the community card changes nothing
    return position


def _loser(hands: Hands, pack: Pack) -> list[Card]:
    """A hand that loses to the two that the question is about."""
    for _attempt in range(_TRIES_FOR_A_LOSER):
        cards = [pack.take() for _ in range(MOST_CARDS)]
        if best_low(cards) > max(map(best_low, hands[:2])):
            return cards
        pack.put_back(cards)
    raise FailedDraft


def _hand(five: Sequence[int], pack: Pack, suit: Suit | None = None) -> list[Card]:
    """These five ranks, and two cards that do not improve them."""
    useless = {*range(max(five) + 1, KING + 1), *(() if suit is not None else five)}
    return [*pack.take_each(five, suit), pack.take(useless), pack.take(useless)]


def _a_low(rng: Random) -> list[int]:
    highest = rng.choice((6, 7, 7, 8, 8, 8, 9, 9, 10))
    return unpaired_ranks(rng, highest)


def _apart_at(place: int, pack: Pack) -> Hands:
    rng = pack.rng
    better = _a_low(rng)
    ceiling = better[place - 1] if place else JACK + 1
    if better[place] + 1 >= ceiling:
        raise FailedDraft
    higher = rng.randrange(better[place] + 1, ceiling)
    # The loser's last cards are often the smaller, which is what makes it tempting.
    last = LOW_SIZE - 1 - place
    rest = rng.sample(range(ACE, rng.choice((higher, last + 2))), last)
    return [_hand(better, pack), _hand([*better[:place], higher, *rest], pack)]


def _apart_early(pack: Pack) -> Hands:
    return _apart_at(pack.rng.randrange(2), pack)


def _hidden_pair(pack: Pack) -> Hands:
    rng = pack.rng
    winner = _a_low(rng)
    small = rng.sample(range(ACE, winner[0]), LOW_SIZE - 1)
    bait = [*small, rng.choice(small), rng.randint(winner[0] + 1, KING)]
    bait.append(rng.choice((*small, *range(bait[-1], KING + 1))))
    return [_hand(winner, pack), pack.take_each(bait)]


def _pair_against_pair(pack: Pack) -> Hands:
    hands = []
    for _seat in range(3):
        ranks = pack.rng.sample(pack.rng.choice((RANKS[:8], RANKS)), LOW_SIZE - 1)
        hands.append(pack.take_each([*ranks, *pack.rng.choices(ranks, k=3)]))
    hands.sort(key=best_low)
    pack.put_back(hands.pop())
    return hands


def _straight_or_flush(pack: Pack) -> Hands:
    rng = pack.rng
    if rng.random() < 0.5:
        highest = rng.randint(5, 8)
        shaped = _hand(range(highest, highest - LOW_SIZE, -1), pack)
    else:
        shaped = _hand(_a_low(rng), pack, rng.choice(list(Suit)))
    other = _hand(_a_low(rng), pack)
    # It mostly wins, and sometimes loses, so that its shape alone tells nothing.
    if best_low(other) <= best_low(shaped) and rng.random() < 0.6:
        raise FailedDraft
    return [shaped, other]


def _split(pack: Pack) -> Hands:
    low = _a_low(pack.rng)
    return [_hand(low, pack), _hand(low, pack)]


_BUILDERS: dict[str, Callable[[Pack], Hands]] = {
    WinnerTrap.THIRD_CARD: lambda pack: _apart_at(2, pack),
    WinnerTrap.FOURTH_CARD: lambda pack: _apart_at(3, pack),
    WinnerTrap.FIFTH_CARD: lambda pack: _apart_at(4, pack),
    WinnerTrap.HIDDEN_PAIR: _hidden_pair,
    WinnerTrap.PAIR_AGAINST_PAIR: _pair_against_pair,
    WinnerTrap.STRAIGHT_FLUSH: _straight_or_flush,
    WinnerTrap.SPLIT: _split,
}


def _lows(position: Position) -> dict[int, Low]:
    return {seat: best_low(position.cards_of(seat)) for seat in position.live}


def _pairs_mislead(position: Position, seat: int, best: Low) -> bool:
    """Whether a hand's five lowest cards would win, but for a down card that pairs one."""
    five = sorted(card.rank for card in position.cards_of(seat))[:LOW_SIZE]
    hidden = any(five.count(card.rank) > 1 for card in position.players[seat].down)
    return hidden and five[::-1] < sorted(best.ranks, reverse=True)


def _is_straight_or_flush(cards: Sequence[Card]) -> bool:
    return is_straight_or_flush(playing_cards(cards))


def _headline(winners: Sequence[int], low: Low) -> str:
    if len(winners) > 1:
        text = _("Seats {numbers} split the pot with {low}.")
    else:
        text = _("Seat {numbers} wins with {low}.")
    return text.format(numbers=seat_numbers(winners), low=low_label(low))


def _rule(
    best: Low, rival: Low | None, split: bool, community: Card | None, straight_or_flush: bool
) -> str:
    sentences = []
    if community:
        sentences.append(_("The community card, {card}, is everyone's seventh card."))
    if rival and rival.kind is Kind.NO_PAIR:
        sentences.append(_("Read a low from its highest card down."))
    if rival:
        sentences.append(why_it_is_better(best, rival))
    if split:
        sentences.append(
            _("Equal lows split the pot. Suits and the two cards left over never break a tie.")
        )
    if straight_or_flush:
        sentences.append(_("Straights and flushes do not count."))
    return " ".join(sentences).format(card=card_label(community))


def _missed_winner(seat: int, low: Low) -> Mistake:
    title = _("What about seat {number}?").format(number=seat + 1)
    text = _("Its best five are {low} as well, so it gets an equal share. Pick every winner.")
    return Mistake(WinnerSlip.SPLIT_MISSED, title, text.format(low=low_label(low)))


def _slip(position: Position, winner: int, seat: int) -> WinnerSlip:
    lows = _lows(position)
    best, low = lows[winner], lows[seat]
    own_cards = {n: best_low(known(position.players[n].cards)) for n in lows}
    if position.community and seat in lowest(own_cards):
        return WinnerSlip.COMMUNITY_FORGOTTEN
    if best.kind is not Kind.NO_PAIR:
        return WinnerSlip.PAIRS_MISREAD
    if _pairs_mislead(position, seat, best):
        return WinnerSlip.PAIR_IGNORED
    if _is_straight_or_flush(position.cards_of(winner)):
        return WinnerSlip.STRAIGHT_COUNTS_AGAINST
    if _is_straight_or_flush(position.cards_of(seat)):
        return WinnerSlip.STRAIGHT_COUNTS_FOR
    if low.kind is Kind.NO_PAIR and min(low.ranks) < min(best.ranks):
        return WinnerSlip.LOWEST_CARD_DECIDES
    if deciding_place(best, low):
        return WinnerSlip.STOPPED_EARLY
    if len(position.cards_of(seat)) == LOW_SIZE:
        return WinnerSlip.MISREAD_LOW
    boards = {n: best_low(position.players[n].up) for n in lows}
    return WinnerSlip.BOARD_DECIDES if seat in lowest(boards) else WinnerSlip.MISREAD_LOW


def _mistake(position: Position, winners: Sequence[int], seat: int, shares: bool) -> Mistake:
    slip = WinnerSlip.FALSE_SPLIT if shares else _slip(position, winners[0], seat)
    text = {
        WinnerSlip.FALSE_SPLIT: _(
            "It has {low}. A pot is split only when all five ranks are the same."
        ),
        WinnerSlip.COMMUNITY_FORGOTTEN: _(
            "Its own six cards are as good as any. But the community card plays for everyone, "
            "and it helps another hand more."
        ),
        WinnerSlip.PAIRS_MISREAD: _(
            "Nobody has five different ranks, so each hand keeps its lowest pair if it can. The "
            "other cards count only after that, and its best is {low}."
        ),
        WinnerSlip.PAIR_IGNORED: _(
            "It is full of small cards, but some are paired, and a second card of a rank is no "
            "help. Its best five are {low}."
        ),
        WinnerSlip.STRAIGHT_COUNTS_AGAINST: _(
            "In some other games a straight or flush would spoil {best}. In Razz it does not, "
            "and it beats {low}."
        ),
        WinnerSlip.STRAIGHT_COUNTS_FOR: _(
            "A straight or flush earns nothing in Razz. This hand is simply {low}."
        ),
        WinnerSlip.LOWEST_CARD_DECIDES: _(
            "It holds the smaller card, {lowest}. But the lowest card counts last, and only when "
            "the other four tie."
        ),
        WinnerSlip.STOPPED_EARLY: _(
            "{low} starts like the winner. Keep going down, card by card, until the two differ."
        ),
        WinnerSlip.BOARD_DECIDES: _(
            "Its up cards look best. But all seven cards count, and its best five are {low}."
        ),
        WinnerSlip.MISREAD_LOW: _(
            "Take its five lowest different ranks first. Its best five are {low}."
        ),
    }[slip]
    if slip is WinnerSlip.MISREAD_LOW and len(position.cards_of(seat)) == LOW_SIZE:
        text = _("From the highest card down, it reads {low}.")
    low, best = (best_low(position.cards_of(n)) for n in (seat, winners[0]))
    reason = text.format(
        low=low_label(low), best=low_label(best), lowest=rank_label(min(low.ranks))
    )
    return Mistake(slip, why_not_seat(seat), reason)
