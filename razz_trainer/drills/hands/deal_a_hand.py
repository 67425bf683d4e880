"""Bots play, and the user makes the dealer's calls from the ante to the showdown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from razz_trainer.drills.betting.bring_in import BringInDrill, BringInSlip, BringInTrap
from razz_trainer.drills.betting.count_pot import CountPotDrill
from razz_trainer.drills.betting.first_actor import FirstActorDrill, OpenerSlip
from razz_trainer.drills.core.ask import Ask, Form, Frame
from razz_trainer.drills.core.explanation import Explanation, Mistake, together
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Group, Skill
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present
from razz_trainer.drills.core.words import (
    every_winner,
    priced,
    seat_numbers,
    why_not_amount,
    why_not_seat,
)
from razz_trainer.drills.dealing.side_pots import SidePotsDrill
from razz_trainer.drills.hands import dealer_talk as talk
from razz_trainer.drills.hands.bot_hands import Feature, bot_hand
from razz_trainer.drills.hands.hard_calls import has_misleading_pair, is_close
from razz_trainer.drills.lows.winning_low import WinnerSlip, WinnerTrap, WinningLowDrill
from razz_trainer.rules.cards import known
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import HOUSES, House
from razz_trainer.rules.play.moments import Moment
from razz_trainer.rules.position import position_of
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.staged import dealers_scene, paying_scene
from razz_trainer.staging.search import MOST_DRAFTS, NoQuestion, found_or_spare
from razz_trainer.staging.story import Story, moments_in, read_actions, story_of, write_actions
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.language import N_, _
from razz_trainer.text.names import seat_name
from razz_trainer.text.narration import Line, Style


class DealerTrap(Trap):
    TIE = "tie", N_("Tied door cards and boards"), 2
    PAIR = "pair", N_("Paired boards"), 2
    RAISED_POT = "raised-pot", N_("Raised pots"), 2
    CLOSE = "close", N_("Close lows"), 2
    ALL_IN = "all-in", N_("All-ins and side pots"), 3


class DealerSlip(Slip):
    POT_LEFT_OUT = "pot-left-out", N_("Counting only this street's bets")
    BETS_LEFT_OUT = "bets-left-out", N_("Leaving this street's bets out of the pot")
    FOLDED_CHIPS_LEFT_OUT = (
        "folded-chips-left-out",
        N_("Leaving out a folded player's bet"),
        DealerTrap.RAISED_POT,
    )
    WAGERS_COUNTED_TWICE = (
        "wagers-counted-twice",
        N_("Adding a raise on top of a player's earlier bet"),
        DealerTrap.RAISED_POT,
    )
    MISCOUNTED = "miscounted", N_("Adding up the pot wrongly")
    FOLDED_WINS = "folded-wins", N_("Paying a hand that has folded")
    NOT_IN_THE_POT = (
        "not-in-the-pot",
        N_("Paying a side pot to a player who is not in it"),
        DealerTrap.ALL_IN,
    )


_FEATURES: dict[str, Feature] = {
    DealerTrap.TIE: Feature.TIED_DOORS,
    DealerTrap.PAIR: Feature.PAIRED_BOARD,
    DealerTrap.RAISED_POT: Feature.RAISES,
    DealerTrap.CLOSE: Feature.CLOSE_LOWS,
    DealerTrap.ALL_IN: Feature.ALL_IN,
}
# The traps of the drills that explain its calls, as this one names them.
_AS_OURS: dict[str, str] = {
    BringInTrap.SUIT: DealerTrap.TIE,
    WinnerTrap.THIRD_CARD: DealerTrap.CLOSE,
    WinnerTrap.FOURTH_CARD: DealerTrap.CLOSE,
    WinnerTrap.FIFTH_CARD: DealerTrap.CLOSE,
    WinnerTrap.SPLIT: DealerTrap.CLOSE,
    **{trap: trap for trap in DealerTrap},
}


class Duty(Enum):
    BRING_IN = "bring-in"
    FIRST_ACTOR = "first-actor"
    POT = "pot"
    WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Call:
    """A point at which the dealer must speak."""

    duty: Duty
    after: int  # the number of the moment that it follows
    pot: int = 0  # which one is awarded


_OPENERS = {Duty.BRING_IN: BringInDrill(), Duty.FIRST_ACTOR: FirstActorDrill()}
_WINNING_LOW = WinningLowDrill()


class DealAHandDrill(Skill):
    key = "deal-a-hand"
    name = N_("Deal a hand")
    about = N_("Bots play and you deal. Announce the bring-in, who acts, the pot and the winner.")
    levels = N_("A small, quiet table"), N_("Raises, ties and pairs"), N_("All-ins and side pots")
    group = Group.HANDS
    lesson = "dealing"
    emblem = "???? $352 ????"
    serial = True
    named_traps = DealerTrap
    slips = (*WinnerSlip, *OpenerSlip, *BringInSlip, *DealerSlip)

    @property
    def tempts(self) -> Mapping[str, str]:
        return {slip: str(_AS_OURS.get(trap, PLAIN)) for slip, trap in super().tempts.items()}

    def search(self, level: int, seed: int, house: House, trap: str | None) -> Question:
        story, call = self._deal(level, seed, house, trap)
        return self._question(level, seed, house, story, call)

    def begin(self, level: int, seed: int, house: House) -> Question:
        def first_call(seed: int, trap: str | None) -> Question:
            story = self._deal(level, seed, house, trap)[0]
            return self._question(level, seed, house, story, _calls_in(moments_in(story, house))[0])

        return found_or_spare(first_call, seed, None)

    def follow(self, question: Question) -> Question | None:
        story, house = _whole_story(question), HOUSES[question.house]
        calls = _calls_in(moments_in(story, house))
        for call in calls[calls.index(_call(question)) + 1 :]:
            return self._question(question.level, question.seed, house, story, call)
        return None

    def _deal(self, level: int, seed: int, house: House, trap: str | None) -> tuple[Story, Call]:
        """A hand that holds no trap above its level, and a call in it that holds this one."""
        rng = Random(seed)
        trap = self.draw_trap(level, rng, trap)
        duty = rng.choice(list(Duty)) if trap == PLAIN else None
        for _attempt in range(MOST_DRAFTS):
            story = story_of(bot_hand(level, _FEATURES.get(trap), house, rng))
            moments = moments_in(story, house)
            found = {call: _traps_of(call, moments[call.after]) for call in _calls_in(moments)}
            fitting = [
                call
                for call, traps in found.items()
                if trap in traps or (call.duty is duty and not traps)
            ]
            if fitting and set().union(*found.values()) <= set(self.traps[level]):
                return story, rng.choice(fitting)
        raise NoQuestion

    def _question(self, level: int, seed: int, house: House, story: Story, call: Call) -> Question:
        moments = moments_in(story, house)
        moment, taken = (
            moments[call.after],
            sum(len(moment.steps) for moment in moments[: call.after + 1]),
        )
        facts = {
            "duty": call.duty.value,
            "beat": call.after,
            "pot": call.pot,
            "rest": write_actions(story.steps[taken:], story.stakes),
        }
        return Question(
            *(self.key, level, seed, house.name, position_of(moment.table)),
            *(tuple(sorted(_traps_of(call, moment))), _answer_to(call, moment)),
            story=replace(story, steps=story.steps[:taken]),
            facts=facts,
        )

    def ask(self, question: Question) -> Ask:
        call, moments = _call(question), moments_in(_whole_story(question), HOUSES[question.house])
        moment, calls = moments[call.after], _calls_in(moments)
        table, place = moment.table, calls.index(call)
        frames = [_frame(each) for each in moments[calls[place - 1].after + 1 : call.after + 1]]
        if place == 0:
            antes = priced(
                _("Antes, please: {amount} each"), table.stakes, amount=table.stakes.ante
            )
            frames = [Frame(dealers_scene(moment.before), antes), _frame(moment)]
        ask = Ask(
            prompt=_("Take in the bets. How much is in the pot now?"),
            form=Form.AMOUNT,
            scene=dealers_scene(table),
            situation=talk.game(table.stakes, question.house),
            given=_log(moment),
            frames=tuple(frames),
        )
        if call.duty is Duty.POT:
            return replace(ask, decimals=table.stakes.decimals)
        if call.duty is not Duty.WINNER:
            return replace(ask, prompt=_OPENERS[call.duty].prompt(), form=Form.SEAT)
        awards, several = moment.after.awards, _WINNING_LOW.several(question.level)
        return replace(
            ask,
            prompt=_winner_prompt(call.pot, len(awards)),
            form=Form.SEATS if several else Form.SEAT,
            scene=paying_scene(table, awards, call.pot + 1),
            given=_put_in(table) if len(awards) > 1 else ask.given,
            hint=every_winner() if several else "",
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        call = _call(question)
        moment = moments_in(_whole_story(question), HOUSES[question.house])[call.after]
        if call.duty is Duty.POT:
            return _explain_pot(moment, picked[0])
        if call.duty is Duty.WINNER:
            return _explain_winner(question, moment, call.pot, picked)
        assert moment.after.round
        says = talk.opening(moment.after.round.openings[0], moment.after.stakes)
        drill = _OPENERS[call.duty]
        return replace(drill.explain(question, picked), says=says, lesson=drill.lesson)


def _calls_in(moments: Sequence[Moment]) -> list[Call]:
    """The pot is called after third street, and after the later street that added the most."""
    ends = [n for n, moment in enumerate(moments) if moment.ends_round]
    richest = max(ends[1:], key=lambda n: _bets(moments[n]))
    counted = {ends[0], richest} if _bets(moments[richest]) else {ends[0]}

    def calls() -> Iterator[Call]:
        for number, moment in enumerate(moments):
            if moment.is_deal:
                yield Call(Duty.FIRST_ACTOR if number else Duty.BRING_IN, number)
            elif number in counted:
                yield Call(Duty.POT, number)
            for award in reversed(moment.after.awards):
                yield Call(Duty.WINNER, number, award.number)

    return list(calls())


def _bets(moment: Moment) -> int:
    return sum(seat.bet for seat in moment.table.seats)


def _answer_to(call: Call, moment: Moment) -> tuple[int, ...]:
    hand = moment.after
    if call.duty is Duty.WINNER:
        return hand.awards[call.pot].winners
    if call.duty is Duty.POT:
        return (hand.pot,)
    assert hand.to_act is not None
    return (hand.to_act,)


def _traps_of(call: Call, moment: Moment) -> set[str]:
    hand = moment.after
    if call.duty is Duty.WINNER:
        eligible = hand.awards[call.pot].pot.eligible
        found = {
            DealerTrap.CLOSE: is_close([known(hand.cards_of(seat)) for seat in eligible]),
            DealerTrap.ALL_IN: len(hand.awards) > 1,
        }
    elif call.duty is Duty.POT:
        actions = hand.actions_on(moment.before.street)
        found = {
            DealerTrap.RAISED_POT: sum(acted.move.is_wager for acted in actions) > 1,
            DealerTrap.ALL_IN: any(acted.all_in for acted in actions),
        }
    else:
        assert hand.round
        ruling = hand.round.openings[0]
        found = {
            DealerTrap.TIE: bool(ruling.tied),
            DealerTrap.PAIR: has_misleading_pair(hand),
            DealerTrap.ALL_IN: ruling.holder != ruling.seat,
        }
    return present(found)


def _whole_story(question: Question) -> Story:
    story = question.story
    assert story
    return replace(story, steps=story.steps + read_actions(question.facts["rest"], story.stakes))


def _call(question: Question) -> Call:
    return Call(Duty(question.facts["duty"]), question.facts["beat"], question.facts["pot"])


def _log(moment: Moment) -> tuple[Line, ...]:
    return action_log(moment.table, since=moment.table.street)


def _frame(moment: Moment) -> Frame:
    table = moment.table
    if moment.acted:
        caption = talk.action(table, moment.acted)
    elif moment.is_deal:
        caption = talk.dealing(table.street, len(table.live))
    else:
        caption = _("Showdown: turn them up, please")
    return Frame(dealers_scene(table), caption, _log(moment))


def _winner_prompt(pot: int, pots: int) -> str:
    if pots == 1:
        return _("Who wins the pot?")
    return _("Who wins the side pot?") if pot else _("Who wins the main pot?")


def _put_in(hand: Hand) -> tuple[Line, ...]:
    lines = [Line(Style.HEADING, _("Put in over the hand"))]
    for number in hand.live:
        seat = hand.seats[number]
        text = _("Seat {number}: {amount}, all-in") if seat.all_in else _("Seat {number}: {amount}")
        amount = amount_label(seat.put_in, hand.stakes.decimals)
        lines.append(Line(Style.ACTION, text.format(number=number + 1, amount=amount)))
    return tuple(lines)


def _explain_pot(moment: Moment, typed: int) -> Explanation:
    table, pot, stakes = moment.table, moment.after.pot, moment.after.stakes
    bets = {number: seat.bet for number, seat in enumerate(table.seats) if seat.bet}
    middle = pot - sum(bets.values())
    folded = sum(chips for seat, chips in bets.items() if table.seats[seat].folded)
    rule = [_("Add the chips before each seat to those in the middle.")]
    if folded:
        rule.append(_("A folded player's bet goes in too."))
    rows = (_("In the middle"), middle), *((seat_name(n), bets[n]) for n in bets), (_("Pot"), pot)
    return Explanation(
        headline=priced(_("The pot now holds {amount}."), stakes, amount=pot),
        rule=" ".join(rule),
        mistake=None if typed == pot else _pot_mistake(moment, typed, middle, folded),
        sums=tuple((label, amount_label(chips, stakes.decimals)) for label, chips in rows),
        says=priced(_("The pot is right: {amount}."), stakes, amount=pot),
        lesson=CountPotDrill.lesson,
    )


def _pot_mistake(moment: Moment, typed: int, middle: int, folded: int) -> Mistake:
    table, pot = moment.table, moment.after.pot
    # What the totals called out would add, beyond what was paid for them.
    twice = sum(
        acted.total - acted.paid
        for acted in table.actions
        if acted.street is table.street and acted.move.is_wager
    )
    slip = {
        pot + twice: DealerSlip.WAGERS_COUNTED_TWICE,
        pot - folded: DealerSlip.FOLDED_CHIPS_LEFT_OUT,
        pot - middle: DealerSlip.POT_LEFT_OUT,
        middle: DealerSlip.BETS_LEFT_OUT,
    }.get(typed, DealerSlip.MISCOUNTED)
    if typed < pot:
        miscounted = _("That is {gap} too little. Go round the table, and add each bet once.")
    else:
        miscounted = _("That is {gap} too much. Go round the table, and add each bet once.")
    text = {
        DealerSlip.POT_LEFT_OUT: _(
            "Those are this street's bets. The {gap} in the middle counts too."
        ),
        DealerSlip.BETS_LEFT_OUT: _(
            "That lay in the middle already. This street's bets add {gap}."
        ),
        DealerSlip.FOLDED_CHIPS_LEFT_OUT: _(
            "That leaves out the {gap} that was bet and then folded."
        ),
        DealerSlip.WAGERS_COUNTED_TWICE: _(
            "A raise is announced by its total, which includes what that player had already bet. "
            "This way {gap} is counted twice."
        ),
        DealerSlip.MISCOUNTED: miscounted,
    }[slip]
    reason = priced(text, table.stakes, gap=abs(typed - pot))
    return Mistake(slip, why_not_amount(typed, table.stakes), reason)


def _explain_winner(
    question: Question, moment: Moment, pot: int, picked: Sequence[int]
) -> Explanation:
    table, awards = moment.table, moment.after.awards
    award = awards[pot]
    eligible = award.pot.eligible
    outsiders = [seat for seat in picked if seat not in eligible]
    players = (
        replace(p, folded=n not in eligible) for n, p in enumerate(question.position.players)
    )
    contest = replace(question, position=replace(question.position, players=tuple(players)))
    told = _WINNING_LOW.explain(
        contest, [seat for seat in picked if seat in eligible] or award.winners
    )
    faults = [_outsider(table, seat) for seat in outsiders]
    all_in_at_stake = any(table.seats[seat].all_in for seat in {*picked} ^ {*award.winners})
    who = _("Seats {numbers} play for this pot.").format(numbers=seat_numbers(eligible))
    return replace(
        told,
        rule=f"{who} {told.rule}" if len(awards) > 1 else told.rule,
        mistake=together((*faults, told.mistake)),
        says=talk.winner(award, len(awards), table.stakes.decimals),
        scene=paying_scene(table, awards, pot),
        lesson=(SidePotsDrill if all_in_at_stake and len(awards) > 1 else WinningLowDrill).lesson,
    )


def _outsider(hand: Hand, seat: int) -> Mistake:
    if hand.seats[seat].folded:
        text = _("This player has folded, and can win nothing.")
        return Mistake(DealerSlip.FOLDED_WINS, why_not_seat(seat), text)
    text = _(
        "This player is all-in for {amount}, and can win only that much from each opponent. "
        "The side pot holds what the others bet beyond it."
    )
    reason = priced(text, hand.stakes, amount=hand.seats[seat].put_in)
    return Mistake(DealerSlip.NOT_IN_THE_POT, why_not_seat(seat), reason)
