"""Every page and dialog that the app has, so that a tour can be held to seeing them all."""

import ast
import inspect
import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

import razz_ui
from razz_ui.screens.reference.term_card import Popup
from razz_ui.shell.page import Page

# A function builds a dialog of its own if it makes all the calls of one of these sets. A message
# box with no buttons of its own is laid out by Qt alone.
_BUILDERS = ({"QDialog"}, {"open_dialog"}, {"message_box", "addButton"})


@cache
def all_sights():
    """The names of the classes of pages and dialogs, and of the functions that build a dialog."""
    names = (each.name for each in pkgutil.walk_packages(razz_ui.__path__, "razz_ui."))
    modules = [import_module(name) for name in names if not name.endswith("__main__")]
    return {sight for module in modules for sight in sights_in(module)}


def sights_in(module):
    for name, kind in inspect.getmembers(module, inspect.isclass):
        if kind.__module__ == module.__name__ and issubclass(kind, Page | QDialog | Popup):
            yield f"{module.__name__}.{name}"
    for function in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
        if isinstance(function, ast.FunctionDef):
            calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
            called = {ast.unparse(call.func).rpartition(".")[2] for call in calls}
            if any(builder <= called for builder in _BUILDERS):
                yield f"{module.__name__}.{function.name}"


def note_builders(monkeypatch):
    """Have each dialog remember the functions that were running when it got its title."""

    def set_title(dialog, title):
        frame, names = inspect.currentframe(), []
        while frame := frame.f_back:
            names.append(f"{frame.f_globals['__name__']}.{frame.f_code.co_name}")
        dialog.setProperty("built_by", names)
        QWidget.setWindowTitle(dialog, title)

    for kind in QDialog, *QDialog.__subclasses__():
        monkeypatch.setattr(kind, "setWindowTitle", set_title, raising=False)


def in_sight(window):
    shown = [window, *(page for page in window.findChildren(Page) if page.isVisible())]
    kinds = {f"{kind.__module__}.{kind.__name__}" for each in shown for kind in type(each).__mro__}
    return kinds | set(window.property("built_by") or ())
