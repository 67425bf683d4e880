"""The names of the settings that both the menu and the Settings screen offer."""

from razz_trainer.text.language import _


def aid_names() -> dict[str, str]:
    return {
        "show_low": _("Name my current low"),
        "show_seen": _("Count the cards seen"),
        "show_log": _("Log the hand, with reasons"),
    }
