"""The Play screen: set a table up, and play at it."""

from typing import Self

from PySide6.QtCore import QObject

from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.activities.play.practice import PracticeTable
from razz_trainer.activities.play.table_setup import TableSetup, setup_from_text
from razz_ui.screens.play.lobby import PlayLobby
from razz_ui.screens.play.table import PlayTable
from razz_ui.shell.context import Context
from razz_ui.shell.jobs.runner import JobRunner
from razz_ui.shell.page import Pages


class _Departure(JobRunner):
    """Plays out the hand at a table that the user has left."""

    def __init__(self, parent: QObject, practice: PracticeTable) -> None:
        super().__init__(parent)
        self.ended.connect(self.deleteLater)
        self.run(practice.play_out_job(), lambda _nothing: practice.leave())


class PlayScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.practice: PracticeTable | None = None
        self.lobby = PlayLobby(context, self.sit_down, lambda: self.turn_to(self.table))
        self.table = PlayTable(context, self._show_lobby)
        self.add(self.lobby, self.table)

    def start_first(self) -> None:
        """One click to a hand: the one under way, or else at the table last chosen."""
        if self.practice:
            self.turn_to(self.table)
        else:
            self.sit_down(setup_from_text(self.context.settings.table))

    def sit_down(self, setup: TableSetup) -> None:
        self._depart()
        self.practice = PracticeTable(setup, self.context.rng, self.context.profile.add_hand)
        self.table.drive(self.practice)
        self.turn_to(self.table)
        self.context.change(table=setup.to_text())

    def take_over(self, old: Self) -> None:
        self.practice = old.practice
        if self.practice:
            self._show_lobby()  # for its way back to the table
        super().take_over(old)

    def leave(self) -> None:
        """For a window that is closing: every hand is counted before this returns."""
        self._depart()
        for departure in self.context.findChildren(_Departure):
            departure.finish()

    def _depart(self) -> None:
        self.table.stop()
        if self.practice and self.practice.beat is not Upcoming.OVER:
            # The context outlives this screen, which a change of language replaces.
            _Departure(self.context, self.practice)

    def _show_lobby(self) -> None:
        self.lobby.fill(setup_from_text(self.context.settings.table))
        self.lobby.back_button.show()
        self.lobby.leaving.setText(self.practice.leaving_warning() if self.practice else "")
        self.turn_to(self.lobby)
