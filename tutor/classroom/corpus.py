"""Recordings for other tools: WAV with TextGrid for Praat, and labels for `evaluate` and `train`."""

from collections import defaultdict
from pathlib import Path

from tutor.classroom.items import written_words
from tutor.classroom.names import file_stem, student_names
from tutor.classroom.reviews import Scope, queue, review_of, reviewed
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.disk import replacing
from tutor.store.errors import explained
from tutor.store.records import Attempt, OnProgress, Review
from tutor.store.store import Store
from tutor.textgrid import write_textgrid

MANIFEST = "manifest.tsv"
_NO_LABEL = "-"


def export_recordings(store: Store, scope: Scope, folder: Path, progress: OnProgress | None = None) -> int:
    """A subfolder for each student, with a WAV and a TextGrid for each attempt. Returns how many."""
    names = student_names(store)
    ids = list(dict.fromkeys(mark.attempt_id for mark in queue(store, scope)))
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


def export_labels(store: Store, scope: Scope, folder: Path, progress: OnProgress | None = None) -> int:
    """The attempts that have a teacher's verdict, as a manifest. It names no student. Returns how many."""
    by_attempt: dict[str, list[Review]] = defaultdict(list)
    for review in map(review_of, reviewed(store, scope)):
        if review.verdict and (
            review.skill == "stress" or (review.skill == "focus" and review.heard is not None)
        ):
            by_attempt[review.attempt_id].append(review)
    lines = []
    for done, (attempt_id, reviews) in enumerate(by_attempt.items(), 1):
        attempt, audio = store.attempt(attempt_id), f"audio/{attempt_id}.wav"
        if _write_wav(store, attempt, folder / audio):
            lines.append("\t".join([audio, f"s{attempt.learner_id[:12]}", *_labels(attempt, reviews)]) + "\n")
        if progress:
            progress(done, len(by_attempt))
    if not lines:
        raise TutorError(say("There are no labels yet. Give your verdict on some attempts first."))
    with replacing(folder / MANIFEST) as temporary:
        header = "audio\tspeaker\ttext\tstressed_syllable\tmain_accent_word\n"
        temporary.write_text(header + "".join(lines), encoding="utf-8", newline="\n")
    return len(lines)


def _labels(attempt: Attempt, reviews: list[Review]) -> list[str]:
    # The manifest has no quoting, and is often opened in a spreadsheet.
    words = written_words(attempt.exercise.text.replace('"', "").lstrip("=+-@ "))
    labels = {
        (review.skill, review.word): str(review.heard + 1)
        if review.heard is not None
        else ("right" if review.verdict == "correct" else "wrong")
        for review in reviews
    }
    stresses = (labels.get(("stress", word), _NO_LABEL) for word in range(len(words)))
    focus = next((label for (skill, _), label in labels.items() if skill == "focus"), _NO_LABEL)
    return [" ".join(words), " ".join(stresses), focus]


def _write_wav(store: Store, attempt: Attempt, path: Path) -> bool:
    from tutor.audio.files import write_audio

    if not store.sounds.path(attempt.learner_id, attempt.sound).exists():
        return False
    with explained(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_audio(path, store.sounds.load(attempt.learner_id, attempt.sound))
    return True
