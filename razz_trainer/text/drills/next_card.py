"""The sentences of the next-card drill."""

from collections.abc import Sequence

from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.short_deck import (
    BURNS_BEFORE_SEVENTH,
    SPARE_CARDS,
    DeckRuling,
    LastCard,
)
from razz_trainer.rules.stakes import Street
from razz_trainer.text.drills.chips import why_not_choice
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.names import street_name
from razz_trainer.text.narration import Line, Style


def title() -> str:
    return _("What comes next")


def summary() -> str:
    return _("Deal up, deal down, burn, or turn a community card.")


def level_summary(level: int) -> str:
    return (_("The middle streets"), _("First and last cards"), _("Traps only, a short deck"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "first-cards": _("The first three cards"),
        "last-card": _("The seventh card"),
        "short-deck": _("A short deck"),
        "community": _("A community card"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "needless-burn": _("Burning when no burn is due"),
        "burn-forgotten": _("Forgetting to burn"),
        "wrong-face": _("Mixing up the up and down cards"),
        "seventh-up": _("Dealing seventh street face up"),
        "short-deck-missed": _("Missing that the deck is short"),
        "needless-community": _("A community card without need"),
        "needless-shuffle": _("Shuffling the burns in without need"),
        "streets-miscounted": _("Miscounting the streets"),
    }[misconception]


def prompt() -> str:
    return _("What does the dealer do next?")


def label(duty: str) -> str:
    return {
        "up": _("An up card each"),
        "down": _("A down card each"),
        "burn": _("Burn a card"),
        "community": _("Community card"),
        "shuffle": _("Shuffle burns in"),
        "showdown": _("Showdown"),
    }[duty]


def so_far(hand: Hand, ruling: DeckRuling | None, done: Sequence[str]) -> tuple[Line, ...]:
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
        "shuffle": _("The dealer has shuffled the burn cards back in"),
        "burn": _("The dealer has just burned a card"),
    }
    facts += [deeds[duty] for duty in done] or [_("The dealer has not touched the deck since")]
    return _lines(Street(hand.street - (hand.phase is Phase.DEALING)), facts)


def _lines(street: Street, facts: Sequence[str]) -> tuple[Line, ...]:
    return Line(Style.HEADING, street_name(street)), *(Line(Style.ACTION, fact) for fact in facts)


def headline(duty: str) -> str:
    return {
        "up": _("Each player gets a card face up."),
        "down": _("Each player gets a card face down."),
        "burn": _("The dealer burns a card."),
        "community": _("One community card is turned up."),
        "shuffle": _("The burn cards are shuffled back in."),
        "showdown": _("The players show their hands."),
    }[duty]


def rule(hand: Hand, ruling: DeckRuling | None) -> str:
    if ruling:
        return _last_card(hand, ruling)
    if hand.phase is not Phase.DEALING:
        return _("Seventh street is the last. When its betting ends, no more cards are dealt.")
    if hand.street is Street.THIRD:
        return _("Third street is two cards down and then one up, the door card.")
    if hand.house.burns:
        return _("Fourth, fifth and sixth street are each a burn, and then one card up.")
    return _("Fourth, fifth and sixth street are one card up each. Online, nothing is burned.")


def _last_card(hand: Hand, ruling: DeckRuling) -> str:
    need = _(
        "The deal takes {need}: a card for each player, a burn, and the last card, which is never "
        "dealt."
    )
    if not hand.house.burns:
        need = _(
            "The deal takes one card for each player, {players} in all. Online, nothing is burned."
        )
    outcome = {
        LastCard.AS_USUAL: _(
            "The stub has {stub}, so seventh street is dealt as usual, face down."
        ),
        LastCard.BURNS_SHUFFLED_IN: _(
            "The stub has {stub}, and with the burns {more}. So shuffle them in, burn, and deal "
            "face down."
        ),
        LastCard.COMMUNITY: _(
            "The stub has {stub}, and with the burns only {more}. So burn, and turn a community "
            "card."
        )
        if hand.house.burns
        else _("The stub has only {stub}, so one community card serves everyone."),
        LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN: _(
            "The stub has {stub}, too few even to burn and turn one card. So shuffle the burns "
            "in, burn, and turn a community card."
        ),
    }[ruling.way]
    return f"{need} {outcome}".format(
        need=ruling.players + SPARE_CARDS,
        players=ruling.players,
        stub=ruling.stub,
        more=ruling.stub + BURNS_BEFORE_SEVENTH,
    )


def says(duty: str, hand: Hand) -> str:
    if duty == "down" and hand.street is Street.SEVENTH:
        return _("Last card, face down.")
    return {
        "community": _("Community card. It plays for everyone."),
        "shuffle": _("The deck is short. The burns go back in."),
        "showdown": _("Showdown, please."),
    }.get(duty, "")


def mistake(reason: str, chosen: str, hand: Hand) -> tuple[str, str]:
    text = {
        "burn-online": _("A burn hides a card that may be marked. Online there is no need."),
        "burn-on-third": _("The first burn comes before fourth street."),
        "second-burn": _("This street's card is already burned, and one is all that it takes."),
        "no-burn": _("That comes later. No card has been burned for this street yet."),
        "face-on-third": _("This is card number {card}. Of the first three, only the third is up."),
        "face-later": _("This is card number {card}. Only the first, second and seventh are down."),
        "seventh-up": _("Each player has four up cards, and that is all. The seventh is hidden."),
        "no-shuffle": _("That comes later. The stub is too short until the burns are back in it."),
        "too-few": _("The stub is too short for each of the {players} players to get a card."),
        "enough-cards": _(
            "That is the last resort. Here each of the {players} players can get a card."
        ),
        "early-community": _(
            "Only seventh street can be a community card, if the deck runs short."
        ),
        "needless-shuffle": _("The burns go back only when the stub is short. Here it is not."),
        "useless-shuffle": _(
            "Even with them there would be too few, and the stub can spare a community card."
        ),
        "second-shuffle": _("The dealer has already done that."),
        "shuffle-online": _("Online no card was burned, so there is none to shuffle in."),
        "early-showdown": _("A hand has seven cards, and card number {card} is still to come."),
        "eighth-card": _("Every player already has seven cards."),
    }[reason]
    card = len(hand.seats[hand.live[0]].cards) + 1
    return why_not_choice(label(chosen)), text.format(card=card, players=len(hand.live))
