"""The graphics items that show the sprites."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from razz_ui.table.motion import Pose, SpriteMove, resting
from razz_ui.table.outline import Outline
from razz_ui.table.pictures.felt import render_felt
from razz_ui.table.sprite import Key, PixmapCache, Sprites

# The cache may hold this many times the widget's own pixels: a few decks at any size.
CACHED_AREAS = 6
AIRBORNE = 1000  # added to the layer of a sprite in flight, to lift it over the rest


class SpriteScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.cache = PixmapCache()
        self._ratio = 1.0
        self._outline: Outline | None = None
        self._felt = self._new_item()
        self._felt.setZValue(-1)
        self._items: dict[Key, QGraphicsPixmapItem] = {}
        self._spare: list[QGraphicsPixmapItem] = []
        self._layers: dict[Key, int] = {}
        self._poses: dict[Key, Pose] = {}

    def fit(self, width: int, height: int, ratio: float) -> None:
        """Start afresh at a new size, pixel ratio or font."""
        self.rest({})
        self._ratio = ratio
        self.cache.reset(ratio, round(CACHED_AREAS * width * height * ratio**2))
        self.setSceneRect(0, 0, width, height)
        self._outline = None

    def lay_felt(self, outline: Outline) -> None:
        if outline != self._outline:
            self._outline = outline
            width, height = round(self.width()), round(self.height())
            self._felt.setPixmap(render_felt(outline, width, height, self._ratio))

    def rest(self, sprites: Sprites) -> None:
        """Show just these sprites, whatever was shown or moving before."""
        for key in [key for key in self._items if key not in sprites]:
            item = self._items.pop(key)
            item.hide()
            item.setPixmap(QPixmap())
            self._spare.append(item)
            del self._poses[key]
        self._layers = {key: layer for layer, key in enumerate(sprites)}
        for key, sprite in sprites.items():
            self._set_pose(key, resting(sprite))
            self._items[key].setZValue(self._layers[key])

    def prepare(self, moves: list[SpriteMove]) -> None:
        for move in moves:
            self._layers.setdefault(move.key, len(self._layers))
        self.play(moves, 0)

    def play(self, moves: list[SpriteMove], time: float) -> None:
        for move in moves:
            self._set_pose(move.key, move.pose(time))

    def _new_item(self) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.addItem(item)
        return item

    def _set_pose(self, key: Key, pose: Pose) -> None:
        previous = self._poses.get(key)
        if pose == previous:
            return
        self._poses[key] = pose
        if previous is None:
            self._items[key] = self._spare.pop() if self._spare else self._new_item()
        item = self._items[key]
        if previous is None or previous.sprite != pose.sprite:
            item.setPixmap(self.cache.pixmap(pose.sprite))
        size = item.pixmap().deviceIndependentSize()
        across, down = pose.scale * pose.turn, pose.scale
        scaled = across != 1 or down != 1
        modes = Qt.TransformationMode
        item.setTransformationMode(
            modes.SmoothTransformation if scaled else modes.FastTransformation
        )
        item.setTransform(QTransform.fromScale(across, down))
        # On whole device pixels, a pixmap is copied and stays sharp.
        item.setPos(
            round((pose.x - across * size.width() / 2) * self._ratio) / self._ratio,
            round((pose.y - down * size.height() / 2) * self._ratio) / self._ratio,
        )
        item.setZValue(self._layers[key] + AIRBORNE * pose.airborne)
        item.setOpacity(pose.opacity)
        item.setVisible(pose.opacity > 0)
