"""Turn a scene into sprites. Nothing is drawn here."""

from itertools import accumulate

from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Emphasis, Scene, SceneCard, SceneSeat
from razz_trainer.text.language import _
from razz_ui.table.geometry import Box
from razz_ui.table.layout import CAPTION_HEIGHT, LIFT, Layout, SeatPlace, lay_out
from razz_ui.table.pictures.card_marks import KeyPicture, RingPicture
from razz_ui.table.pictures.cards import CARD_HEIGHT, FACE_STEP, CardPicture
from razz_ui.table.pictures.chips import CaptionPicture, PotPicture, StakePicture
from razz_ui.table.pictures.dealer import DealerPicture
from razz_ui.table.pictures.seats import PlatePicture, TagPicture
from razz_ui.table.sprite import Key, Sprite, Sprites

BACK_STEP, SPREAD_STEP = 0.22, 1.1  # in card widths
# The seat in the key of the community card.
NO_SEAT = -1


def layout_of(scene: Scene, width: int, height: int) -> Layout:
    most_cards = max([1, scene.most_cards, *(len(seat.cards) for seat in scene.seats)])
    bottom = scene.bottom if scene.bottom in range(len(scene.seats)) else None
    return lay_out(width, height, len(scene.seats), bottom, most_cards)


def compose(scene: Scene, layout: Layout, *, four_colour: bool = False) -> Sprites:
    unit = layout.outline.unit
    sprites = {Key("dealer"): Sprite(DealerPicture(_("Dealer"), unit), layout.dealer)}
    if scene.pot:
        sprites[Key("pot")] = Sprite(PotPicture(scene.pot, unit), layout.pot)
    if scene.pot_parts:
        parts = CaptionPicture(scene.pot_parts, CAPTION_HEIGHT * unit, unit)
        sprites[Key("pot parts")] = Sprite(parts, layout.pot_parts)
    if scene.community:
        sprites |= _community(scene.community, layout, four_colour, alone=scene.pot is None)
    for index, (seat, place) in enumerate(zip(scene.seats, layout.seats, strict=True)):
        if index == scene.spread and len(scene.seats) <= 2 and scene.bottom == index:
            sprites |= _hand(index, seat, *_spread_out(place, layout, len(seat.cards)), four_colour)
        else:
            sprites |= _hand(index, seat, place, layout.card_width, FACE_STEP, four_colour)
        sprites |= _plate_and_tag(index, seat, place, unit)
        sprites |= _stakes(index, seat, place.chips, unit)
    return sprites


def _card(card: SceneCard, box: Box, four_colour: bool, *, folded: bool = False) -> Sprite:
    dimmed = card.emphasis is Emphasis.DIMMED or (folded and card.emphasis is Emphasis.PLAIN)
    banded = card.down and card.face is not None
    return Sprite(CardPicture(card.face, banded, dimmed, four_colour), box)


def _drop(card: SceneCard) -> float:
    """How far a card lies below the top of its row, in card widths."""
    if card.emphasis is Emphasis.RAISED:
        return 0
    return LIFT if card.down or card.key or card.emphasis is Emphasis.DIMMED else 0.4 * LIFT


def _spread_out(place: SeatPlace, layout: Layout, cards: int) -> tuple[SeatPlace, float, float]:
    rail = layout.outline.rail
    width = min(layout.card_width, 0.72 * rail.width / (SPREAD_STEP * max(cards, 1)))
    room = Box.around(rail.x, place.cards.y, rail.width, (CARD_HEIGHT + LIFT) * width)
    return place._replace(cards=room), width, SPREAD_STEP


def _hand(
    index: int, seat: SceneSeat, place: SeatPlace, width: float, step: float, four_colour: bool
) -> Sprites:
    if not seat.cards:
        return {}
    # Only a face or a ring needs room beside the next card.
    in_view = [
        width * (step if card.face or card.mark is not Mark.NONE or step > 1 else BACK_STEP)
        for card in seat.cards[:-1]
    ] + [width]
    row = Box.around(place.plate.x, place.cards.y, sum(in_view), place.cards.height)
    lefts = accumulate(in_view[:-1], initial=row.kept_in(place.cards).left)
    cards, rings = {}, {}
    for order, (card, left, seen) in enumerate(
        zip(seat.cards, lefts, in_view, strict=True), seat.cards_gone
    ):
        box = Box.at(left, row.top + _drop(card) * width, width, CARD_HEIGHT * width)
        cards[Key("card", index, order)] = _card(card, box, four_colour, folded=seat.folded)
        if card.mark is not Mark.NONE:
            ring = Sprite(RingPicture(card.mark), box._replace(right=left + min(seen, width)))
            rings[Key("ring", index, order)] = ring
        if card.key:
            cap = Box.around(left + 0.224 * width, box.top + 1.106 * width, *[0.35 * width] * 2)
            rings[Key("key", index, order)] = Sprite(KeyPicture(card.key), cap)
    return cards | rings


def _community(card: SceneCard, layout: Layout, four_colour: bool, *, alone: bool) -> Sprites:
    place, unit = layout.community, layout.outline.unit
    if alone:
        place = place.moved(layout.pot.x - place.x, 0)
    caption = place._replace(top=place.bottom - CAPTION_HEIGHT * unit)
    height = caption.top - place.top - unit
    box = Box.around(place.x, place.top + height / 2, height / CARD_HEIGHT, height)
    words = CaptionPicture((_("Community"),), CAPTION_HEIGHT * unit, unit)
    sprites = {
        Key("caption"): Sprite(words, caption),
        Key("card", NO_SEAT): _card(card, box, four_colour),
    }
    if card.mark is not Mark.NONE:
        sprites[Key("ring", NO_SEAT)] = Sprite(RingPicture(card.mark), box)
    return sprites


def _plate_and_tag(index: int, seat: SceneSeat, place: SeatPlace, unit: float) -> Sprites:
    plate = PlatePicture(
        index + 1, seat.name, seat.detail, seat.folded, seat.mark, seat.pickable, unit
    )
    sprites = {Key("plate", index): Sprite(plate, place.plate)}
    if seat.tag:
        tag = TagPicture(seat.tag, seat.tone, round(place.plate.x - place.tag.left, 2), unit)
        sprites[Key("tag", index)] = Sprite(tag, place.tag)
    return sprites


def _stakes(index: int, seat: SceneSeat, spot: Box, unit: float) -> Sprites:
    for_bet = for_winnings = spot
    if seat.bet and seat.winnings:
        if spot.width > 3 * spot.height:
            for_bet, for_winnings = spot._replace(right=spot.x), spot._replace(left=spot.x)
        else:
            for_bet, for_winnings = spot._replace(bottom=spot.y), spot._replace(top=spot.y)
    sprites = {}
    if seat.bet:
        sprites[Key("bet", index)] = Sprite(StakePicture(seat.bet, False, unit), for_bet)
    if seat.winnings:
        won = StakePicture(seat.winnings, True, unit)
        sprites[Key("winnings", index)] = Sprite(won, for_winnings)
    return sprites
