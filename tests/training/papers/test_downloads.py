import json

import numpy as np
import pytest

from tutor.audio.files import write_audio
from tutor.audio.recording import Recording
from tutor.commands.reproduce import import_corpus
from tutor.errors import TutorError
from tutor.training.data.corpora import read_corpus


def put(path, text=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    if text is None:
        write_audio(path, Recording(np.sin(np.arange(8000, dtype=np.float32)) / 2, 16_000))
    else:
        path.write_text(text, encoding="utf-8")


@pytest.fixture
def librispeech(tmp_path):
    chapter = tmp_path / "downloads" / "LibriSpeech" / "dev-other" / "12" / "345"
    put(chapter / "12-345.trans.txt", "12-345-0000 IT'S A BANANA\n12-345-0001 GOOD MORNING\n")
    put(chapter / "12-345-0000.flac")
    put(chapter / "12-345-0001.flac")
    return chapter.parents[2]


@pytest.fixture(params=["resource/scores-detail.json", "scores-detail.json"])
def speechocean(tmp_path, request):
    root = tmp_path / "downloads" / "speechocean762"
    words = [
        {"text": "A", "accuracy": [10.0] * 5, "stress": [10.0] * 5, "phones": ["AH0"] * 5},
        {
            "text": "CITY",
            "accuracy": [3, 7, 9, 6, 8],
            "stress": [5, 10, 5, 5, 10],
            "phones": ["S IH1 T IY0"] * 2 + ["S (IH1) T IY0"] * 3,
        },
    ]
    scores = {"text": "A CITY", "prosodic": [9, 7, 8, 8, 5], "words": words}
    put(root / request.param, json.dumps({"000010001": scores, "000020001": scores}))
    for half, speaker in (("train", "0001"), ("test", "0002")):
        name, wave = f"0{speaker}0001", f"WAVE/SPEAKER{speaker}/0{speaker}0001.WAV"
        put(root / wave)
        tables = {
            "wav.scp": f"{name}\t{wave}",
            "utt2spk": f"{name} {speaker}",
            "spk2age": f"{speaker}\t9",
            "spk2gender": f"{speaker}\tf",
        }
        for table, line in tables.items():
            put(root / half / table, line + "\n")
    return root


def test_both_downloads_become_manifests_without_the_test_half(librispeech, speechocean, tmp_path):
    import_corpus([tmp_path / "downloads", librispeech], tmp_path / "corpora")
    readers, (learner,) = (
        read_corpus(tmp_path / "corpora" / name / "manifest.tsv") for name in ("readers", "learners")
    )
    assert [(one.person, one.text) for one in readers] == [
        ("readers/12", "it's a banana"),
        ("readers/12", "good morning"),
    ]
    assert all(one.audio.is_file() for one in [*readers, learner])
    assert learner.cells == {
        "audio": "../../downloads/speechocean762/WAVE/SPEAKER0001/000010001.WAV",
        "speaker": "0001",
        "seconds": "0.50",
        "text": "a city",
        "age": "9",
        "sex": "f",
        "wrong_stress_votes": "0 3",
        "word_accuracy": "10 7",
        "prosody_score": "8",
        "phones_marked": "AH0 | S (IH1) T IY0",
    }


def test_a_manifest_is_never_overwritten(librispeech, tmp_path):
    put(tmp_path / "readers" / "manifest.tsv", "mine")
    with pytest.raises(TutorError, match="exists already"):
        import_corpus([librispeech], tmp_path)
    assert (tmp_path / "readers" / "manifest.tsv").read_text() == "mine"


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(TutorError, match="holds neither"):
        import_corpus([tmp_path], tmp_path / "corpora")


def test_a_half_unpacked_download_writes_nothing(librispeech, speechocean, tmp_path):
    next(speechocean.rglob("000010001.WAV")).unlink()
    with pytest.raises(TutorError, match="000010001"):
        import_corpus([librispeech, speechocean], tmp_path / "corpora")
    next(speechocean.rglob("scores-detail.json")).write_text('{"0000')
    with pytest.raises(TutorError, match="Unpack it again"):
        import_corpus([speechocean], tmp_path / "corpora")
    assert not (tmp_path / "corpora").exists()
