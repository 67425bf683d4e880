"""Measure how long a question is on screen, leaving out pauses."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._before = 0.0
        self._since: float | None = clock()

    @property
    def seconds(self) -> float:
        return self._before + (0.0 if self._since is None else self._clock() - self._since)

    def restart(self) -> None:
        self._before, self._since = 0.0, self._clock()

    def pause(self) -> None:
        self._before, self._since = self.seconds, None

    def resume(self) -> None:
        self._before, self._since = self.seconds, self._clock()
