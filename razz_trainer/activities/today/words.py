"""The sentences of the course: today's run, goals, placement and replay."""

from collections.abc import Sequence
from datetime import date

from razz_trainer.text.language import _, ngettext, pgettext

_MOST_NAMED = 4


def goal_names() -> dict[str, str]:
    return {
        "learn": pgettext("goal", "Learn"),
        "deal": pgettext("goal", "Deal"),
        "play": pgettext("goal", "Play"),
    }


def goal_summary(goal: str) -> str:
    return {
        "learn": _("The whole game: every skill, with the rules first."),
        "deal": _("Run a table: the order of play, pots and rulings."),
        "play": _("Take a seat: lows, betting, outs and pot odds."),
    }[goal]


def run_title() -> str:
    return _("Today's run")


def placement_title() -> str:
    return _("Placement test")


def replay_title() -> str:
    return _("Missed questions")


def headline(due: int, mistakes: int, done: bool) -> str:
    if mistakes and not due:
        text = ngettext("{count} mistake to put right", "{count} mistakes to put right", mistakes)
        return text.format(count=mistakes)
    if due:
        return ngettext("{count} review is due", "{count} reviews are due", due).format(count=due)
    return _("No review is due") if done else _("Ready for today")


def start_label(done: bool) -> str:
    return _("Start another run") if done else _("Start today's run")


def run_size(questions: int, minutes: int) -> str:
    return " · ".join(
        (
            ngettext("{count} question", "{count} questions", questions).format(count=questions),
            ngettext("about {count} minute", "about {count} minutes", minutes).format(
                count=minutes
            ),
        )
    )


def part_names() -> tuple[str, ...]:
    course = pgettext("run", "Review"), pgettext("run", "New"), pgettext("run", "Practice")
    return *course, _("My mistakes")


def from_own_hands() -> str:
    return _("From your own hands")


def skill_list(titles: Sequence[str]) -> str:
    named = "\N{NO-BREAK SPACE}· ".join(titles[:_MOST_NAMED]) or _("Nothing this time")
    if (more := len(titles) - _MOST_NAMED) <= 0:
        return named
    text = ngettext("{skills} and {count} more", "{skills} and {count} more", more)
    return text.format(skills=named, count=more)


def streak(days: int) -> str:
    if not days:
        return _("Ten minutes a day is enough")
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def weekday(day: date) -> str:
    return (_("Mo"), _("Tu"), _("We"), _("Th"), _("Fr"), _("Sa"), _("Su"))[day.weekday()]


def course_progress(begun: int, skills: int) -> str:
    return _("Skills begun: {begun} of {skills}").format(begun=begun, skills=skills)


def not_begun(skill: str) -> str:
    return _("{skill}, not begun").format(skill=skill)


def misses_waiting(count: int) -> str:
    if not count:
        return _("A question that you miss waits here until you put it right.")
    text = ngettext(
        "{count} question waits to be put right.", "{count} questions wait to be put right.", count
    )
    return text.format(count=count)


def time_is_up() -> str:
    return _("That makes ten minutes. The rest can wait.")


def levels_up(titles: Sequence[str]) -> str:
    return _("A level up: {skills}").format(skills=skill_list(titles)) if titles else ""


def levels_down(titles: Sequence[str]) -> str:
    return _("A level down: {skills}").format(skills=skill_list(titles)) if titles else ""


def due_tomorrow(count: int) -> str:
    if not count:
        return _("No review is due tomorrow.")
    text = ngettext("{count} review is due tomorrow.", "{count} reviews are due tomorrow.", count)
    return text.format(count=count)


def placed(known: int, skills: int) -> str:
    if not known:
        return _("The test skips nothing, so the course takes each skill in turn.")
    text = ngettext(
        "You skip the basics of {known} of {count} skill.",
        "You skip the basics of {known} of {count} skills.",
        skills,
    )
    return text.format(known=known, count=skills)


def comes_next(skill: str) -> str:
    return _("Your next new skill: {skill}").format(skill=skill)


def welcome() -> str:
    return _("Learn Razz in ten minutes a day. Every question is new, and every answer explained.")


def placement_offer() -> str:
    return _("A placement test of up to 15 questions skips what you know.")


def next_lesson(number: int, lessons: int, title: str) -> str:
    text = _("Lesson {number} of {lessons}: {title}")
    return text.format(number=number, lessons=lessons, title=title)


def lesson_first(title: str) -> str:
    return _("Take the lesson first: {title}").format(title=title)
