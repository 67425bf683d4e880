"""The sentences of the exam and the sprints."""

from razz_trainer.text.language import _, ngettext


def exam_title() -> str:
    return _("The rules exam")


def exam_terms(questions: int, minutes: int, to_pass: int) -> tuple[str, ...]:
    return (
        ngettext("{count} question", "{count} questions", questions).format(count=questions),
        ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes),
        _to_pass(to_pass, questions),
    )


def _to_pass(count: int, questions: int) -> str:
    return _("{count} of {questions} to pass").format(count=count, questions=questions)


def verdict(passed: bool) -> str:
    return _("Passed") if passed else _("Not passed yet")


def details(day: str, clock: str, to_pass: int, questions: int, unanswered: int) -> str:
    parts = [day, _("Time {clock}").format(clock=clock)]
    parts.append(_to_pass(to_pass, questions))
    if unanswered:
        left = ngettext("{count} question unanswered", "{count} questions unanswered", unanswered)
        parts.append(left.format(count=unanswered))
    return " · ".join(parts)


def mixed_sprint() -> str:
    return _("All of them, mixed")


def sprint_title(kind: str) -> str:
    return _("Sprint: {kind}").format(kind=kind)


def sprint_best(best: int) -> str:
    return _("Best: {count}").format(count=best) if best else ""


def sprint_outcome(right: int, best: int) -> str:
    """Compare a sprint's score with the `best` before it, in words."""
    if right > best:
        return _("A personal best: {count}").format(count=right)
    return _("Your best stays {count}").format(count=best) if best else _("No best yet")


def sprint_aim(best: int) -> str:
    return _("Right answers needed for a new best: {count}.").format(count=best + 1)


def another_sprint() -> str:
    return _("Sprint again")


def end_sprint() -> str:
    return _("End the sprint")


def end_exam() -> str:
    return _("End the exam")


def practise_next(skill: str) -> str:
    return _("Go over your misses, and then practise this skill first: {skill}.").format(
        skill=skill
    )


def after_no_miss(answered_all: bool) -> str:
    if answered_all:
        return _("No miss at all. Keep the result as a PDF, and build up speed with a sprint.")
    return _("All that you answered was right. Sit the exam again, and go on to its end.")
