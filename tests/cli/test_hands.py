"""`razz import` and `razz export`, on the data file."""

import io
import subprocess
import sys
import time
import tomllib
import unicodedata

import pytest

from razz_trainer.activities.review import hand_import
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.opening import open_data_file
from tests.cli.console import RAZZ, run
from tests.history.records import (
    CASES,
    FAULTS,
    MORE_ROOMS,
    ROOMS,
    STARS,
    WORKED,
    found_in,
    results,
    room_hand,
)
from tests.store.stores import learner_in, query

COUNTS = ("imported", "duplicates", "other_games", "failed")


def imported(capsys, *paths):
    [report] = run(capsys, "import", *paths, "--json").objects
    return tuple(report[name] for name in COUNTS), report


def exported(capsys, tmp_path, *options):
    done = run(capsys, "export", tmp_path / "out.phhs", "--json", *options)
    text = (tmp_path / "out.phhs").read_text("utf-8")
    assert done.objects == [{"exported": len(tomllib.loads(text))}]
    return text


def test_a_folder_is_imported_once_and_each_failure_has_its_file_line_and_cause(capsys):
    counts, report = imported(capsys, ROOMS)
    assert counts == (6, 0, 2, 2)
    assert report["failures"][1] == {
        "file": str(ROOMS / "pokerstars.txt"),
        "line": STARS.splitlines().index("Hand cancelled") + 1,
        "cause": "The room cancelled this hand.",
    }
    again = run(capsys, "import", ROOMS)
    assert again.out.splitlines() == [
        "Imported: 0",
        "Already there: 6",
        "Other games: 2",
        "Failed: 2",
    ]
    assert (again.status, len(again.err.splitlines())) == (1, 2)


def test_the_original_text_is_kept(capsys, home):
    imported(capsys, ROOMS / "pokerstars.txt")
    assert query(home / FILE_NAME, "SELECT original FROM hands")[0] == (room_hand(701),)


def test_any_hand_survives_store_export_and_import(capsys, tmp_path, monkeypatch):
    arena = tmp_path / "arena.phhs"
    bots = ["caller", "maniac", "caller", "beginner"] * 2
    run(capsys, "arena", *bots, "--hands", 24, "--stack", 4, "--seed", 1, "--out", arena)
    sources = [ROOMS / "fulltilt.txt", ROOMS / "pokerstars.txt", arena, CASES / "worked-hand.phh"]
    imported(capsys, *sources)
    text = exported(capsys, tmp_path)
    originals = [f.result for p in sources for f in found_in(p.read_text("utf-8")) if f.result]
    assert results(text) == originals
    assert imported(capsys, tmp_path / "out.phhs")[0] == (0, 31, 0, 0)
    monkeypatch.setenv("RAZZ_TRAINER_HOME", str(tmp_path / "elsewhere"))
    assert imported(capsys, tmp_path / "out.phhs")[0] == (31, 0, 0, 0)
    assert exported(capsys, tmp_path) == text


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        (["--source", "fulltilt"], [801, 803, 805]),
        (["--since", "2011-01-03", "--until", "2024-03-09"], [805, 701]),
        (["--result", "lost"], [801, 803]),
        (["--street", "4", "--source", "FullTilt"], [801, 803]),
        (["--starred"], []),
    ],
)
def test_an_export_takes_filters(capsys, tmp_path, options, numbers):
    imported(capsys, ROOMS)
    ids = [
        str(hand["hand"]) for hand in tomllib.loads(exported(capsys, tmp_path, *options)).values()
    ]
    assert [int(each[0] + each[-2:]) for each in ids] == numbers


def test_hidden_names_leave_nothing_to_look_a_hand_up_by(capsys, tmp_path):
    imported(capsys, ROOMS)
    text = exported(capsys, tmp_path, "--hide-names")
    assert [each.stacks for each in results(text)][-1] == results(room_hand(705))[0].stacks
    for secret in "Šárka", "René", "700000000001", "2024", "PokerStars":
        assert secret not in text
    for options in [], ["--json"], ["--forum"]:
        told = run(capsys, "replay", ROOMS / "fulltilt.txt", "--hide-names", *options).out
        assert "Hero" in told
        assert "Bundy" not in told


def test_an_export_never_overwrites_the_data(capsys, home):
    imported(capsys, ROOMS)
    assert "using now" in run(capsys, "export", home / FILE_NAME).error_line


def test_stray_files_in_a_folder_are_skipped_and_named_ones_fail(capsys, tmp_path):
    folder = tmp_path / "hands" / "deeper"
    folder.mkdir(parents=True)
    (folder / "one").write_text(WORKED)
    (folder / "scan.txt").write_bytes(b"%PDF-1.7\n")
    (folder / "notes.txt").write_text("Fold more.")
    counts, report = imported(capsys, folder.parent)
    assert (counts, len(report["skipped"])) == ((1, 0, 0, 0), 2)
    counts, report = imported(capsys, folder / "scan.txt", folder / "gone", folder / "one")
    assert counts == (0, 1, 0, 2)
    assert "is PDF" in report["failures"][0]["cause"]


def test_a_folder_past_a_limit_is_refused(capsys, tmp_path, monkeypatch):
    deep = tmp_path.joinpath("hands", *"d" * 33)
    deep.mkdir(parents=True)
    assert "deeper than" in imported(capsys, tmp_path / "hands")[1]["failures"][0]["cause"]
    monkeypatch.setattr(hand_import, "MOST_FILES", 1)
    counts, report = imported(capsys, ROOMS)
    assert counts == (0, 0, 0, 1)
    assert "more files" in report["failures"][0]["cause"]


def test_standard_input_is_read(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(STARS.encode("utf-16"))))
    assert imported(capsys, "-")[0] == (3, 0, 1, 1)


def many_hands(tmp_path, count):
    path = tmp_path / "many.phhs"
    path.write_text("".join(f"[{n}]\nhand = {n}\n{WORKED}\n" for n in range(1, count + 1)))
    return path


def whole_hands(home):
    [counts] = query(
        home / FILE_NAME,
        "SELECT (SELECT count(*) FROM hands), count(*) FROM hand_facts JOIN hands ON id = hand_id",
    )
    assert counts[0] == counts[1]
    return counts[0]


def test_a_cancelled_import_keeps_whole_hands_and_says_so(tmp_path, home):
    def report(share):
        if share > 0.5:
            raise hand_import.CancelledError

    with learner_in(home) as learner:
        done = hand_import.import_job(learner, [many_hands(tmp_path, 300)])(report)
    assert done.cancelled
    assert 0 < whole_hands(home) == done.imported < 300


def test_a_killed_import_leaves_no_half_hand_and_can_be_finished(capsys, tmp_path, home):
    path = many_hands(tmp_path, 3000)
    open_data_file(home).close()
    with subprocess.Popen([*RAZZ, "import", path], stdout=subprocess.PIPE) as process:
        while process.poll() is None and not whole_hands(home):
            time.sleep(0.01)
        process.kill()
    kept = whole_hands(home)
    assert imported(capsys, path)[0] == (3000 - kept, kept, 0, 0)


def test_a_hand_is_one_hand_however_its_names_are_spelled(capsys, tmp_path):
    room = (FAULTS / "stars-windows-1250.txt").read_text("cp1250")
    for text in room, WORKED.replace("'A'", "'Jiří Kovář'"):
        spellings = {
            "code page": text.encode("cp1250"),
            "utf-16": text.encode("utf-16"),
            "decomposed": unicodedata.normalize("NFD", text).encode(),
            "garbled": text.encode("cp1250").decode("latin-1").encode(),
            "lossy": text.encode("ascii", "replace"),
        }
        for name, data in spellings.items():
            (tmp_path / name).write_bytes(data)
        assert imported(capsys, *(tmp_path / name for name in spellings))[0] == (1, 4, 0, 0)


def test_unnumbered_hands_of_other_dates_or_players_are_other_hands(capsys, tmp_path):
    assert imported(capsys, FAULTS / "phh-same-play-a-year-apart.phhs")[0] == (2, 0, 0, 0)
    (tmp_path / "two.phh").write_text(WORKED + WORKED.replace("'A'", "'Al'"), "utf-8")
    assert imported(capsys, tmp_path / "two.phh")[0] == (2, 0, 0, 0)


def test_each_room_is_a_source_of_its_own(capsys, tmp_path):
    assert imported(capsys, MORE_ROOMS)[0] == (7, 0, 3, 0)
    assert exported(capsys, tmp_path, "--source", "kingsclub").count("KingsClub") == 2
    assert imported(capsys, tmp_path / "out.phhs")[0] == (0, 2, 0, 0)


@pytest.mark.parametrize("options", [[], ["--json"], ["--forum"]])
def test_hidden_names_hide_the_files_name_and_the_lines_of_a_fault(capsys, tmp_path, options):
    texts = (
        room_hand(801),
        room_hand(801).replace("Al Bundy calls $1", "Al Bundy calls $2"),
        room_hand(801).replace("Al Bundy calls $1", "Al Bundy calls it"),
        room_hand(801).replace("Dealt to Al Bundy [Qd] [3d]\n", ""),
        room_hand(802),
        f"[Bundy]\n{WORKED.replace('p3 pb', 'p3 pb # Bundy sighs')}",
        "",
    )
    paths = [tmp_path / f"Bundy {number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    done = run(capsys, "replay", *paths, "--hide-names", *options)
    assert "File 3, line" in done.err
    assert "Bundy" not in done.out + done.err
