"""Each bar is drawn as long as its figure says, by the pixels."""

import pytest
from PySide6.QtGui import QColor

from razz_ui.design import palette
from razz_ui.design.charts import Meter
from razz_ui.design.scale import TypeSize
from razz_ui.widgets.coach_marks import EquityBar

WIDTH = 400


def inked(bar, colour, y):
    """The places along a line of pixels that have a colour, as shares of the width."""
    bar.resize(WIDTH, bar.sizeHint().height())
    image = bar.grab().toImage()
    return [x / WIDTH for x in range(WIDTH) if image.pixelColor(x, y) == QColor(colour)]


@pytest.mark.parametrize("share", [0.05, 0.26, 1])
def test_a_meter_is_filled_to_its_share(dressed_app, share):
    meter = Meter(palette.NEUTRAL)
    meter.show_share(share)
    filled = inked(meter, palette.NEUTRAL, meter.sizeHint().height() // 2)
    assert (filled[0], filled[-1]) == pytest.approx((0, share), abs=0.01)


@pytest.mark.parametrize("prices", [(), (0.26,), (0.26, 0.45), (0.26, 0.05)])
def test_the_equity_bar_is_filled_to_the_equity_and_notched_at_each_price(dressed_app, prices):
    bar = EquityBar()
    bar.setStyleSheet(f"font-size: {TypeSize.BODY}px")  # so that a notch is whole pixels
    bar.ensurePolished()
    bar.show_shares(0.6, prices)
    middle = 7
    assert inked(bar, palette.ACCENT, middle)[-1] == pytest.approx(0.6, abs=0.01)
    assert {round(x, 2) for x in inked(bar, palette.TEXT, middle)} == set(prices)
