"""The steps of training, on the two example recordings and a trunk of one random layer."""

import random
import shutil

import numpy as np
import pytest
import torch

from tests.signals import SENTENCE, example_path
from tutor.hearing.detectors import Detectors
from tutor.hearing.graph import COLUMN
from tutor.hearing.signal import hear
from tutor.training.data.bootstrap import first_alignments
from tutor.training.data.clips import decoded_clips
from tutor.training.data.corpora import Utterance
from tutor.training.material import Material
from tutor.training.networks.branches import phone_loss, stress_loss, trained
from tutor.training.networks.encoder import CueBranch, Encoder, PhoneBranch
from tutor.training.networks.export import export_encoder, export_mddnn
from tutor.training.networks.heads import accent_detector, focus_detector, stress_detector
from tutor.training.networks.views import UNKNOWN, heard_views, kept_views
from tutor.training.networks.whisper import Trunk
from tutor.training.synthetic.restress import restress
from tutor.training.synthetic.retune import retune
from tutor.training.work import write_manifest


def aligned(work, *rows):
    utterances = [Utterance("examples", example_path(name), "voice", SENTENCE, cells) for name, cells in rows]
    return first_alignments(decoded_clips("examples", utterances, work))


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    rows = [(name, {"stressed_syllable": f"- - {place} - -"}) for name, place in (("right", 1), ("wrong", 2))]
    return aligned(tmp_path_factory.mktemp("work"), *rows)


@pytest.fixture(scope="module")
def trunk(tmp_path_factory):
    torch.manual_seed(0)
    network, path = Trunk(layers=1), tmp_path_factory.mktemp("trunk") / "trunk.onnx"
    export_encoder(network, path)
    return network, path


def views_of(clips, count, trunk, path):
    rng = np.random.default_rng(0)
    return kept_views(path, lambda file: heard_views(clips, count, (), trunk[1], file, rng))


def pitch_of(clip, part):
    f0_hz = clip.f0_hz[part.start : part.end]
    return 12 * np.log2(np.median(f0_hz[f0_hz > 0]))


def test_retuning_puts_the_accent_where_the_label_says(clips):
    falls, rises = (
        [retune(clips[0], 1, name, random.Random(seed)) for seed in range(7)] for name in ("fall", "low-rise")
    )
    assert np.median([pitch_of(fall, fall.words[1]) - pitch_of(fall, fall.words[2]) for fall in falls]) > 2
    assert np.median([pitch_of(rise, rise.words[1]) - pitch_of(rise, rise.words[3]) for rise in rises]) < -2
    fall = falls[0]
    assert [label.focus for label in fall.labels] == [False, True, False, False, False]
    assert [label.accented for label in fall.labels[1:]] == [True, False, False, False]
    assert fall.words[-1].end <= len(fall.f0_hz) + 1


def test_a_moved_stress_takes_the_length_with_it_and_is_the_only_label(clips):
    moved = restress(clips[0], 2, 1, random.Random(0))
    before, after = (
        [one.vowel.end - one.vowel.start for one in clip.words[2].syllables] for clip in (clips[0], moved)
    )
    assert before[0] > before[1] and after[1] > after[0]
    assert [label.stressed for label in moved.labels if label.p_elsewhere is not None] == [1]


def test_what_listeners_marked_is_not_learnt_as_the_dictionarys(trunk, tmp_path):
    cells = {
        "phones_marked": "AY0 | (S) EH0 [ L ] D | HH AA1 S P IH0 T AX0 L | F AY0 V | T AY0 M Z",
        "word_accuracy": "10 6 3 10 10",
        "wrong_stress_votes": "0 0 5 0 0",
    }
    (view,) = views_of(aligned(tmp_path, ("right", cells)), 1, trunk, tmp_path / "views")
    said, hospital = view.clip.words[1:3]
    assert [view.phones[phone.start] for phone in said.phones] == [UNKNOWN, COLUMN["EH"], COLUMN["D"]]
    assert set(view.phones[hospital.start : hospital.end]) == {UNKNOWN}
    assert not view.targets.words


def test_what_is_trained_and_exported_hears_what_it_was_taught(clips, trunk, tmp_path):
    mixture = [(1, views_of(clips, 60, trunk, tmp_path / "plain"))]
    tunes = [retune(clips[0], n % 5, "fall", random.Random(n)) for n in range(5)]
    tunes = [(1, views_of(tunes, 10, trunk, tmp_path / "tunes"))]
    torch.manual_seed(0)
    phones = trained(PhoneBranch(), phone_loss(mixture), mixture, 30, seed=0)
    cues = trained(CueBranch(), stress_loss, mixture, 40, seed=0)
    export_encoder(Encoder(trunk[0], phones, cues, cues), tmp_path / "encoder.onnx")
    export_mddnn(stress_detector(cues, mixture, 400, seed=0), tmp_path / "stress.onnx")
    export_mddnn(accent_detector(cues, tunes, 10, seed=0), tmp_path / "accent.onnx")
    export_mddnn(focus_detector(cues, tunes, 10, seed=0), tmp_path / "focus.onnx")
    detectors = Detectors(tmp_path)
    hearings = [detectors.detect(hear(clip.samples, detectors.encoder), clip.tokens) for clip in clips]
    assert [hearing.words[2].primary for hearing in hearings] == [0, 1]


def test_other_inputs_never_get_an_earlier_runs_results(tmp_path):
    def corpus(folder, example, votes):
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(example_path(example), folder / "a.flac")
        write_manifest(
            folder / "manifest.tsv", [{"audio": "a.flac", "text": SENTENCE, "wrong_stress_votes": votes}]
        )
        return folder / "manifest.tsv"

    def run(corpora="corpora", example="right", votes="0 0 0 0 0", **options):
        corpus(tmp_path / corpora / "learners", example, votes)
        return Material(tmp_path / corpora, tmp_path / "work", **options).folder

    own = corpus(tmp_path / "own", "wrong", "0 0 5 0 0")
    folders = [run(), run(seed=1), run(own_manifests=[own]), run(example="wrong"), run(votes="0 0 5 0 0")]
    assert len(set(folders)) == len(folders)
    assert run() == run(corpora="moved") == folders[0]
