"""How much is in the pot?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, present, slip_behind
from razz_trainer.drills.core.words import off_by, priced, why_not_amount
from razz_trainer.rules.events import Acted, Move, Returned
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.parts import Scene
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.tables import amounts_between, some_stakes, steered_table
from razz_trainer.text.amounts import amount_label, chips_named, stakes_label
from razz_trainer.text.language import N_, _
from razz_trainer.text.names import street_name


class PotTrap(Trap):
    COMPLETION = "completion", N_("After a completion"), 2
    DEAD_MONEY = "dead-money", N_("Chips of folded seats"), 2
    RAISE = "raise", N_("Raises to a total"), 2
    RETURNED = "returned", N_("An unmatched bet"), 3
    CENTS = "cents", N_("Stakes with cents"), 3


class PotSlip(Slip):
    RETURNED_COUNTED = (
        "returned-counted",
        N_("Counting a bet that nobody matched"),
        PotTrap.RETURNED,
    )
    ANTES_FORGOTTEN = "antes-forgotten", N_("Forgetting the antes")
    TOTALS_ADDED = "totals-added", N_("Adding a raise to the same seat's bet"), PotTrap.RAISE
    BRING_IN_TWICE = "bring-in-twice", N_("Adding the bring-in to the bet"), PotTrap.COMPLETION
    DEAD_MONEY_DROPPED = (
        "dead-money-dropped",
        N_("Leaving out the chips of folded seats"),
        PotTrap.DEAD_MONEY,
    )
    STREET_FORGOTTEN = "street-forgotten", N_("Leaving out a street")
    MISCOUNT = "miscount", N_("A slip in the arithmetic")


_MOST_ACTIONS = 10


class CountPotDrill(DraftedSkill):
    key = "count-pot"
    name = N_("Count the pot")
    about = N_("Add up the antes and the bets of a hand, street by street.")
    levels = N_("Antes, bets and calls"), N_("Raises and folds"), N_("Traps only, with cents")
    group = Group.BETTING
    lesson = "betting"
    emblem = "$4753"
    named_traps = PotTrap
    slips = PotSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng, cents=trap == PotTrap.CENTS)
        stage = steered_table(rng, house, stakes, rng.randint(3, 5))
        last = rng.choice((4, 4, 5) if trap == PotTrap.RETURNED else (3, 4, 4, 5))
        staying = 2 if trap == PotTrap.RETURNED or last == Street.FIFTH else rng.randint(2, 3)
        stage.draw_staying(
            staying, min(last, Street.FOURTH) if trap == PotTrap.DEAD_MONEY else Street.THIRD
        )
        for street in range(Street.THIRD, last + 1):
            stage.reach(street, steered())
            if trap == PotTrap.RETURNED and street == last:
                left = rng.choice(amounts_between(stakes, 0, stakes.bet(stage.hand.street)))
                stage.shorten(max(set(stage.hand.live) - {options(stage.hand).seat}), left)
            limped = street == Street.THIRD and trap == PLAIN
            most = 3 if trap == PotTrap.RAISE else 1
            stage.bet_round(steered(eager=0 if limped else 0.65, most=most))
        hand = stage.hand
        if hand.phase is not Phase.DEALING or len(hand.actions) > _MOST_ACTIONS:
            raise FailedDraft
        return draft_of(hand, _traps(hand), hand.pot)

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            _("How much is in the pot now?"),
            Form.AMOUNT,
            _untagged(staged_scene(hand, pot=False)),
            stakes_label(hand.stakes),
            action_log(hand),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand = question.hand
        headline = priced(_("The pot is {amount}."), hand.stakes, amount=hand.pot)
        return Explanation(
            headline,
            _("Take each seat's total on each street, and add the antes."),
            mistake=None if self.is_right(question, picked) else _mistake(hand, picked[0]),
            sums=_sums(hand),
            says=headline,
            scene=_untagged(staged_scene(hand)),
        )


def _traps(hand: Hand) -> set[str]:
    found = {
        PotTrap.COMPLETION: _completed(hand),
        PotTrap.DEAD_MONEY: any(s.folded and s.put_in > hand.stakes.ante for s in hand.seats),
        PotTrap.RAISE: _counted_twice(hand),
        PotTrap.RETURNED: _returned(hand),
        PotTrap.CENTS: hand.stakes.decimals,
    }
    return present(found)


def _completed(hand: Hand) -> bool:
    return any(acted.move is Move.COMPLETE for acted in hand.actions)


def _counted_twice(hand: Hand) -> int:
    """The chips that are counted twice if the log's figures are added as they stand."""
    return sum(chips_named(acted) - acted.paid for acted in hand.actions if acted.paid)


def _returned(hand: Hand) -> int:
    return sum(event.amount for event in hand.events if isinstance(event, Returned))


def _untagged(scene: Scene) -> Scene:
    """The log tells of every street, and the tags of only the last."""
    return replace(scene, seats=tuple(replace(seat, tag="") for seat in scene.seats))


def _bets(hand: Hand) -> dict[Street, list[int]]:
    """What each seat left in the pot on each street."""
    bets: dict[Street, dict[int, int]] = {}
    for event in hand.events:
        if isinstance(event, Acted):
            bets.setdefault(event.street, {})[event.seat] = event.total
        elif isinstance(event, Returned):
            bets[max(bets)][event.seat] -= event.amount
    return {street: list(filter(None, totals.values())) for street, totals in bets.items()}


def _sums(hand: Hand) -> Sums:
    def amount(chips: int) -> str:
        return amount_label(chips, hand.stakes.decimals)

    def row(name: str, paid: Sequence[int]) -> tuple[str, str]:
        groups = sorted(Counter(paid).items(), reverse=True)
        terms = (f"{n}\u00a0×\u00a0{amount(each)}" if n > 1 else amount(each) for each, n in groups)
        return f"{name}: {' + '.join(terms)}", amount(sum(paid))

    return (
        row(_("Antes"), [hand.stakes.ante] * len(hand.seats)),
        *(row(street_name(street), paid) for street, paid in _bets(hand).items() if paid),
        (_("Pot"), amount(hand.pot)),
    )


def _figures(hand: Hand, typed: int) -> dict[PotSlip, int]:
    pot, ante = hand.pot, hand.stakes.ante
    folded = [seat.put_in for seat in hand.seats if seat.folded]
    # Of the folded seats, people drop the antes, the bets or both.
    dropped = (ante * len(folded), sum(folded) - ante * len(folded), sum(folded))
    streets = [sum(bets) for bets in _bets(hand).values()]
    return {
        PotSlip.RETURNED_COUNTED: pot + _returned(hand),
        PotSlip.ANTES_FORGOTTEN: pot - ante * len(hand.seats),
        PotSlip.TOTALS_ADDED: pot + _counted_twice(hand),
        PotSlip.BRING_IN_TWICE: pot + hand.stakes.bring_in * _completed(hand),
        PotSlip.DEAD_MONEY_DROPPED: typed if pot - typed in dropped else pot,
        PotSlip.STREET_FORGOTTEN: typed if pot - typed in streets else pot,
    }


def _mistake(hand: Hand, typed: int) -> Mistake:
    slip = slip_behind(typed, _figures(hand, typed)) or PotSlip.MISCOUNT
    text = {
        PotSlip.RETURNED_COUNTED: _("Nobody matched {gap} of the last bet, so it went back."),
        PotSlip.ANTES_FORGOTTEN: _("That leaves out the antes, {gap} in all."),
        PotSlip.TOTALS_ADDED: _(
            "A wager names a seat's total for the street, so {gap} is counted twice."
        ),
        PotSlip.BRING_IN_TWICE: _(
            "The bring-in of {gap} is part of the completed bet, and not on top of it."
        ),
        PotSlip.DEAD_MONEY_DROPPED: _(
            "Seats that folded leave their chips in the pot. {gap} is missing."
        ),
        PotSlip.STREET_FORGOTTEN: _("That leaves out the {gap} that went in on one street."),
        PotSlip.MISCOUNT: " ".join(
            (off_by(typed, hand.pot, hand.stakes), _("Check each street against the working."))
        ),
    }[slip]
    reason = priced(text, hand.stakes, gap=abs(typed - hand.pot))
    return Mistake(slip, why_not_amount(typed, hand.stakes), reason)
