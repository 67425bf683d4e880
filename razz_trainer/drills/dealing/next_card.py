"""What does the dealer do next?"""

from collections.abc import Sequence
from enum import StrEnum, auto

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present
from razz_trainer.drills.core.words import house_rules, why_not_choice
from razz_trainer.rules.hand import Hand, Phase, is_down
from razz_trainer.rules.house import House
from razz_trainer.rules.play.dealing import deck_ruling
from razz_trainer.rules.short_deck import BURNS_BEFORE_SEVENTH, SPARE_CARDS, DeckRuling, LastCard
from razz_trainer.rules.stakes import MOST_SEATS, STANDARD_STAKES, Street
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.decks import cards_to_come
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import steered_table
from razz_trainer.text.cards import listed
from razz_trainer.text.language import N_, _, ngettext, pgettext
from razz_trainer.text.names import street_name
from razz_trainer.text.narration import Line, Style


class NextCardTrap(Trap):
    FIRST_CARDS = "first-cards", N_("The first three cards"), 2
    LAST_CARD = "last-card", N_("The seventh card"), 2
    SHORT_DECK = "short-deck", N_("A short deck"), 3
    COMMUNITY = "community", N_("A community card"), 3


class NextCardSlip(Slip):
    NEEDLESS_BURN = "needless-burn", N_("Burning when no burn is due"), NextCardTrap.FIRST_CARDS
    BURN_FORGOTTEN = "burn-forgotten", N_("Forgetting to burn")
    WRONG_FACE = "wrong-face", N_("Mixing up the up and down cards"), NextCardTrap.FIRST_CARDS
    SEVENTH_UP = "seventh-up", N_("Dealing seventh street face up"), NextCardTrap.LAST_CARD
    SHORT_DECK_MISSED = (
        "short-deck-missed",
        N_("Missing that the deck is short"),
        NextCardTrap.COMMUNITY,
    )
    NEEDLESS_COMMUNITY = (
        "needless-community",
        N_("A community card without need"),
        NextCardTrap.SHORT_DECK,
    )
    NEEDLESS_SHUFFLE = (
        "needless-shuffle",
        N_("Shuffling the burns in without need"),
        NextCardTrap.SHORT_DECK,
    )
    STREETS_MISCOUNTED = "streets-miscounted", N_("Miscounting the streets"), NextCardTrap.LAST_CARD


_SHUFFLED = (LastCard.BURNS_SHUFFLED_IN, LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN)
_FEW_TO_SPARE = 4


class DeckDuty(StrEnum):
    """What a dealer can do next, in the order of the options. The values are stored."""

    UP = auto()
    DOWN = auto()
    BURN = auto()
    COMMUNITY = auto()
    SHUFFLE = auto()
    SHOWDOWN = auto()


class NextCardDrill(DraftedSkill):
    key = "next-card"
    name = N_("What comes next")
    about = N_("Deal up, deal down, burn, or turn a community card.")
    levels = N_("The middle streets"), N_("First and last cards"), N_("Traps only, a short deck")
    group = Group.DEALING
    lesson = "dealing"
    emblem = "?????????? 9h"
    named_traps = NextCardTrap
    slips = NextCardSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        full: dict[str, int] = {
            NextCardTrap.SHORT_DECK: rng.randint(7, MOST_SEATS),
            NextCardTrap.COMMUNITY: MOST_SEATS,
        }
        stage = steered_table(rng, house, STANDARD_STAKES, full.get(trap) or rng.randint(3, 7))
        if trap == NextCardTrap.FIRST_CARDS:
            hand = _dealt_singly(stage, rounds=rng.randint(1, 2))
        else:
            count = len(stage.hand.seats)
            street = rng.choice({PLAIN: (3, 3, 4, 4, 5, 5, 7)}.get(trap, (Street.SIXTH,)))
            gone: dict[str, int] = {NextCardTrap.SHORT_DECK: 3, NextCardTrap.COMMUNITY: 2}
            fewest = count - gone[trap] if trap in gone else 2
            stage.draw_staying(
                rng.randint(fewest, count - (trap == NextCardTrap.SHORT_DECK and count > 7)), street
            )
            stage.reach(street, steered())
            stage.bet_round(steered(eager=0.4))
            hand = stage.hand
        if hand.phase is Phase.OVER:
            raise FailedDraft
        due = duties(hand)
        done = rng.choice([*range(len(due)), len(due) - 1][: 4 if trap else 2])
        answer = list(DeckDuty).index(due[done])
        return draft_of(hand, _traps(hand), answer, done=due[:done], options=list(DeckDuty))

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            _("What does the dealer do next?"),
            Form.CHOICE,
            staged_scene(hand),
            house_rules(hand.house),
            _so_far(hand, _ruling(hand), question.facts["done"]),
            tuple(Option(_label(duty)) for duty in question.facts["options"]),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, offered = question.hand, question.facts["options"]
        right, chosen = offered[question.answer[0]], offered[picked[0]]
        mistake = None
        if chosen != right:
            slip, text = _slip(hand, question.facts["done"], right, chosen)
            card = len(hand.seats[hand.live[0]].cards) + 1
            reason = text.format(card=card, players=len(hand.live))
            mistake = Mistake(slip, why_not_choice(_label(chosen)), reason)
        rule = _rule(hand, question.facts["done"])
        return Explanation(_headline(right), rule, mistake=mistake, says=_says(right, hand))


def _dealt_singly(stage: Stage, rounds: int) -> Hand:
    hands = cards_to_come(stage.deck, len(stage.hand.seats), rounds)
    for place in range(rounds):
        stage.give({seat: (cards[place],) for seat, cards in enumerate(hands)})
    return stage.hand


def _ruling(hand: Hand) -> DeckRuling | None:
    last = hand.street is Street.SEVENTH and hand.phase is Phase.DEALING
    return deck_ruling(hand) if last else None


def duties(hand: Hand) -> list[DeckDuty]:
    """All that the dealer does, up to the next card that plays."""
    if hand.phase is not Phase.DEALING:
        return [DeckDuty.SHOWDOWN]
    ruling = _ruling(hand)
    face = DeckDuty.DOWN if is_down(len(hand.seats[hand.live[0]].cards)) else DeckDuty.UP
    return [
        *[DeckDuty.SHUFFLE] * bool(ruling and ruling.way in _SHUFFLED),
        *[DeckDuty.BURN] * (hand.house.burns and hand.street is not Street.THIRD),
        DeckDuty.COMMUNITY if ruling and ruling.community else face,
    ]


def _traps(hand: Hand) -> set[str]:
    ruling = _ruling(hand)
    if not ruling:
        return present({NextCardTrap.FIRST_CARDS: hand.street is Street.THIRD})
    if ruling.community:
        return {NextCardTrap.COMMUNITY}
    short = ruling.stub < ruling.players + _FEW_TO_SPARE
    return {NextCardTrap.SHORT_DECK if short else NextCardTrap.LAST_CARD}


def _label(duty: DeckDuty) -> str:
    return {
        DeckDuty.UP: _("An up card each"),
        DeckDuty.DOWN: _("A down card each"),
        DeckDuty.BURN: _("Burn a card"),
        DeckDuty.COMMUNITY: pgettext("what the dealer does", "Community card"),
        DeckDuty.SHUFFLE: _("Shuffle burns in"),
        DeckDuty.SHOWDOWN: pgettext("what the dealer does", "Showdown"),
    }[duty]


def _so_far(hand: Hand, ruling: DeckRuling | None, done: Sequence[DeckDuty]) -> tuple[Line, ...]:
    if hand.street is Street.THIRD:
        count = len(hand.seats[0].cards)
        dealt = ngettext("Each seat has {count} card", "Each seat has {count} cards", count)
        return _lines(hand.street, [_("The antes are in"), dealt.format(count=count)])
    facts = [_("The betting on this street is over")]
    if ruling:
        players = ngettext("{count} player is left", "{count} players are left", ruling.players)
        stub = ngettext(
            "The betting ended with {count} card in the stub",
            "The betting ended with {count} cards in the stub",
            ruling.stub,
        )
        facts += players.format(count=ruling.players), stub.format(count=ruling.stub)
    deeds = {
        DeckDuty.SHUFFLE: _("The dealer has shuffled the burn cards back in"),
        DeckDuty.BURN: _("The dealer has just burned a card"),
    }
    facts += [deeds[duty] for duty in done] or [_("The dealer has not touched the deck since")]
    return _lines(Street(hand.street - (hand.phase is Phase.DEALING)), facts)


def _lines(street: Street, facts: Sequence[str]) -> tuple[Line, ...]:
    return Line(Style.HEADING, street_name(street)), *(Line(Style.ACTION, fact) for fact in facts)


def _headline(duty: DeckDuty) -> str:
    return {
        DeckDuty.UP: _("Each player gets a card face up."),
        DeckDuty.DOWN: _("Each player gets a card face down."),
        DeckDuty.BURN: _("The dealer burns a card."),
        DeckDuty.COMMUNITY: _("One community card is turned up."),
        DeckDuty.SHUFFLE: _("The burn cards are shuffled back in."),
        DeckDuty.SHOWDOWN: _("The players show their hands."),
    }[duty]


def _rule(hand: Hand, done: Sequence[DeckDuty]) -> str:
    """The rule, and where the dealer stands in it. It never asks for what is already done."""
    if hand.phase is not Phase.DEALING:
        return _("Seventh street is the last. When its betting ends, no more cards are dealt.")
    if hand.street is Street.THIRD:
        return _("Third street is two cards down and then one up, the door card.")
    if ruling := _ruling(hand):
        rule = _last_card(hand, ruling)
    elif hand.house.burns:
        rule = _("Fourth, fifth and sixth street are each a burn, and then one card up.")
    else:
        return _("Fourth, fifth and sixth street are one card up each. Online, nothing is burned.")
    left = duties(hand)[len(done) :]
    return " ".join((rule, *map(_already, done), _still_to_do(left)))


def _already(duty: DeckDuty) -> str:
    if duty == DeckDuty.SHUFFLE:
        return _("The burns are back in the stub.")
    return _("This street's card has been burned.")


def _still_to_do(left: Sequence[DeckDuty]) -> str:
    names = {
        DeckDuty.SHUFFLE: _("shuffle the burns in"),
        DeckDuty.BURN: _("burn a card"),
        DeckDuty.UP: _("deal face up"),
        DeckDuty.DOWN: _("deal face down"),
        DeckDuty.COMMUNITY: _("turn a community card"),
    }
    return _("Still to do: {duties}.").format(duties=listed([names[duty] for duty in left]))


def _last_card(hand: Hand, ruling: DeckRuling) -> str:
    """The stub is counted as the betting left it, whatever the dealer has done since."""
    need = _(
        "The deal takes {need}: a card for each player, a burn, and the last card, which is never "
        "dealt."
    )
    if not hand.house.burns:
        need = _(
            "The deal takes one card for each player, {players} in all. Online, nothing is burned."
        )
    count = {
        LastCard.AS_USUAL: _("The betting left a stub of {stub}, which is enough."),
        LastCard.BURNS_SHUFFLED_IN: _(
            "The betting left a stub of {stub}. The earlier burns make that {more}, which is "
            "enough."
        ),
        LastCard.COMMUNITY: _(
            "The betting left a stub of {stub}. Even the earlier burns would make only {more}."
        )
        if hand.house.burns
        else _("The betting left a stub of only {stub}."),
        LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN: _(
            "The betting left a stub of {stub}, too few even for a community card without the "
            "earlier burns."
        ),
    }[ruling.way]
    return f"{need} {count}".format(
        need=ruling.players + SPARE_CARDS,
        players=ruling.players,
        stub=ruling.stub,
        more=ruling.stub + BURNS_BEFORE_SEVENTH,
    )


def _says(duty: DeckDuty, hand: Hand) -> str:
    if duty == DeckDuty.DOWN and hand.street is Street.SEVENTH:
        return _("Last card, face down.")
    return {
        DeckDuty.COMMUNITY: _("Community card. It plays for everyone."),
        DeckDuty.SHUFFLE: _("The deck is short. The burns go back in."),
        DeckDuty.SHOWDOWN: _("Showdown, please."),
    }.get(duty, "")


def _slip(
    hand: Hand, done: Sequence[DeckDuty], right: DeckDuty, chosen: DeckDuty
) -> tuple[NextCardSlip, str]:
    """The misconception behind a wrong duty, and why the duty is wrong."""
    due, seventh = duties(hand), hand.street is Street.SEVENTH
    if right == DeckDuty.SHOWDOWN:
        return NextCardSlip.STREETS_MISCOUNTED, _("Every player already has seven cards.")
    if chosen == DeckDuty.SHOWDOWN:
        return NextCardSlip.STREETS_MISCOUNTED, _(
            "A hand has seven cards, and card number {card} is still to come."
        )
    if chosen in due[len(done) :]:
        if right == DeckDuty.SHUFFLE:
            return NextCardSlip.SHORT_DECK_MISSED, _(
                "That comes later. The stub is too short until the burns are back in it."
            )
        return NextCardSlip.BURN_FORGOTTEN, _(
            "That comes later. No card has been burned for this street yet."
        )
    if chosen == DeckDuty.SHUFFLE:
        return NextCardSlip.NEEDLESS_SHUFFLE, _needless_shuffle(hand, done)
    if chosen == DeckDuty.BURN:
        return NextCardSlip.NEEDLESS_BURN, _needless_burn(hand)
    if chosen == DeckDuty.COMMUNITY:
        if seventh:
            text = _("That is the last resort. Here each of the {players} players can get a card.")
        else:
            text = _("Only seventh street can be a community card, if the deck runs short.")
        return NextCardSlip.NEEDLESS_COMMUNITY, text
    if DeckDuty.COMMUNITY in due:
        return NextCardSlip.SHORT_DECK_MISSED, _(
            "The stub is too short for each of the {players} players to get a card."
        )
    if seventh:
        return NextCardSlip.SEVENTH_UP, _(
            "Each player has four up cards, and that is all. The seventh is hidden."
        )
    if hand.street is Street.THIRD:
        text = _("This is card number {card}. Of the first three, only the third is up.")
    else:
        text = _("This is card number {card}. Only the first, second and seventh are down.")
    return NextCardSlip.WRONG_FACE, text


def _needless_shuffle(hand: Hand, done: Sequence[DeckDuty]) -> str:
    if not hand.house.burns:
        return _("Online no card was burned, so there is none to shuffle in.")
    if DeckDuty.SHUFFLE in done:
        return _("The dealer has already done that.")
    if DeckDuty.COMMUNITY in duties(hand):
        return _("Even with them there would be too few, and the stub can spare a community card.")
    return _("The burns go back only when the stub is short. Here it is not.")


def _needless_burn(hand: Hand) -> str:
    if not hand.house.burns:
        return _("A burn hides a card that may be marked. Online there is no need.")
    if hand.street is Street.THIRD:
        return _("The first burn comes before fourth street.")
    return _("This street's card is already burned, and one is all that it takes.")
