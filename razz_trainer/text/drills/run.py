"""The sentences around a run of questions."""

from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.names import house_name, street_name


def run_title(skill: str, level: int) -> str:
    return _("{skill}, level {level}").format(skill=skill, level=level)


def situation(street: Street, house: str) -> str:
    return _("{street} · {house} rules").format(street=street_name(street), house=house_name(house))


def player_state(folded: bool, all_in: bool) -> str:
    return _("Folded") if folded else _("All-in") if all_in else ""


def hint(several: bool) -> str:
    if several:
        return _("Click every winner, or press their numbers. Then press Enter.")
    return _("Click a seat, or press its number.")


def verdict(right: bool) -> str:
    return _("Right") if right else _("Not this time")


def progress(number: int, length: int | None, second_try: bool) -> str:
    if second_try:
        text = _("Second try {number} of {length}")
    else:
        text = _("Question {number} of {length}") if length else _("Question {number}")
    return text.format(number=number, length=length)


def score(right: int, asked: int) -> str:
    return _("{right} of {asked}").format(right=right, asked=asked)


def speed(seconds: float) -> str:
    return _("{seconds} s a question").format(seconds=f"{seconds:.1f}")


def run_over(right: int, asked: int, second_try: bool) -> str:
    if second_try:
        return _("Every miss is put right") if right == asked else _("The second try is over")
    return _("A clean run") if right == asked else _("The run is over")


def first_try_stands(right: int, asked: int) -> str:
    return _("Your score stays {score}: only first tries count.").format(score=score(right, asked))


def next_level(level: int) -> str:
    return _("You are ready for level {level}.").format(level=level)
