"""The sentences of the best-five drill."""

from razz_trainer.rules.lows import Low
from razz_trainer.text.cards import low_label, rank_label
from razz_trainer.text.drills import own_cards
from razz_trainer.text.language import _, pgettext

level_summary, trap_title = own_cards.level_summary, own_cards.trap_title


def title() -> str:
    return _("The best five")


def summary() -> str:
    return _("Pick the five of your seven cards that make the best low.")


def misconception_title(misconception: str) -> str:
    return {
        "pair-kept": _("Playing a pair that need not play"),
        "extra-pair": _("Playing more matching cards than needed"),
        "wrong-pair": _("Keeping the higher pair"),
        "ace-high": _("Taking the ace for a high card"),
        "straight-avoided": _("Breaking up a straight or flush"),
        "board-must-play": _("Playing every up card"),
        "higher-card": _("Overlooking a lower card"),
    }[misconception]


def prompt() -> str:
    return _("Which five of your cards play?")


def best_row() -> str:
    return pgettext("a row of five cards", "Best")


def your_row() -> str:
    return pgettext("a row of five cards", "Yours")


def headline(low: Low) -> str:
    return _("Your best five are {low}.").format(low=low_label(low))


def why_not_low(low: Low) -> str:
    return _("Why not {low}?").format(low=low_label(low))


def mistake(misconception: str, chosen: Low, best: Low) -> tuple[str, str]:
    text = {
        "pair-kept": _(
            "It holds the {first} more than once. Any five different ranks beat any pair, however "
            "small it is, so the {lower} plays instead."
        ),
        "extra-pair": _(
            "It has more matching cards than it must. Play every different rank before a second "
            "card of any, and every second card before a third."
        ),
        "wrong-pair": _(
            "Pairs are compared before the other cards. Play the second {lower}, not the second "
            "{higher}."
        ),
        "ace-high": _(
            "It leaves out the ace, which is the lowest card in Razz. Play it instead of the "
            "{higher}."
        ),
        "straight-avoided": _(
            "It breaks up a straight or flush, but neither counts against a low. Play the {lower} "
            "instead of the {higher}."
        ),
        "board-must-play": _(
            "It uses all four up cards, but any five of the seven may play. Play the {lower} "
            "instead of the {higher}."
        ),
        "higher-card": _("It plays the {higher}, and leaves out the {lower}, which is lower."),
    }[misconception]
    spare = [rank for rank in chosen.ranks if chosen.ranks.count(rank) > best.ranks.count(rank)]
    lacking = [rank for rank in best.ranks if best.ranks.count(rank) > chosen.ranks.count(rank)]
    return why_not_low(chosen), text.format(
        first=rank_label(chosen.ranks[0]),
        higher=rank_label(max(spare)),
        lower=rank_label(min(lacking)),
    )
