"""What the drills have in common that ask for a play, and let the coach judge it."""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Group, Skill
from razz_trainer.drills.strategy.decision import scene_with_dead_cards
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.play.intent import intent_of, sensible_choices
from razz_trainer.rules.position import position_of
from razz_trainer.rules.seat_view import view_of
from razz_trainer.scene.action_log import action_log
from razz_trainer.staging.story import story_of
from razz_trainer.strategy.coach.advice import Advice, Verdict, advice_from, judge
from razz_trainer.strategy.coach.assessment import assessment_from_json, assessment_to_json
from razz_trainer.text.advice import coach as coach_words


class CoachedSkill(Skill):
    """A drill whose question is a turn of a hand, stored with the coach's assessment of it."""

    group = Group.STRATEGY
    slow = True

    def question_on(
        self,
        hand: Hand,
        advice: Advice,
        level: int,
        seed: int,
        traps: Sequence[str],
        **facts: object,
    ) -> Question:
        seat = advice.view.seat
        best = [intent_of(move) for move in _moves(hand)].index(advice.best)
        return Question(
            *(self.key, level, seed, hand.house.name, position_of(hand, seat), tuple(traps)),
            *((best,), seat, story_of(hand)),
            facts | {"assessment": assessment_to_json(advice.assessment)},
        )

    def advice_in(self, question: Question) -> Advice:
        assert question.seat is not None
        view = view_of(question.hand, question.seat)
        return advice_from(view, assessment_from_json(question.facts["assessment"]))

    def is_right(self, question: Question, picked: Sequence[int]) -> bool:
        [play] = picked
        move = _moves(question.hand)[play]
        return judge(self.advice_in(question), move).verdict is not Verdict.MISTAKE

    def ask_play(self, question: Question, prompt: str, situation: str) -> Ask:
        hand, you = question.hand, question.seat
        assert you is not None
        view = view_of(hand, you)
        return Ask(
            prompt,
            Form.CHOICE,
            scene_with_dead_cards(question),
            situation,
            action_log(hand, you),
            tuple(Option(coach_words.play_made(view, move)) for move in _moves(hand)),
        )

    def move_of(self, question: Question, picked: Sequence[int]) -> Move:
        return _moves(question.hand)[picked[0]]


def _moves(hand: Hand) -> list[Move]:
    return [choice.move for choice in sensible_choices(hand)]
