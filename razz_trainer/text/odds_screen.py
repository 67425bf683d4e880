"""The words of the Odds screen."""

from razz_trainer.odds.spot import Ranks
from razz_trainer.text.cards import ranks_label
from razz_trainer.text.language import _
from razz_trainer.text.numbers import percent_label


def cell_reading(cell: Ranks, shade: float) -> str:
    if shade == 0:
        text = _("{cards}: not in the range")
    elif shade == 1:
        text = _("{cards}: in the range")
    else:
        text = _("{cards}: weight {share}")
    return text.format(cards=ranks_label(cell[::-1]), share=percent_label(shade, int(shade < 0.1)))


def range_width(share: float) -> str:
    return _("{share} of all down cards").format(share=percent_label(share))
