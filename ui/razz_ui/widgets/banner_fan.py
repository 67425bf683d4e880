"""The cards of a banner that grows with the window."""

from PySide6.QtWidgets import QSizePolicy

from razz_ui.widgets.card_fan import CardFan


def banner_fan(cards: str) -> CardFan:
    fan = CardFan(cards, 130, bare=True)
    fan.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    return fan
