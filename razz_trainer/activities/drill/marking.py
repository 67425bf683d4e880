"""Put the user's picks, and later the verdict, on a question's table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from razz_trainer.activities.drill import words
from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation
from razz_trainer.drills.core.words import ordinal
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Emphasis, Scene, SceneCard, SceneSeat, Tone, emphasis_of
from razz_trainer.text.cards import card_label


@dataclass(frozen=True, slots=True)
class PickGroup:
    """The picks of a graded answer that share a mark."""

    mark: Mark
    word: str
    names: str


def pick_mark(form: Form, number: int, picked: Sequence[int], right: Sequence[int]) -> Mark:
    """The mark for an option, a seat or a card. `right` is empty until the answer is graded."""
    if number in right:
        return Mark.MISSED if form.is_set and number not in picked else Mark.RIGHT
    if number in picked:
        return Mark.WRONG if right else Mark.PICKED
    return Mark.NONE


def pick_groups(ask: Ask, picked: Sequence[int], right: Sequence[int]) -> tuple[PickGroup, ...]:
    """What a wrong answer of several picks got right, missed and got wrong."""
    if not (ask.form.is_set and right) or set(picked) == set(right):
        return ()
    names = [option.label for option in ask.options]
    if ask.form is Form.CARDS:
        cards = ask.scene.seats[ask.seat].cards
        names, right = [card_label(card.face) for card in cards], _nearest(cards, picked, right)
    elif ask.form is Form.SEATS:
        names = [seat.name for seat in ask.scene.seats]
    marked: dict[Mark, list[str]] = {Mark.RIGHT: [], Mark.MISSED: [], Mark.WRONG: []}
    for number in sorted({*picked, *right}):
        marked[pick_mark(ask.form, number, picked, right)].append(names[number])
    return tuple(
        PickGroup(mark, words.pick_word(mark), ", ".join(found))
        for mark, found in marked.items()
        if found
    )


def marked_scene(
    ask: Ask, picked: Sequence[int], told: Explanation | None, right: Sequence[int]
) -> Scene:
    scene = ask.scene if told is None else _explained(told.scene or ask.scene, told)
    seats = list(scene.seats)
    if ask.form is Form.CARDS:
        scene = replace(scene, spread=ask.seat)
        seats[ask.seat] = _with_cards_marked(seats[ask.seat], picked, right)
    elif ask.form is Form.ORDER:
        seats = [_in_order(seat, n, picked, right) for n, seat in enumerate(seats)]
    elif ask.form.on_seats:
        marks = (pick_mark(ask.form, n, picked, right) for n in range(len(seats)))
        seats = [_as_answer(*each, ask.form, told) for each in zip(seats, marks, strict=True)]
    return replace(scene, seats=tuple(map(_spoken, seats)))


def _explained(scene: Scene, told: Explanation) -> Scene:
    def ringed(card: SceneCard) -> SceneCard:
        if card.face in told.comparison.missed:
            return replace(card, mark=Mark.MISSED)
        good = told.comparison.rings.get(card.face) if card.face else None
        return card if good is None else replace(card, mark=Mark.RIGHT if good else Mark.WRONG)

    def labelled(number: int, seat: SceneSeat) -> SceneSeat:
        cards = seat.cards
        if five := told.playing.get(number):
            cards = tuple(replace(c, emphasis=emphasis_of(c.face, five, False)) for c in cards)
        detail = seat.detail if seat.folded else told.labels.get(number, seat.detail)
        return replace(seat, detail=detail, cards=tuple(map(ringed, cards)))

    return replace(
        scene,
        seats=tuple(labelled(number, seat) for number, seat in enumerate(scene.seats)),
        community=ringed(scene.community) if scene.community else None,
    )


def _as_answer(seat: SceneSeat, mark: Mark, form: Form, told: Explanation | None) -> SceneSeat:
    if told is None:
        return replace(seat, mark=mark, pickable=True)
    if mark is Mark.RIGHT:
        return replace(seat, mark=mark, tag=told.tag or seat.tag, tone=Tone.GOOD)
    if mark is Mark.MISSED:
        # Nor does the card that decides for this seat get a tick.
        cards = (replace(c, mark=mark) if c.mark is Mark.RIGHT else c for c in seat.cards)
        tag = words.missed(told.tag)
        return replace(seat, mark=mark, cards=tuple(cards), tag=tag, tone=Tone.WAGER)
    if mark is Mark.WRONG:
        # An all-in tag moves to the detail line, since it is often why the answer is wrong.
        detail = seat.tag if seat.tone is Tone.ALL_IN else seat.detail
        tag = words.pick_word(mark) if form.is_set else words.your_answer()
        return replace(seat, mark=mark, detail=detail, tag=tag, tone=Tone.BAD)
    return seat


def _in_order(
    seat: SceneSeat, number: int, picked: Sequence[int], right: Sequence[int]
) -> SceneSeat:
    place = picked.index(number) if number in picked else None
    if not right:
        if place is not None:
            seat = replace(seat, tag=ordinal(place), tone=Tone.WAGER, mark=Mark.PICKED)
        return replace(seat, pickable=True)
    if number not in right:
        return seat if place is None else replace(seat, mark=Mark.WRONG)
    due = right.index(number)
    if place is None:
        return replace(seat, tag=words.missed(ordinal(due)), tone=Tone.WAGER, mark=Mark.MISSED)
    if place == due:
        return replace(seat, tag=ordinal(due), tone=Tone.GOOD, mark=Mark.RIGHT)
    return replace(seat, tag=words.misplaced(due, place), tone=Tone.BAD, mark=Mark.WRONG)


def _with_cards_marked(seat: SceneSeat, picked: Sequence[int], right: Sequence[int]) -> SceneSeat:
    right = _nearest(seat.cards, picked, right)

    def marked(place: int, card: SceneCard) -> SceneCard:
        raised = place in (right or picked)
        lowered = Emphasis.DIMMED if right else Emphasis.PLAIN
        return replace(
            card,
            emphasis=Emphasis.RAISED if raised else lowered,
            mark=pick_mark(Form.CARDS, place, picked, right),
            key=card.key if right else str(place + 1),
        )

    return replace(seat, cards=tuple(marked(place, card) for place, card in enumerate(seat.cards)))


def _nearest(cards: Sequence[SceneCard], picked: Sequence[int], right: Sequence[int]) -> list[int]:
    """The places of the right cards, preferring the picked one where two have the same rank."""
    ranks = [card.face.rank if card.face else None for card in cards]
    wanted, chosen = [ranks[place] for place in right], []
    for place in dict.fromkeys((*picked, *right, *range(len(cards)))):
        if ranks[place] in wanted:
            wanted.remove(ranks[place])
            chosen.append(place)
    return chosen


def _spoken(seat: SceneSeat) -> SceneSeat:
    news = [part for part in (seat.detail, seat.tag) if part not in seat.description]
    return replace(seat, description="; ".join((seat.description, *news)))
