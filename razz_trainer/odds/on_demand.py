"""The calculations of odds, each imported when it is first called.

They load NumPy, which takes as long as all the rest of the start-up.
"""

from razz_trainer.odds.spot import STANDARD_ERROR, Equity, FinalLows, NextCards, Spot


def equity(spot: Spot, seed: int | None = None, error: float = STANDARD_ERROR) -> Equity:
    from razz_trainer.odds.equity import equity

    return equity(spot, error=error, seed=seed)


def final_lows(spot: Spot) -> tuple[FinalLows, ...]:
    from razz_trainer.odds.outlook import final_lows

    return final_lows(spot)


def by_next_card(spot: Spot, player: int) -> NextCards:
    from razz_trainer.odds.outlook import by_next_card

    return by_next_card(spot, player)
