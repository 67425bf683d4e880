"""Hold a file's hands against the results that are stated beside it."""

import re
from decimal import Decimal

from razz_trainer.history import details
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.history.reader.files import open_text
from razz_trainer.history.reader.hands import read_hands
from razz_trainer.library import facts_of
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.hands.transcript import transcript_of
from tests.history.records import results


def money_of(result):
    """The pot, the rake, and what each winner got."""
    facts = facts_of(result)
    won = {name: won for name, won in zip(facts.players, facts.won, strict=True) if won}
    return facts.pot, facts.rake, won


def assert_as_stated(path, stated):
    with open_text(path) as text:
        found = list(read_hands(text))
    errors = [record_error_text(each.error) for each in found if each.error]
    if "refused" in stated:
        assert len(found) == len(errors) == 1
        assert re.search(stated["refused"], errors[0])
        return
    assert errors == []
    hands = [each.result for each in found if each.result]
    assert len(found) - len(hands) == stated.get("other_games", 0)
    for result, hand in zip(hands, stated["hands"], strict=True):
        won = {name: Decimal(amount) for name, amount in hand["won"].items()}
        assert money_of(result) == (Decimal(hand["pot"]), Decimal(hand["rake"]), won)
        story, at = "\n".join(transcript_of(result)), details.played_at(result.record)
        read = {"date": at and str(at.date()), "players": list(result.record.players)}
        assert {key: read[key] for key in read if key in hand} == {
            key: hand[key] for key in read if key in hand
        }
        assert hand.get("currency_symbol", "") in story
        assert "not_told" not in hand or hand["not_told"] not in story
        assert results(write_hand(result.record)) == [result]
