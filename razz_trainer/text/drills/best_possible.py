"""The sentences of the best-possible drill."""

from collections.abc import Sequence

from razz_trainer.rules.cards import Card
from razz_trainer.rules.hidden import needed
from razz_trainer.rules.lows import Low
from razz_trainer.text.cards import low_label, rank_label
from razz_trainer.text.drills.best_five import why_not_low
from razz_trainer.text.drills.seen_cards import ranks_listed
from razz_trainer.text.language import _


def title() -> str:
    return _("The best it can be")


def summary() -> str:
    return _("Give a board perfect down cards, and find the best low that it can hold.")


def level_summary(level: int) -> str:
    return (_("Two down cards"), _("Pairs and dead ranks"), _("Traps only"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "third-down": _("Three down cards"),
        "paired-board": _("A paired board"),
        "dead-rank": _("A rank that is all gone"),
        "last-card": _("The last card of a rank"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "dead-card-used": _("Giving an opponent a dead card"),
        "live-card-missed": _("Taking a live rank for dead"),
        "down-card-missed": _("Forgetting the third down card"),
        "pair-kept": _("Playing a pair that need not play"),
        "too-many-down": _("Giving a board too many down cards"),
        "not-the-lowest": _("Not giving a board perfect cards"),
    }[misconception]


def prompt(seat: int) -> str:
    return _("What is the best low that seat {number} can have?").format(number=seat + 1)


def hint() -> str:
    return _("Its down cards can be any that you do not see. Click an answer, or press its key.")


def headline(seat: int, low: Low) -> str:
    return _("At best, seat {number} has {low}.").format(number=seat + 1, low=low_label(low))


def rule(down: Sequence[int], dead: Sequence[int], spare_pair: bool) -> str:
    sentences = [_("Give it the lowest live ranks that its board lacks: here {down}.")]
    if dead:
        sentences.append(_("All four cards of rank {dead} are in sight."))
    if spare_pair:
        sentences.append(_("Only one card of its pair plays."))
    return " ".join(sentences).format(down=ranks_listed(down), dead=ranks_listed(dead))


def mistake(
    misconception: str, chosen: Low, best: Low, board: Sequence[Card], dead: Sequence[int]
) -> tuple[str, str]:
    text = {
        "dead-card-used": _(
            "That needs the {dead} down, and none is left. Your own cards and the folded boards "
            "count too."
        ),
        "live-card-missed": _(
            "That does without the {lower}. Three of them are in sight, but the fourth can be "
            "among its down cards."
        ),
        "down-card-missed": _(
            "That is its best with two down cards. Seventh street is dealt down too, so it can "
            "also hold the {lower}."
        ),
        "pair-kept": _(
            "Its pair need not play. With the right down cards it has five different ranks, and "
            "those beat any pair."
        ),
        "too-many-down": _(
            "Its board lacks {wanted}, and it does not have that many down cards. The rest of a "
            "low must come from the board."
        ),
        "not-the-lowest": _("It can do better, with the {lower} in place of the {higher}."),
    }[misconception]
    lacking = [rank for rank in best.ranks if rank not in chosen.ranks]
    spare = [rank for rank in chosen.ranks if rank not in best.ranks]
    return why_not_low(chosen), text.format(
        dead=ranks_listed(dead),
        wanted=ranks_listed(needed(board, chosen)),
        lower=rank_label(min(lacking, default=best.ranks[0])),
        higher=rank_label(max(spare, default=chosen.ranks[0])),
    )
