"""A seeded monkey uses the whole window, in mid-animation."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from razz_trainer.activities.play.table_setup import TableSetup
from razz_ui.selftest.robot import pause
from razz_ui.table.view import TableView

KEYS = [*"12345678ccccrrfs", Qt.Key.Key_Return, Qt.Key.Key_Return, Qt.Key.Key_Left]


def picture_of(view):
    return view.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def fresh_render(view, four_colour):
    fresh = TableView()
    fresh.set_four_colour(four_colour)
    fresh.resize(view.size())
    fresh.show_scene(view.shown, animate=False)
    fresh.show()
    picture = picture_of(fresh)
    fresh.close()
    return picture


def make_mischief(robot, rng, view):
    window, roll = robot.window, rng.random()
    if roll < 0.45:
        robot.key(rng.choice(KEYS))
    elif roll < 0.6:
        spot = QPoint(rng.randrange(view.width()), rng.randrange(view.height()))
        target = view.childAt(spot) or view
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(view, spot))
    elif roll < 0.7:
        buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
        QTest.mouseClick(rng.choice(buttons), Qt.MouseButton.LeftButton)
    elif roll < 0.8:
        window.resize(rng.randint(1024, 1700), rng.randint(680, 1050))
    elif roll < 0.83:
        window.context.change(four_colour=rng.random() < 0.5)
    else:
        pause(rng.randint(1, 40))
    for dialog in window.findChildren(QDialog):
        if dialog.isVisible():
            rng.choice(dialog.findChildren(QAbstractButton)).click()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("screen", ["play", "drill"])
def test_the_table_always_ends_equal_to_a_fresh_render(launch, screen, seed):
    rng = Random(seed)
    bots = tuple(rng.choices(["caller", "maniac", "regular"], k=(1, 4, 7)[seed]))
    robot = launch(seed, pace="fast", table=TableSetup(bots, stack=70).to_text())
    window = robot.window
    owner = window.screens[screen]
    view, interruptions = owner.table.view, 0
    for _ in range(4):
        for _ in range(12):
            window.open(screen)
            if not view.isVisible():
                owner.start("winning-low", 3) if screen == "drill" else owner.start_first()
            if screen == "play" and not view.is_animating():
                robot.practice.advance()
                owner.table.refresh()
            if screen == "drill" and rng.random() < 0.5:
                robot.key(rng.choice("12"))
                robot.key(Qt.Key.Key_Return)
            interruptions += view.is_animating()
            make_mischief(robot, rng, view)
        if view.isVisible():
            QApplication.processEvents()
            view.finish_animation()
            # The focus ring and the hover belong to the buttons, not to the scene.
            owner.table.setFocus()
            for seat in range(8):
                view.seat_button(seat).setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
            state = robot.practice.snapshot() if screen == "play" else owner.run.snapshot().question
            assert view.shown == state.scene
            picture = picture_of(view)
            assert picture == fresh_render(view, window.context.settings.four_colour)
    assert interruptions > 0
