"""What `razz arena --out` and `razz export` may write over, and a disk that is full."""

import os
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest

from razz_trainer.activities.review.hand_export import export_job
from razz_trainer.cli.hand_file import hand_file
from razz_trainer.store.hands.selection import Selection
from tests.cli.console import RAZZ, run
from tests.store.stores import learner_in

TWO_HANDS = Path(__file__).with_name("two-hands.phhs")  # in our layout, but with no checksum
WORKED_HAND = Path(__file__).parents[1] / "cases" / "worked-hand.phh"
DATA = "razz-trainer.sqlite3"
ARENA = ["arena", "rock", "maniac", "--hands", "2", "--seed", "1", "--out"]

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs links, modes or devices")
full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture(params=[ARENA, ["export"]], ids=["arena", "export"])
def command(request, capsys):
    """Either writes two hands to the path that follows."""
    assert run(capsys, "import", TWO_HANDS).status == 0
    return request.param


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "hands.phhs"


def hands_in(text):
    return list(tomllib.loads(text))


def assert_kept(capsys, command, out):
    before = out.read_bytes()
    assert "--force" in run(capsys, *command, out).error_line
    assert out.read_bytes() == before
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    "content",
    [b"My notes\n", b"\n", b"\xff\xd8\xff" * 99, b"[1]\nx = 1\n\n", WORKED_HAND.read_bytes()],
    ids=["text", "blank", "picture", "toml", "own-phh"],
)
def test_another_file_is_replaced_only_by_force(capsys, command, out, content):
    out.write_bytes(content)
    assert_kept(capsys, command, out)
    assert run(capsys, *command, out, "--force").status == 0
    assert hands_in(out.read_text("utf-8")) == ["1", "2"]


@pytest.mark.parametrize(
    "earlier", [ARENA, ["export"], ["export", "--hide-names"], ["export", "--starred"]]
)
def test_our_own_history_is_replaced(capsys, command, out, earlier):
    assert run(capsys, *earlier, out).status == 0
    assert run(capsys, *command, out).status == 0
    assert run(capsys, "replay", out).status == 0


ADDITIONS = {
    "a last line": lambda text: text + "# check the second\n",
    "a title": lambda text: "# Friday\n" + text,
    "a comment": lambda text: text.replace('"FR"', '"FR"  # Razz', 1),
    "a commented action": lambda text: text.replace(' pb"', ' pb # forced"', 1),
    "a field": lambda text: text.replace("\n\n", '\n_note = "tilted"\n\n', 1),
    "a hand": lambda text: text + "[9]\n" + WORKED_HAND.read_text("utf-8"),
    "itself again": lambda text: text * 2,
}


@pytest.mark.parametrize("addition", ADDITIONS)
def test_our_history_with_an_addition_is_the_users(capsys, out, addition):
    run(capsys, *ARENA, out)
    out.write_text(ADDITIONS[addition](out.read_text("utf-8")), "utf-8", newline="\n")
    assert_kept(capsys, ARENA, out)


def test_a_history_in_our_layout_but_with_no_checksum_is_the_users(capsys, out):
    shutil.copy(TWO_HANDS, out)
    assert_kept(capsys, ARENA, out)


def test_a_file_that_turns_up_during_the_run_is_kept(out):
    with pytest.raises(Exception, match="--force"), hand_file(out, force=False):
        out.write_text("My notes")
    assert out.read_text() == "My notes"


@pytest.mark.parametrize("name", [DATA, DATA.upper(), f"{DATA}-journal", f"../home/{DATA}-wal"])
def test_force_does_not_reach_the_data_or_its_journal(capsys, command, home, name):
    before = (home / DATA).read_bytes()
    assert "using now" in run(capsys, *command, home / name, "--force").error_line
    assert (home / DATA).read_bytes() == before


@posix
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_nor_through_a_link(capsys, command, home, out, link):
    link(out, home / DATA)
    assert "using now" in run(capsys, *command, out, "--force").error_line


@posix
def test_nor_where_the_data_file_is_itself_a_link(capsys, command, home, out):
    (home / DATA).rename(out)
    (home / DATA).symlink_to(out)
    for path in out, f"{out}-journal":
        assert "using now" in run(capsys, *command, path, "--force").error_line


def test_nor_before_there_is_a_data_file(capsys, home):
    home.mkdir()
    assert "using now" in run(capsys, *ARENA, home / DATA).error_line


def test_the_window_replaces_what_its_dialog_asked_about(capsys, home, out):
    run(capsys, "import", WORKED_HAND)
    out.write_text("My notes")
    with learner_in(home) as learner:
        assert export_job(learner, Selection(), out, False)(lambda share: None) == 1
    assert hands_in(out.read_text("utf-8")) == ["1"]
    assert run(capsys, "export", out).status == 0


@posix
def test_a_replaced_file_keeps_its_mode_and_its_links(capsys, command, out):
    out.touch(0o600)
    (link := out.with_name("link")).symlink_to(out)
    assert run(capsys, *command, link).status == 0
    assert hands_in(out.read_text("utf-8")) == ["1", "2"]
    assert out.stat().st_mode & 0o777 == 0o600


def test_a_read_only_file_is_kept(capsys, out):
    out.touch(0o444)
    if os.access(out, os.W_OK):
        pytest.skip("this user may write any file")
    assert "could not be written" in run(capsys, *ARENA, out).error_line
    assert out.read_bytes() == b""


def test_the_null_device_takes_hands(capsys, command):
    assert run(capsys, *command, os.devnull).status == 0


@posix
def test_a_named_pipe_takes_hands(capsys, command, out):
    os.mkfifo(out)
    with os.fdopen(os.open(out, os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8") as pipe:
        assert run(capsys, *command, out).status == 0
        assert hands_in(pipe.read()) == ["1", "2"]


@posix
def test_standard_output_takes_hands_as_a_pipe_or_as_a_file_to_append_to(command, out):
    words = [*RAZZ, *command, "/dev/stdout"]
    piped = subprocess.run(words, capture_output=True, check=True).stdout
    hands, _, rest = piped.decode().partition("2 hands")
    assert hands_in(hands) == ["1", "2"]
    assert bool(rest) == (command == ARENA)
    out.write_bytes(b"Earlier\n")
    with out.open("ab") as file:
        subprocess.run(words, stdout=file, check=True)
    assert out.read_bytes() == b"Earlier\n" + piped


@posix
def test_a_disk_that_fills_up_leaves_the_earlier_file(capsys, out):
    run(capsys, *ARENA, out)
    before = out.read_bytes()
    limited = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh", *RAZZ, *ARENA, out, "--hands", "50"]
    done = subprocess.run(limited, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "could not be written" in line) == (1, True)
    assert out.read_bytes() == before
    assert list(out.parent.iterdir()) == [out]


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_run_that_is_stopped_leaves_nothing(out, stop):
    words = [*RAZZ, *ARENA, out, "--hands", "1000000"]
    with subprocess.Popen(words, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as arena:
        while arena.poll() is None and not any(f.stat().st_size for f in out.parent.iterdir()):
            time.sleep(0.02)
        arena.send_signal(stop)
    assert arena.returncode == 128 + stop
    assert not list(out.parent.iterdir())


@full_device
def test_a_full_device_gets_one_line(capsys, command):
    assert "No space left" in run(capsys, *command, "/dev/full").error_line


@full_device
@pytest.mark.parametrize(
    "words",
    [
        ["--help"],
        ["--version"],
        ["rank", "A2345"],
        ["replay", WORKED_HAND],
        ["import", WORKED_HAND],
        ["export", os.devnull],
        ["drill", "bring-in", "--json"],
        ["arena", "rock", "rock", "--hands", "2"],
        ["equity", "A234567", "2345678"],
        ["solve", "A2K4567", "88T9456", "--pot", "1"],
    ],
    ids=lambda words: words[0],
)
def test_a_full_standard_output_gets_one_line(words):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*RAZZ, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.stderr == "razz: The output could not be written (No space left on device).\n"
    assert done.returncode == 1
