"""Bots play, and the user makes the dealer's calls from the ante to the showdown."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from razz_trainer.drills.betting.bring_in import BringInDrill
from razz_trainer.drills.betting.first_actor import FirstActorDrill
from razz_trainer.drills.core.ask import Ask, Form, Frame
from razz_trainer.drills.core.beats import Beat, beats_of, read_steps, write_steps
from razz_trainer.drills.core.dealers_table import dealers_scene, paying_scene
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Group, Skill
from razz_trainer.drills.core.tables import action_log, position_of
from razz_trainer.drills.core.words import every_winner
from razz_trainer.drills.hands.bot_hands import (
    Call,
    Duty,
    among,
    answer_to,
    bot_hand,
    calls_in,
    traps_of,
)
from razz_trainer.drills.lows.winning_low import WinningLowDrill
from razz_trainer.rules.house import HOUSES, House
from razz_trainer.rules.play.engine import start
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion, found_or_spare
from razz_trainer.staging.story import Story, story_of
from razz_trainer.text.drills import deal_a_hand as words
from razz_trainer.text.drills import dealer_talk as talk
from razz_trainer.text.narration import Line

_OPENERS = {Duty.BRING_IN: BringInDrill(), Duty.FIRST_ACTOR: FirstActorDrill()}
_WINNING_LOW = WinningLowDrill()
_BORROWED = (*_OPENERS.values(), _WINNING_LOW)
_DEEP = ("tie", "pair", "raised-pot", "close")
_TRAPS = {1: (PLAIN,), 2: (PLAIN, *_DEEP), 3: (*_DEEP, "all-in")}
# The traps of the borrowed drills, as this one names them.
_AS_OURS = {trap: trap for trap in _TRAPS[3]} | {"suit": "tie"}
_AS_OURS |= dict.fromkeys(("third-card", "fourth-card", "fifth-card", "split"), "close")
_OWN_TEMPTS = {
    "pot-left-out": PLAIN,
    "bets-left-out": PLAIN,
    "folded-chips-left-out": "raised-pot",
    "wagers-counted-twice": "raised-pot",
    "miscounted": PLAIN,
    "folded-wins": PLAIN,
    "not-in-the-pot": "all-in",
}
_TEMPTS = {
    misconception: _AS_OURS.get(trap, PLAIN)
    for skill in reversed(_BORROWED)
    for misconception, trap in skill.tempts.items()
} | _OWN_TEMPTS


class DealAHandDrill(Skill):
    key = "deal-a-hand"
    group = Group.HANDS
    lesson = "dealing"
    emblem = "Ks 7d 3c"
    traps = _TRAPS
    tempts = _TEMPTS
    serial = True
    wording = words

    def misconception_title(self, misconception: str) -> str:
        lender = next((skill for skill in _BORROWED if misconception in skill.tempts), None)
        return (lender or words).misconception_title(misconception)

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        story, call = self._deal(level, seed, house, trap)
        return self._question(level, seed, house, story, call)

    def begin(self, level: int, seed: int, house: House) -> Question:
        def first_call(seed: int, trap: str | None) -> Question:
            story, _ = self._deal(level, seed, house, trap)
            return self._question(level, seed, house, story, calls_in(_beats(story, house))[0])

        return found_or_spare(first_call, seed, None)

    def follow(self, question: Question) -> Question | None:
        story, house = _whole_story(question), HOUSES[question.house]
        calls = calls_in(_beats(story, house))
        for call in calls[calls.index(_call(question)) + 1 :]:
            return self._question(question.level, question.seed, house, story, call)
        return None

    def _deal(self, level: int, seed: int, house: House, trap: str | None) -> tuple[Story, Call]:
        """A hand that holds no trap above its level, and a call in it that holds this one."""
        rng = Random(seed)
        drawn = rng.choice(_TRAPS[level])
        trap = drawn if trap is None else trap
        duty = rng.choice(list(Duty)) if trap == PLAIN else None
        for _ in range(MOST_DRAFTS):
            story = story_of(bot_hand(level, trap, house, rng))
            beats = _beats(story, house)
            found = {call: traps_of(call, beats[call.beat]) for call in calls_in(beats)}
            fitting = [
                call
                for call, traps in found.items()
                if trap in traps or (call.duty is duty and not traps)
            ]
            if fitting and set().union(*found.values()) <= set(_TRAPS[level]):
                return story, rng.choice(fitting)
        raise NoQuestion

    def _question(self, level: int, seed: int, house: House, story: Story, call: Call) -> Question:
        beats = _beats(story, house)
        beat, taken = beats[call.beat], sum(len(beat.steps) for beat in beats[: call.beat + 1])
        facts = {
            "duty": call.duty.value,
            "beat": call.beat,
            "pot": call.pot,
            "rest": write_steps(story.steps[taken:], story.stakes),
        }
        return Question(
            *(self.key, level, seed, house.name, position_of(beat.table)),
            *(tuple(sorted(traps_of(call, beat))), answer_to(call, beat)),
            story=replace(story, steps=story.steps[:taken]),
            facts=facts,
        )

    def ask(self, question: Question) -> Ask:
        call, beats = _call(question), _beats(_whole_story(question), HOUSES[question.house])
        beat, calls = beats[call.beat], calls_in(beats)
        table, place = beat.table, calls.index(call)
        frames = [_frame(each) for each in beats[calls[place - 1].beat + 1 : call.beat + 1]]
        if place == 0:
            frames = [Frame(dealers_scene(beat.before), talk.antes(table.stakes)), _frame(beat)]
        ask = Ask(
            prompt=words.pot_prompt(),
            form=Form.AMOUNT,
            scene=dealers_scene(table),
            situation=talk.game(table.stakes, question.house),
            given=_log(beat),
            frames=tuple(frames),
        )
        if call.duty is Duty.POT:
            return replace(ask, decimals=table.stakes.decimals)
        if call.duty is not Duty.WINNER:
            return replace(ask, prompt=_OPENERS[call.duty].prompt(), form=Form.SEAT)
        awards, several = beat.after.awards, _WINNING_LOW.several(question.level)
        return replace(
            ask,
            prompt=words.winner_prompt(call.pot, len(awards)),
            form=Form.SEATS if several else Form.SEAT,
            scene=paying_scene(table, awards, call.pot + 1),
            given=words.put_in(table) if len(awards) > 1 else ask.given,
            hint=every_winner() if several else "",
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        call = _call(question)
        beat = _beats(_whole_story(question), HOUSES[question.house])[call.beat]
        if call.duty is Duty.POT:
            return _explain_pot(beat, picked[0])
        if call.duty is Duty.WINNER:
            return _explain_winner(question, beat, call.pot, picked)
        assert beat.after.round
        says = talk.opening(beat.after.round.openings[0], beat.after.stakes)
        return replace(_OPENERS[call.duty].explain(question, picked), says=says)


@lru_cache(maxsize=4)
def _beats(story: Story, house: House) -> list[Beat]:
    return beats_of(start(story.stakes, story.stacks, house), story.steps)


def _whole_story(question: Question) -> Story:
    story = question.story
    assert story
    return replace(story, steps=story.steps + read_steps(question.facts["rest"], story.stakes))


def _call(question: Question) -> Call:
    return Call(Duty(question.facts["duty"]), question.facts["beat"], question.facts["pot"])


def _log(beat: Beat) -> tuple[Line, ...]:
    return action_log(beat.table, since=beat.table.street)


def _frame(beat: Beat) -> Frame:
    table = beat.table
    if beat.acted:
        caption = talk.action(table, beat.acted)
    elif beat.is_deal:
        caption = talk.dealing(table.street, len(table.live))
    else:
        caption = talk.show_your_hands()
    return Frame(dealers_scene(table), caption, _log(beat))


def _explain_pot(beat: Beat, typed: int) -> Explanation:
    table, pot, decimals = beat.table, beat.after.pot, beat.after.stakes.decimals
    bets = {number: seat.bet for number, seat in enumerate(table.seats) if seat.bet}
    middle = pot - sum(bets.values())
    folded = sum(chips for seat, chips in bets.items() if table.seats[seat].folded)
    # What the totals called out would add, beyond what was paid for them.
    twice = sum(
        acted.total - acted.paid
        for acted in table.actions
        if acted.street is table.street and acted.move.is_wager
    )
    mistake = None
    if typed != pot:
        misconception = {
            pot + twice: "wagers-counted-twice",
            pot - folded: "folded-chips-left-out",
            pot - middle: "pot-left-out",
            middle: "bets-left-out",
        }.get(typed, "miscounted")
        mistake = Mistake(misconception, *words.pot_mistake(misconception, typed, pot, decimals))
    return Explanation(
        headline=words.pot_headline(pot, decimals),
        rule=words.pot_rule(bool(folded)),
        mistake=mistake,
        sums=words.pot_sums(middle, bets, decimals),
        says=talk.pot_is_right(pot, decimals),
    )


def _explain_winner(question: Question, beat: Beat, pot: int, picked: Sequence[int]) -> Explanation:
    table, awards = beat.table, beat.after.awards
    award = awards[pot]
    eligible = award.pot.eligible
    outsider = next((seat for seat in picked if seat not in eligible), None)
    contest = replace(question, position=among(question.position, eligible))
    told = _WINNING_LOW.explain(contest, picked if outsider is None else award.winners)
    if outsider is not None and table.seats[outsider].folded:
        told = replace(told, mistake=Mistake("folded-wins", *words.folded_wins(outsider)))
    elif outsider is not None:
        why = words.not_in_the_pot(outsider, table.seats[outsider].put_in, table.stakes.decimals)
        told = replace(told, mistake=Mistake("not-in-the-pot", *why))
    assert award.low
    return replace(
        told,
        rule=f"{words.who_contests(eligible)} {told.rule}" if len(awards) > 1 else told.rule,
        says=talk.winner(award, award.low, len(awards), table.stakes.decimals),
        scene=paying_scene(table, awards, pot),
    )
