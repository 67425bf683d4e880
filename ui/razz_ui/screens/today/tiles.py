"""The tiles beside the path."""

from collections.abc import Callable

from razz_trainer.activities.today import words
from razz_trainer.activities.today.snapshots import Overview, UsualSlip
from razz_trainer.text.language import _
from razz_trainer.text.numbers import percent_label
from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, column, row
from razz_ui.design.controls import Button, caption, drop_down, label, select
from razz_ui.design.scale import Gap, TypeSize
from razz_ui.design.tiles import Tile
from razz_ui.screens.today.gauges import WeekStrip
from razz_ui.shell.context import Context
from razz_ui.widgets.ring import Ring


class WeekTile(Tile):
    def __init__(self) -> None:
        self._week, self.streak = WeekStrip(), label(role="strong", wrap=True)
        super().__init__(caption(_("The last seven days")), self._week, self.streak)

    def show_overview(self, overview: Overview) -> None:
        self._week.show_week(overview.week)
        self.streak.setText(overview.streak)


class GoalTile(Tile):
    def __init__(self, on_choose: Callable[[str], object], on_test: Callable[[], object]) -> None:
        self._ring, self.begun = (
            Ring(60, TypeSize.BODY, palette.ACCENT),
            label("", "muted", wrap=True),
        )
        self.goal = drop_down(_("Your goal"), words.goal_names())
        self.goal.activated.connect(lambda: on_choose(self.goal.currentData()))
        self.test_button = Button(words.placement_title(), on_test, "quiet")
        self.test_button.setToolTip(
            _("A placement test of up to 15 questions skips what you know.")
        )
        told = column(STRETCH, caption(_("Your mastery")), self.begun, STRETCH, gap=Gap.HAIR)
        standing = row(self._ring, told, gap=Gap.LARGE)
        standing.setStretch(1, 1)
        super().__init__(standing, self.goal, self.test_button)

    def show_overview(self, overview: Overview, goal: str) -> None:
        select(self.goal, goal)
        self._ring.show_share(overview.mastery, percent_label(overview.mastery))
        self.begun.setText(overview.begun)


class OfferTile(Tile):
    def __init__(self, title: str, action: str, on_click: Callable[[], object]) -> None:
        self.text, self.button = label(wrap=True), Button(action, on_click)
        title_label = label(title.upper(), "caption", wrap=True)
        super().__init__(title_label, self.text, row(self.button, STRETCH))


class SlipTile(OfferTile):
    def __init__(self, context: Context) -> None:
        super().__init__(_("Your usual slip"), _("Drill it"), self._drill)
        self._context = context
        self._slip: UsualSlip | None = None

    def show_slip(self, slip: UsualSlip | None) -> None:
        self._slip = slip
        self.setVisible(slip is not None)
        self.text.setText(f"{slip.note}: {slip.title}" if slip else "")

    def _drill(self) -> None:
        if self._slip:
            self._context.drill_requested.emit(self._slip.skill, self._slip.trap)
