"""The public LibriSpeech and speechocean762 downloads as `readers` and `learners` manifests."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, mode

import msgspec

from tutor.audio.files import read_audio
from tutor.errors import TutorError
from tutor.messages import say
from tutor.training.work import progress, write_manifest

Entry = tuple[Path, dict[str, str]]

_RIGHT_STRESS = 10


class _WordScores(msgspec.Struct):
    """Each list has a value from each of the five experts."""

    text: str
    accuracy: list[float]
    stress: list[float]
    phones: list[str]


class _Scores(msgspec.Struct):
    prosodic: list[float]
    words: list[_WordScores]


def _pairs(path: Path) -> dict[str, str]:
    """A Kaldi table: on each line a name, white space, and its value."""
    lines = (line.split(maxsplit=1) for line in path.read_text(encoding="utf-8").splitlines())
    return {line[0]: line[1].strip() for line in lines if len(line) == 2}


def _librispeech(folder: Path) -> Iterator[Entry]:
    for transcript in sorted(folder.rglob("*.trans.txt")):
        for name, text in _pairs(transcript).items():
            yield (
                transcript.parent / f"{name}.flac",
                {"speaker": name.partition("-")[0], "text": text.lower()},
            )


def _speechocean(folder: Path) -> Iterator[Entry]:
    """Only the train half, so that the test half stays fit for testing."""
    for details in sorted(folder.rglob("scores-detail.json")):
        root = details.parent.parent if details.parent.name == "resource" else details.parent
        waves, speakers, ages, sexes = (
            _pairs(root / "train" / name) for name in ("wav.scp", "utt2spk", "spk2age", "spk2gender")
        )
        try:
            everyone = msgspec.json.decode(details.read_bytes(), type=dict[str, msgspec.Raw])
            for name, wave in waves.items():
                scores, speaker = msgspec.json.decode(everyone[name], type=_Scores), speakers[name]
                words = scores.words
                cells = {
                    "speaker": speaker,
                    "text": " ".join(word.text.lower() for word in words),
                    "age": ages[speaker],
                    "sex": sexes[speaker],
                    "wrong_stress_votes": " ".join(
                        str(sum(mark < _RIGHT_STRESS for mark in word.stress)) for word in words
                    ),
                    "word_accuracy": " ".join(f"{median(word.accuracy):g}" for word in words),
                    "prosody_score": f"{median(scores.prosodic):g}",
                    "phones_marked": " | ".join(mode(word.phones) for word in words),
                }
                yield root / wave, cells
        except (msgspec.DecodeError, KeyError) as error:
            raise TutorError(
                say("{0} is incomplete or damaged ({1}). Unpack it again.", root, error)
            ) from error


def _row(audio: Path, cells: dict[str, str], folder: Path) -> dict[str, str]:
    audio, folder = audio.resolve(), folder.resolve()
    # On Windows no relative path leads to another drive.
    path = Path(os.path.relpath(audio, folder)) if audio.drive == folder.drive else audio
    seconds = f"{read_audio(audio).duration_s:.2f}"
    return {"audio": path.as_posix(), "speaker": cells["speaker"], "seconds": seconds} | cells


def import_downloads(downloads: Sequence[Path], corpora: Path) -> dict[Path, int]:
    """Write a manifest for each corpus found, and count its rows. The audio stays where it is."""
    found: dict[Path, dict[Path, dict[str, str]]] = {}
    for download in downloads:
        own = {"readers": dict(_librispeech(download)), "learners": dict(_speechocean(download))}
        if not any(own.values()):
            message = say(
                "{0} holds neither LibriSpeech nor speechocean762. Unpack the download and give its folder.",
                download,
            )
            raise TutorError(message)
        for name in filter(own.get, own):
            found.setdefault(corpora / name / "manifest.tsv", {}).update(
                {a.resolve(): c for a, c in own[name].items()}
            )
    for manifest in filter(Path.exists, found):
        raise TutorError(
            say("{0} exists already. Move it away, or choose another folder with --corpora.", manifest)
        )
    rows = {
        manifest: [
            _row(*entry, manifest.parent)
            for entry in progress(entries.items(), f"Reading {manifest.parent.name}")
        ]
        for manifest, entries in found.items()
    }
    for manifest, own_rows in rows.items():
        manifest.parent.mkdir(parents=True, exist_ok=True)
        write_manifest(manifest, own_rows)
    return {manifest: len(own_rows) for manifest, own_rows in rows.items()}
