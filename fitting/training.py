"""Fits one street's network to its samples. Only this file needs PyTorch."""

from collections.abc import Mapping, Sequence
from math import cos, pi

import numpy as np
import torch
from torch import Tensor

from fitting.samples import Sample
from fitting.shapes import TRAITS
from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.solver.fitted.features import CUTS, POWERS
from razz_trainer.solver.fitted.later_betting import Network

_BATCH = 192  # players
_RATE, _DECAY = 5e-3, 0.2
_WARM_UP = 100  # steps
_HELD_OUT = 0.03
Batch = Mapping[str, Tensor]  # each field of `Sample`, for endings of as many players
torch.set_num_threads(1)  # each process has a core of its own


def gains(network: Mapping[str, Tensor], batch: Batch) -> Tensor:
    """`LaterBetting.gains`, by ending, player and holding."""
    told, ranges, leads, betting = (
        batch[name] for name in ("holdings", "ranges", "leads", "betting")
    )
    players = ranges.shape[1]

    def of_rivals(each: Tensor) -> Tensor:
        return (each.sum(1, keepdim=True) - each) / (players - 1)

    def layer(inputs: Tensor, name: str) -> Tensor:
        return torch.nn.functional.linear(inputs, network[name].T, network[f"{name}_bias"])

    traits = layer(layer(told, "holding").relu(), "traits")
    powers = torch.stack([leads**power for power in range(POWERS + 1)], -1)
    parts = powers[..., 1:], traits, told[..., : len(CUTS)]
    read = torch.cat([(ranges[..., None, :] @ part)[..., 0, :] for part in parts], -1)
    deck = batch["deck"][:, None].expand(-1, players, -1)
    fixed = torch.cat((batch["boards"], of_rivals(batch["boards"]), deck, betting), -1)
    hidden = read @ network["own"] + of_rivals(read) @ network["rivals"] + layer(fixed, "fixed")
    worths = layer(layer(hidden.relu(), "second").relu(), "worths") * betting[..., :1]
    found = (traits @ worths.unflatten(-1, (POWERS, TRAITS)).mT * powers[..., :-1]).sum(-1)
    return found - (found * ranges).sum(-1, keepdim=True).mean(1, keepdim=True)


def answers(network: Network, sample: Sample) -> Floats:
    def tensors(arrays: Mapping[str, Floats]) -> Batch:
        return {name: torch.from_numpy(each).float() for name, each in arrays.items()}

    found: Floats = gains(tensors(network), tensors(sample._asdict())).numpy()
    return found


def _loss(network: Mapping[str, Tensor], batch: Batch) -> tuple[Tensor, Tensor]:
    """The weighted sum of squared errors, and of the weights. Errors grow with the pot."""
    weights = batch["weights"] / (1 + batch["pot"] / 6)[:, None, None] ** 2
    return ((gains(network, batch) - batch["gains"]) ** 2 * weights).sum(), weights.sum()


def fitted(start: Network, groups: Sequence[Sample], passes: float) -> tuple[Network, str]:
    """The network after so many passes over the samples, and a line on its errors.

    Each group stacks the samples that have one number of players.
    """
    network = {name: torch.tensor(each, requires_grad=True) for name, each in start.items()}
    data = [{name: torch.from_numpy(each) for name, each in g._asdict().items()} for g in groups]
    rng = np.random.default_rng(0)
    # The first samples are held out: they are the newest, which no earlier fit has seen.
    kept = [int(len(group.ranges) * _HELD_OUT) for group in groups]
    sizes = np.array(
        [group.ranges[first:, :, 0].size for group, first in zip(groups, kept, strict=True)]
    )

    def batch(group: int, rows: Integers) -> Batch:
        return {name: each[rows].float() for name, each in data[group].items()}

    def error(group: int, rows: Integers) -> float:
        with torch.no_grad():
            squares, weights = _loss(network, batch(group, rows))
        return float((squares / weights).sqrt())

    optimiser = torch.optim.AdamW(
        network.values(), _RATE, (0.9, 0.99), weight_decay=_DECAY, fused=True
    )
    steps = int(passes * sizes.sum() / _BATCH)
    for step in range(steps):
        rate = _RATE * min((step + 1) / _WARM_UP, (1 + cos(pi * step / steps)) / 2)
        optimiser.param_groups[0]["lr"] = rate
        group = int(rng.choice(len(groups), p=sizes / sizes.sum()))
        count, players = groups[group].ranges.shape[:2]
        squares, _weights = _loss(
            network, batch(group, rng.integers(kept[group], count, _BATCH // players))
        )
        optimiser.zero_grad()
        (squares / _BATCH).backward()
        torch.nn.utils.clip_grad_norm_(network.values(), 0.3)
        optimiser.step()
    errors = [
        f"{groups[n].ranges.shape[1]} players: {len(groups[n].ranges)} samples, "
        f"error {error(n, np.arange(first, 2 * first)):.3f}, "
        f"held out {error(n, np.arange(first)):.3f}"
        for n, first in enumerate(kept[:2])
        if first
    ]
    return {name: each.detach().numpy() for name, each in network.items()}, "; ".join(errors)
