from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from razz_trainer.activities.exam.sitting import marked_exams
from razz_trainer.study.course import exam as terms
from razz_ui.printing.exam_paper import exam_document

ENTER = Qt.Key.Key_Return


def start(robot):
    robot.click(robot.window.tabs["exam"])
    robot.key(ENTER)
    return robot.window.screens["exam"]


def test_the_exam_is_sat_reviewed_and_saved(launch, tmp_path):
    robot = launch()
    screen = start(robot)
    for number in range(30):
        assert screen.table.clock.isVisible()
        assert not screen.table.explanation.isVisible()
        robot.answer(rightly=number % 10 != 0, by_keys=True)
    assert (screen.result.verdict.text(), screen.result.banner.score.text) == ("Passed", "27 of 30")
    for _ in range(3):
        robot.key(ENTER)
        assert screen.table.explanation.mistake.isVisible()
    robot.key(ENTER)
    robot.click(screen.result.save_button)
    dialog = screen.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "exam.pdf"))
    dialog.close()
    assert (tmp_path / "exam.pdf").read_bytes().startswith(b"%PDF")

    [exam] = marked_exams(robot.window.context.data.learner, 9)
    text = exam_document(exam.report(), exam.misses(), "<b>Zoë</b>").toPlainText()
    assert "<b>Zoë</b>" in text
    assert "27 of 30" in text
    assert all(miss.answer in text for miss in exam.misses())


def test_ending_an_exam_asks_first(launch):
    robot = launch()
    screen = start(robot)
    robot.answer(rightly=True)
    robot.key(Qt.Key.Key_Escape)
    box = screen.findChild(QMessageBox)
    assert screen.table.isVisible()
    next(button for button in box.buttons() if button is not box.defaultButton()).click()
    assert screen.result.banner.score.text == "1 of 30"


def test_no_other_screen_opens_until_the_exam_runs_out_and_is_handed_in_once(launch):
    robot = launch()
    screen = start(robot)
    robot.answer(rightly=True)
    for key in "progress", "reference", "settings":
        robot.window.context.screen_requested.emit(key)
        assert screen.table.isVisible()
    screen.table.run._overall._before += terms.EXAM_SECONDS
    robot.wait_until(screen.result.isVisible, "the exam to be handed in")
    robot.click(robot.window.tabs["progress"])
    robot.click(robot.window.tabs["exam"])
    assert len(marked_exams(robot.window.context.data.learner, 9)) == 1


def test_a_sprint_goes_straight_on_after_a_right_answer_and_shows_its_best(launch):
    robot = launch()
    robot.click(robot.window.tabs["exam"])
    menu = robot.window.screens["exam"].menu
    robot.click(menu.sprints["mixed"])
    for _ in range(4):
        robot.answer(rightly=True, by_keys=True)
    robot.key(Qt.Key.Key_Escape)
    robot.key(Qt.Key.Key_Escape)
    assert menu.sprints["mixed"].note.text() == "Best: 4"
