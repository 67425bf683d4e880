"""Where the user's data lives."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "RAZZ_TRAINER_HOME"


def data_folder() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("razz-trainer", appauthor=False)
