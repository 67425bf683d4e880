"""How smoothly an eight-seat deal runs in a window of 1920×1080, without a GPU."""

import statistics
import time

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from razz_trainer.rules.cards import DECK
from razz_trainer.scene.parts import Chips, Scene, SceneCard, SceneSeat
from razz_ui.table.view import TableView

DEALS = 5


class TimedTable(TableView):
    def __init__(self) -> None:
        super().__init__()
        self.frames = 0
        self.moving_time = 0.0

    def _play(self, moment: float) -> None:
        began = time.perf_counter()
        super()._play(moment)
        self.moving_time += time.perf_counter() - began

    def paintEvent(self, event: QPaintEvent) -> None:
        self.frames += 1
        super().paintEvent(event)


class TimedWindow(QWidget):
    """A frame costs the moving of the items, their painting, and the flush to the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.costs: list[float] = []
        self.table = TimedTable()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        began = time.perf_counter()
        handled = super().event(event)
        self.costs.append(time.perf_counter() - began + self.table.moving_time)
        self.table.moving_time = 0.0
        return handled


def third_street(deal: int) -> Scene:
    def seat(index: int) -> SceneSeat:
        door = SceneCard(DECK[(deal * 8 + index) * 5 % len(DECK)])
        hole = SceneCard(None, down=True)
        return SceneSeat(f"Player {index + 1}", "400", (hole, hole, door))

    return Scene(tuple(map(seat, range(8))), deal, bottom=2, pot=Chips(16, "Pot 16"))


def measure() -> dict[str, float]:
    app = QApplication.instance() or QApplication([])
    window = TimedWindow()
    window.setFixedSize(1920, 1080)
    window.show()
    loop = QEventLoop(app)
    QTimer.singleShot(300, loop.quit)
    loop.exec()
    table = window.table
    table.settled.connect(loop.quit)
    table.frames = 0
    window.costs.clear()
    began = time.perf_counter()
    for deal in range(1, DEALS + 1):
        table.show_scene(third_street(deal))
        loop.exec()
    seconds = time.perf_counter() - began
    window.close()
    return {
        "frames_per_second": table.frames / seconds,
        "median_frame_ms": 1000 * statistics.median(window.costs),
        "worst_frame_ms": 1000 * max(window.costs),
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:.1f}")
