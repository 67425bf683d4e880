"""The Play screen: set a table up, and play at it."""

from typing import Self

from PySide6.QtCore import QObject

from razz_trainer.activities.play.lobby import Lobby
from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.activities.play.practice import PracticeTable
from razz_trainer.activities.play.table_setup import TableSetup
from razz_ui.screens.play.lobby import PlayLobby
from razz_ui.screens.play.table import PlayTable
from razz_ui.screens.play.welcome import WelcomePage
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
        self._lobby = Lobby(context.data.learner, context.data.settings, context.rng)
        self.welcome = WelcomePage(context, self._lobby, self.start_first, self._show_lobby)
        self.lobby = PlayLobby(
            context, self._lobby, self.sit_down, lambda: self.turn_to(self.table)
        )
        self.table = PlayTable(context, self._show_lobby)
        self.table.setup_changed.connect(self._lobby.remember)
        self.add(self.lobby, self.welcome, self.table)
        if self._lobby.is_first_visit:
            self.turn_to(self.welcome)

    def start_first(self) -> None:
        """Go to the hand under way, or else deal one at the table last chosen."""
        if self.practice:
            self.turn_to(self.table)
        else:
            self.sit_down(self._lobby.last_setup, warm_up=self._lobby.is_first_visit)

    def sit_down(self, setup: TableSetup, warm_up: bool = False) -> None:
        self._depart()
        self.practice = self._lobby.sit_down(setup, warm_up)
        self.table.drive(self.practice)
        self.turn_to(self.table)

    def take_over(self, old: Self) -> None:
        self.practice = old.practice
        if self.practice:
            self._show_lobby()  # for its way back to the table
        super().take_over(old)

    def leave(self) -> None:
        """Play out and record every hand under way, and block until that is done."""
        self._depart()
        for departure in self.context.findChildren(_Departure):
            departure.finish()

    def _depart(self) -> None:
        self.table.stop()
        if self.practice and self.practice.upcoming is not Upcoming.OVER:
            # The context outlives this screen, which a change of language replaces.
            _Departure(self.context, self.practice)

    def _show_lobby(self) -> None:
        self.lobby.fill(self._lobby.last_setup)
        self.lobby.back_button.setVisible(self.practice is not None)
        self.lobby.leaving.setText(self.practice.leaving_warning() if self.practice else "")
        self.turn_to(self.lobby)
