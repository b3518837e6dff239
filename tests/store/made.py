"""Recordings and results with chosen verdicts, for tests of what happens after the analysis."""

import hashlib
import itertools

import numpy as np

from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.lexicon.sentence import parse
from tutor.messages import say
from tutor.practice.session import Session
from tutor.result import Analysis, Contours, Phrase, Syllable, Word
from tutor.store.records import Exercise, new_id
from tutor.store.schema.classes import CLASSES, MEMBERS, Member, SchoolClass
from tutor.view import with_findings

DAY_S = 86_400
MONDAY_NOON = 1_799_064_000.0
HOSPITAL = Exercise("I said hospital five times.", 2, "hospital", lesson="three", skills=("stress",))
PERMIT = Exercise("They permit{verb} it.", 1, "permit (verb)", lesson="pairs", skills=("stress",))
MARY = Exercise("*Mary* bought it.", context="Who bought it?", skills=("focus",))

_SYLLABLE_S = 0.05
_seeds = itertools.count()


def noise(duration_s=0.1):
    """A 16-bit recording that differs from every other one."""
    levels = np.random.default_rng(next(_seeds)).integers(-3000, 3000, int(16_000 * duration_s))
    return Recording((levels / 32768).astype(np.float32), 16_000)


def result(text, verdict):
    """Every longer word, and a marked focus, gets `verdict`. A status in its place gives a refusal."""
    if verdict not in ("correct", "wrong", "unsure"):
        return Analysis(verdict, "Say it again.", text, message_parts=(say("Say it again."),))
    tokens, words, findings, end_s = parse(text), [], [], 0.0
    for at, token in enumerate(tokens):
        reading, start_s, syllables = token.accepted[0], end_s, []
        for index, s in enumerate(reading.syllables):
            span, end_s = (end_s, end_s + _SYLLABLE_S), end_s + _SYLLABLE_S
            syllables.append(Syllable(s.text, s.ipa, index, *span * 3, 0.5, 0.0, 0.0, 0.0, 0.0, *span))
        scored = len(syllables) > 1
        pattern, spelled = reading.pattern, tuple(s.text for s in syllables)
        heard = pattern[-1] + pattern[:-1] if verdict == "wrong" else pattern
        said = (token.text, start_s, end_s, pattern, spelled, heard)
        words.append(Word(*said, accented=scored, prominence=0.5, syllables=tuple(syllables)))
        judged = (verdict if scored else "unscored", pattern, heard)
        findings.append(Finding("stress", at, (at, at + 1), *judged, label=token.text, p_wrong=0.5))
    marked = "".join(str(int(token.focus)) for token in tokens)
    judged = (verdict, marked) if "1" in marked else ("unscored", "")
    heard = "1".ljust(len(tokens), "0")
    findings.append(Finding("focus", max(marked.find("1"), 0), (0, len(tokens)), *judged, heard))
    frames = round(end_s / 0.01)
    contours = Contours(0.01, (200.0,) * frames, (5.0,) * frames, (Phrase(0.0, end_s, 1.0, 200.0),))
    said = Analysis("ok", "", text, end_s, 1, tuple(words), model_version="test-1", contours=contours)
    return with_findings(said, findings)


def practise(store, learner, tries, at=MONDAY_NOON, assignment_id=None):
    """One session. `tries` maps each exercise to its verdicts, space-separated. Returns the attempts' ids."""
    session = Session(store, learner.id, tries, "Practice", assignment_id, clock=itertools.count(at).__next__)
    ids = []
    for exercise, verdicts in tries.items():
        for verdict in verdicts.split():
            analysis = result(exercise.text, verdict)
            ids.append(session.record(noise(analysis.duration_s or 0.1), analysis).attempt_id)
        session.advance()
    return ids


def snapshot(store):
    """Every row and every recording."""
    with store.database.reading() as db:
        dump = list(db.iterdump())
    files = sorted((store.folder / "recordings").glob("*/*"))
    return dump, {path: hashlib.sha256(path.read_bytes()).digest() for path in files}


def enrol(store, class_name, *learners):
    school_class = SchoolClass(new_id(), class_name)
    with store.database.writing() as db:
        CLASSES.put(db, school_class)
        for learner in learners:
            MEMBERS.put(db, Member(school_class.id, learner.id))
