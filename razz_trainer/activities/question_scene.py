"""Turn a drill's question, and later its explanation, into what the table draws."""

from collections.abc import Collection

from razz_trainer.drills.explanation import Explanation
from razz_trainer.drills.question import Question
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.hand import is_down
from razz_trainer.text.cards import card_name
from razz_trainer.text.drills.run import player_state
from razz_trainer.text.language import _
from razz_trainer.text.names import seat_name
from razz_trainer.view.scene import Mark, Scene, SceneCard, SceneSeat, Tone, emphasis_of


def question_scene(
    question: Question, picked: Collection[int], told: Explanation | None, deal: int
) -> Scene:
    position = question.position
    community = position.community
    return Scene(
        seats=tuple(_seat(question, seat, picked, told) for seat in range(len(position.players))),
        deal=deal,
        community=SceneCard(community, mark=_ring(community, told)) if community else None,
        most_cards=max(len(player.cards) for player in position.players),
    )


def _seat(
    question: Question, seat: int, picked: Collection[int], told: Explanation | None
) -> SceneSeat:
    player = question.position.players[seat]
    state = player_state(player.folded, player.all_in)
    tag, tone = (state, Tone.ALL_IN) if player.all_in else ("", Tone.QUIET)
    detail = state if player.folded else told.labels.get(seat, "") if told else ""
    mark = Mark.PICKED if seat in picked else Mark.NONE
    if told and seat in question.answer:
        tag, tone, mark = told.tag, Tone.GOOD, Mark.RIGHT
        if seat not in picked and set(picked) & set(question.answer):
            tag = _("{ruling} · missed").format(ruling=tag)
    elif told and seat in picked:
        tag, tone, mark = _("Your answer"), Tone.BAD, Mark.WRONG
        detail = state or detail
    five = told.playing.get(seat, ()) if told else ()

    spoken = seat_name(seat), ", ".join(map(card_name, known(player.cards))), detail, tag
    return SceneSeat(
        name=seat_name(seat),
        detail=detail,
        cards=tuple(
            SceneCard(
                card, is_down(place), emphasis_of(card, five, player.folded), _ring(card, told)
            )
            for place, card in enumerate(player.cards)
        ),
        tag=tag,
        tone=tone,
        folded=player.folded,
        mark=mark,
        pickable=told is None,
        description="; ".join(filter(None, spoken)),
    )


def _ring(card: Card | None, told: Explanation | None) -> Mark:
    if told is None or card is None or card not in told.comparison.rings:
        return Mark.NONE
    return Mark.RIGHT if told.comparison.rings[card] else Mark.WRONG
