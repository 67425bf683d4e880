"""A walk through every screen. The self-test photographs it, and a test measures its labels."""

from razz_ui.selftest.sightseer import Sightseer
from razz_ui.selftest.visits import course, lessons, pages, play, reference


def take_tour(tour: Sightseer) -> None:
    course.visit_today(tour)
    lessons.visit_lesson(tour, "reading-a-low")
    reference.visit_reference(tour)
    course.visit_drills(tour)
    course.visit_exam(tour)
    pages.visit_progress(tour)
    play.visit_play(tour)
    pages.visit_settings(tour)
    play.visit_review(tour)
    pages.visit_odds(tour)
    pages.visit_dialogs(tour)
