"""Which five of your seven cards play?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group
from razz_trainer.drills.core.traps import Slip
from razz_trainer.drills.core.words import why_not_low
from razz_trainer.drills.lows.own_cards import (
    SEVEN_LEVELS,
    SevenTrap,
    best_five_rule,
    deal_own_seven,
    is_straight_or_flush,
    low_row,
    traps_among,
)
from razz_trainer.rules.cards import ACE, Card
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import LOW_SIZE, Kind, best_low, playing_cards
from razz_trainer.scene.position import rows_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.text.cards import low_label, rank_label
from razz_trainer.text.language import N_, _, pgettext
from razz_trainer.text.names import street_name


class BestFiveSlip(Slip):
    PAIR_KEPT = "pair-kept", N_("Playing a pair that need not play"), SevenTrap.PAIR
    EXTRA_PAIR = "extra-pair", N_("Playing more matching cards than needed"), SevenTrap.TWO_PAIR
    WRONG_PAIR = "wrong-pair", N_("Keeping the higher pair"), SevenTrap.FORCED_PAIR
    ACE_HIGH = "ace-high", N_("Taking the ace for a high card"), SevenTrap.ACE
    STRAIGHT_AVOIDED = (
        "straight-avoided",
        N_("Breaking up a straight or flush"),
        SevenTrap.STRAIGHT_FLUSH,
    )
    BOARD_MUST_PLAY = "board-must-play", N_("Playing every up card")
    HIGHER_CARD = "higher-card", N_("Overlooking a lower card")


class BestFiveDrill(DraftedSkill):
    key = "best-five"
    name = N_("The best five")
    about = N_("Pick the five of your seven cards that make the best low.")
    levels = SEVEN_LEVELS
    group = Group.LOWS
    lesson = "reading-a-low"
    emblem = "7s5h4d2cAs"
    named_traps = SevenTrap
    slips = BestFiveSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        position, seat = deal_own_seven(trap, pack)
        cards = position.cards_of(seat)
        places = sorted(map(cards.index, playing_cards(cards)))
        return Draft(position, traps_among(cards), tuple(places), seat)

    def ask(self, question: Question) -> Ask:
        assert question.seat is not None
        return Ask(
            _("Which five of your cards play?"),
            Form.CARDS,
            rows_scene(question.position, question.seat, alone=True),
            street_name(question.position.street),
            seat=question.seat,
            count=LOW_SIZE,
        )

    def is_right(self, question: Question, picked: Sequence[int]) -> bool:
        """Of two cards of a rank, either will do."""
        cards = _cards(question)
        return best_low(cards[place] for place in set(picked)) == best_low(cards)

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        assert question.seat is not None
        cards = _cards(question)
        five = [cards[place] for place in picked]
        best, chosen = best_low(cards), best_low(five)
        label = pgettext("a row of five cards", "Best")
        rows = [low_row(label, best, good=True)]
        if chosen != best:
            rows = [
                low_row(label, best, good=True, against=chosen),
                low_row(pgettext("a row of five cards", "Yours"), chosen, good=False, against=best),
            ]
        return Explanation(
            headline=_("Your best five are {low}.").format(low=low_label(best)),
            rule=best_five_rule(best, question.traps),
            comparison=Comparison(tuple(rows)),
            labels={question.seat: low_label(best)},
            mistake=None if chosen == best else _mistake(cards, five),
        )


def _cards(question: Question) -> tuple[Card, ...]:
    assert question.seat is not None
    return question.position.cards_of(question.seat)


def _slip(cards: Sequence[Card], five: Sequence[Card]) -> BestFiveSlip:
    best, chosen = best_low(cards), best_low(five)
    if chosen.kind > best.kind:
        return BestFiveSlip.PAIR_KEPT if best.kind is Kind.NO_PAIR else BestFiveSlip.EXTRA_PAIR
    if best.kind is not Kind.NO_PAIR:
        return BestFiveSlip.WRONG_PAIR
    if ACE in best.ranks and ACE not in chosen.ranks:
        return BestFiveSlip.ACE_HIGH
    if is_straight_or_flush(playing_cards(cards)) and not is_straight_or_flush(five):
        return BestFiveSlip.STRAIGHT_AVOIDED
    board = cards[BOARD]
    if set(board) <= set(five) and max(board).rank > best.ranks[0]:
        return BestFiveSlip.BOARD_MUST_PLAY
    return BestFiveSlip.HIGHER_CARD


def _mistake(cards: Sequence[Card], five: Sequence[Card]) -> Mistake:
    slip, best, chosen = _slip(cards, five), best_low(cards), best_low(five)
    text = {
        BestFiveSlip.PAIR_KEPT: _(
            "It holds the {first} more than once. Any five different ranks beat any pair, however "
            "small it is, so the {lower} plays instead."
        ),
        BestFiveSlip.EXTRA_PAIR: _(
            "It has more matching cards than it must. Play every different rank before a second "
            "card of any, and every second card before a third."
        ),
        BestFiveSlip.WRONG_PAIR: _(
            "Pairs are compared before the other cards. Play the second {lower}, not the second "
            "{higher}."
        ),
        BestFiveSlip.ACE_HIGH: _(
            "It leaves out the ace, which is the lowest card in Razz. Play it instead of the "
            "{higher}."
        ),
        BestFiveSlip.STRAIGHT_AVOIDED: _(
            "It breaks up a straight or flush, but neither counts against a low. Play the {lower} "
            "instead of the {higher}."
        ),
        BestFiveSlip.BOARD_MUST_PLAY: _(
            "It uses all four up cards, but any five of the seven may play. Play the {lower} "
            "instead of the {higher}."
        ),
        BestFiveSlip.HIGHER_CARD: _(
            "It plays the {higher}, and leaves out the {lower}, which is lower."
        ),
    }[slip]
    spare = [rank for rank in chosen.ranks if chosen.ranks.count(rank) > best.ranks.count(rank)]
    lacking = [rank for rank in best.ranks if best.ranks.count(rank) > chosen.ranks.count(rank)]
    reason = text.format(
        first=rank_label(chosen.ranks[0]),
        higher=rank_label(max(spare)),
        lower=rank_label(min(lacking)),
    )
    return Mistake(slip, why_not_low(chosen), reason)
