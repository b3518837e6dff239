"""A whole assignment read into one recording, cut into its items and judged like a hand-in."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np

from tutor.audio.cutting import excerpt
from tutor.audio.recording import Recording
from tutor.cancelling import checkpoint
from tutor.errors import Refusal, TutorError
from tutor.lexicon.sentence import word_spans
from tutor.messages import Message, say
from tutor.result import Analysis, Word
from tutor.store import rows
from tutor.store.records import Assignment, Attempt, Exercise, Sitting, as_time, new_id
from tutor.store.schema.classes import GRADES, Grade
from tutor.store.store import Store

_MARGIN_S = 0.35  # of the pause on each side of an item
_OPENING_S = 8.0


@dataclass(frozen=True)
class Piece:
    item: Exercise
    recording: Recording
    analysis: Analysis


def opening_of(path: Path) -> Recording | Message:
    """Where the worksheet has the pupil say their name. A message says why it cannot be read."""
    recording = _read(path)
    return recording if isinstance(recording, Message) else excerpt(recording, 0, _OPENING_S)


def script_of(assignment: Assignment) -> list[str]:
    """Each item's text as a sentence of its own."""
    texts = (item.text.strip() for item in assignment.exercises)
    return [text if re.search(r"[.?!]\W*$", text) else text.rstrip(",;:") + "." for text in texts]


def cut_memo(path: Path, assignment: Assignment) -> list[Piece] | Message:
    """The items that were read, or why there are none. Each is judged by itself, as it can be again later."""
    from tutor.analysis import analyze

    recording, texts = _read(path), script_of(assignment)
    if isinstance(recording, Message):
        return recording
    whole = analyze(recording, " ".join(texts), accent=assignment.accent)
    if whole.status == "bad_audio":  # nothing can be placed, so the teacher hears it all
        return [Piece(item, recording, replace(whole, text=item.text)) for item in assignment.exercises]
    other_words = say(
        "It is not a reading of “{0}”. Check that the assignment is the right one.", assignment.title
    )
    if whole.status != "ok":
        return other_words if whole.status == "wrong_text" else whole.message_parts[0]
    ends = list(accumulate(len(word_spans(text)) for text in texts))
    words = [whole.words[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    pieces, any_read = [], False
    for index, sound in _sounds(recording, words):
        checkpoint()
        item, was_read = assignment.exercises[index], _was_read(assignment.exercises[index], words[index])
        alone = analyze(sound, item.text, accent=item.accent)
        read_alone = alone.status == "ok" and _was_read(item, alone.words)
        if was_read and not read_alone:
            unclear = say("This part of the recording was not clear enough to judge.")
            alone = Analysis("bad_audio", str(unclear), item.text, sound.duration_s, message_parts=(unclear,))
        # A scrap that is only unclear is not a try: leaving an item out must not make it pending.
        if was_read or alone.status in ("ok", "wrong_text"):
            pieces.append(Piece(item, sound, alone))
        any_read = any_read or was_read or read_alone
    return pieces if any_read else other_words


def _read(path: Path) -> Recording | Message:
    from tutor.audio.files import read_audio

    try:
        return read_audio(path)
    except Refusal as refusal:
        return refusal.message


def _was_read(item: Exercise, words: Sequence[Word]) -> bool:
    heard = [bool(word.syllables) for word in words]
    return (
        heard[item.target]
        if item.target in range(len(heard)) and item.target is not None
        else 2 * sum(heard) > len(heard)
    )


def _sounds(recording: Recording, words: list[tuple[Word, ...]]) -> Iterator[tuple[int, Recording]]:
    """Each item's part. A word that was said again after later items is joined on, without those items."""
    said = sorted((w.start_s, w.end_s, index) for index, own in enumerate(words) for w in own if w.syllables)
    runs = [(index, list(run)) for index, run in groupby(said, lambda word: word[2])]
    spans = [(-np.inf, -np.inf), *((run[0][0], run[-1][1]) for _, run in runs), (np.inf, np.inf)]
    parts: dict[int, list[Recording]] = {}
    for (index, _), before, (start_s, end_s), after in zip(runs, spans, spans[1:], spans[2:], strict=False):
        start_s = max(start_s - _MARGIN_S, (before[1] + start_s) / 2)
        end_s = min(end_s + _MARGIN_S, (end_s + after[0]) / 2)
        parts.setdefault(index, []).append(excerpt(recording, start_s, end_s))
    for index, own in sorted(parts.items()):
        yield index, Recording(np.concatenate([part.samples for part in own]), recording.rate_hz)


def session_id(path: Path, assignment: Assignment, learner_id: str) -> str:
    """The same for the same memo, so that importing it twice adds nothing."""
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    except OSError as error:
        raise TutorError(say("Check that the file is there and that you may read it.")) from error
    digest.update((assignment.id + learner_id).encode())
    return digest.hexdigest()[:32]


def is_held(store: Store, session: str) -> bool:
    with store.database.reading() as db:
        return db.execute("SELECT 1 FROM sessions WHERE id = ?", [session]).fetchone() is not None


def save_memo(
    store: Store, assignment: Assignment, learner_id: str, session: str, pieces: list[Piece], late: bool
) -> None:
    """All of it or none. The day of the import is not the day of the work, so `late` must be given."""
    now = as_time()
    sounds = {one: store.sounds.save(learner_id, one) for one in {piece.recording for piece in pieces}}
    packed = [
        rows.pack(
            Attempt(new_id(), learner_id, session, now, x.item, sounds[x.recording], 0, True), x.analysis
        )
        for x in pieces
    ]
    own, values = "WHERE learner_id = ? AND assignment_id = ?", (learner_id, assignment.id)
    with store.database.writing() as db:
        grade, *_ = GRADES.select(db, own, values) or [Grade(learner_id, assignment.id, now)]
        if grade.late is None and not rows.sittings(db, own, values):
            GRADES.put(db, replace(grade, late=late))
        rows.add_sitting(db, Sitting(session, learner_id, now, assignment.title, assignment.id))
        first = rows.next_sequence(db, learner_id, now)
        rows.add_attempts(
            db,
            (
                replace(x, attempt=replace(x.attempt, sequence=first + at / 1000))
                for at, x in enumerate(packed)
            ),
        )
