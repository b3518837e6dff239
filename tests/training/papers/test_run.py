from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from tutor.commands.reproduce import reproduce
from tutor.errors import TutorError
from tutor.hearing.models import Provenance
from tutor.training.papers import ablations
from tutor.training.papers.run import write_results
from tutor.training.papers.shipped import judges
from tutor.training.papers.speech import Speech
from tutor.training.papers.syllables import syllable_table
from tutor.training.work import cached, write_manifest

MODELS = Path(str(files("tutor.models")))
RIGHT, WRONG = (
    str(files("tutor.assets") / "examples" / f"hospital-{name}.flac") for name in ("right", "wrong")
)
TEXT = "I said hospital five times"


def manifest_of(folder, rows):
    folder.mkdir(parents=True)
    write_manifest(folder / "manifest.tsv", rows)
    return folder / "manifest.tsv"


def lines_of(out, start):
    return [
        line
        for line in (out / "results.md").read_text(encoding="utf-8").splitlines()
        if line.startswith(start)
    ]


def test_every_table_and_figure_is_written(made_up, bench, tmp_path):
    kinds = {"readers": 4, "learners": 2, "words": 1, "prominence": 2}
    parts = [made_up(kind, speakers) for kind, speakers in kinds.items()]
    syllables = np.concatenate([*parts, made_up("synthetic-test", 2, moved_share=0.5)])
    unmet = np.char.endswith(syllables["person"].astype(str), "/0")
    syllables["shipped_stress"][unmet] = syllables["stress"][unmet]
    syllables["shipped_accent"][unmet] = syllables["accent"][unmet]
    write_results(syllables, bench, tmp_path, "")
    assert {path.name for path in tmp_path.glob("*.png")} == {
        f"figure-{number}.png" for number in range(7, 14)
    }
    assert [line[10] for line in lines_of(tmp_path, "### Table")] == list("123445")
    assert not lines_of(tmp_path, "Left out")
    # A detector that hears every label scores 100 only if it is kept to the speakers that it heard.
    assert [line.split(" | ")[1][:5] for line in lines_of(tmp_path, "| Shipped")] == ["100.0"] * 3


def test_the_shipped_detector_is_scored_only_on_people_that_its_models_never_met():
    met = (["learners/1", "learners/2", "prominence/7"], ["learners/1", "readers/7"])
    models = [SimpleNamespace(provenance=Provenance("", speakers)) for speakers in met]
    people = {"learners/1", "learners/2", "learners/7", "readers/7", "synthetic-kokoro/a", "synthetic-test/b"}
    assert judges(people, models) == {"learners/2": 1, "learners/7": 0, "synthetic-test/b": 0}


def test_a_synthetic_word_has_the_said_stress_as_label_and_the_dictionarys_as_input(tmp_path):
    said = "AY1 | S EH1 D | HH AA0 S P IH1 T AH0 L | F AY1 V | T AY1 M Z"
    row = {
        "audio": WRONG,
        "speaker": "a",
        "text": TEXT,
        "stressed_syllable": "- - 2 - -",
        "phones_said": said,
    }
    train_work = tmp_path / "train"
    manifest_of(train_work / "synthetic-test", [row, row | {"speaker": "a+b"}])
    speech = Speech(tmp_path, tmp_path / "work", MODELS, train_work)
    table = syllable_table(speech, "synthetic-test")
    word = table[table["text"] == "hospital"]
    assert (word["stress"].tolist(), word["dictionary"].tolist()) == ([0, 1, 0], [1, 0, 0])
    assert word["dur"].argmax() == 1
    assert [path.name for path in train_work.rglob("*")] == ["synthetic-test", "manifest.tsv"]


def test_alignments_of_train_are_reused_with_the_manifests_present_labels(tmp_path):
    row = {"audio": RIGHT, "speaker": "a", "text": TEXT, "stressed_syllable": "- - 1 - -"}
    manifest = manifest_of(tmp_path / "learners", [row])
    speech = Speech(tmp_path, tmp_path / "first", MODELS)
    cached(tmp_path / "train" / "run-1" / "aligned" / "learners.pickle", lambda: speech.clips("learners"))
    write_manifest(manifest, [row | {"stressed_syllable": "- - 3 - -"}])
    (clip,) = replace(speech, work=tmp_path / "second", train_work=tmp_path / "train").clips("learners")
    assert clip.labels[2].stressed == 2
    assert not (tmp_path / "second").exists()


def test_a_recording_that_was_missing_is_read_once_it_is_there(tmp_path):
    manifest = manifest_of(tmp_path / "learners", [{"audio": "a.flac", "text": TEXT}])
    speech = Speech(tmp_path, tmp_path / "work", MODELS)
    assert len(syllable_table(speech, "learners")) == 0
    manifest.with_name("a.flac").write_bytes(Path(RIGHT).read_bytes())
    assert "hospital" in syllable_table(speech, "learners")["text"]


def test_a_users_own_manifest_is_enough(tmp_path, monkeypatch):
    monkeypatch.setattr(ablations, "ABLATIONS", ())  # they are run above, and drawing them is slow
    rows = [{"audio": "lost.wav", "speaker": "a", "text": TEXT, "stressed_syllable": "- - 1 - -"}]
    for number, audio in enumerate([RIGHT, WRONG] * 2):
        copy = tmp_path / f"{number}.flac"
        copy.write_bytes(Path(audio).read_bytes())
        label = f"- - {1 + number % 2} - -"
        rows.append(
            {"audio": str(copy), "speaker": "ab"[number // 2], "text": TEXT, "stressed_syllable": label}
        )
    out = tmp_path / "out"
    reproduce(tmp_path / "none", [manifest_of(tmp_path / "class", rows)], out, tmp_path / "work", quick=True)
    assert lines_of(out, "Recordings read and aligned: 4 of 5")
    assert lines_of(out, "Left out: Pitch accent")
    assert len(lines_of(out, "| Shipped detector")) == 2


def test_too_little_speech_is_refused(tmp_path):
    with pytest.raises(TutorError, match="holds no corpus"):
        reproduce(tmp_path, None, tmp_path / "out", tmp_path / "work")
    manifest = manifest_of(tmp_path / "class", [{"audio": RIGHT, "text": TEXT}])
    with pytest.raises(TutorError, match="two speakers"):
        reproduce(tmp_path, [manifest], tmp_path / "out", tmp_path / "work")


def test_quick_runs_on_the_real_corpora(corpora, tmp_path):
    reproduce(corpora, None, tmp_path, tmp_path / "work", quick=True)
    assert [line.split()[2:4] for line in lines_of(tmp_path, "Left out")] == [["The", "mix"]]
    assert len(lines_of(tmp_path, "| MD-DBN")) >= 2
    assert lines_of(tmp_path, "| 3 | MaxEnt")
