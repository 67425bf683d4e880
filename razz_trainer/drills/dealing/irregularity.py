"""Something has gone wrong in the deal. What is the ruling?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.beats import beats_of, read_steps, unpaid, write_steps
from razz_trainer.drills.core.dealers_table import dealers_scene, with_seat
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Group, Skill
from razz_trainer.drills.core.tables import action_log, position_scene
from razz_trainer.drills.dealing.incidents import stage
from razz_trainer.rules.cards import Cards
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.irregularities import RULINGS, Book, Incident, Ruling, rulings_on
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Emphasis, Mark, Scene, Tone
from razz_trainer.staging.pack import OutOfCards
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion
from razz_trainer.staging.story import story_of
from razz_trainer.text.drills import irregularity as words


@dataclass(frozen=True, slots=True)
class _Lures:
    """The rulings that are offered. The rulebook's own is right wherever it stands."""

    trap: str
    near: tuple[str, ...]  # right in another house, or nearly right; only a trap offers them
    far: tuple[str, ...]


_BRING_IN = _Lures("acted-on", ("corrected", "stands"), ("misdeal", "both-post", "dead"))
_SEVENTH = _Lures("seventh-up", ("all-up", "may-declare-all-in"), ("replaced", "misdeal", "dead"))
_LURES = {
    Incident.ONE_EXPOSED: _Lures("house", ("becomes-door", "misdeal"), ("replaced", "dead")),
    Incident.BOTH_EXPOSED: _Lures(
        "house", ("misdeal", "dead-with-ante-back"), ("becomes-door", "replaced")
    ),
    Incident.WRONG_BRING_IN: _BRING_IN,
    Incident.WRONG_BRING_IN_ACTED_ON: _BRING_IN,
    Incident.EARLY_CARD: _Lures("burn", ("burned-again",), ("card-plays", "misdeal")),
    Incident.FOLD_TO_NO_BET: _Lures("no-bet", ("cards-to-the-end",), ("no-more-cards", "is-check")),
    Incident.SEVENTH_UP_TO_FIRST: _SEVENTH,
    Incident.SEVENTH_UP_TO_LATER: _SEVENTH,
    Incident.WRONG_CARD_COUNT: _Lures(PLAIN, (), ("best-five-play", "count-mended", "misdeal")),
}
_FAR_LURES = 2
_EVERY_TRAP = ("house", "acted-on", "burn", "no-bet", "seventh-up")
_TEMPTS = {
    "other-house": "house",
    "timing": "acted-on",
    "second-burn": "burn",
    "folded-seat": "no-bet",
    "first-or-later": "seventh-up",
    "needless-misdeal": PLAIN,
    "too-harsh": PLAIN,
    "too-lenient": PLAIN,
    "home-made-remedy": PLAIN,
}
_MISCONCEPTIONS = {
    "corrected": "timing",
    "stands": "timing",
    "burned-again": "second-burn",
    "cards-to-the-end": "folded-seat",
    "no-more-cards": "folded-seat",
    "all-up": "first-or-later",
    "may-declare-all-in": "first-or-later",
    "misdeal": "needless-misdeal",
    "dead": "too-harsh",
    "becomes-door": "too-lenient",
    "card-plays": "too-lenient",
    "best-five-play": "too-lenient",
    "is-check": "too-lenient",
    "replaced": "home-made-remedy",
    "both-post": "home-made-remedy",
    "count-mended": "home-made-remedy",
}
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_EVERY_TRAP), 3: _EVERY_TRAP}


class IrregularityDrill(Skill):
    key = "irregularity"
    group = Group.DEALING
    lesson = "dealing"
    emblem = "Qd 4s"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """A question names its own rulebook, since no book rules on everything."""
        rng = Random(seed)
        drawn = rng.choice(_TRAPS[level])
        trap = drawn if trap is None else trap
        if trap == PLAIN:
            ruling = rng.choice([ruling for ruling in RULINGS if ruling.book is Book.LIVE])
        else:
            ruling = rng.choice([each for each in RULINGS if _LURES[each.incident].trap == trap])
        lures, right = _LURES[ruling.incident], ruling.remedy.value
        offered = [*(lures.near if trap else ()), *rng.sample(lures.far, _FAR_LURES)]
        options = list(dict.fromkeys((right, *offered)))
        rng.shuffle(options)
        for _ in range(MOST_DRAFTS):
            with suppress(OutOfCards):
                staged = stage(ruling.incident, house, rng)
                facts = {
                    "incident": ruling.incident.value,
                    "book": ruling.book.value,
                    "options": options,
                    "then": write_steps(staged.then, staged.hand.stakes),
                }
                return Question(
                    *(self.key, level, seed, house.name, staged.position),
                    *((trap,) if trap else (), (options.index(right),)),
                    seat=staged.seat,
                    story=story_of(staged.hand),
                    facts=facts,
                )
        raise NoQuestion

    def ask(self, question: Question) -> Ask:
        ruling, hand, case = _ruling(question), _hand(question), _case(question)
        # Seventh street has no action yet when its card comes up.
        since = min(hand.street, max((a.street for a in hand.actions), default=Street.THIRD))
        return Ask(
            words.prompt(ruling.incident, case),
            Form.CHOICE,
            _scene(question, hand),
            words.rulebook(ruling.book),
            action_log(hand, since=since),
            tuple(Option(words.option(key, ruling.incident)) for key in question.facts["options"]),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        ruling, case, mistake = _ruling(question), _case(question), None
        others = [each for each in rulings_on(ruling.incident).values() if each != ruling]
        if not self.is_right(question, picked):
            option = question.facts["options"][picked[0]]
            if elsewhere := next((each for each in others if each.remedy.value == option), None):
                text = words.other_house(elsewhere)
                misconception, others = "other-house", []
            else:
                text = words.mistake(option, case)
                misconception = _MISCONCEPTIONS[option]
            mistake = Mistake(misconception, words.why_not(option, ruling.incident), text)
        return Explanation(
            headline=words.headline(ruling.remedy, case),
            rule=words.rule(ruling, others),
            mistake=mistake,
        )


def _ruling(question: Question) -> Ruling:
    return rulings_on(Incident(question.facts["incident"]))[Book(question.facts["book"])]


def _hand(question: Question) -> Hand:
    hand = question.hand
    then = beats_of(hand, read_steps(question.facts["then"], hand.stakes))
    return then[-1].table if then else unpaid(hand)


def _odd_cards(question: Question) -> Cards:
    """Those that lie face up and should not."""
    assert question.seat is not None
    dealt = len(question.hand.seats[question.seat].cards)
    if _ruling(question).incident is Incident.WRONG_CARD_COUNT:
        return ()
    return tuple(filter(None, question.position.players[question.seat].cards[dealt:]))


def _case(question: Question) -> words.Case:
    assert question.seat is not None
    return words.Case(
        seat=question.seat,
        due=question.hand.to_act or 0,
        following=(question.seat + 1) % len(question.position.players),
        cards=_odd_cards(question),
        held=len(question.position.players[question.seat].cards),
    )


def _scene(question: Question, hand: Hand) -> Scene:
    assert question.seat is not None
    scene, cards = dealers_scene(hand), position_scene(question.position)
    seats = tuple(
        seat if seat.folded else replace(seat, cards=bare.cards, description=bare.description)
        for seat, bare in zip(scene.seats, cards.seats, strict=True)
    )
    odd, seat = _odd_cards(question), seats[question.seat]
    ringed = tuple(
        replace(card, down=False, emphasis=Emphasis.RAISED, mark=Mark.PICKED)
        if card.face in odd
        else card
        for card in cards.seats[question.seat].cards
    )
    tag = words.tag(_ruling(question).incident, seat.tag)
    scene = replace(scene, seats=seats, most_cards=max(cards.most_cards, Street.THIRD))
    return with_seat(scene, question.seat, replace(seat, cards=ringed, tag=tag, tone=Tone.BAD))
