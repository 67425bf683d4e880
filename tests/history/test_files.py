"""Files as people and their editors save them."""

import codecs
import re

import pytest

from razz_trainer.history import files
from razz_trainer.history.faults import Fault, RecordError
from tests.history.records import WORKED, WORKED_STACKS, results

ENCODINGS = {
    "utf-8": lambda text: text.encode("utf-8"),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 little-endian": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
}
WESTERN = [
    "Ann",
    "José",
    "Zoë",
    "Müller",
    "Øystein",
    "Šárka",
    "ÉÈÀ",
    "O’Neil",
    "5€",
    "ß",
    "à",
    "Žéé",
]
OTHERS = ["Jiří Černý", "Łukasz", "Дмитрий", "王伟", "Νίκος", "A♠", "🂡 ace", "Şükrü", "Nguyễn", "ů"]


@pytest.fixture
def saved(tmp_path):
    def read_back(data):
        (tmp_path / "hand.phh").write_bytes(data)
        return files.read_text(tmp_path / "hand.phh")

    return read_back


@pytest.mark.parametrize("copies", [1, 40])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_names_survive_every_usual_encoding(saved, encoding, copies):
    for name in WESTERN + ([] if encoding == "cp1252" else OTHERS):
        # In a long file the only accent is near the end.
        hands = [WORKED] * (copies - 1) + [WORKED.replace("'A'", f"'{name}'")]
        text = "".join(f"[{number}]\r\n{hand}\r\n" for number, hand in enumerate(hands))
        assert saved(ENCODINGS[encoding](text)) == text, name


FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \t\n"),
    "indented": lambda text: "  " + text.replace("\n", "  \n\t"),
    "a title above": lambda text: "Friday's game: José's big hand\n=====\n\n" + text,
    "a comment above": lambda text: "# stakes = 1/2\n" + text,
    "a mark left in the text": lambda text: "\ufeff" + text,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "lower case": str.lower,
    "upper-case values": lambda text: re.sub("'.*'", lambda value: value[0].upper(), text),
    "upper-case names": lambda text: re.sub(r"(?m)^\w+", lambda name: name[0].upper(), text),
    "tens and suit signs": lambda text: text.replace("Td", "10♦").replace("5d7h", "5♦ 7♥ "),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_hand_reads_the_same_however_it_is_laid_out(saved, form):
    text = FORMS[form](WORKED)
    assert results(text)[0].stacks == WORKED_STACKS
    assert results(saved(text.encode("utf-16")))[0].stacks == WORKED_STACKS


def test_files_that_were_joined_with_their_marks_read_as_one(saved):
    data = b"".join(f"[{number}]\n{WORKED}\n".encode("utf-8-sig") for number in (1, 2))
    assert [found.stacks for found in results(saved(data))] == [WORKED_STACKS] * 2


@pytest.mark.parametrize("name", ["missing.phh", "."])
def test_a_path_that_is_no_file_is_an_error(tmp_path, name):
    with pytest.raises(RecordError) as caught:
        files.read_text(tmp_path / name)
    assert caught.value.fault is Fault.UNREADABLE


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n" + bytes(range(256))])
def test_an_empty_or_binary_file_holds_no_hand(saved, data):
    with pytest.raises(RecordError) as caught:
        results(saved(data))
    assert caught.value.fault in (Fault.NOT_TEXT, Fault.NO_HANDS)


def test_a_file_over_the_limit_is_refused(saved, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    with pytest.raises(RecordError) as caught:
        saved(b" " * (2**20 + 1))
    assert caught.value.fault is Fault.TOO_LARGE
