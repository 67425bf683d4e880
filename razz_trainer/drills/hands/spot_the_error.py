"""A hand plays out with at most one mistake. Where is it?"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from razz_trainer.drills.betting.bring_in import BringInDrill
from razz_trainer.drills.betting.first_actor import FirstActorDrill
from razz_trainer.drills.core.ask import Ask, Form, Frame
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Group, Skill
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap
from razz_trainer.drills.core.words import labelled
from razz_trainer.drills.hands import dealer_talk as talk
from razz_trainer.drills.hands.hard_calls import has_misleading_pair, has_open_pair, is_close
from razz_trainer.drills.hands.legal_steps import why_legal
from razz_trainer.drills.hands.pitfalls import Pitfall, hand_with
from razz_trainer.drills.hands.watched_hand import (
    TableError,
    WatchedHand,
    watched_from_facts,
    watched_to_facts,
)
from razz_trainer.drills.lows.winning_low import WinningLowDrill
from razz_trainer.rules.cards import known
from razz_trainer.rules.events import Acted
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import HOUSES, House
from razz_trainer.rules.lows import best_low, lowest
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.play.moments import Moment
from razz_trainer.rules.position import position_of
from razz_trainer.rules.refusals import Refusal, Why
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Scene, Tone
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion
from razz_trainer.staging.slips import refusal_of
from razz_trainer.staging.story import moments_in, story_of
from razz_trainer.text.language import N_, _, ngettext
from razz_trainer.text.names import house_name, street_name
from razz_trainer.text.narration import Line, Style


class ErrorTrap(Trap):
    ORDER = "order", N_("Ties and paired boards"), 2
    OPEN_PAIR = "open-pair", N_("An open pair on fourth street"), 2
    CAP = "cap", N_("Raising to the cap"), 2
    SHORT_ALL_IN = "short-all-in", N_("A short all-in raise"), 3
    CLOSE = "close", N_("Close lows"), 2


class ErrorSlip(Slip):
    MISSED_BRING_IN = "missed-bring-in", N_("Letting the wrong player bring it in"), ErrorTrap.ORDER
    MISSED_FIRST_ACTOR = "missed-first-actor", N_("Letting the wrong board open"), ErrorTrap.ORDER
    MISSED_SIZE = "missed-size", N_("Letting a bet of the wrong size pass"), ErrorTrap.OPEN_PAIR
    MISSED_CAP = "missed-cap", N_("Letting a raise past the cap"), ErrorTrap.CAP
    MISSED_REOPENING = (
        "missed-reopening",
        N_("Letting a short all-in reopen the betting"),
        ErrorTrap.SHORT_ALL_IN,
    )
    MISSED_EARLY_CARD = "missed-early-card", N_("Missing a card that came early")
    MISSED_SEVENTH_UP = "missed-seventh-up", N_("Letting seventh street come face up")
    MISSED_WINNER = "missed-winner", N_("Letting the wrong hand be paid"), ErrorTrap.CLOSE
    FALSE_ALARM = "false-alarm", N_("Stopping a hand that is in order")
    STOPPED_LATE = "stopped-late", N_("Stopping a hand too late")


MOST_FRAMES = 22
_CLEAN_SHARE = 0.25
_PITFALLS = {
    PLAIN: (
        *(Pitfall.BRING_IN, Pitfall.FIRST_ACTOR, Pitfall.SIZE),
        *(Pitfall.EARLY_CARD, Pitfall.SEVENTH_UP, Pitfall.WINNER),
    ),
    ErrorTrap.ORDER: (Pitfall.SUIT, Pitfall.PAIRED_BOARD),
    ErrorTrap.OPEN_PAIR: (Pitfall.OPEN_PAIR,),
    ErrorTrap.CAP: (Pitfall.CAP,),
    ErrorTrap.SHORT_ALL_IN: (Pitfall.SHORT_ALL_IN,),
    ErrorTrap.CLOSE: (Pitfall.CLOSE_LOWS,),
}

_LESSONS = {
    TableError.BRING_IN: "who-acts",
    TableError.FIRST_ACTOR: "who-acts",
    TableError.SIZE: "betting",
    TableError.CAP: "betting",
    TableError.REOPENING: "all-ins",
    TableError.EARLY_CARD: "dealing",
    TableError.SEVENTH_UP: "dealing",
    TableError.WINNER: "reading-a-low",
}


class SpotTheErrorDrill(Skill):
    key = "spot-the-error"
    name = N_("Spot the error")
    about = N_("Watch a hand, and stop it at the mistake, if it has one.")
    levels = N_("Plain mistakes"), N_("Pairs, ties and the cap"), N_("Traps only, with all-ins")
    group = Group.HANDS
    lesson = "dealing"
    emblem = "????5h $2 ??9s4d"
    named_traps = ErrorTrap
    slips = ErrorSlip

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """Hands with and without a mistake come to the same pitfalls, so they look alike."""
        rng = Random(seed)
        trap = self.draw_trap(level, rng, trap)
        pitfall, faulty = rng.choice(_PITFALLS[trap]), rng.random() >= _CLEAN_SHARE
        for _attempt in range(MOST_DRAFTS):
            watched = _watch(pitfall, faulty, house, rng)
            if watched.paying >= MOST_FRAMES or len(faults := watched.faults()) != faulty:
                continue
            if self.fits(level, trap, traps := set(_traps_in(watched))):
                dealt = watched.moments[0].after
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
        for frame in range(watched.paying + 1):
            caption = watched.caption(frame)
            line = _log_line(watched, frame, caption)
            log += (replace(line, text=f"{frame + 1}. {line.text}"),)
            frames.append(Frame(watched.scene(frame), caption, log))
        return Ask(
            _("Where does this hand go wrong?"),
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
            hardest = max(_traps_in(watched).values(), default=watched.paying)
            rule = _("Every step was in order.")
            # After a stop the table shows that moment, when later cards were still hidden.
            if stop >= due:
                rule = f"{rule} {why_legal(watched, hardest)}"
            scene = watched.scene(stop if stop < due else hardest)
            told = Explanation(_("This hand has no mistake."), rule, scene=scene)
        else:
            told = _explain_fault(question, watched, fault)
        return replace(
            told,
            mistake=None if stop == due else _mistake(watched, stop, due, fault),
            # A false alarm misjudges the step that it stopped at, whatever went wrong later.
            lesson=_LESSONS[fault] if fault and stop >= due else _lesson_on(watched, stop),
        )


def _lesson_on(watched: WatchedHand, frame: int) -> str:
    """The lesson by whose rule a step is in order."""
    if frame >= watched.paying:
        return "all-ins" if len(watched.end.awards) > 1 else "reading-a-low"
    moment = watched.moments[frame]
    if moment.acted is None:
        return "dealing" if moment.is_deal else "showdown"
    if moment.acted.all_in or _follows_all_in(moment.before):
        return "all-ins"
    return "who-acts" if moment.opening else "betting"


def _watch(pitfall: Pitfall, faulty: bool, house: House, rng: Random) -> WatchedHand:
    end = hand_with(pitfall, faulty, house, rng)
    paid = tuple(award.winners for award in end.awards)
    if faulty and pitfall in (Pitfall.WINNER, Pitfall.CLOSE_LOWS):
        # The next-best low gets the pot, or one of two equal lows gets it all.
        rivals = {n: best_low(known(end.cards_of(n))) for n in end.live if n != paid[0][0]}
        paid = (lowest(rivals)[:1],)
    return WatchedHand(
        moments_in(story_of(end), house), faulty and pitfall is Pitfall.SEVENTH_UP, paid
    )


def _traps_in(watched: WatchedHand) -> dict[str, int]:
    """Each trap, with the last frame that turns on it, whether or not that went right."""
    found: dict[str, int] = {}
    for frame, moment in enumerate(watched.moments):
        acted, hand, betting = moment.acted, moment.before, moment.before.round
        if not acted or not betting:
            continue
        if (ruling := moment.opening) and (ruling.tied or has_misleading_pair(hand)):
            found[ErrorTrap.ORDER] = frame
        if not acted.move.is_wager:
            continue
        if not betting.wagers and has_open_pair(hand):
            found[ErrorTrap.OPEN_PAIR] = frame
        if hand.house.cap and betting.wagers + 1 >= hand.house.cap:
            found[ErrorTrap.CAP] = frame
        if acted.all_in or _follows_all_in(hand):
            found[ErrorTrap.SHORT_ALL_IN] = frame
    end = watched.end
    if len(end.live) > 1 and is_close([known(end.cards_of(seat)) for seat in end.live]):
        found[ErrorTrap.CLOSE] = watched.paying
    return found


def _follows_all_in(hand: Hand) -> bool:
    """Whether the last wager of this round was a player's last chips."""
    wagerer = hand.round.last_wagerer if hand.round else None
    return wagerer is not None and hand.seats[wagerer].all_in


def _watched(question: Question) -> WatchedHand:
    assert question.story
    return watched_from_facts(question.facts, question.story, HOUSES[question.house])


def _log_line(watched: WatchedHand, frame: int, caption: str) -> Line:
    if frame == watched.paying:
        return Line(Style.RESULT, caption)
    moment = watched.moments[frame]
    if moment.acted:
        return Line(Style.ACTION, caption)
    return Line(
        Style.HEADING, street_name(moment.after.street) if moment.is_deal else _("Showdown")
    )


def _explain_fault(question: Question, watched: WatchedHand, fault: TableError) -> Explanation:
    [frame] = question.answer
    scene, step = watched.scene(frame), frame + 1
    if fault is TableError.WINNER:
        paid, right = watched.paid[0], watched.end.awards[0].winners
        told = WinningLowDrill().explain(replace(question, position=position_of(watched.end)), paid)
        scene = _marked(scene, right, Mark.RIGHT, told.tag)
        pushed = _("Step {step}: the pot is wrongly pushed to seat {number}.")
        return replace(
            told,
            headline=f"{pushed.format(step=step, number=paid[0] + 1)} {told.headline}",
            scene=_marked(scene, set(paid) - set(right), Mark.WRONG, _("Paid by mistake")),
        )
    moment = watched.moments[frame]
    if fault is TableError.SEVENTH_UP:
        last = known(tuple(moment.after.seats[seat].cards[-1] for seat in moment.after.live))
        return Explanation(
            _("Step {step}: seventh street is dealt face up.").format(step=step),
            _("The last card goes face down. A board never has more than four cards."),
            comparison=Comparison(rings=dict.fromkeys(last, False)),
            scene=scene,
        )
    if fault in (TableError.BRING_IN, TableError.FIRST_ACTOR):
        return _explain_opener(question, moment, scene)
    refusal = refusal_of(moment)
    assert refusal
    assert refusal.seat is not None
    if moment.acted is None:
        headline = _("Step {step}: the cards come before seat {number} has acted.")
        return Explanation(
            headline.format(step=step, number=refusal.seat + 1),
            _(
                "A round ends only when everyone has had a turn, even if all the others have "
                "checked."
            ),
            scene=_marked(scene, [refusal.seat], Mark.WRONG, _("Had not acted")),
        )
    headline, rule = _wrong_wager(frame, moment.before, moment.acted, refusal)
    return Explanation(headline, rule, scene=_marked(scene, [moment.acted.seat], Mark.WRONG))


def _explain_opener(question: Question, moment: Moment, scene: Scene) -> Explanation:
    assert moment.opening
    assert moment.acted
    drill = BringInDrill() if moment.opening.street is Street.THIRD else FirstActorDrill()
    told = drill.explain(
        replace(question, position=position_of(moment.before)), [moment.acted.seat]
    )
    scene = _marked(scene, [moment.opening.seat], Mark.RIGHT, told.tag)
    return replace(
        told,
        headline=_wrong_opener(question.answer[0], moment.acted.seat, moment.opening),
        says=talk.opening(moment.opening, moment.before.stakes),
        scene=_marked(scene, [moment.acted.seat], Mark.WRONG),
    )


def _wrong_opener(frame: int, seat: int, ruling: Opening) -> str:
    if ruling.street is Street.THIRD:
        text = _("Step {step}: seat {number} brings it in, in place of seat {due}.")
    else:
        text = _("Step {step}: seat {number} acts first, in place of seat {due}.")
    return text.format(step=frame + 1, number=seat + 1, due=ruling.seat + 1)


def _wrong_wager(frame: int, hand: Hand, acted: Acted, refusal: Refusal) -> tuple[str, str]:
    betting, stakes = hand.round, hand.stakes
    assert betting
    headline = _("Step {step}: seat {number} makes it {total}, in place of {due}.")
    if refusal.why is Why.CAPPED:
        headline = _("Step {step}: seat {number} raises past the cap.")
        rule = ngettext(
            "{house} rules allow a bet and {count} raise, so the betting was capped at {level}.",
            "{house} rules allow a bet and {count} raises, so the betting was capped at {level}.",
            refusal.amount - 1,
        )
        if len(hand.live) == 2 and not hand.house.cap_heads_up:
            rule += " " + _("The cap is lifted only in a round that begins with two players.")
    elif refusal.why is Why.NOT_REOPENED:
        headline = _("Step {step}: seat {number} raises, but may only call or fold.")
        rule = _(
            "The all-in to {level} added {extra}, less than half of a bet of {bet}. That does "
            "not reopen the betting for a player who has acted."
        )
    elif refusal.why is Why.WRONG_COMPLETION:
        rule = _("The bring-in is completed to the small bet, {due}. No bet is added on top of it.")
    elif has_open_pair(hand):
        rule = _(
            "In Stud an open pair allows the big bet on fourth street. In Razz it stays {due}."
        )
    else:
        rule = _("The bet is {small} on third and fourth street, and {big} from fifth street on.")
    chips = {
        "total": acted.total,
        "due": refusal.amount,
        "level": betting.level,
        "extra": betting.level - betting.full,
        "bet": stakes.bet(hand.street),
        "small": stakes.small_bet,
        "big": stakes.big_bet,
    }
    amounts = labelled(stakes, **chips)
    return (
        headline.format(step=frame + 1, number=acted.seat + 1, **amounts),
        rule.format(house=house_name(hand.house.name), count=refusal.amount - 1, **amounts),
    )


def _marked(scene: Scene, seats: Collection[int], mark: Mark, tag: str = "") -> Scene:
    tone = Tone.GOOD if mark is Mark.RIGHT else Tone.BAD
    for number in seats:
        seat = scene.seats[number]
        scene = scene.with_seat(number, replace(seat, mark=mark, tag=tag or seat.tag, tone=tone))
    return scene


def _mistake(watched: WatchedHand, stop: int, due: int, fault: TableError | None) -> Mistake:
    title = _("Why not step {step}?").format(step=stop + 1)
    if stop < due:
        reason, later = why_legal(watched, stop), _("The mistake came later.")
        return Mistake(ErrorSlip.FALSE_ALARM, title, f"{reason} {later}" if fault else reason)
    if fault and stop > watched.paying:
        return _let_pass(fault)
    text = ngettext(
        "The hand had gone wrong {count} step earlier. Play often goes on as if nothing had "
        "happened, so go back with ← and stop at the mistake itself.",
        "The hand had gone wrong {count} steps earlier. Play often goes on as if nothing had "
        "happened, so go back with ← and stop at the mistake itself.",
        stop - due,
    )
    return Mistake(ErrorSlip.STOPPED_LATE, title, text.format(count=stop - due))


def _let_pass(fault: TableError) -> Mistake:
    match fault:
        case TableError.BRING_IN:
            slip = ErrorSlip.MISSED_BRING_IN
            text = _("Find the highest door card yourself, before anyone posts.")
        case TableError.FIRST_ACTOR:
            slip = ErrorSlip.MISSED_FIRST_ACTOR
            text = _("On every street, find the lowest board yourself, before anyone acts.")
        case TableError.SIZE:
            slip = ErrorSlip.MISSED_SIZE
            text = _("Hold each bet against the limits, which stand above the table.")
        case TableError.CAP:
            slip = ErrorSlip.MISSED_CAP
            text = _("Count the raises on each street. A completion is the bet, and no raise.")
        case TableError.REOPENING:
            slip = ErrorSlip.MISSED_REOPENING
            text = _("When a player raises all-in, measure what it adds against half a bet.")
        case TableError.EARLY_CARD:
            slip = ErrorSlip.MISSED_EARLY_CARD
            text = _("Before each new card, make sure that every player has had a turn.")
        case TableError.SEVENTH_UP:
            slip = ErrorSlip.MISSED_SEVENTH_UP
            text = _("Watch how the last card lands. Nobody else may see it.")
        case TableError.WINNER:
            slip = ErrorSlip.MISSED_WINNER
            text = _("Read every hand yourself, before the pot is pushed.")
    return Mistake(slip, _("You let it pass"), text)
