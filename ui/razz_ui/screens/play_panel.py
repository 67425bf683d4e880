"""The panel beside a practice table."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from razz_trainer.activities.practice import PracticeSnapshot
from razz_trainer.store.settings import Settings
from razz_trainer.text.language import _
from razz_ui.screens.play_lobby import deal_choices
from razz_ui.widgets.boxes import column, frame
from razz_ui.widgets.controls import Button, caption, drop_down, label
from razz_ui.widgets.gauges import CardsSeen
from razz_ui.widgets.hand_log import HandLog


class PlayPanel(QFrame):
    def __init__(self, on_change_table: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.low = label(role="title")
        self._low_name = label(role="muted", wrap=True)
        self._outlook = label(role="small", wrap=True)
        self.seen = CardsSeen()
        self.log = HandLog()
        self.deal = drop_down(_("Next deal"), deal_choices())
        self.change_button = Button(_("Change the table"), on_change_table, "quiet")
        low = caption(_("Your low")), self.low, self._low_name, self._outlook
        self.aids = {
            "show_low": frame(column(*low, gap=2)),
            "show_seen": frame(column(caption(_("Cards seen")), self.seen, gap=5)),
            "show_log": frame(column(caption(_("This hand")), self.log, gap=5)),
        }
        self._no_log = label(role="small", wrap=True)
        layout = column(
            *self.aids.values(),
            self._no_log,
            column(caption(_("Next deal")), self.deal, self.change_button, gap=6),
            gap=14,
            margins=(18, 14),
        )
        layout.setStretchFactor(self.aids["show_log"], 1)
        layout.setStretchFactor(self._no_log, 1)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: PracticeSnapshot, settings: Settings) -> None:
        for name, aid in self.aids.items():
            aid.setVisible(getattr(settings, name))
        bare = not any(getattr(settings, name) for name in self.aids)
        self._no_log.setText(_("The aids are off. Turn them on in Settings.") if bare else "")
        self._no_log.setVisible(not settings.show_log)
        self.low.setText(snapshot.low.label)
        self._low_name.setText(snapshot.low.name)
        self._outlook.setText(snapshot.low.outlook)
        self.seen.show_counts(snapshot.seen)
        self.log.show_lines(snapshot.log)
