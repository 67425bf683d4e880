"""Why one low, or one board, beats another."""

from razz_trainer.rules.lows import Kind, Low, deciding_place
from razz_trainer.text.cards import low_label, rank_label, ranks_label
from razz_trainer.text.language import _


def why_it_is_better(better: Low, worse: Low) -> str:
    place = deciding_place(better, worse)
    if place is None:
        if better.kind is Kind.NO_PAIR:
            text = _("Cards that all differ beat any pair, so {better} beats {worse}.")
        else:
            text = _(
                "One pair beats two pair. Then come three of a kind, a full house and four of a "
                "kind. So {better} beats {worse}."
            )
        return text.format(better=low_label(better), worse=low_label(worse))
    if better.kind is not Kind.NO_PAIR:
        text = (
            _("Both start {shared}, so the next card decides: {low} is lower than {high}.")
            if place
            else _(
                "Matching cards are compared first, and they decide: {low} is lower than {high}."
            )
        )
    else:
        text = (
            _("The highest card decides: {low} is lower than {high}."),
            _("Both start with {shared}, so the second card decides: {low} is lower than {high}."),
            _("Both start {shared}, so the third card decides: {low} is lower than {high}."),
            _("Both start {shared}, so the fourth card decides: {low} is lower than {high}."),
            _("Both start {shared}, so the fifth card decides: {low} is lower than {high}."),
        )[place]
    return text.format(
        shared=ranks_label(better.ranks[:place]),
        low=rank_label(better.ranks[place]),
        high=rank_label(worse.ranks[place]),
    )


def why_not(seat: int) -> str:
    return _("Why not seat {number}?").format(number=seat + 1)
