"""The coach beside one practice hand: advice on request, and then a review of each decision."""

from dataclasses import dataclass
from functools import partial

from razz_trainer.activities.coach.notes import AdviceNote, VerdictNote, advice_note, verdict_note
from razz_trainer.activities.jobs import Job, computation
from razz_trainer.activities.play.paced_hand import PacedHand, Upcoming
from razz_trainer.activities.play.words import review_summary
from razz_trainer.odds.spot import Spot
from razz_trainer.rules.events import Move
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.strategy.coach.advice import Advice, Verdict, advise, judge, spot_of
from razz_trainer.strategy.reading.styles import Styles
from razz_trainer.text.advice import coach as words
from razz_trainer.text.language import _


@dataclass(frozen=True, slots=True)
class CoachSnapshot:
    available: bool  # on the user's turn, or after a hand with a decision in it
    is_open: bool
    is_review: bool
    summary: str = ""
    verdicts: tuple[VerdictNote, ...] = ()  # once the review is ready
    chosen: int = 0
    advice: AdviceNote | None = None  # None while the coach is closed, or still thinking


class Coaching:
    """The coach's state in one hand. A turn is an index into the user's decisions."""

    def __init__(self, paced: PacedHand, styles: Styles | None) -> None:
        self._paced, self._styles = paced, styles
        self._decisions: list[tuple[SeatView, Move]] = []
        self._advice: dict[int, Advice] = {}
        self._open = False
        self._chosen: int | None = None

    def note(self, view: SeatView, move: Move) -> None:
        self._decisions.append((view, move))
        self.close()

    @property
    def available(self) -> bool:
        return self._paced.upcoming is Upcoming.USER or self._reviewing

    def toggle(self) -> None:
        self._open = self.available and not self._open

    def close(self) -> None:
        self._open = False

    def choose(self, decision: int) -> None:
        if self._open and self._reviewing and 0 <= decision < len(self._decisions):
            self._chosen = decision

    def next_job(self) -> Job[None] | None:
        """The job for the next decision that lacks advice, or None.

        Each job covers one decision, so that a review never keeps the next hand's bots waiting.
        """
        views = []
        if self._reviewing:
            views = [(turn, view) for turn, (view, _move) in enumerate(self._decisions)]
        elif self._paced.upcoming is Upcoming.USER:
            views = [(len(self._decisions), self._paced.view)]
        for turn, view in views:
            if turn not in self._advice:
                return computation(advise, view, self._styles).then(
                    partial(self._advice.__setitem__, turn)
                )
        return None

    @property
    def moment(self) -> SeatView | None:
        """The decision under review, which the table shows in place of the hand's end."""
        if self._open and self._reviewing and (turn := self._turn()) is not None:
            return self._decisions[turn][0]
        return None

    def status(self) -> str:
        if (turn := self._turn()) is None or self.moment is None:
            return ""
        return words.decision_name(*self._decisions[turn])

    def spot(self) -> Spot | None:
        """The spot of the current or reviewed decision, or None until its advice is ready."""
        turn = self._turn()
        return None if turn is None else spot_of(self._advice[turn])

    def snapshot(self) -> CoachSnapshot:
        turn, over = self._turn(), self._paced.upcoming is Upcoming.OVER
        if turn is None:
            summary = _("The coach is thinking…") if self._reviewing else ""
            return CoachSnapshot(self.available, self._open, over, summary)
        made = self._decisions[turn][1] if over else None
        advice = advice_note(self._advice[turn], made) if self._open else None
        if not over:
            return CoachSnapshot(True, self._open, False, advice=advice)
        verdicts = tuple(verdict_note(*each) for each in self._advised())
        summary = review_summary([each.verdict for each in verdicts])
        return CoachSnapshot(True, self._open, True, summary, verdicts, turn, advice)

    @property
    def _reviewing(self) -> bool:
        return self._paced.upcoming is Upcoming.OVER and bool(self._decisions)

    def _advised(self) -> list[tuple[Advice, Move]]:
        return [(self._advice[turn], move) for turn, (_view, move) in enumerate(self._decisions)]

    def _turn(self) -> int | None:
        """The turn to show advice for, or None until the advice is ready."""
        if not self.available or self.next_job():
            return None
        if not self._reviewing:
            return len(self._decisions)
        if self._chosen is not None:
            return self._chosen
        verdicts = [judge(*each).verdict for each in self._advised()]
        return verdicts.index(Verdict.MISTAKE) if Verdict.MISTAKE in verdicts else len(verdicts) - 1
