from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

from razz_trainer.rules.cards import parse_cards
from razz_trainer.rules.lows import best_low
from razz_trainer.scene.hand import low_tag
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Scene, SceneSeat
from razz_trainer.text.cards import low_label
from razz_trainer.text.names import pot_name
from razz_ui.design import theme
from razz_ui.table.pictures import art
from razz_ui.table.pictures.signs import badge
from razz_ui.table.view import TableView
from tests.ui.table.scenes import full_hand, full_table

HAND = SceneSeat("Name", cards=full_hand(0, 7), pickable=True, description="a hand")


@pytest.fixture
def view(dressed_app, qtbot):
    view = TableView()
    qtbot.addWidget(view)
    view.set_pace(0)
    view.resize(723, 480)
    with qtbot.waitActive(view):
        view.show()
        view.activateWindow()
    return view


def click_at(view, x, y):
    QTest.mouseClick(view.childAt(round(x), round(y)), Qt.MouseButton.LeftButton)


def pixels_in(view, box):
    image = view.grab().toImage()
    across = range(round(box.left), round(box.right))
    return [
        [image.pixelColor(x, y) for x in across] for y in range(round(box.top), round(box.bottom))
    ]


@pytest.mark.parametrize("rows", [(), (0, 1, 2)])
def test_a_name_on_the_felt_grows_with_the_text_size(view, rows):
    scene = Scene((SceneSeat("Hana", cards=HAND.cards),) * 3, rows=rows)
    view.show_scene(scene)
    widths = []
    for text_size in 100, 115, 130:
        view.setStyleSheet(theme.style_sheet(1, text_size))
        plate = view.layout_for(scene).seats[0].plate
        lines = pixels_in(view, plate._replace(left=plate.left + plate.height))
        inked = [x for line in lines for x, colour in enumerate(line) if colour.red() > 200]
        widths.append(max(inked) - min(inked))
    assert all(larger > 1.07 * smaller for smaller, larger in pairwise(widths))


def test_a_hand_in_a_row_is_picked_by_its_cards_its_caption_or_the_keyboard(view):
    picked = []
    view.seat_clicked.connect(picked.append)
    view.show_scene(Scene((HAND,) * 3, rows=(0, 1, 2)))
    places = view.layout_for(view.shown).seats
    click_at(view, places[2].cards.x, places[2].cards.y)
    click_at(view, places[0].plate.x, places[0].plate.y)
    view.move_focus(Qt.Key.Key_Down)
    view.move_focus(Qt.Key.Key_Down)
    QTest.keyClick(view.focusWidget(), Qt.Key.Key_Space)
    assert picked == [2, 0, 1]


def test_a_hand_to_pick_cards_from_lies_alone_and_a_click_on_a_key_picks_its_card(view):
    picked = []
    view.card_clicked.connect(picked.append)
    own = replace(HAND, cards=full_hand(1, 7, key="1"), pickable=False)
    view.show_scene(Scene((HAND, own), bottom=1, spread=1))
    assert [view.seat_button(seat).isVisible() for seat in (0, 1)] == [False, True]
    place = view.layout_for(view.shown).seats[1]
    assert place.cards.x == pytest.approx(723 / 2)
    click_at(view, place.cards.x, place.cards.y)
    click_at(view, place.cards.left + place.cards.width / 14, place.signs.y)
    assert picked == [3, 0]


def test_a_portrait_is_round_and_leaves_the_seats_number_in_view(view, monkeypatch):
    square = b'<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#f0f"/></svg>'
    monkeypatch.setattr(art, "portrait", lambda name: QSvgRenderer(square))
    scene = full_table(2, 0)
    view.show_scene(scene.with_seat(1, replace(scene.seats[1], name="", detail="", avatar="any")))
    lines = pixels_in(view, view.layout_for(scene).seats[1].plate)
    across = [line.count(QColor("#f0f")) for line in lines]
    assert 0.6 < sum(across) / max(across) ** 2 < 0.85
    assert any(min(colour.getRgb()) > 200 for line in lines for colour in line)


@pytest.mark.parametrize("language", ["cs"], indirect=True)
@pytest.mark.parametrize("bottom", [None, 0, 1])
@pytest.mark.parametrize("cards", ["QsQhQdTsTh", "QsQhTdTs9h", "KsQhJdTs9h"])
def test_the_longest_words_of_a_full_table_are_whole_at_the_largest_text(
    view, language, monkeypatch, bottom, cards
):
    cut = []
    monkeypatch.setattr(QFontMetricsF, "elidedText", lambda _, text, *rest: cut.append(text) or "")
    low, scene = best_low(parse_cards(cards)), full_table(8, bottom, community=True)
    words = {"name": "Maximilián", "detail": low_label(low), "tag": low_tag(low)}
    pots = (f"{pot_name(number, 7)} 1 120" for number in range(7))
    seats = tuple(replace(seat, **words) for seat in scene.seats)
    view.setStyleSheet(theme.style_sheet(1, 130))
    view.show_scene(replace(scene, seats=seats, pot_parts=tuple(pots)))
    assert cut == []


def test_no_two_marks_have_the_same_sign(dressed_app):
    def shape(mark):
        image = QImage(24, 24, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            badge(painter, mark, image.rect().center().toPointF(), 10)
        return tuple(image.pixelColor(x, y).value() > 128 for x in range(24) for y in range(24))

    marks = set(Mark) - {Mark.NONE}
    assert len(set(map(shape, marks))) == len(marks)
