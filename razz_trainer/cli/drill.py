"""`razz drill`."""

from collections.abc import Iterator
from random import Random

import click

from razz_trainer.activities.drill_run import SEED_BITS
from razz_trainer.cli.common import echo_json, json_option, lang_option, rules_option, seed_option
from razz_trainer.drills.question import Question
from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.text.cards import card_label
from razz_trainer.text.drills.run import player_state, run_title, situation
from razz_trainer.text.language import _
from razz_trainer.text.names import seat_name
from razz_trainer.text.story import holding_label

MOST_QUESTIONS = 100_000


@click.command()
@click.argument(
    "skill", required=False, metavar="SKILL", type=click.Choice(list(SKILLS), case_sensitive=False)
)
@click.option("--list", "list_skills", is_flag=True, help="Name the skills, and stop.")
@click.option("--count", type=click.IntRange(1, MOST_QUESTIONS), default=10, show_default=True)
@click.option(
    "--level", type=click.IntRange(LEVELS[0], LEVELS[-1]), default=LEVELS[0], show_default=True
)
@seed_option
@rules_option
@json_option
@lang_option
def drill(
    skill: str | None,
    list_skills: bool,
    count: int,
    level: int,
    seed: int | None,
    rules: House | None,
    as_json: bool,
) -> None:
    """Print a worksheet of the questions that the window would ask, with an answer key."""
    if list_skills:
        _list_skills(as_json)
        return
    if skill is None:
        raise click.UsageError(_("Name a skill. See them with: razz drill --list"))
    rng, house = Random(seed), rules or CARDROOM
    questions = (SKILLS[skill].make(level, rng.getrandbits(SEED_BITS), house) for _ in range(count))
    if as_json:
        for question in questions:
            echo_json(_fields(question))
        return
    click.echo(run_title(SKILLS[skill].title(), level))
    key = []
    for number, question in enumerate(questions, start=1):
        click.echo(f"\n{number}. " + "\n".join(_lines(question)))
        key.append(f"{number}. {_explanation(question)}")
    click.echo("\n".join(["", _("Answers"), *key]))


def _list_skills(as_json: bool) -> None:
    width = max(map(len, SKILLS))
    for key, skill in SKILLS.items():
        if as_json:
            echo_json({"skill": key, "title": skill.title(), "summary": skill.summary()})
        else:
            click.echo(f"{key:<{width}}  {skill.title()}. {skill.summary()}")


def _explanation(question: Question) -> str:
    told = SKILLS[question.skill].explain(question, question.answer)
    return f"{told.headline} {told.rule}"


def _fields(question: Question) -> dict[str, object]:
    position = question.position
    return {
        "skill": question.skill,
        "level": question.level,
        "prompt": SKILLS[question.skill].prompt(),
        "street": position.street.value,
        "seats": [
            {
                "down": list(map(str, player.down)),
                "up": list(map(str, player.up)),
                "folded": player.folded,
                "all_in": player.all_in,
            }
            for player in position.players
        ],
        "community": str(position.community) if position.community else None,
        "rules": question.house,
        "traps": question.traps,
        "answer": question.answer,
        "explanation": _explanation(question),
    }


def _lines(question: Question) -> Iterator[str]:
    position = question.position
    yield f"{SKILLS[question.skill].prompt()} ({situation(position.street, question.house)})"
    for seat, player in enumerate(position.players):
        state = player_state(player.folded, player.all_in)
        yield f"   {seat_name(seat)}  {holding_label(player.cards)}  {state}".rstrip()
    if position.community:
        yield "   " + _("Community card: {card}").format(card=card_label(position.community))
