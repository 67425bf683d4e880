"""Files as people and their editors save them."""

import codecs
import re

import pytest

from razz_trainer.history.details import currency_of
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.reader import files
from razz_trainer.text.hands.errors import record_error_text
from tests.history.records import WORKED, WORKED_STACKS, found_in, results, room_hand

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
    "O’Neil",
    "5€",
    "Žéé",
    "ÉÈÀ",
    "ß",
    "Zoé",
]
CODE_PAGES = {
    "cp1250": ["Jiří Černý", "Šťastný", "Kuřátko", "Łukasz", "Wałęsa", "Erdős", "Růžena"],
    "cp1251": ["Дмитрий", "Наташа77", "Северный ветер", "Юля_88", "Олег", "Ann"],
    "cp1252": ["François", "Björn", "Peña", "João", "Niccolò", "Müller", "Ann"],
}
OTHERS = ["Jiří Černý", "Łukasz", "Дмитрий", "王伟", "Νίκος", "A♠", "🂡 ace", "Şükrü", "Nguyễn", "ů"]


@pytest.fixture
def saved(tmp_path):
    def read_back(data):
        (tmp_path / "hand.phh").write_bytes(data)
        with files.open_text(tmp_path / "hand.phh") as text:
            return "".join(text).removeprefix("\ufeff")

    return read_back


@pytest.mark.parametrize("copies", [1, 40])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_names_survive_every_usual_encoding(saved, encoding, copies):
    for name in WESTERN + ([] if encoding == "cp1252" else OTHERS):
        # In a long file the only accent is near the end.
        hands = [WORKED] * (copies - 1) + [WORKED.replace("'A'", f"'{name}'")]
        text = "".join(f"[{number}]\r\n{hand}\r\n" for number, hand in enumerate(hands))
        assert saved(ENCODINGS[encoding](text)) == text, name


@pytest.mark.parametrize("page", CODE_PAGES)
def test_one_name_tells_the_code_page_of_a_rooms_hand(saved, page):
    for name in CODE_PAGES[page]:
        for currency in "$€£" if page == "cp1252" else "$€":
            text = room_hand(801).replace("Müller", "Miller").replace("René", name)
            text = text.replace("$", currency)
            [read] = results(saved(text.encode(page)))
            assert (read.record.players[0], currency_of(read.record)) == (name, currency)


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
    with pytest.raises(RecordError) as caught, files.open_text(tmp_path / name):
        pass
    assert caught.value.fault is HistoryFault.UNREADABLE


@pytest.mark.parametrize("data", [b"", bytes(range(256)), WORKED.encode("utf-16-le")])
def test_an_empty_or_binary_file_holds_no_hand(saved, data):
    with pytest.raises(RecordError) as caught:
        results(saved(data))
    assert caught.value.fault in (HistoryFault.NOT_TEXT, HistoryFault.NO_HANDS)


def test_a_file_over_the_limit_is_refused(saved, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    with pytest.raises(RecordError) as caught:
        saved(b" " * (2**20 + 1))
    assert caught.value.fault is HistoryFault.TOO_LARGE


@pytest.mark.parametrize(
    ("start", "kind"), [(b"\x89PNG\r\n", "PNG"), (b"PK\3\4", "ZIP/Office"), (b"{\\rtf1", "RTF")]
)
def test_a_file_of_another_kind_is_named(saved, start, kind):
    with pytest.raises(RecordError) as caught:
        saved(start + WORKED.encode())
    assert (caught.value.fault, caught.value.detail) == (HistoryFault.OTHER_KIND, kind)


def test_a_name_in_a_second_encoding_spoils_its_own_hand_alone(saved):
    named = WORKED.replace("'A'", "'José'") + "\n"
    found = found_in(saved(named.encode() * 5 + named.encode("cp1252") + WORKED.encode()))
    assert [each.error and each.error.fault for each in found] == [None] * 5 + [
        HistoryFault.MIXED_ENCODING,
        None,
    ]


@pytest.mark.parametrize(
    ("addition", "fault"),
    [
        ("_x = [oops", HistoryFault.NOT_TOML),
        ("_x = " + "[" * 40 + "]" * 40, HistoryFault.NESTED_TOO_DEEP),
        ("_x = " + "[" * 100_000, HistoryFault.NESTED_TOO_DEEP),
        ("_x" + ".x" * 200_000 + " = 1", HistoryFault.NESTED_TOO_DEEP),
        ("# " + "x" * 1_000_000, HistoryFault.HAND_TOO_LONG),
    ],
    ids=["toml", "deep", "very deep", "dotted", "long"],
)
def test_one_bad_table_spoils_no_other(addition, fault):
    found = found_in(f"[1]\n{WORKED}\n[2]\n{WORKED}\n{addition}\n[3]\n{WORKED}")
    assert [each.error and each.error.fault for each in found] == [None, fault, None]


def test_a_limit_is_written_as_the_language_writes_numbers(language):
    [found] = found_in(f"{WORKED}\n# " + "x" * 1_000_000)
    assert {"en": "1,000,000", "cs": "1\xa0000\xa0000"}[language] in record_error_text(found.error)


def test_an_error_has_the_line_of_its_action_even_if_that_is_written_twice():
    actions = ["d dh p1 Ac2c3c", "d dh p2 ????Kd", "p2 pb", "p1 cbr 10", "p2 f", "p2 f"]
    table = "variant='FR'\nantes=[2,2]\nbring_in=3\nsmall_bet=10\nbig_bet=20\n"
    table += "starting_stacks=[50,50]\nactions=[\n" + "".join(f"'{a}',\n" for a in actions) + "]"
    assert [each.line for each in found_in("Title\n[1]\n" + table)] == [15]


@pytest.mark.parametrize(
    "addition",
    ["[_meta]\nby = 'me'", '_text = """\n[2]\nPokerStars Hand #1: x\nvariant = 1\n"""'],
    ids=["a table", "a long string"],
)
def test_what_belongs_to_a_hand_is_not_taken_for_the_next(addition):
    [result] = results(f"{WORKED}\n{addition}\n")
    assert len(result.record.extras) == len(results(WORKED)[0].record.extras) + 1


def test_a_file_that_is_cut_off_in_mid_character_keeps_its_whole_hands(saved):
    whole = (room_hand(701) + "\n\n").encode()
    for cut in (place for place in range(400) if whole[place] >= 0x80):
        first, *_ = found_in(saved(whole + whole[:cut]))
        assert first.result == results(room_hand(701))[0]


def test_a_spoilt_byte_in_chat_spoils_no_hand(saved):
    data = room_hand(701).encode().replace(b"said, ", b"said, caf\xe9 ")
    assert results(saved(data)) == results(room_hand(701))
