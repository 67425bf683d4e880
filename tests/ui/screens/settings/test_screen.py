import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMessageBox

from razz_trainer.activities.play.set_deals import DealKind
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.text.language import current_language
from razz_ui.design import theme
from razz_ui.shell.language import apply_language
from tests.ui.fit import cut_off


def open_settings(launch, **settings):
    robot = launch(**settings)
    robot.window.open("settings")
    return robot


def qts_own_cancel():
    box = QMessageBox()
    return box.addButton(QMessageBox.StandardButton.Cancel).text().replace("&", "")


@pytest.mark.parametrize(
    ("system", "choice", "spoken"),
    [
        ("cs-CZ", "", "cs"),
        ("cs-CZ", "en", "en"),
        ("en-US", "cs", "cs"),
        ("de-DE", "", "en"),
        ("cs-CZ", "tlh", "cs"),
    ],
)
def test_the_system_decides_unless_we_have_the_chosen_language(
    qapp, system_languages, system, choice, spoken
):
    system_languages[:] = [system]
    apply_language(choice)
    assert current_language() == spoken


def test_qts_own_words_and_numbers_follow_there_and_back(qapp):
    apply_language("cs")
    assert (qts_own_cancel(), QLocale().toString(0.5)) == ("Zrušit", "0,5")
    apply_language("en")
    assert (qts_own_cancel(), QLocale().toString(0.5)) == ("Cancel", "0.5")


def test_a_new_language_holds_at_once_and_keeps_the_hand(launch, qtbot):
    robot = open_settings(launch)
    window = robot.window
    window.screens["play"].start_first()
    practice = window.screens["play"].practice
    robot.click(window.screens["settings"].language.buttons["cs"])
    qtbot.waitUntil(lambda: window.tabs["settings"].text() == "Nastavení")
    qtbot.waitUntil(window.screens["settings"].isVisible)
    assert window.screens["settings"].language.value() == window.context.settings.language == "cs"
    assert window.screens["play"].practice is practice
    robot.click(window.screens["settings"].language.buttons[""])
    qtbot.waitUntil(lambda: window.tabs["settings"].text() == "Settings")


def test_a_language_that_we_lack_shows_as_the_systems(launch):
    assert open_settings(launch, language="tlh").window.screens["settings"].language.value() == ""


def test_the_sound_can_be_muted(launch):
    robot = open_settings(launch, sound=True)
    switch = robot.window.screens["settings"].switches["sound"]
    assert switch.isChecked()
    switch.click()
    assert robot.window.context.settings.sound is False


def test_text_grows_by_the_chosen_share(launch, qtbot):
    robot = open_settings(launch, sound=True)
    switch = robot.window.screens["settings"].switches["sound"]
    plain = switch.font().pixelSize()
    robot.click(robot.window.screens["settings"].text_size.buttons[130])
    qtbot.waitUntil(lambda: switch.font().pixelSize() == round(1.3 * plain))


@pytest.mark.parametrize(
    ("deal", "warning"), [(DealKind.ANY, "still counts"), (DealKind.STEAL, "leave it out")]
)
def test_the_lobby_says_whether_the_hand_under_way_counts(launch, deal, warning):
    robot = launch()
    play = robot.window.screens["play"]
    play.sit_down(TableSetup(deal=deal))
    # The next deal is another matter.
    play.practice.choose_deal(DealKind.PLAYABLE if deal is DealKind.ANY else DealKind.ANY)
    play.table.change_button.click()
    assert warning in play.lobby.leaving.text()


def test_settings_lobby_and_table_fit_the_smallest_window_in_large_text(launch, language, qtbot):
    robot = open_settings(launch, text_size=130)
    window = robot.window
    window.resize(theme.SMALLEST_WINDOW)
    qtbot.wait(20)
    assert cut_off(window.screens["settings"]) == []
    window.open("play")
    window.screens["play"].sit_down(TableSetup(deal=DealKind.BAD_FOURTH))
    qtbot.waitUntil(lambda: window.screens["play"].practice.snapshot().buttons[1].enabled)
    qtbot.wait(20)
    assert cut_off(window.screens["play"]) == []
    window.screens["play"].table.change_button.click()
    qtbot.wait(20)
    assert cut_off(window.screens["play"]) == []
