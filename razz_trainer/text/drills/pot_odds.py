"""The sentences of the pot-odds drill. The prize is what a call can win, the price its cost."""

from razz_trainer.text.amounts import amount_label
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label, percent_label


def title() -> str:
    return _("Pot odds")


def summary() -> str:
    return _("Set what a call can win against what it costs.")


def level_summary(level: int) -> str:
    return (_("One bet to call"), _("Callers and raises"), _("Traps and short stacks"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "callers": _("Several bets on the table"),
        "already-in": _("Part of the bet is already in"),
        "two-bets": _("More than one bet to call"),
        "short-stack": _("A call for less"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "own-call-counted": _("Counting your call as winnings"),
        "bets-forgotten": _("Leaving the bets out of the pot"),
        "own-chips-left-out": _("Taking your own chips out of the pot"),
        "wrong-limit": _("Pricing a call at the wrong limit"),
        "future-calls": _("Counting calls not yet made"),
        "callers-forgotten": _("Counting only the largest bet"),
        "whole-bet-as-price": _("Paying again for chips already in"),
        "one-bet-as-price": _("Pricing a raise as one bet"),
        "unmatched-counted": _("Counting chips that you cannot win"),
    }[misconception]


def prompt() -> str:
    return _("What pot odds do you get on a call?")


def hint() -> str:
    return _(
        "Count the chips as they lie, with no bets to come. Click an answer, or press its key."
    )


def odds_label(ratio: float) -> str:
    return _("{ratio} to 1").format(ratio=number_label(ratio, 0 if ratio == int(ratio) else 1))


def headline(prize: int, price: int, decimals: int) -> str:
    return _("You pay {price} to win {prize}: {odds}.").format(
        price=amount_label(price, decimals),
        prize=amount_label(prize, decimals),
        odds=odds_label(prize / price),
    )


def rule(prize: int, price: int) -> str:
    text = _("With no more betting, the call breaks even if you win about {share} of the time.")
    return text.format(share=percent_label(price / (prize + price)))


def sums(
    collected: int, bets: int, prize: int, price: int, decimals: int
) -> tuple[tuple[str, str], ...]:
    unmatched = collected + bets - prize
    beyond = (_("More than you can match"), "−" + amount_label(unmatched, decimals))
    return (
        (_("In the middle"), amount_label(collected, decimals)),
        (_("In front of the seats"), "+" + amount_label(bets, decimals)),
        *([beyond] if unmatched else []),
        (
            f"{amount_label(prize, decimals)} ÷ {amount_label(price, decimals)}",
            odds_label(prize / price),
        ),
    )


def mistake(
    misconception: str, misread: tuple[int, int], odds: tuple[int, int], decimals: int
) -> tuple[str, str]:
    """Both pairs are a prize and a price."""
    text = {
        "own-call-counted": _(
            "That adds your own {price} to the pot. The call is what you risk, not what you win."
        ),
        "bets-forgotten": _(
            "That counts only the {wrong_prize} in the middle. The bets in front of the seats "
            "are part of the pot too."
        ),
        "own-chips-left-out": _(
            "That leaves out the {difference} that you have put in. Those chips are no longer "
            "yours: you win them like any others."
        ),
        "wrong-limit": _(
            "That prices the call at {wrong_price}, the other limit. On this street a bet is "
            "{price}."
        ),
        "future-calls": _(
            "That counts {difference} from players who have yet to call. They may fold, so it "
            "is not in the pot."
        ),
        "callers-forgotten": _(
            "That counts the largest bet, but not the other {difference} in front of your "
            "opponents."
        ),
        "whole-bet-as-price": _(
            "That prices the call at {wrong_price}. Part of it is already in front of you, so "
            "you pay only {price} more."
        ),
        "one-bet-as-price": _(
            "That prices the call at one bet, {wrong_price}. There has been a raise, and you "
            "must pay {price}."
        ),
        "unmatched-counted": _(
            "That counts all {wrong_prize}. You are all-in for {price}, and win from each "
            "opponent only as much as you put in."
        ),
    }[misconception]
    (wrong_prize, wrong_price), (prize, price) = misread, odds
    title = _("Why not {odds}?").format(odds=odds_label(wrong_prize / wrong_price))
    return title, text.format(
        price=amount_label(price, decimals),
        wrong_price=amount_label(wrong_price, decimals),
        wrong_prize=amount_label(wrong_prize, decimals),
        difference=amount_label(abs(wrong_prize - prize), decimals),
    )
