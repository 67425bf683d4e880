"""What other houses allow after a short wager, and a recorded hand may therefore hold."""

from itertools import pairwise

from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import Hand, Round


def reopens_somewhere(hand: Hand, betting: Round) -> bool:
    """Whether a short all-in lets a player raise who has acted.

    Some houses measure it against the largest step up so far, and not against half a bet.
    """
    if hand.house.any_raise_over_short:
        return True
    rises = [
        after.total - before.total
        for before, after in pairwise(_leaders(hand))
        if after.move.is_wager and after.total <= betting.full
    ]
    return betting.level - betting.full >= max(rises, default=0)


def other_sizes(hand: Hand, betting: Round, amount: int) -> list[int]:
    """The totals to which some house would raise now. `amount` is the one that the record has."""
    bet, (*earlier, top) = hand.stakes.bet(hand.street), _leaders(hand)
    # Some add a bet to a short all-in, and some to the last whole wager.
    sizes = [base + bet for base in (top.total, betting.whole)] if top.all_in else []
    # The completion of a large bring-in is short too.
    is_short = top.all_in or (top.move.is_wager and 2 * (top.total - earlier[-1].total) < bet)
    if hand.house.any_raise_over_short and is_short and amount <= top.total + bet:
        sizes.append(amount)
    return sizes


def _leaders(hand: Hand) -> list[Acted]:
    """The actions that lifted this street's highest bet, after one that stands for no bet."""
    leaders = [Acted(hand.street, 0, Move.CHECK)]
    for acted in hand.actions:
        if acted.street is hand.street and acted.total > leaders[-1].total:
            leaders.append(acted)
    return leaders
