"""The bots, as people meet them."""

from razz_trainer.text.language import _, pgettext


def bot_name(bot: str) -> str:
    return {
        "expert": pgettext("a kind of player", "Expert"),
        "regular": pgettext("a kind of player", "Regular"),
        "rock": pgettext("a kind of player", "Rock"),
        "beginner": pgettext("a kind of player", "Beginner"),
        "caller": pgettext("a kind of player", "Caller"),
        "maniac": pgettext("a kind of player", "Maniac"),
    }[bot]


def bot_manner(bot: str) -> str:
    """How a bot plays, in words that need no knowledge of the game."""
    return {
        "expert": _("Very strong, and learns how you play."),
        "regular": _("Plays well, and bluffs now and then."),
        "rock": _("Waits for the best, and folds too soon."),
        "beginner": _("Plays too many hands, for too long."),
        "caller": _("Never folds, and never bets."),
        "maniac": _("Bets and raises with anything."),
    }[bot]


def bot_summary(bot: str) -> str:
    """How a bot plays, as `razz arena` lists it."""
    return {
        "expert": _("Reads your range, and mixes its play."),
        "regular": _("Plays sound Razz, and steals."),
        "rock": _("Waits for the best, and folds too soon."),
        "beginner": _("Ignores your board, and chases."),
        "caller": _("Never folds, and never bets."),
        "maniac": _("Bets and raises with anything."),
    }[bot]
