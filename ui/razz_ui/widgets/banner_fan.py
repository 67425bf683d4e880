"""The cards of a banner that grows with the window."""

from PySide6.QtWidgets import QSizePolicy

from razz_ui.widgets.card_fan import CardFan


def banner_fan(cards: str) -> CardFan:
    """Cards that take half of a `FeltBanner`, which also keeps its lines short enough to read."""
    fan = CardFan(cards, 130, bare=True)
    policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    policy.setHorizontalStretch(1)
    fan.setSizePolicy(policy)
    return fan
