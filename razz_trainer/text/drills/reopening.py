"""The sentences of the reopening drill. The answers come in one order: closed, complete, raise."""

from typing import NamedTuple

from razz_trainer.rules.stakes import Stakes
from razz_trainer.text.drills.chips import Sums, labelled, why_not_choice
from razz_trainer.text.language import _


class AllIn(NamedTuple):
    stakes: Stakes
    bet: int  # the street's limit
    full: int  # the last full wager before it
    total: int
    asked: int  # the seat to act

    @property
    def extra(self) -> int:
        return self.total - self.full

    @property
    def completed(self) -> int:
        return self.full + self.bet

    @property
    def raised(self) -> int:
        return self.total + self.bet

    def fill(self, text: str) -> str:
        amounts = {"bet": self.bet, "half": self.bet // 2, "full": self.full, "total": self.total}
        amounts |= {"extra": self.extra, "completed": self.completed, "raised": self.raised}
        return text.format(number=self.asked + 1, **labelled(self.stakes, **amounts))


def title() -> str:
    return _("Reopened or not")


def summary() -> str:
    return _("Rule whether a short all-in lets a player raise.")


def level_summary(level: int) -> str:
    return (_("Under or over half"), _("Who has acted"), _("Traps only, close calls"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "exactly-half": _("Exactly half a bet"),
        "yet-to-act": _("A seat yet to act"),
        "only-checked": _("A seat that only checked"),
        "big-bet": _("Half of a big bet"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "any-all-in-reopens": _("Reopening after any all-in"),
        "check-is-no-action": _("Not counting a check as an action"),
        "wrong-limit": _("Measuring by the small bet"),
        "closed-to-all": _("Closing the betting to a seat yet to act"),
        "short-raised": _("Raising on top of a short all-in"),
        "half-is-short": _("Asking for more than half a bet"),
        "whole-bet-needed": _("Asking for a whole bet to reopen"),
        "full-completed": _("Completing an all-in that counts in full"),
    }[misconception]


def prompt(all_in: AllIn) -> str:
    return all_in.fill(_("After the all-in, is the betting open to seat {number}?"))


def choices(all_in: AllIn) -> list[str]:
    texts = _("No: call or fold"), _("Yes: complete to {completed}"), _("Yes: raise to {raised}")
    return list(map(all_in.fill, texts))


def headline(right: int, all_in: AllIn) -> str:
    texts = (
        _("Seat {number} may only call or fold."),
        _("Seat {number} may complete to {completed}."),
        _("Seat {number} may raise to {raised}."),
    )
    return all_in.fill(texts[right])


def rule(right: int, all_in: AllIn) -> str:
    texts = (
        _("An all-in of under half a bet does not reopen the betting for a seat that has acted."),
        _("An all-in of under half a bet is no full wager. A seat yet to act may complete it."),
        _("An all-in of half a bet or more counts as a full wager. A raise adds {bet} to it."),
    )
    return all_in.fill(texts[right])


def sums(all_in: AllIn) -> Sums:
    rows = [(_("Half a bet of {bet}"), "{half}")]
    if all_in.full:
        rows.append((_("The all-in: {total} − {full}"), "{extra}"))
    else:
        rows.append((_("The all-in"), "{extra}"))
    return tuple((all_in.fill(name), all_in.fill(figure)) for name, figure in rows)


def says(right: int, all_in: AllIn) -> str:
    texts = (
        _("All-in for {total}. Call or fold only."),
        _("All-in for {total}. You may complete to {completed}."),
        _("All-in for {total}. The betting is open."),
    )
    return all_in.fill(texts[right])


def mistake(slip: str, picked: int, all_in: AllIn) -> tuple[str, str]:
    text = {
        "any-all-in-reopens": _(
            "Seat {number} has already put in {full}, and {extra} more is too little to give it "
            "another raise."
        ),
        "check-is-no-action": _(
            "A check is an action too. Seat {number} could check-raise only a bet of {half} or "
            "more."
        ),
        "wrong-limit": _(
            "{extra} would be enough at the small bet. But this street's bet is {bet}, so it "
            "takes {half}."
        ),
        "closed-to-all": _(
            "Seat {number} has not had a turn on this street, and no all-in takes that away."
        ),
        "short-raised": _(
            "Nothing is added on top of an all-in so short. The next full wager is {completed}."
        ),
        "half-is-short": _("The all-in adds {extra}, exactly half a bet, and that is enough."),
        "whole-bet-needed": _(
            "At no-limit it takes a whole raise to reopen. At a fixed limit {half} is enough."
        ),
        "full-completed": _(
            "Only an all-in of under half a bet is completed. This one stands as a wager of "
            "{total}."
        ),
    }[slip]
    return why_not_choice(choices(all_in)[picked]), all_in.fill(text)
