import pytest

from razz_trainer.activities.forms import FormError
from razz_trainer.activities.play.set_deals import DealKind
from razz_trainer.activities.play.table_setup import (
    PRESETS,
    TableSetup,
    setup_from_form,
    setup_from_text,
)
from razz_trainer.rules.stakes import Stakes


def form(**typed):
    return setup_from_form(["rock"], TableSetup().amounts() | typed, "online", DealKind.STEAL)


def test_cents_anywhere_make_the_cent_the_smallest_chip():
    setup = form(ante="$0.05", bring_in="0,25", small_bet="1", big_bet="2", stack="100")
    assert (setup.stakes, setup.stack) == (Stakes(5, 25, 100, 200, decimals=2), 10_000)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"bring_in": "10"}, "less than the small bet"),
        ({"bring_in": "0"}, "more than nothing"),
        ({"big_bet": "5"}, "big bet"),
        ({"stack": "2"}, "more than the ante"),
        ({"stack": "lots"}, "Stack: “lots” is not an amount"),
        ({"ante": " "}, "Ante: Type an amount"),
        ({"stack": "2,000,000"}, "at most 1,000,000"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(typed, cause):
    with pytest.raises(FormError, match=cause):
        form(**typed)


def test_a_set_up_survives_storing():
    assert setup_from_text(form(ante="0.5").to_text()) == form(ante="0.5")


@pytest.mark.parametrize("text", ["", "[]", "{}", form().to_text().replace("rock", "oracle")])
def test_a_senseless_stored_set_up_gives_the_defaults(text):
    assert setup_from_text(text) == TableSetup()


def test_the_presets_antes_are_as_named():
    low, standard, high = (PRESETS[key] for key in ("low-ante", "standard", "high-ante"))
    assert (
        low.ante / low.small_bet < standard.ante / standard.small_bet < high.ante / high.small_bet
    )
