"""The figures of docs/melody.md, on speakers and voices that set no threshold."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.analysis import analyze
from tutor.audio.files import read_audio
from tutor.findings import Finding
from tutor.hearing.models import Models
from tutor.lexicon.sentence import parse
from tutor.lexicon.thought_groups import Joint, joint_after
from tutor.skills.rhythm.judge import judge_rhythm
from tutor.skills.tunes.judge import judge_tunes
from tutor.training.data.corpora import Utterance, read_corpus
from tutor.training.evaluation.figures import Estimate, figure
from tutor.training.melody.planted import planted
from tutor.training.melody.samples import Heard, heard, measuring_half
from tutor.training.work import progress
from tutor.voice.correction import correct

_FALLS = ("Fall", "Other Fall", "Upstepped Fall", "Polarity Focus")
_TUNES = {  # each row's tune, and the study's names for its contours
    "Rises": ("rise", ("Yes/No Rise",)),
    "Falls": ("fall", _FALLS),
    "Fall-rises": ("fall-rise", ("RFR",)),
    "Contradiction contours": ("fall-rise", ("Contradiction Contour",)),
    "Presumption contours": ("fall", ("Presumption Contour",)),
}
_PLAIN_FRAMES, _PLAIN_MOVE_ST = 30, 1.5


def _plain_rule(f0_hz: Floats) -> str:
    """The baseline, on the last 0.3 s of voice: up, or else down and back up, or else down."""
    pitch_st = 12 * np.log2(f0_hz[f0_hz > 0][-_PLAIN_FRAMES:])
    if len(pitch_st) and pitch_st[-1] - pitch_st[0] >= _PLAIN_MOVE_ST:
        return "rise"
    return "fall-rise" if len(pitch_st) and pitch_st[-1] - pitch_st.min() >= _PLAIN_MOVE_ST else "fall"


def tune_figures(recordings: Iterable[Heard], models: Models) -> list[Estimate]:
    """A recording that is refused counts as a miss."""
    cases = []
    for row, _, utterance in recordings:
        asked: dict[str, Finding] = {}
        if utterance:
            for tune in ("rise", "fall", "fall-rise"):
                asked[tune] = judge_tunes(utterance, parse(f"{row.text}{{{tune}}}"), models)[-1]
        cases.append((row, asked, _plain_rule(utterance.signal.f0_hz) if utterance else ""))
    figures = []
    for group, (tune, names) in _TUNES.items():
        own = [case for case in cases if case[0].cells["tune"] in names]
        found = [(row.speaker, bool(asked) and asked[tune].heard == tune) for row, asked, _ in own]
        figures += figure(group, "Found", found, baselines={"plain rule": [(c[2] == tune,) for c in own]})
        if group.endswith("contours"):
            continue
        right = [(row.speaker, asked[tune].verdict) for row, asked, _ in own if asked]
        other = [(row.speaker, one.verdict) for row, asked, _ in own for t, one in asked.items() if t != tune]
        for name, verdicts, counted in (
            ("Passed when asked for", right, "correct"),
            ("Called wrong when asked for", right, "wrong"),
            ("Passed as another tune", other, "correct"),
        ):
            figures += figure(group, name, [(speaker, verdict == counted) for speaker, verdict in verdicts])
    return figures


def correction_figures(rows: Iterable[Utterance], models: Models) -> list[Estimate]:
    """A rise or a fall is asked to be each other tune, and is corrected where it is called wrong."""
    cases: dict[str, list[tuple[str, bool]]] = {"rise": [], "fall": [], "fall-rise": []}
    said = {name: tune for tune, names in (_TUNES["Rises"], _TUNES["Falls"]) for name in names}
    for row in progress([row for row in rows if row.cells["tune"] in said][::2], "Corrections"):
        recording = read_audio(row.audio)
        for tune in cases.keys() - {said[row.cells["tune"]]}:
            before = analyze(recording, f"{row.text}{{{tune}}}", models)
            for wrong in (one for one in before.findings if (one.skill, one.verdict) == ("tunes", "wrong")):
                after = analyze(correct(recording, before, wrong).recording, before.text, models)
                cases[tune].append((row.speaker, [one.heard for one in after.tunes] == [tune]))
    return [one for tune, own in cases.items() for one in figure(f"Corrected to a {tune}", "Found", own)]


def _findings(recordings: Iterable[Heard], models: Models) -> list[tuple[Heard, Finding]]:
    """The sound is let go, as hours of it would fill the memory."""
    return [
        (one._replace(utterance=None), finding)
        for one in recordings
        if one.utterance
        for finding in judge_rhythm(one.utterance, one.script, models)
    ]


def _fluent_figures(group: str, findings: list[tuple[Heard, Finding]], longest_s: float) -> list[Estimate]:
    weak = [(one.row.speaker, found) for one, found in findings if found.topic == "weak-form"]
    pauses = [(one, found) for one, found in findings if found.topic == "pause"]
    return [
        *figure(
            group,
            "Weak forms called wrong",
            [(speaker, found.verdict == "wrong") for speaker, found in weak],
            baselines={"length alone": [(found.end_s - found.start_s > longest_s,) for _, found in weak]},
        ),
        *figure(
            group, "Weak forms passed", [(speaker, found.verdict == "correct") for speaker, found in weak]
        ),
        *figure(
            group,
            "Pauses called wrong",
            [(one.row.speaker, found.verdict == "wrong") for one, found in pauses],
            baselines={
                "any without punctuation": [
                    (joint_after(o.script, f.word) != Joint.WRITTEN,) for o, f in pauses
                ]
            },
        ),
    ]


def _planted_figures(manifest: Path, models: Models, longest_s: float) -> list[Estimate]:
    """A planted word that is not heard counts as a miss."""
    rows, figures = read_corpus(manifest), []
    judged = _findings(heard(rows, models, "Planted forms"), models)
    found = {(one.row.audio, f.word): f for one, f in judged if f.topic == "weak-form"}
    for form in ("strong", "weak"):
        cases = [
            (row.speaker, found.get((row.audio, index)))
            for row in rows
            for index, said in enumerate(row.labels("form") or ())
            if said == form
        ]
        group = f"Planted {form} forms"
        long = [(f is not None and f.end_s - f.start_s > longest_s,) for _, f in cases]
        for name, verdict in (("Called wrong", "wrong"), ("Passed", "correct")):
            hits = [(speaker, f is not None and f.verdict == verdict) for speaker, f in cases]
            figures += figure(
                group, name, hits, baselines={"length alone": long if verdict == "wrong" else []}
            )
    return figures


def melody_figures(corpora: Path, work: Path, models: Models) -> list[Estimate]:
    met = set(models.provenance.speakers)
    focus = measuring_half(corpora / "focus" / "manifest.tsv")
    passages = [row for row in measuring_half(corpora / "readers" / "manifest.tsv") if row.person not in met]
    readers = _findings(heard(passages, models, "Readers"), models)
    paragraphs = measuring_half(corpora / "accents" / "manifest.tsv")
    natives = [row for row in paragraphs if row.cells["first_language"] == "english"]
    # The baseline calls a word strong by its length alone, and wrongs as many of the readers' words.
    weak = [found for _, found in readers if found.topic == "weak-form"]
    kept = np.mean([found.verdict != "wrong" for found in weak])
    longest_s = float(np.quantile([found.end_s - found.start_s for found in weak], kept))
    return [
        *tune_figures(heard(focus, models, "Tunes"), models),
        *correction_figures(focus, models),
        *_fluent_figures("Readers", readers, longest_s),
        *_fluent_figures(
            "Native paragraph", _findings(heard(natives, models, "Paragraph"), models), longest_s
        ),
        *_planted_figures(planted("planted-test", work), models, longest_s),
    ]
