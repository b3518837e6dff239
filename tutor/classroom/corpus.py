"""Recordings for other tools: WAV with TextGrid for Praat, and labels for `evaluate` and `train`."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tutor.classroom.items import written_words
from tutor.classroom.names import file_stem, student_names
from tutor.classroom.reviews import Scope, queue, review_of, reviewed
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.disk import replacing
from tutor.store.errors import explained
from tutor.store.outputs import check_outside_data, check_same_kind
from tutor.store.records import Attempt, OnProgress, Review
from tutor.store.store import Store
from tutor.textgrid import write_textgrid

MANIFEST = "manifest.tsv"
_NO_LABEL = "-"
_HEADER = b"audio\tspeaker\ttext\tstressed_syllable\tmain_accent_word\n"


def export_recordings(
    store: Store, scopes: Sequence[Scope], folder: Path, progress: OnProgress | None = None
) -> int:
    """A subfolder for each student, with a WAV and a TextGrid for each attempt. Returns how many."""
    check_outside_data(folder)
    names = student_names(store)
    ids = list(dict.fromkeys(mark.attempt_id for scope in scopes for mark in queue(store, scope)))
    written = 0
    for done, attempt in enumerate(map(store.attempt, ids), 1):
        subfolder = folder / file_stem(names[attempt.learner_id], attempt.learner_id)
        path = subfolder / f"{file_stem(attempt.exercise.name, attempt.id)}.wav"
        if _write_wav(store, attempt, path):
            with explained(folder):
                write_textgrid(store.analysis(attempt.id), path.with_suffix(".TextGrid"))
            written += 1
        if progress:
            progress(done, len(ids))
    return written


def export_labels(
    store: Store, scopes: Sequence[Scope], folder: Path, progress: OnProgress | None = None
) -> int:
    """The attempts that have a teacher's verdict, as a manifest. It names no student. Returns how many.

    The labels of other work that the folder already holds stay in the manifest.
    """
    check_outside_data(folder)
    earlier = _other_lines(
        folder / MANIFEST, {_audio(mark.attempt_id) for scope in scopes for mark in queue(store, scope)}
    )
    by_attempt: dict[str, list[Review]] = defaultdict(list)
    for review in (review_of(mark) for scope in scopes for mark in reviewed(store, scope)):
        if review.verdict and (
            review.skill == "stress" or (review.skill == "focus" and review.heard is not None)
        ):
            by_attempt[review.attempt_id].append(review)
    lines = []
    for done, (attempt_id, reviews) in enumerate(by_attempt.items(), 1):
        attempt, audio = store.attempt(attempt_id), _audio(attempt_id)
        if _write_wav(store, attempt, folder / audio):
            lines.append("\t".join([audio, f"s{attempt.learner_id[:12]}", *_labels(attempt, reviews)]) + "\n")
        if progress:
            progress(done, len(by_attempt))
    if lines or (folder / MANIFEST).exists():
        with replacing(folder / MANIFEST) as temporary:
            temporary.write_bytes(b"".join([_HEADER, *earlier, *map(str.encode, lines)]))
    if not lines:
        raise TutorError(say("There are no labels yet. Give your verdict on some attempts first."))
    return len(lines)


def _audio(attempt_id: str) -> str:
    return f"audio/{attempt_id}.wav"


def _other_lines(manifest: Path, ours: set[str]) -> list[bytes]:
    check_same_kind(manifest, _HEADER.rstrip())
    lines = manifest.read_bytes().splitlines()[1:] if manifest.is_file() else []
    return [line + b"\n" for line in lines if line.split(b"\t")[0].decode(errors="replace") not in ours]


def _labels(attempt: Attempt, reviews: list[Review]) -> list[str]:
    # The manifest has no quoting, and is often opened in a spreadsheet.
    text = " ".join(attempt.exercise.text.replace('"', "").lstrip("=+-@ ").split())
    labels = {
        (review.skill, review.word): str(review.heard + 1)
        if review.heard is not None
        else ("right" if review.verdict == "correct" else "wrong")
        for review in reviews
    }
    stresses = (labels.get(("stress", word), _NO_LABEL) for word in range(len(written_words(text))))
    focus = next((label for (skill, _), label in labels.items() if skill == "focus"), _NO_LABEL)
    return [text, " ".join(stresses), focus]


def _write_wav(store: Store, attempt: Attempt, path: Path) -> bool:
    from tutor.audio.files import write_audio

    if not store.sounds.path(attempt.learner_id, attempt.sound).exists():
        return False
    with explained(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_audio(path, store.sounds.load(attempt.learner_id, attempt.sound))
    return True
