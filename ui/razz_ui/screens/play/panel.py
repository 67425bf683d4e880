"""The panel beside a practice table. The coach, when it is open, takes the place of the aids."""

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractSlider, QFrame

from razz_trainer.activities.play.coaching import CoachSnapshot
from razz_trainer.activities.play.practice import PracticeSnapshot
from razz_trainer.activities.settings.app_settings import Settings
from razz_trainer.text.language import _, pgettext
from razz_ui.design.boxes import STRETCH, Sides, column, frame, row, scrolling
from razz_ui.design.controls import Button, caption, drop_down, label, show_text
from razz_ui.design.key_button import KeyButton
from razz_ui.design.scale import Gap
from razz_ui.screens.play.lobby import deal_choices
from razz_ui.widgets.coach_view import AdviceView, VerdictsView
from razz_ui.widgets.gauges import CardsSeen
from razz_ui.widgets.hand_log import HandLog

Action = Callable[[], object]


class PlayPanel(QFrame):
    def __init__(
        self,
        on_change_table: Action,
        on_coach: Action,
        on_odds: Action,
        on_choose: Callable[[int], object],
    ) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.low = label(role="title")
        self._low_name = label(role="muted", wrap=True)
        self._outlook = label(role="small", wrap=True)
        self.seen = CardsSeen()
        self.log = HandLog()
        low = caption(_("Your low")), self.low, self._low_name, self._outlook
        self.aids = {
            "show_low": frame(column(*low, gap=Gap.HAIR)),
            "show_seen": frame(column(caption(_("Cards seen")), self.seen, gap=Gap.SMALL)),
            "show_log": frame(column(caption(_("This hand")), self.log, gap=Gap.SMALL)),
        }
        self._no_log = label(role="small", wrap=True)

        self.verdicts = VerdictsView(on_choose)
        self.advice = AdviceView()
        self._thinking = label(_("The coach is thinking…"), "muted", wrap=True)
        notes = column(self._thinking, self.verdicts, self.advice, STRETCH, gap=Gap.LARGE)
        self.coach = scrolling(column(notes, margins=Sides(right=Gap.SMALL)))

        self.deal = drop_down(_("Next deal"), deal_choices())
        self.change_button = Button(_("Change the table"), on_change_table, "quiet")
        self.deal_choice = frame(column(caption(_("Next deal")), self.deal))
        self._next = frame(column(self.deal_choice, self.change_button))
        self.summary = label(role="small", wrap=True)
        self.coach_button = KeyButton(_("Coach"), "H", on_coach)
        self.odds_button = KeyButton(_("Odds"), "O", on_odds)
        self.odds_button.setToolTip(_("Open this spot in Odds"))
        buttons = row()
        for button in self.coach_button, self.odds_button:
            button.setProperty("size_class", "tight")
            buttons.addWidget(button, 1)
        layout = column(
            *self.aids.values(),
            self._no_log,
            self.coach,
            self._next,
            column(self.summary, buttons, gap=Gap.SMALL),
            gap=Gap.LARGE,
            margins=Sides(Gap.WIDE, Gap.LARGE, Gap.LARGE, Gap.LARGE),
        )
        for growing in self.aids["show_log"], self._no_log, self.coach:
            layout.setStretchFactor(growing, 1)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: PracticeSnapshot, settings: Settings) -> None:
        self.low.setText(snapshot.low.label)
        self._low_name.setText(snapshot.low.name)
        self._outlook.setText(snapshot.low.outlook)
        self.seen.show_counts(snapshot.seen)
        self.log.show_lines(snapshot.log)
        self._show_coach(snapshot.coach)
        self._share_room(snapshot.coach, settings)

    def scroll_coach(self, down: bool) -> None:
        steps = QAbstractSlider.SliderAction
        step = steps.SliderPageStepAdd if down else steps.SliderPageStepSub
        self.coach.verticalScrollBar().triggerAction(step)

    def _show_coach(self, coach: CoachSnapshot) -> None:
        if not coach.is_open:
            self.coach.verticalScrollBar().setValue(0)
        self._thinking.setVisible(coach.advice is None)
        self.advice.setVisible(coach.advice is not None)
        self.verdicts.setVisible(bool(coach.verdicts))
        if coach.advice:
            self.advice.show_advice(coach.advice)
        if coach.verdicts:
            self.verdicts.show_verdicts(coach.verdicts, coach.chosen)
        show_text(self.summary, "" if coach.is_open else coach.summary)
        closed = pgettext("of a hand, by the coach", "Review") if coach.is_review else _("Coach")
        self.coach_button.setText(_("Close") if coach.is_open else closed)
        self.coach_button.setEnabled(coach.available)
        self.odds_button.setEnabled(coach.available)

    def _share_room(self, coach: CoachSnapshot, settings: Settings) -> None:
        for name, aid in self.aids.items():
            aid.setVisible(getattr(settings, name) and not coach.is_open)
        bare = not any(getattr(settings, name) for name in self.aids)
        self._no_log.setText(_("The aids are off. Turn them on in Settings.") if bare else "")
        self._no_log.setVisible(not (settings.show_log or coach.is_open))
        self._next.setVisible(not coach.is_open)
        self.coach.setVisible(coach.is_open)
