import os
from dataclasses import replace

import pytest
from hypothesis import settings
from PySide6.QtCore import QCoreApplication

from razz_trainer.drills.core.skill import Recipe
from razz_trainer.text.language import ENGLISH, LANGUAGES, set_language
from razz_ui.shell.language import apply_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
if windows := os.environ.get("WINDIR"):
    # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", windows + r"\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_MADE = {}


def pytest_collection_modifyitems(items):
    """The window's files are the longest, so they go first, and none is left to run alone."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/ui/"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RAZZ_TRAINER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def system_languages(monkeypatch):
    """The languages that the system asks for, whatever the machine. A test may change the list."""
    wishes = ["en-US"]
    monkeypatch.setattr("razz_ui.shell.language._system_wishes", lambda: wishes)
    # gettext reads this, and so does Qt on Linux in the programs that a test starts.
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    return wishes


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    set_language(ENGLISH)
    if QCoreApplication.instance():
        apply_language(ENGLISH)


@pytest.fixture(params=LANGUAGES)
def language(request):
    """Runs a test once in each language."""
    set_language(request.param)
    return request.param


@pytest.fixture
def czech():
    set_language("cs")


@pytest.fixture
def questions_made_once(monkeypatch):
    """The course looks only at a question's skill, level and traps, so a few of each will do."""
    make = Recipe.make

    def reused(recipe):
        if recipe.skill.serial or (recipe.trap is None and not recipe.skill.slow):
            return make(recipe)
        seed = 0 if recipe.skill.slow else recipe.seed % 3
        key = recipe.skill.key, recipe.level, recipe.trap, seed
        if key not in _MADE:
            _MADE[key] = make(replace(recipe, seed=seed))
        return replace(_MADE[key], seed=recipe.seed)

    monkeypatch.setattr(Recipe, "make", reused)
