"""No explanation goes against the story that its question has told."""

import re
from itertools import product

from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import CARDROOM

# What the story says was done, and the words that would ask for it again.
DEEDS = {
    "has just burned": r"(?<!a )burn(, and| a card| and turn)",
    "has shuffled the burn cards": r"\bshuffle (them|the burns) in",
}


def test_the_dealer_is_asked_for_just_what_is_still_to_do():
    skill, told_of = SKILLS["next-card"], set()
    for trap, seed in product(("last-card", "short-deck", "community"), range(12)):
        question = skill.make(3, seed, CARDROOM, trap)
        story = " ".join(line.text for line in skill.ask(question).given)
        told = skill.explain(question, question.answer)
        done = tuple(deed for deed in DEEDS if deed in story)
        told_of.add(done)
        assert not any(re.search(DEEDS[deed], told.rule) for deed in done), (story, told.rule)
        assert "has just burned" in done or "burn a card" in told.rule
        # After a burn or a shuffle, the stub no longer has what the betting left.
        assert "The stub has" not in told.rule
    assert len(told_of) == 4


def test_no_hand_plays_on_after_a_misdeal_or_the_showdown():
    skill, met = SKILLS["irregularity"], set()
    for trap, seed in product(("", "house"), range(40)):
        question = skill.make(2, seed, CARDROOM, trap)
        options = question.facts["options"]
        right = options[question.answer[0]]
        for place, option in enumerate(options):
            if right in ("misdeal", "dead") and option != right:
                met.add((right, option))
                reason = skill.explain(question, [place]).mistake.text
                assert not re.search("plays on|play goes on", reason)
    assert {("misdeal", "dead"), ("dead", "misdeal")} <= met
