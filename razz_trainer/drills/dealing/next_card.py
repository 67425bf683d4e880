"""What does the dealer do next?"""

from collections.abc import Sequence
from itertools import product

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Draft, DraftedSkill, Group
from razz_trainer.drills.core.staging import Stage, draft_of, present
from razz_trainer.drills.core.tables import story_scene
from razz_trainer.rules.hand import Hand, Phase, is_down
from razz_trainer.rules.house import House
from razz_trainer.rules.play.dealer import place_in_deck
from razz_trainer.rules.play.dealing import deck_ruling
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.short_deck import DeckRuling, LastCard
from razz_trainer.rules.stakes import MOST_SEATS, STANDARD_STAKES, Street
from razz_trainer.rules.steps import Deal
from razz_trainer.staging.pack import OutOfCards, Pack
from razz_trainer.text.drills import next_card as words
from razz_trainer.text.drills.chips import house_rules

_DUTIES = ("up", "down", "burn", "community", "shuffle", "showdown")
_SHUFFLED = (LastCard.BURNS_SHUFFLED_IN, LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN)
_FEW_TO_SPARE = 4
_COMMON = ("first-cards", "last-card")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_COMMON), 3: (*_COMMON, "short-deck", "community")}
_TEMPTS = {
    "needless-burn": "first-cards",
    "burn-forgotten": PLAIN,
    "wrong-face": "first-cards",
    "seventh-up": "last-card",
    "short-deck-missed": "community",
    "needless-community": "short-deck",
    "needless-shuffle": "short-deck",
    "streets-miscounted": "last-card",
}
# Each reason for a wrong answer, under its misconception.
_SLIPS = {
    "burn-online": "needless-burn",
    "burn-on-third": "needless-burn",
    "second-burn": "needless-burn",
    "no-burn": "burn-forgotten",
    "face-on-third": "wrong-face",
    "face-later": "wrong-face",
    "seventh-up": "seventh-up",
    "no-shuffle": "short-deck-missed",
    "too-few": "short-deck-missed",
    "enough-cards": "needless-community",
    "early-community": "needless-community",
    "needless-shuffle": "needless-shuffle",
    "useless-shuffle": "needless-shuffle",
    "second-shuffle": "needless-shuffle",
    "shuffle-online": "needless-shuffle",
    "early-showdown": "streets-miscounted",
    "eighth-card": "streets-miscounted",
}


class NextCardDrill(DraftedSkill):
    key = "next-card"
    group = Group.DEALING
    lesson = "dealing"
    emblem = "5c9h2sJd"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        seats = {"short-deck": rng.randint(7, MOST_SEATS), "community": MOST_SEATS}.get(trap)
        stage = Stage(rng, house, STANDARD_STAKES, seats or rng.randint(3, 7))
        if trap == "first-cards":
            hand = _dealt_singly(stage, rounds=rng.randint(1, 2))
        else:
            count = len(stage.hand.seats)
            street = rng.choice({PLAIN: (3, 3, 4, 4, 5, 5, 7)}.get(trap, (Street.SIXTH,)))
            fewest = {"short-deck": count - 3, "community": count - 2}.get(trap, 2)
            stage.keep(rng.randint(fewest, count - (trap == "short-deck" and count > 7)), street)
            stage.reach(street)
            stage.bet_round(eager=0.4)
            hand = stage.hand
        if hand.phase is Phase.OVER:
            raise OutOfCards
        duties = _duties(hand)
        done = rng.choice([*range(len(duties)), len(duties) - 1][: 4 if trap else 2])
        answer = _DUTIES.index(duties[done])
        return draft_of(hand, _traps(hand), answer, done=duties[:done], options=list(_DUTIES))

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            words.prompt(),
            Form.CHOICE,
            story_scene(hand),
            house_rules(hand.house),
            words.so_far(hand, _ruling(hand), question.facts["done"]),
            tuple(Option(words.label(duty)) for duty in question.facts["options"]),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, done, offered = question.hand, question.facts["done"], question.facts["options"]
        right, chosen = offered[question.answer[0]], offered[picked[0]]
        mistake = None
        if chosen != right:
            reason = _reason(hand, done, right, chosen)
            mistake = Mistake(_SLIPS[reason], *words.mistake(reason, chosen, hand))
        return Explanation(
            words.headline(right),
            words.rule(hand, _ruling(hand)),
            mistake=mistake,
            says=words.says(right, hand),
        )


def _dealt_singly(stage: Stage, rounds: int) -> Hand:
    hand, seats = stage.hand, len(stage.hand.seats)
    for card, seat in product(range(rounds), range(seats)):
        hand = apply(hand, Deal(seat, (stage.deck[place_in_deck(seat, card, seats)],)))
    return hand


def _ruling(hand: Hand) -> DeckRuling | None:
    last = hand.street is Street.SEVENTH and hand.phase is Phase.DEALING
    return deck_ruling(hand) if last else None


def _duties(hand: Hand) -> list[str]:
    """All that the dealer does, up to the next card that plays."""
    if hand.phase is not Phase.DEALING:
        return ["showdown"]
    ruling = _ruling(hand)
    face = "down" if is_down(len(hand.seats[hand.live[0]].cards)) else "up"
    return [
        *["shuffle"] * bool(ruling and ruling.way in _SHUFFLED),
        *["burn"] * (hand.house.burns and hand.street is not Street.THIRD),
        "community" if ruling and ruling.community else face,
    ]


def _traps(hand: Hand) -> set[str]:
    ruling = _ruling(hand)
    if not ruling:
        return present({"first-cards": hand.street is Street.THIRD})
    if ruling.community:
        return {"community"}
    return {"short-deck" if ruling.stub < ruling.players + _FEW_TO_SPARE else "last-card"}


def _reason(hand: Hand, done: Sequence[str], right: str, chosen: str) -> str:
    duties, third = _duties(hand), hand.street is Street.THIRD
    if "showdown" in (right, chosen):
        return "eighth-card" if right == "showdown" else "early-showdown"
    if chosen in duties[len(done) :]:
        return "no-shuffle" if right == "shuffle" else "no-burn"
    if chosen == "shuffle":
        if not hand.house.burns:
            return "shuffle-online"
        if chosen in done:
            return "second-shuffle"
        return "useless-shuffle" if "community" in duties else "needless-shuffle"
    if chosen == "burn":
        return (
            "burn-online" if not hand.house.burns else "burn-on-third" if third else "second-burn"
        )
    if chosen == "community":
        return "enough-cards" if hand.street is Street.SEVENTH else "early-community"
    if "community" in duties:
        return "too-few"
    if hand.street is Street.SEVENTH:
        return "seventh-up"
    return "face-on-third" if third else "face-later"
