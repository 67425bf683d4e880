"""The Review screen: the user's hands, a replayer, and a table to play one on."""

from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeVar

from razz_trainer.activities.review.hand_grades import next_reading
from razz_trainer.store.hands.selection import Selection, count_hands
from razz_trainer.store.hands.stored import stored_hand
from razz_trainer.text.hands.records import limits_label
from razz_trainer.text.language import _
from razz_ui.design import theme
from razz_ui.design.boxes import scale_gaps
from razz_ui.screens.review.files import HandFiles
from razz_ui.screens.review.hands import HandsPage
from razz_ui.screens.review.welcome import WelcomePage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page, Pages

if TYPE_CHECKING:
    from razz_trainer.activities.review.continuation import Continuation
    from razz_ui.screens.play.table import PlayTable
    from razz_ui.screens.review.replay import ReplayPage

AnyPage = TypeVar("AnyPage", bound=Page)


class ReviewScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.files = HandFiles(self, self._show_imported)
        self.welcome = WelcomePage(context, self.files)
        self.hands = HandsPage(context, self.files, self.open_hand, self.show_list)
        self._continuation: Continuation | None = None
        self.add(self.welcome, self.hands)

    @cached_property
    def replay(self) -> "ReplayPage":
        from razz_ui.screens.review.replay import ReplayPage

        return self._adopt(ReplayPage(self.context, self.show_list, self._play_on, self._step))

    @cached_property
    def table(self) -> "PlayTable":
        from razz_ui.screens.play.table import PlayTable

        table = PlayTable(self.context, lambda: self.turn_to(self.replay))
        table.serve_one_deal(_("Back to the replay"), _("Once more"))
        return self._adopt(table)

    def _adopt(self, page: AnyPage) -> AnyPage:
        self.add(page)
        scale_gaps(page, theme.scale_for(self.window().size()))
        return page

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self._continuation = old._continuation
        if self._continuation:
            replayer = self.replay.replayer
            self._continuation.reword(replayer.names, limits_label(replayer.stored.record()))

    def refresh(self) -> None:
        if self.current in (self.welcome, self.hands):
            self.show_list()

    def show_list(self) -> None:
        profile = self.context.profile
        # The hands just played are listed at once. Any more follow while the coach works.
        if reading := next_reading(profile):
            reading()
        page = self.hands if count_hands(profile, Selection()) else self.welcome
        self.turn_to(page)
        if page is self.hands:
            self.hands.show_hands()

    def _show_imported(self) -> None:
        self.hands.filters.clear()
        self.show_list()

    def open_hand(self, hand: int) -> None:
        stored = stored_hand(self.context.profile, hand)
        if stored and stored.replayed():
            self.replay.show_hand(stored)
            self.turn_to(self.replay)
        else:  # another window has removed it, or the list says that it is damaged
            self.show_list()

    def _step(self, by: int) -> None:
        if (hand := self.hands.table.step(by)) is not None:
            self.open_hand(hand)

    def _play_on(self, continuation: "Continuation") -> None:
        self._continuation = continuation
        self.table.drive(continuation)
        self.turn_to(self.table)
