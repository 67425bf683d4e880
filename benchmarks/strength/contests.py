"""The expert against a best response, the former expert and the weak bots."""

from collections.abc import Callable
from functools import partial
from multiprocessing import Pool

from benchmarks.strength import best_response, matches
from benchmarks.strength.blocks import WinRate
from benchmarks.strength.former import FormerExpert
from benchmarks.strength.ours import Expert, fingerprint
from benchmarks.strength.strategy import OpenBook
from razz_trainer.strategy.bots.expert import expert_policy
from razz_trainer.strategy.bots.roster import BOTS

RESPONSE_BLOCKS = 10
MATCH_BLOCKS = {2: 16, 3: 24, 6: 20}
WEAK_BLOCKS = {"rock": 4, "beginner": 3, "caller": 1, "maniac": 1}
_DEALS_TO_LEARN_FROM = 250


def _shared_out(measure: Callable[[list[int]], WinRate], blocks: int) -> str:
    """Plays the blocks on all cores, and then reads them as one."""
    with Pool() as pool:
        pool.map(measure, [[block] for block in range(blocks)], 1)
    rate = measure(list(range(blocks)))
    return f"{rate.bb_per_100:+.1f} ± {rate.error:.1f} in {rate.deals} deals"


def _ours_loses(blocks: list[int]) -> WinRate:
    return best_response.measure(fingerprint(), expert_policy, best_response.EVERY_STREET, blocks)


def _former_loses(blocks: list[int]) -> WinRate:
    with FormerExpert() as former:
        return best_response.measure(
            "former-every-street", former, best_response.EVERY_STREET, blocks
        )


def against_a_best_response() -> None:
    for name, measure in ("the former expert", _former_loses), ("the expert", _ours_loses):
        print(f"A local best response wins from {name}: {_shared_out(measure, RESPONSE_BLOCKS)}")


def _wins_from_former(seats: int, blocks: list[int]) -> WinRate:
    with FormerExpert() as former:
        name = f"{fingerprint()}-former"
        return matches.measure(name, Expert, partial(OpenBook, former), seats, blocks)


def against_the_former_expert() -> None:
    for seats, blocks in MATCH_BLOCKS.items():
        rate = _shared_out(partial(_wins_from_former, seats), blocks)
        print(f"With {seats} seats the expert wins from the former: {rate}", flush=True)


def _wins_from_weak(bot: str, weak: str, blocks: list[int]) -> WinRate:
    player = Expert if bot == "expert" else lambda: BOTS[bot]
    name = f"{fingerprint()}-{bot}-{weak}"
    return matches.measure(name, player, lambda: BOTS[weak], 2, blocks, _DEALS_TO_LEARN_FROM)


def against_weak_bots() -> None:
    for weak, blocks in WEAK_BLOCKS.items():
        for bot in "expert", "regular":
            rate = _shared_out(partial(_wins_from_weak, bot, weak), blocks)
            print(f"{bot} wins from {weak}: {rate}", flush=True)
