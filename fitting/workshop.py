"""The steps of the fitting. Each leaves one file, and is skipped if that is there already."""

import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from fitting.samples import Sample, after_deals, at_the_end, deal_chances, stacked
from fitting.self_play import Played, self_play
from fitting.shapes import blank_network
from fitting.training import answers, fitted
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.fitted.later_betting import Network, file_name

STREETS: tuple[Street, ...] = tuple(street for street in Street if street is not Street.SEVENTH)
Piece = tuple[int, int]  # a generation, and a number in it
_TABLES = 20  # in a piece


def _make(path: Path, write: Callable[[BinaryIO], object]) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with (draft := path.with_suffix(".part")).open("wb") as file:
            write(file)
        draft.replace(path)


def _load(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


def _network(path: Path) -> Network:
    if not path.exists():
        return blank_network()
    with np.load(path) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


class Workshop:
    """A street's network is for the end of its betting, and so must foresee every deal.

    One solve tells of one deal only, whose luck would drown the rest. So a teacher first learns
    the solved values after the deal, and the network then learns its mean over the deals.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def network_path(self, generation: int, street: Street) -> Path:
        return self._folder / str(generation) / file_name(street)

    def _teacher_path(self, generation: int, street: Street) -> Path:
        if street is Street.SIXTH:
            return self.network_path(generation, street)
        return self._folder / str(generation) / f"teacher-{file_name(street)}"

    def _played_path(self, piece: Piece) -> Path:
        return self._folder / str(piece[0]) / f"played-{piece[1]}.pickle"

    def _taught_path(self, generation: int, street: Street, piece: Piece) -> Path:
        return self._folder / str(generation) / f"taught-{street}-{piece[0]}-{piece[1]}.pickle"

    def play(self, piece: Piece) -> None:
        networks = {street: _network(self.network_path(piece[0] - 1, street)) for street in STREETS}
        _make(
            self._played_path(piece),
            lambda file: pickle.dump(self_play(piece, _TABLES, networks.__getitem__), file),
        )

    def fit_teacher(
        self, generation: int, street: Street, pieces: list[Piece], passes: int
    ) -> None:
        samples = (s for piece in pieces for s in _load(self._played_path(piece)).solved[street])
        self._fit(self._teacher_path, generation, street, samples, passes)

    def teach(self, generation: int, street: Street, piece: Piece) -> None:
        def write(file: BinaryIO) -> None:
            teacher = _network(self._teacher_path(generation, street))
            played: Played = _load(self._played_path(piece))
            rng, samples = np.random.default_rng(piece), []
            for ending in played.endings[street]:
                cards = ending.deals(rng)
                chances = deal_chances(ending, cards)
                gains = answers(teacher, after_deals(ending, cards)) * chances
                samples.append(at_the_end(ending).answered(gains.sum(0), chances.sum(0)).halved())
            pickle.dump(stacked(samples), file)

        _make(self._taught_path(generation, street, piece), write)

    def fit_network(
        self, generation: int, street: Street, pieces: list[Piece], passes: int
    ) -> None:
        samples = (
            s for piece in pieces for s in _load(self._taught_path(generation, street, piece))
        )
        self._fit(self.network_path, generation, street, samples, passes)

    def _fit(
        self,
        path_of: Callable[[int, Street], Path],
        generation: int,
        street: Street,
        samples: Iterable[Sample],
        passes: int,
    ) -> None:
        def write(file: BinaryIO) -> None:
            start = _network(path_of(generation - 1, street))
            network, errors = fitted(start, stacked(list(samples)), passes)
            halved: dict[str, Any] = {
                name: each.astype(np.float16) for name, each in network.items()
            }
            np.savez(file, **halved)
            print(f"{path_of(generation, street).relative_to(self._folder)}: {errors}", flush=True)

        _make(path_of(generation, street), write)
