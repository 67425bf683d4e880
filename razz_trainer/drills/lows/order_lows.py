"""Put four or five lows in order."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, pairwise

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake, compare_lows
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present
from razz_trainer.drills.core.words import seat_numbers, why_it_is_better
from razz_trainer.drills.lows.own_cards import (
    DEUCE,
    is_straight_or_flush,
    paired_ranks,
    straight_or_flush,
    unpaired_ranks,
)
from razz_trainer.rules.cards import ACE, KING, RANKS, Card
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, deciding_place
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.position import rows_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.search import FailedDraft
from razz_trainer.text.cards import low_label, rank_label
from razz_trainer.text.language import N_, _


class OrderTrap(Trap):
    LATE_CARD = "late-card", N_("A late card decides"), 2
    ACE = "ace", N_("An ace in the worse low"), 2
    PAIR = "pair", N_("Small cards that are paired"), 2
    STRAIGHT_FLUSH = "straight-flush", N_("Straights and flushes"), 2
    PAIR_AGAINST_PAIR = "pair-against-pair", N_("Pair against pair"), 3


class OrderSlip(Slip):
    WORST_FIRST = "worst-first", N_("Putting the highest hand first")
    PAIR_IGNORED = "pair-ignored", N_("Trusting small cards that are paired"), OrderTrap.PAIR
    PAIRS_MISREAD = "pairs-misread", N_("Misranking paired hands"), OrderTrap.PAIR_AGAINST_PAIR
    STRAIGHT_COUNTS_AGAINST = (
        "straight-counts-against",
        N_("Holding a straight or flush against a low"),
        OrderTrap.STRAIGHT_FLUSH,
    )
    STRAIGHT_COUNTS_FOR = (
        "straight-counts-for",
        N_("Crediting a straight or flush"),
        OrderTrap.STRAIGHT_FLUSH,
    )
    ACE_HIGH = "ace-high", N_("Taking the ace for a high card"), OrderTrap.ACE
    LOWEST_CARD_DECIDES = "lowest-card-decides", N_("Judging by the lowest card"), OrderTrap.ACE
    STOPPED_EARLY = "stopped-early", N_("Stopping before the lows differ"), OrderTrap.LATE_CARD
    MISREAD_LOW = "misread-low", N_("Misreading a low")


_LATE = 2  # the third card, or a later one

Hands = list[list[Card]]


class OrderLowsDrill(DraftedSkill):
    key = "order-lows"
    name = N_("Lows in order")
    about = N_("Put four or five lows in order, from the best to the worst.")
    levels = N_("Four clear lows"), N_("Close lows and pairs"), N_("Traps only, five lows")
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "7s6h 8d4c"
    named_traps = OrderTrap
    slips = OrderSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        hands = _BUILDERS[trap](pack)
        seats = 5 if level == 3 else 4
        highest = range(7, KING + 1)
        tops = rng.sample(highest, seats) if level == 1 else rng.choices(highest, k=seats)
        for top in tops[len(hands) :]:
            hands.append(pack.take_each(unpaired_ranks(rng, top, ACE if trap else DEUCE)))
        if len(set(map(best_low, hands))) < seats:
            raise FailedDraft
        rng.shuffle(hands)
        players = tuple(Player(tuple(rng.sample(hand, LOW_SIZE))) for hand in hands)
        order = sorted(range(seats), key=lambda seat: best_low(hands[seat]))
        return Draft(Position(Street.FIFTH, players), _traps_among(hands), tuple(order))

    def ask(self, question: Question) -> Ask:
        scene = rows_scene(question.position)
        return Ask(
            _("Put the lows in order, best first."),
            Form.ORDER,
            scene,
            _("Five cards each, and all five play"),
            count=len(scene.seats),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hands = {seat: question.position.cards_of(seat) for seat in question.answer}
        lows = {seat: best_low(cards) for seat, cards in hands.items()}
        swapped = [(late, early) for early, late in pairwise(picked) if lows[late] < lows[early]]
        better, worse = max(
            swapped or pairwise(question.answer),
            key=lambda seats: _closeness(lows[seats[0]], lows[seats[1]]),
        )
        mistake = None
        if swapped:
            backwards = tuple(reversed(picked)) == question.answer
            slip = OrderSlip.WORST_FIRST if backwards else _slip(hands[better], hands[worse])
            mistake = _mistake(slip, better, worse, lows)
        headline = _("From best to worst: seats {numbers}.")
        return Explanation(
            headline=headline.format(numbers=seat_numbers(question.answer)),
            rule=_rule(lows[better], lows[worse], OrderTrap.STRAIGHT_FLUSH in question.traps),
            comparison=compare_lows(hands, [better], worse),
            labels={seat: low_label(low) for seat, low in lows.items()},
            mistake=mistake,
        )


def _closeness(better: Low, worse: Low) -> int:
    """How much there is to learn from comparing the two."""
    return _LATE if worse.kind is not Kind.NO_PAIR else deciding_place(better, worse) or 0


def _traps_among(hands: Hands) -> set[str]:
    lows = sorted(map(best_low, hands))
    unpaired = [low for low in lows if low.kind is Kind.NO_PAIR]
    paired = lows[len(unpaired) :]
    found = {
        OrderTrap.LATE_CARD: any(_closeness(*two) >= _LATE for two in pairwise(unpaired)),
        OrderTrap.ACE: any(
            ACE in worse.ranks and ACE not in better.ranks for better, worse in pairwise(unpaired)
        ),
        OrderTrap.PAIR: any(max(low.ranks) < unpaired[-1].ranks[0] for low in paired),
        OrderTrap.PAIR_AGAINST_PAIR: len(paired) > 1,
        OrderTrap.STRAIGHT_FLUSH: any(map(is_straight_or_flush, hands)),
    }
    return present(found)


def _late_card(pack: Pack) -> Hands:
    rng = pack.rng
    shared = unpaired_ranks(rng, rng.randint(7, 10))[: rng.randint(_LATE, LOW_SIZE - 1)]
    endings = list(combinations(range(ACE, shared[-1]), LOW_SIZE - len(shared)))
    chosen = rng.sample(endings, min(len(endings), rng.randint(2, 3)))
    return [pack.take_each([*shared, *ending]) for ending in chosen]


def _ace(pack: Pack) -> Hands:
    rng = pack.rng
    highest = rng.randint(7, 10)
    with_ace = [highest + rng.randint(0, 1), *rng.sample(range(DEUCE, highest), 3), ACE]
    return [pack.take_each(unpaired_ranks(rng, highest, DEUCE)), pack.take_each(with_ace)]


def _small_pair(pack: Pack) -> list[Card]:
    return pack.take_each(paired_ranks(pack.rng, pack.rng.randint(ACE, 6), RANKS[:7]))


def _pair_against_pair(pack: Pack) -> Hands:
    rng = pack.rng
    hands = [_small_pair(pack), pack.take_each(paired_ranks(rng, rng.randint(ACE, 8), RANKS))]
    if rng.random() < 0.5:
        one, other, odd = rng.sample(RANKS[:7], 3)
        hands.append(pack.take_each([one, one, rng.choice((one, other, other)), other, odd]))
    return hands


_BUILDERS: dict[str, Callable[[Pack], Hands]] = {
    PLAIN: lambda pack: [],
    OrderTrap.LATE_CARD: _late_card,
    OrderTrap.ACE: _ace,
    OrderTrap.PAIR: lambda pack: [_small_pair(pack)],
    OrderTrap.STRAIGHT_FLUSH: lambda pack: [straight_or_flush(pack)],
    OrderTrap.PAIR_AGAINST_PAIR: _pair_against_pair,
}


def _rule(better: Low, worse: Low, straight_or_flush: bool) -> str:
    sentences = [why_it_is_better(better, worse)]
    if worse.kind is Kind.NO_PAIR:
        sentences.insert(0, _("Read a low from its highest card down."))
    if straight_or_flush:
        sentences.append(_("Straights and flushes do not count."))
    return " ".join(sentences)


def _slip(better_cards: Sequence[Card], worse_cards: Sequence[Card]) -> OrderSlip:
    better, worse = best_low(better_cards), best_low(worse_cards)
    if worse.kind is not Kind.NO_PAIR:
        return OrderSlip.PAIR_IGNORED if better.kind is Kind.NO_PAIR else OrderSlip.PAIRS_MISREAD
    if is_straight_or_flush(better_cards):
        return OrderSlip.STRAIGHT_COUNTS_AGAINST
    if is_straight_or_flush(worse_cards):
        return OrderSlip.STRAIGHT_COUNTS_FOR
    if ACE in better.ranks and ACE not in worse.ranks:
        return OrderSlip.ACE_HIGH
    if worse.ranks[-1] < better.ranks[-1]:
        return OrderSlip.LOWEST_CARD_DECIDES
    return OrderSlip.STOPPED_EARLY if deciding_place(better, worse) else OrderSlip.MISREAD_LOW


def _mistake(slip: OrderSlip, better: int, worse: int, lows: Mapping[int, Low]) -> Mistake:
    title = _("Why not seat {worse} before seat {better}?")
    text = {
        OrderSlip.WORST_FIRST: _(
            "Your order is exactly backwards. In Razz the lowest hand is the best, so {best} "
            "comes before {low}."
        ),
        OrderSlip.PAIR_IGNORED: _(
            "{low} is paired. However small its cards, it comes after every hand of five "
            "different ranks."
        ),
        OrderSlip.PAIRS_MISREAD: _(
            "Both are paired. Fewer matching cards come first, then the lower pair, and only "
            "then the other cards. That puts {best} before {low}."
        ),
        OrderSlip.STRAIGHT_COUNTS_AGAINST: _(
            "In some other games a straight or flush would spoil {best}. In Razz it does not, "
            "and it beats {low}."
        ),
        OrderSlip.STRAIGHT_COUNTS_FOR: _(
            "A straight or flush earns nothing in Razz. This hand is simply {low}."
        ),
        OrderSlip.ACE_HIGH: _(
            "The ace in {best} is its lowest card, not its highest, so it beats {low}."
        ),
        OrderSlip.LOWEST_CARD_DECIDES: _(
            "It holds the smaller card, {lowest}. But the lowest card counts last, and only when "
            "the other four tie."
        ),
        OrderSlip.STOPPED_EARLY: _(
            "{low} starts like {best}. Keep going down, card by card, until the two differ."
        ),
        OrderSlip.MISREAD_LOW: _(
            "Find each hand's highest card first. It puts {best} before {low}."
        ),
    }[slip]
    low, best = lows[worse], lows[better]
    reason = text.format(
        low=low_label(low), best=low_label(best), lowest=rank_label(min(low.ranks))
    )
    return Mistake(slip, title.format(worse=worse + 1, better=better + 1), reason)
