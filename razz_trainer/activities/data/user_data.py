"""The open data file, with its settings and its learner. The window holds one of these."""

from pathlib import Path

from razz_trainer.activities.settings.app_settings import AppSettings
from razz_trainer.store.file.faults import Report
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.opening import open_data_file


class UserData:
    def __init__(self, folder: Path, report: Report = lambda share: None) -> None:
        """Open the data in `folder`. `report` gets the progress of any repair."""
        self.file = open_data_file(folder, report)
        self.settings = AppSettings(self.file)
        self.learner = Learner(self.file)

    def close(self) -> None:
        self.file.close()
