"""Play, fit and play again, then put the last networks in the app. It resumes where it stopped."""

import os
from multiprocessing import get_context
from pathlib import Path
from shutil import copyfile
from typing import NamedTuple

import click

from fitting.styles import amateurs_turns, experts_turns, styles_json
from fitting.workshop import STREETS, Piece, Workshop
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.fitted.later_betting import VALUES, file_name
from razz_trainer.solver.style import STYLES


class Generation(NamedTuple):
    pieces: int
    passes: int  # over the samples


PLAN = (
    Generation(6, 60),
    Generation(6, 40),
    Generation(6, 40),
    Generation(12, 40),
    Generation(70, 30),
)


def _trusted(generation: int, street: Street) -> list[Piece]:
    """The newest first. Sound answers spread back from the showdown by a street a generation."""
    since = min(generation, Street.SIXTH - street)
    return [(n, piece) for n in range(generation, since - 1, -1) for piece in range(PLAN[n].pieces)]


@click.command()
@click.option("--folder", type=click.Path(path_type=Path), default="build/fitting")
@click.option("--cores", type=click.IntRange(1), default=os.cpu_count())
def main(folder: Path, cores: int) -> None:
    """Make the solver's fitted values."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    workshop = Workshop(folder)
    with get_context("spawn").Pool(cores) as pool:
        for number, (pieces, passes) in enumerate(PLAN):
            pool.map(workshop.play, [(number, piece) for piece in range(pieces)], 1)
            fits = [(number, street, _trusted(number, street), passes) for street in STREETS]
            pool.starmap(workshop.fit_teacher, fits, 1)
            dealt = [fit for fit in fits if fit[1] is not Street.SIXTH]
            lessons = [
                (number, street, piece) for _, street, trusted, _ in dealt for piece in trusted
            ]
            pool.starmap(workshop.teach, lessons, 1)
            pool.starmap(workshop.fit_network, dealt, 1)
        for street in STREETS:
            copyfile(workshop.network_path(len(PLAN) - 1, street), VALUES / file_name(street))
        amateurs, experts = (pool.apply_async(each) for each in (amateurs_turns, experts_turns))
        STYLES.write_text(styles_json(amateurs.get() | experts.get()), "utf-8")
