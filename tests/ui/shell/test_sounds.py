import os
import struct
import subprocess
import sys
import wave
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from razz_trainer.rules.cards import DECK
from razz_trainer.scene.parts import Chips, Scene, SceneCard, SceneSeat
from razz_trainer.scene.sounds import sounds_between
from razz_ui.shell.sounds import FOLDER, Sounds

BACK, FACE = SceneCard(None), SceneCard(DECK[0])
SEAT = SceneSeat("", cards=(BACK, BACK, FACE), bet=Chips(3, ""))
TABLE = Scene((SEAT, SEAT), pot=Chips(2, ""))


def with_seat(**changes):
    return replace(TABLE, seats=(replace(SEAT, **changes), SEAT))


CHANGES = [
    (TABLE, []),
    (with_seat(tag="Check"), []),
    (Scene(deal=1), []),
    (replace(with_seat(bet=Chips(10, "")), deal=1), ["deal"]),
    (with_seat(cards=(*SEAT.cards, FACE)), ["card"]),
    (with_seat(cards=(FACE, FACE, FACE)), ["card"]),
    (replace(TABLE, community=FACE), ["card"]),
    (with_seat(cards=(), folded=True), ["fold"]),
    (with_seat(bet=Chips(10, "")), ["chip"]),
    (with_seat(winnings=Chips(8, "")), ["pot"]),
    (Scene((SceneSeat("", cards=(*SEAT.cards, FACE)),) * 2, pot=Chips(8, "")), ["deal", "gather"]),
]


@pytest.mark.parametrize(("after", "heard"), CHANGES)
def test_a_change_sounds_like_what_happened(after, heard):
    assert sounds_between(TABLE, after) == heard


def test_every_sound_is_short_quiet_and_ends_without_a_click():
    for name in {name for _, heard in CHANGES for name in heard}:
        with wave.open(str(FOLDER / f"{name}.wav")) as file:
            samples = [each for (each,) in struct.iter_unpack("<h", file.readframes(10**6))]
            assert len(samples) < 0.6 * file.getframerate()
        assert 0.05 < max(map(abs, samples)) / 2**15 < 0.25
        assert abs(samples[-1]) < 50


def test_the_mute_holds_at_once():
    settings = SimpleNamespace(sound=True)
    sounds = Sounds(None, SimpleNamespace(current=settings))
    sounds.effects = {"chip": Mock()}
    for settings.sound in True, False, True:
        sounds.play(*sounds_between(TABLE, with_seat(bet=Chips(10, ""))))
    assert sounds.effects["chip"].play.call_count == 2


PLAY_A_CARD = """
import sys
from types import SimpleNamespace
from PySide6.QtCore import QCoreApplication, qWarning
from razz_ui.shell.sounds import Sounds
app = QCoreApplication()
app.settings = SimpleNamespace(sound=True)
{first}
Sounds(app, SimpleNamespace(current=app.settings)).play("card")
print(bool(sys.modules.get("PySide6.QtMultimedia")))
qWarning("later")
"""


def play_a_card(first, tmp_path):
    """In a process of its own, which finds no sound server on Linux."""
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_REMOTE": f"{tmp_path}/none"}
    return subprocess.run(
        [sys.executable, "-c", PLAY_A_CARD.format(first=first)],
        env=os.environ | nowhere | {"QT_FORCE_STDERR_LOGGING": "1", "LC_ALL": "C.UTF-8"},
        capture_output=True,
        text=True,
        check=True,
    )


def test_a_muted_app_never_loads_qt_multimedia(tmp_path):
    assert play_a_card("app.settings.sound = False", tmp_path).stdout == "False\n"


@pytest.mark.parametrize("first", ["", "sys.modules['PySide6.QtMultimedia'] = None"])
def test_without_a_device_or_a_library_only_other_warnings_reach_the_console(first, tmp_path):
    assert play_a_card(first, tmp_path).stderr == "later\n"
