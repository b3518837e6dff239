import shutil
from importlib.resources import files
from pathlib import Path

import pytest

from tests.signals import SENTENCE, example_path
from tutor.errors import TutorError
from tutor.lexicon.sentence import parse
from tutor.training.adaptation import adapt
from tutor.training.data.corpora import read_corpus
from tutor.training.data.labels import word_labels
from tutor.training.evaluation.outcomes import models_in
from tutor.training.evaluation.run import evaluate
from tutor.training.work import write_manifest

SHIPPED = Path(str(files("tutor.models")))


def manifest_of(folder, rows):
    for name in ("right", "wrong"):
        shutil.copy(example_path(name), folder / f"{name}.flac")
    write_manifest(folder / "manifest.tsv", [{"text": SENTENCE} | row for row in rows])
    return folder / "manifest.tsv"


def test_refused_recordings_stay_in_the_denominators(tmp_path):
    rows = [
        {"audio": audio, "speaker": speaker, "age": age, "wrong_stress_votes": f"0 0 {votes} 0 0"}
        for audio, speaker, age, votes in [
            ("wrong.flac", "a", "7", 5),
            ("missing.flac", "b", "30", 4),
            ("right.flac", "b", "30", 0),
            ("wrong.flac", "b", "30", 2),
        ]
    ]
    figures = {(one.group, one.name): one for one in evaluate(manifest_of(tmp_path, rows), [SHIPPED]).figures}
    recall = figures["all", "errors called wrong (recall)"]
    assert (recall.count, recall.value, recall.baselines["never listens"]) == (2, 0.5, 0)
    assert figures["children", "errors called wrong (recall)"].value == 1
    false_alarms = figures["adults", "right words called wrong (false alarms)"]
    assert (false_alarms.count, false_alarms.value) == (1, 0)
    assert figures["checks", "recordings ok"].value == 0.75


def test_garbled_words_stand_apart_and_one_expert_is_the_baseline(tmp_path):
    rows = [
        {
            "audio": audio,
            "speaker": who,
            "wrong_stress_votes": f"0 0 {votes} 0 0",
            "word_accuracy": f"9 9 {mark} 9 9",
        }
        for audio, who, votes, mark in [
            ("wrong.flac", "a", 4, 8),
            ("right.flac", "b", 5, 2),
            ("right.flac", "b", 0, 10),
            ("right.flac", "b", 1, 10),
        ]
    ]
    figures = {(one.group, one.name): one for one in evaluate(manifest_of(tmp_path, rows), [SHIPPED]).figures}
    clear, garbled = (
        figures[f"all, {kind}", "errors called wrong (recall)"] for kind in ("intelligible", "garbled")
    )
    assert [(one.count, one.value) for one in (clear, garbled)] == [(1, 1), (1, 0)]
    assert clear.baselines["one expert"] == pytest.approx(4 / 5)
    # The other four all hear nothing wrong six times, and once the fifth does.
    false_alarms = figures["all, intelligible", "right words called wrong (false alarms)"]
    assert false_alarms.baselines["one expert"] == pytest.approx(1 / 6)
    assert figures["six talkers at 15 dB", "right words called correct"].baselines["in quiet"] == 1


def test_adapting_follows_the_labels_and_its_speakers_are_then_left_out(tmp_path):
    # A teacher who insists that the second syllable is stressed in the right example.
    row = {"audio": "right.flac", "speaker": "a", "stressed_syllable": "- - 2 - -"}
    manifest = manifest_of(tmp_path, [row] * 50)
    adapt([manifest], SHIPPED, tmp_path / "adapted")

    from tutor.analysis import analyze

    before, after = (
        analyze(tmp_path / "right.flac", SENTENCE, models_in(folder))
        for folder in (SHIPPED, tmp_path / "adapted")
    )
    assert after.words[2].p_wrong > before.words[2].p_wrong
    assert after.model_version != before.model_version
    with pytest.raises(TutorError, match="no speaker who is new"):
        evaluate(manifest, [tmp_path / "adapted"])


def test_too_few_labels_change_nothing(tmp_path):
    manifest = manifest_of(tmp_path, [{"audio": "right.flac", "stressed_syllable": "- - 1 - -"}])
    with pytest.raises(TutorError, match="needs 50"):
        adapt([manifest], SHIPPED, tmp_path / "adapted")
    assert not (tmp_path / "adapted").exists()


def test_a_tenth_syllable_can_be_labelled(tmp_path):
    row = {"audio": "right.flac", "text": "antidisestablishmentarianism", "stressed_syllable": "10"}
    (utterance,) = read_corpus(manifest_of(tmp_path, [row]))
    assert word_labels(utterance, parse(utterance.text))[0].stressed == 9


def test_a_label_that_means_nothing_is_refused_by_name(tmp_path):
    rows = [{"audio": "right.flac", "stressed_syllable": "– – ok – –"}]
    with pytest.raises(TutorError, match="stressed_syllable has “ok”"):
        evaluate(manifest_of(tmp_path, rows), [SHIPPED])
