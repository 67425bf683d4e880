"""The Odds screen."""

from razz_trainer.odds.spot import Spot
from razz_ui.screens.page import Page


class OddsScreen(Page):
    def show_spot(self, spot: Spot) -> None:
        self.spot = spot
