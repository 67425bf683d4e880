"""The process that `former` starts: a line of JSON in, and one out, for each decision.

Here `razz_trainer` is the package of the former commit, so its names must not follow ours.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np


def _former(name: str) -> Any:
    module = import_module(f"razz_trainer.{name}")
    assert Path(str(module.__file__)).is_relative_to(os.environ["PYTHONPATH"])
    return module


cards, hands, houses, stakes, steps, views = (
    _former(f"rules.{name}") for name in ("cards", "hand", "house", "stakes", "steps", "seat_view")
)
betting, dealing, engine, intents = (
    _former(f"rules.play.{name}") for name in ("betting", "dealing", "engine", "intent")
)
player = _former("strategy.bots.expert.player")


def _view(asked: dict[str, Any]) -> Any:
    house = houses.HOUSES[asked["house"]]
    hand = engine.start(stakes.Stakes(**asked["stakes"]), asked["stacks"], house)
    for name in asked["plays"]:
        hand = _dealt(hand, asked)
        allowed = betting.options(hand)
        choice = {"FOLD": allowed.fold, "STAY": allowed.stay, "WAGER": allowed.wager}[name]
        hand = engine.apply(hand, choice.step)
    hand = _dealt(hand, asked)
    return views.view_of(hand, hand.to_act)


def _dealt(hand: Any, asked: dict[str, Any]) -> Any:
    while hand.phase is hands.Phase.DEALING:
        if hand.street is stakes.Street.SEVENTH and asked["community"]:
            step = steps.DealCommunity(*cards.parse_cards(asked["community"]))
        else:
            seat = dealing.waiting_for_cards(hand)[0]
            held = (None, None, *cards.parse_cards(asked["boards"][seat]), None)
            step = steps.Deal(seat, held[len(hand.seats[seat].cards) : hand.street])
        hand = engine.apply(hand, step)
    return hand


def _chances(view: Any) -> Any:
    """As `player.expert` plays, for all holdings at once."""
    stay = intents.Intent.STAY
    if isinstance(view.options.fold, betting.Choice):
        policy = player.track_ranges(view, stakes.Street.SIXTH).plan.policy.astype(float)
        is_open = np.isin(list(intents.Intent), player._open(view))[:, None]
        kept = np.where(is_open & (policy >= player.RAREST), policy, 0)
    else:  # the bring-in
        kept = np.zeros((len(intents.Intent), len(player.holdings(2))))
    kept[stay, ~kept.any(axis=0)] = 1
    return kept / kept.sum(axis=0)


if __name__ == "__main__":
    for line in sys.stdin:
        view = _view(json.loads(line))
        began = process_time()
        chances = _chances(view)
        seconds = process_time() - began
        print(json.dumps([chances.tolist(), seconds]), flush=True)
