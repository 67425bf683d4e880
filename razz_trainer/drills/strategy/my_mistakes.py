"""A decision from the user's own hands that the coach called a clear mistake, asked again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from razz_trainer.drills.core.ask import Ask
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import LEVELS, Recipe
from razz_trainer.drills.strategy.coached import CoachedSkill
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.coach.advice import Verdict, advise, judge
from razz_trainer.strategy.reading.styles import styles_of
from razz_trainer.text.advice import coach as coach_words
from razz_trainer.text.advice.coach_reasons import reasons
from razz_trainer.text.advice.play_values import play_values
from razz_trainer.text.language import N_, _
from razz_trainer.text.names import street_name


class MyMistakesDrill(CoachedSkill):
    """No part of the course: its questions are found, and cannot be made to order."""

    key = "my-mistakes"
    name = N_("My mistakes")
    about = N_("Decisions from your own hands, until you get them right.")
    levels = about, about, about
    lesson = ""
    emblem = ""
    traps = dict.fromkeys(LEVELS, ())

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        raise TypeError("a mistake comes from a stored hand, by way of `MistakeRecipe`")

    def ask(self, question: Question) -> Ask:
        return self.ask_play(
            question,
            _("What is the best play here?"),
            _("From your own hands · {street}").format(street=street_name(question.hand.street)),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        advice, move = self.advice_in(question), self.move_of(question, picked)
        view, judgement, mistake = advice.view, judge(advice, move), None
        if judgement.verdict is Verdict.MISTAKE:
            leak = judgement.leak
            lines = (
                coach_words.cost_line(advice, move, judgement),
                leak and coach_words.leak_lesson(leak),
            )
            title = coach_words.leak_name(leak) if leak else coach_words.play_made(view, move)
            mistake = Mistake(leak.value if leak else "other", title, " ".join(filter(None, lines)))
        then = coach_words.play_made(view, Move[question.facts["played"]])
        why = " ".join(filter(None, (*reasons(advice), coach_words.close_plays(advice))))
        figures = f"{coach_words.equity_line(advice)} {coach_words.price_line(advice)}"
        solve = partial(advise, view, styles_of(question.facts.get("bots", ())))
        return Explanation(
            _("Best: {best}. Your play at the time: {then}.").format(
                best=coach_words.best_play(advice), then=then
            ),
            f"{why}\n\n{figures}",
            mistake=mistake,
            values=play_values(advice, move, asked=True),
            solve=solve if len(view.opponents) == 1 else None,
            lesson="starting-hands" if view.street is Street.THIRD else "giving-up",
        )


MY_MISTAKES = MyMistakesDrill()


@dataclass(frozen=True, slots=True)
class MistakeRecipe(Recipe):
    """A question on a mistake in a stored hand. Its seed is that hand's number."""

    hand: Hand  # before the play
    played: Move
    bots: tuple[str | None, ...] = ()  # by seat, in a practice hand

    def make(self) -> Question:
        assert self.hand.to_act is not None
        advice = advise(view_of(self.hand, self.hand.to_act), styles_of(self.bots))
        facts = {"step": len(self.hand.steps), "played": self.played.name}
        if self.bots:
            facts["bots"] = list(self.bots)  # so that the turn is solved again against the same
        return MY_MISTAKES.question_on(self.hand, advice, self.level, self.seed, (), **facts)
