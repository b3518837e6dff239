"""Nothing that a command writes destroys something else, and nothing that it prints steers the terminal."""

import json
import shutil

import pytest

from tests.test_cli import RIGHT, TEXT, stress_tutor
from tutor.errors import TutorError
from tutor.store.outputs import check_output
from tutor.store.store import Store


@pytest.fixture
def manifest(tmp_path):
    shutil.copy(RIGHT, tmp_path / "take.flac")
    path = tmp_path / "manifest.csv"
    path.write_text(f"audio,text\ntake.flac,{TEXT}\n")
    return path


@pytest.mark.parametrize("name", ["take.flac", "manifest.csv", "notes.txt"])
def test_batch_never_writes_over_an_input_or_a_file_of_another_kind(manifest, name):
    manifest.with_name("notes.txt").write_text("Keep this.")
    before = manifest.with_name(name).read_bytes()
    done = stress_tutor("batch", manifest, "--out", manifest.with_name(name))
    assert (done.returncode, manifest.with_name(name).read_bytes()) == (1, before)
    assert "Choose another name" in done.stderr


def test_batch_replaces_its_own_output(manifest):
    out = manifest.with_name("out.jsonl")
    out.write_text('{"status": "old"}\n')
    assert stress_tutor("batch", manifest, "--out", out, "--accent", "gb").returncode == 0
    result = json.loads(out.read_text("utf-8"))
    assert (result["status"], result["accent"]) == ("ok", "gb")


def test_the_data_folders_own_files_are_kept_by_any_name(home, tmp_path):
    Store().close()
    (home / "recordings").mkdir(exist_ok=True)
    (tmp_path / "link.csv").hardlink_to(home / "tutor.sqlite3")
    for path in ("tutor.sqlite3", "tutor.sqlite3-wal", "recordings/a.flac", tmp_path / "link.csv"):
        with pytest.raises(TutorError, match="own data"):
            check_output(home / path)
    check_output(home / "marks.csv")


def test_two_outputs_cannot_share_a_name(tmp_path):
    done = stress_tutor(
        "analyze", RIGHT, "--text", TEXT, "--plot", tmp_path / "a", "--textgrid", tmp_path / "a"
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])


@pytest.mark.parametrize(
    "call",
    [
        ["analyze", RIGHT, "--text", f"{TEXT} \x1b[2J\x9b\x07"],
        ["analyze", RIGHT, "--text", f"{TEXT} \x1b[2J\x9b\x07", "--json"],
        ["analyze", "\x1b]0;x\x07.wav", "--text", TEXT],
        ["lookup", "hos\x9bpital \x1b[31mred"],
        ["import", "\x1b[2J.sthandin"],
    ],
)
def test_escape_codes_never_reach_the_terminal(call):
    done = stress_tutor(*call)
    assert (done.stdout + done.stderr).strip()
    assert not set(done.stdout + done.stderr) & set("\x1b\x9b\x07")
