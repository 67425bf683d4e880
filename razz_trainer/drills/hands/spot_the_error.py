"""A hand plays out with at most one mistake. Where is it?"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from razz_trainer.drills.betting.bring_in import BringInDrill
from razz_trainer.drills.betting.first_actor import FirstActorDrill
from razz_trainer.drills.core.ask import Ask, Form, Frame
from razz_trainer.drills.core.beats import Beat, beats_of
from razz_trainer.drills.core.dealers_table import with_seat
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import PLAIN, Group, Skill
from razz_trainer.drills.core.tables import position_of
from razz_trainer.drills.hands.plots import Plot, play_plot
from razz_trainer.drills.hands.watched_hand import (
    TableError,
    WatchedHand,
    has_open_pair,
    watched_from_facts,
    watched_to_facts,
)
from razz_trainer.drills.lows.winning_low import WinningLowDrill
from razz_trainer.rules.cards import known
from razz_trainer.rules.house import HOUSES, House
from razz_trainer.rules.lows import best_low, lowest
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Mark, Scene, Tone
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion
from razz_trainer.staging.story import story_of
from razz_trainer.text.drills import dealer_talk as talk
from razz_trainer.text.drills import legal_steps
from razz_trainer.text.drills import spot_the_error as words
from razz_trainer.text.narration import Line, Style

MOST_FRAMES = 22
_CLEAN_SHARE = 0.25
_PLOTS = {
    PLAIN: (
        *(Plot.BRING_IN, Plot.FIRST_ACTOR, Plot.SIZE),
        *(Plot.EARLY_CARD, Plot.SEVENTH_UP, Plot.WINNER),
    ),
    "order": (Plot.SUIT, Plot.PAIRED_BOARD),
    "open-pair": (Plot.OPEN_PAIR,),
    "cap": (Plot.CAP,),
    "short-all-in": (Plot.SHORT_ALL_IN,),
    "close": (Plot.CLOSE_LOWS,),
}
_TRAPS = {
    1: (PLAIN,),
    2: (PLAIN, "order", "open-pair", "cap", "close"),
    3: ("order", "open-pair", "cap", "short-all-in", "close"),
}
_TEMPTS = {
    "missed-bring-in": "order",
    "missed-first-actor": "order",
    "missed-size": "open-pair",
    "missed-cap": "cap",
    "missed-reopening": "short-all-in",
    "missed-early-card": PLAIN,
    "missed-seventh-up": PLAIN,
    "missed-winner": "close",
    "false-alarm": PLAIN,
    "stopped-late": PLAIN,
}


class SpotTheErrorDrill(Skill):
    key = "spot-the-error"
    group = Group.HANDS
    lesson = "worked-hand"
    emblem = "5h5c 9s4d"
    traps = _TRAPS
    tempts = _TEMPTS
    wording = words

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """Hands with and without a mistake follow the same plots, so they look alike."""
        rng = Random(seed)
        drawn = rng.choice(_TRAPS[level])
        trap = drawn if trap is None else trap
        plot, slip = rng.choice(_PLOTS[trap]), rng.random() >= _CLEAN_SHARE
        for _ in range(MOST_DRAFTS):
            watched = _watch(plot, slip, house, rng)
            if watched.paying >= MOST_FRAMES or len(faults := watched.faults()) != slip:
                continue
            if self.fits(level, trap, traps := set(watched.traps())):
                dealt = watched.beats[0].after
                return Question(
                    *(self.key, level, seed, house.name, position_of(dealt)),
                    *(tuple(sorted(traps)), (min(faults, default=watched.paying + 1),)),
                    story=story_of(dealt),
                    facts=watched_to_facts(watched),
                )
        raise NoQuestion

    def ask(self, question: Question) -> Ask:
        watched, frames = _watched(question), []
        log: tuple[Line, ...] = ()
        for moment in range(watched.paying + 1):
            caption = watched.caption(moment)
            line = _log_line(watched, moment, caption)
            log += (replace(line, text=f"{moment + 1}. {line.text}"),)
            frames.append(Frame(watched.scene(moment), caption, log))
        return Ask(
            words.prompt(),
            Form.MOMENT,
            frames[0].scene,
            talk.game(watched.end.stakes, question.house),
            given=log,
            frames=tuple(frames),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        watched, [due], [stop] = _watched(question), question.answer, picked
        fault = watched.faults().get(due)
        if fault is None:
            ticklish = max(watched.traps().values(), default=watched.paying)
            rule = words.all_legal()
            # After a stop the table shows that moment, when later cards were still hidden.
            if stop >= due:
                rule = f"{rule} {_why_legal(watched, ticklish)}"
            scene = watched.scene(stop if stop < due else ticklish)
            told = Explanation(words.no_mistake(), rule, scene=scene)
        else:
            told = _explain_fault(question, watched, fault)
        mistake = None
        if stop < due:
            reason = _why_legal(watched, stop)
            mistake = Mistake("false-alarm", *words.false_alarm(stop, reason, fault is not None))
        elif fault and stop > watched.paying:
            mistake = Mistake(f"missed-{fault.value}", *words.passed(fault.value))
        elif stop > due:
            mistake = Mistake("stopped-late", *words.stopped_late(stop, due))
        return replace(told, mistake=mistake)


def _watch(plot: Plot, slip: bool, house: House, rng: Random) -> WatchedHand:
    story = play_plot(plot, slip, house, rng)
    beats = beats_of(start(story.stakes, story.stacks, house), story.steps)
    end = beats[-1].after
    paid = tuple(award.winners for award in end.awards)
    if slip and plot in (Plot.WINNER, Plot.CLOSE_LOWS):
        # The next-best low gets the pot, or one of two equal lows gets it all.
        rivals = {n: best_low(known(end.cards_of(n))) for n in end.live if n != paid[0][0]}
        paid = (lowest(rivals)[:1],)
    return WatchedHand(beats, slip and plot is Plot.SEVENTH_UP, paid)


def _watched(question: Question) -> WatchedHand:
    assert question.story
    antes_in = start(question.story.stakes, question.story.stacks, HOUSES[question.house])
    return watched_from_facts(question.facts, antes_in)


def _log_line(watched: WatchedHand, moment: int, caption: str) -> Line:
    if moment == watched.paying:
        return Line(Style.RESULT, caption)
    beat = watched.beats[moment]
    if beat.acted:
        return Line(Style.ACTION, caption)
    return Line(Style.HEADING, words.heading(beat.after.street if beat.is_deal else None))


def _why_legal(watched: WatchedHand, moment: int) -> str:
    if moment == watched.paying:
        return legal_steps.payment(watched.end)
    beat = watched.beats[moment]
    hand, acted = beat.before, beat.acted
    if acted is None:
        return legal_steps.deal(hand.street) if beat.is_deal else legal_steps.showdown()
    reasons = [legal_steps.opener(beat.opening)] if beat.opening else []
    if acted.move.is_wager:
        reasons.append(legal_steps.wager(hand, acted, has_open_pair(hand)))
    return " ".join(reasons) or legal_steps.in_turn(acted, hand.stakes.decimals)


def _explain_fault(question: Question, watched: WatchedHand, fault: TableError) -> Explanation:
    [moment] = question.answer
    scene = watched.scene(moment)
    if fault is TableError.WINNER:
        paid, right = watched.paid[0], watched.end.awards[0].winners
        told = WinningLowDrill().explain(replace(question, position=position_of(watched.end)), paid)
        scene = _marked(scene, right, Mark.RIGHT, told.tag)
        return replace(
            told,
            headline=f"{words.wrong_winner(moment, paid[0])} {told.headline}",
            scene=_marked(scene, set(paid) - set(right), Mark.WRONG, words.paid_wrongly()),
        )
    beat = watched.beats[moment]
    if fault is TableError.SEVENTH_UP:
        last = known(tuple(beat.after.seats[seat].cards[-1] for seat in beat.after.live))
        ringed = Comparison(rings=dict.fromkeys(last, False))
        return Explanation(*words.seventh_up(moment), comparison=ringed, scene=scene)
    if fault in (TableError.BRING_IN, TableError.FIRST_ACTOR):
        return _explain_opener(question, beat, scene)
    assert beat.refusal
    assert beat.refusal.seat is not None
    if beat.acted is None:
        scene = _marked(scene, [beat.refusal.seat], Mark.WRONG, words.never_acted())
        return Explanation(*words.early_card(moment, beat.refusal.seat), scene=scene)
    return Explanation(
        *words.wrong_wager(
            moment, beat.before, beat.acted, beat.refusal, has_open_pair(beat.before)
        ),
        scene=_marked(scene, [beat.acted.seat], Mark.WRONG),
    )


def _explain_opener(question: Question, beat: Beat, scene: Scene) -> Explanation:
    assert beat.opening
    assert beat.acted
    drill = BringInDrill() if beat.opening.street is Street.THIRD else FirstActorDrill()
    told = drill.explain(replace(question, position=position_of(beat.before)), [beat.acted.seat])
    scene = _marked(scene, [beat.opening.seat], Mark.RIGHT, told.tag)
    return replace(
        told,
        headline=words.wrong_opener(question.answer[0], beat.acted.seat, beat.opening),
        says=talk.opening(beat.opening, beat.before.stakes),
        scene=_marked(scene, [beat.acted.seat], Mark.WRONG),
    )


def _marked(scene: Scene, seats: Collection[int], mark: Mark, tag: str = "") -> Scene:
    tone = Tone.GOOD if mark is Mark.RIGHT else Tone.BAD
    for number in seats:
        seat = scene.seats[number]
        scene = with_seat(scene, number, replace(seat, mark=mark, tag=tag or seat.tag, tone=tone))
    return scene
