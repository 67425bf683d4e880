"""A hand plays out with at most one mistake. Where is it?"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from razz_trainer.drills.betting.bring_in import BringInDrill
from razz_trainer.drills.betting.first_actor import FirstActorDrill
from razz_trainer.drills.core.ask import Ask, Form, Frame
from razz_trainer.drills.core.beats import Beat, beats_of
from razz_trainer.drills.core.dealers_table import with_seat
from razz_trainer.drills.core.decks import is_close
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Group, Skill
from razz_trainer.drills.core.tables import position_of
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap
from razz_trainer.drills.core.words import (
    labelled,
)
from razz_trainer.drills.hands import dealer_talk as talk
from razz_trainer.drills.hands.bot_hands import has_misleading_pair
from razz_trainer.drills.hands.legal_steps import why_legal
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
from razz_trainer.rules.events import Acted
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import HOUSES, House
from razz_trainer.rules.lows import best_low, lowest
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.refusals import Refusal, Why
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.parts import Mark, Scene, Tone
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion
from razz_trainer.staging.story import story_of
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
_PLOTS = {
    PLAIN: (
        *(Plot.BRING_IN, Plot.FIRST_ACTOR, Plot.SIZE),
        *(Plot.EARLY_CARD, Plot.SEVENTH_UP, Plot.WINNER),
    ),
    ErrorTrap.ORDER: (Plot.SUIT, Plot.PAIRED_BOARD),
    ErrorTrap.OPEN_PAIR: (Plot.OPEN_PAIR,),
    ErrorTrap.CAP: (Plot.CAP,),
    ErrorTrap.SHORT_ALL_IN: (Plot.SHORT_ALL_IN,),
    ErrorTrap.CLOSE: (Plot.CLOSE_LOWS,),
}


class SpotTheErrorDrill(Skill):
    key = "spot-the-error"
    name = N_("Spot the error")
    about = N_("Watch a hand, and stop it at the mistake, if it has one.")
    levels = N_("Plain mistakes"), N_("Pairs, ties and the cap"), N_("Traps only, with all-ins")
    group = Group.HANDS
    lesson = "worked-hand"
    emblem = "5h5c 9s4d"
    named_traps = ErrorTrap
    slips = ErrorSlip

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        """Hands with and without a mistake follow the same plots, so they look alike."""
        rng = Random(seed)
        trap = self.draw_trap(level, rng, trap)
        plot, faulty = rng.choice(_PLOTS[trap]), rng.random() >= _CLEAN_SHARE
        for _attempt in range(MOST_DRAFTS):
            watched = _watch(plot, faulty, house, rng)
            if watched.paying >= MOST_FRAMES or len(faults := watched.faults()) != faulty:
                continue
            if self.fits(level, trap, traps := set(_traps_in(watched))):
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
            ticklish = max(_traps_in(watched).values(), default=watched.paying)
            rule = _("Every step was in order.")
            # After a stop the table shows that moment, when later cards were still hidden.
            if stop >= due:
                rule = f"{rule} {why_legal(watched, ticklish)}"
            scene = watched.scene(stop if stop < due else ticklish)
            told = Explanation(_("This hand has no mistake."), rule, scene=scene)
        else:
            told = _explain_fault(question, watched, fault)
        return replace(told, mistake=None if stop == due else _mistake(watched, stop, due, fault))


def _watch(plot: Plot, faulty: bool, house: House, rng: Random) -> WatchedHand:
    story = play_plot(plot, faulty, house, rng)
    beats = beats_of(start(story.stakes, story.stacks, house), story.steps)
    end = beats[-1].after
    paid = tuple(award.winners for award in end.awards)
    if faulty and plot in (Plot.WINNER, Plot.CLOSE_LOWS):
        # The next-best low gets the pot, or one of two equal lows gets it all.
        rivals = {n: best_low(known(end.cards_of(n))) for n in end.live if n != paid[0][0]}
        paid = (lowest(rivals)[:1],)
    return WatchedHand(beats, faulty and plot is Plot.SEVENTH_UP, paid)


def _traps_in(watched: WatchedHand) -> dict[str, int]:
    """Each with the last moment that turns on it, whether or not that went right."""
    found: dict[str, int] = {}
    for moment, beat in enumerate(watched.beats):
        acted, hand, betting = beat.acted, beat.before, beat.before.round
        if not acted or not betting:
            continue
        if (ruling := beat.opening) and (ruling.tied or has_misleading_pair(hand)):
            found[ErrorTrap.ORDER] = moment
        if not acted.move.is_wager:
            continue
        if not betting.wagers and has_open_pair(hand):
            found[ErrorTrap.OPEN_PAIR] = moment
        if hand.house.cap and betting.wagers + 1 >= hand.house.cap:
            found[ErrorTrap.CAP] = moment
        if acted.all_in or _follows_all_in(hand):
            found[ErrorTrap.SHORT_ALL_IN] = moment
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
    antes_in = start(question.story.stakes, question.story.stacks, HOUSES[question.house])
    return watched_from_facts(question.facts, antes_in)


def _log_line(watched: WatchedHand, moment: int, caption: str) -> Line:
    if moment == watched.paying:
        return Line(Style.RESULT, caption)
    beat = watched.beats[moment]
    if beat.acted:
        return Line(Style.ACTION, caption)
    return Line(Style.HEADING, street_name(beat.after.street) if beat.is_deal else _("Showdown"))


def _explain_fault(question: Question, watched: WatchedHand, fault: TableError) -> Explanation:
    [moment] = question.answer
    scene, step = watched.scene(moment), moment + 1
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
    beat = watched.beats[moment]
    if fault is TableError.SEVENTH_UP:
        last = known(tuple(beat.after.seats[seat].cards[-1] for seat in beat.after.live))
        return Explanation(
            _("Step {step}: seventh street is dealt face up.").format(step=step),
            _("The last card goes face down. A board never has more than four cards."),
            comparison=Comparison(rings=dict.fromkeys(last, False)),
            scene=scene,
        )
    if fault in (TableError.BRING_IN, TableError.FIRST_ACTOR):
        return _explain_opener(question, beat, scene)
    assert beat.refusal
    assert beat.refusal.seat is not None
    if beat.acted is None:
        headline = _("Step {step}: the cards come before seat {number} has acted.")
        return Explanation(
            headline.format(step=step, number=beat.refusal.seat + 1),
            _(
                "A round ends only when everyone has had a turn, even if all the others have "
                "checked."
            ),
            scene=_marked(scene, [beat.refusal.seat], Mark.WRONG, _("Had not acted")),
        )
    headline, rule = _wrong_wager(moment, beat.before, beat.acted, beat.refusal)
    return Explanation(headline, rule, scene=_marked(scene, [beat.acted.seat], Mark.WRONG))


def _explain_opener(question: Question, beat: Beat, scene: Scene) -> Explanation:
    assert beat.opening
    assert beat.acted
    drill = BringInDrill() if beat.opening.street is Street.THIRD else FirstActorDrill()
    told = drill.explain(replace(question, position=position_of(beat.before)), [beat.acted.seat])
    scene = _marked(scene, [beat.opening.seat], Mark.RIGHT, told.tag)
    return replace(
        told,
        headline=_wrong_opener(question.answer[0], beat.acted.seat, beat.opening),
        says=talk.opening(beat.opening, beat.before.stakes),
        scene=_marked(scene, [beat.acted.seat], Mark.WRONG),
    )


def _wrong_opener(moment: int, seat: int, ruling: Opening) -> str:
    if ruling.street is Street.THIRD:
        text = _("Step {step}: seat {number} brings it in, in place of seat {due}.")
    else:
        text = _("Step {step}: seat {number} acts first, in place of seat {due}.")
    return text.format(step=moment + 1, number=seat + 1, due=ruling.seat + 1)


def _wrong_wager(moment: int, hand: Hand, acted: Acted, refusal: Refusal) -> tuple[str, str]:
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
        headline.format(step=moment + 1, number=acted.seat + 1, **amounts),
        rule.format(house=house_name(hand.house.name), count=refusal.amount - 1, **amounts),
    )


def _marked(scene: Scene, seats: Collection[int], mark: Mark, tag: str = "") -> Scene:
    tone = Tone.GOOD if mark is Mark.RIGHT else Tone.BAD
    for number in seats:
        seat = scene.seats[number]
        scene = with_seat(scene, number, replace(seat, mark=mark, tag=tag or seat.tag, tone=tone))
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
