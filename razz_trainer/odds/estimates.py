"""Means and their standard errors, from one figure for each shuffle."""

import numpy as np

from razz_trainer.odds.tables import Floats


class Means:
    """Several means at once, from batches that are [mean, shuffle]."""

    def __init__(self, count: int) -> None:
        self.shuffles = 0
        self._sums, self._squares = np.zeros((2, count))

    def add(self, values: Floats) -> None:
        self.shuffles += values.shape[1]
        self._sums += values.sum(axis=1)
        self._squares += np.einsum("ij,ij->i", values, values)

    @property
    def values(self) -> Floats:
        means: Floats = self._sums / self.shuffles
        return means

    @property
    def errors(self) -> Floats:
        spread = np.maximum(self._squares / self.shuffles - self.values**2, 0)
        # An outcome that no shuffle has shown may still be as likely as one in all of them.
        errors: Floats = np.maximum(np.sqrt(spread / self.shuffles), 1 / self.shuffles)
        return errors
