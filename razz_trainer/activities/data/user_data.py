"""The user's data, opened. The window holds this, and passes its parts to the activities."""

from pathlib import Path

from razz_trainer.activities.settings.app_settings import AppSettings
from razz_trainer.store.file.faults import Report
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.opening import open_data_file


class UserData:
    def __init__(self, folder: Path, report: Report = lambda share: None) -> None:
        """`report` follows the repair of a damaged file."""
        self.file = open_data_file(folder, report)
        self.settings = AppSettings(self.file)
        self.learner = Learner(self.file)

    def close(self) -> None:
        self.file.close()
