"""Memory over 2,000 hands played in the window, with every moment drawn."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import psutil

from razz_trainer.activities.data.user_data import UserData
from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.rules.play.intent import Intent
from razz_ui.selftest.robot import Robot
from razz_ui.shell.application import create_application
from razz_ui.shell.context import Context
from razz_ui.shell.window import MainWindow

HANDS = 2000
READINGS = (200, 500, 1000, 1500, HANDS)


def measure() -> dict[str, float]:
    app = create_application()
    rng, figures = Random(1), {}
    with tempfile.TemporaryDirectory() as home, closing(UserData(Path(home))) as data:
        window = MainWindow(Context(data, rng))
        window.show()
        robot = Robot(window)
        window.open("first-hand")
        practice, table = robot.practice, window.screens["play"].table
        for played in range(1, HANDS + 1):
            # Each animation is started and painted once, then cut short by the next moment.
            while practice.upcoming is not Upcoming.OVER:
                practice.act(
                    rng.choice((Intent.FOLD, Intent.FOLD, Intent.STAY, Intent.STAY, Intent.WAGER))
                )
                if practice.upcoming is not Upcoming.USER:
                    table.refresh()
                    app.processEvents()
                    practice.advance()
            table.refresh()
            app.processEvents()
            if played in READINGS:
                figures[f"MiB after {played} hands"] = psutil.Process().memory_info().rss / 2**20
            practice.next_hand()
        window.close()
    first, *_, last = figures.values()
    return figures | {"ratio of last to first": last / first}


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:.2f}")
