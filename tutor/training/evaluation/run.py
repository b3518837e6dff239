"""`stress-tutor evaluate`: the whole pipeline over a manifest, on speakers that the models never met."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.errors import Refusal, TutorError
from tutor.lexicon.sentence import parse
from tutor.messages import say
from tutor.training.data.corpora import ADULT_AGE, Utterance, read_corpus
from tutor.training.data.trials import Decoys, decoys_for
from tutor.training.evaluation.accent_figures import focus_figures, prominence_figures
from tutor.training.evaluation.check_figures import check_figures, part_read_figures, syllable_figures
from tutor.training.evaluation.figures import Estimate
from tutor.training.evaluation.outcomes import BABBLE_TALKERS, Job, Outcome, models_in, try_recording
from tutor.training.evaluation.stress_figures import (
    calibration_figures,
    pair_figures,
    room_figures,
    said_twice_figures,
    stress_figures,
)
from tutor.training.sounds.figures import sounds_figures
from tutor.training.work import parallel

_VARIED_WORDS = 3000  # about this much of a corpus is tried again in other rooms


@dataclass(frozen=True)
class Report:
    recordings: int
    speakers: int
    left_out: int  # recordings of speakers who trained the models or set their thresholds
    figures: list[Estimate]


def _parses(utterance: Utterance) -> bool:
    try:
        return bool(parse(utterance.text))
    except Refusal:
        return False


def try_corpus(utterances: Sequence[Utterance], model_folders: Sequence[Path]) -> list[Outcome]:
    """Each recording goes to the first models that never met its speaker, or is left out."""
    known = {folder: set(models_in(folder).provenance.speakers) for folder in model_folders}
    judges = [next((f for f in model_folders if one.person not in known[f]), None) for one in utterances]
    unseen = [(utterance, folder) for utterance, folder in zip(utterances, judges, strict=True) if folder]
    decoys = iter(decoys_for([utterance for utterance, _ in unseen if _parses(utterance)], seed=1))
    every = max(1, sum(len(utterance.text.split()) for utterance, _ in unseen) // _VARIED_WORDS)
    jobs, rng = [], random.Random(0)
    for at, (utterance, folder) in enumerate(unseen):
        vary = at % every == 0
        others = [one.audio for one, _ in unseen if one.speaker != utterance.speaker] if vary else []
        talkers = tuple(rng.sample(others, min(BABBLE_TALKERS, len(others))))
        own = next(decoys) if _parses(utterance) else Decoys(None, None, 0)
        jobs.append(Job(utterance, folder, own, vary, talkers))
    return parallel(try_recording, jobs, "Evaluating")


def _groups(outcome: Outcome) -> list[str]:
    cells = outcome.utterance.cells
    groups = [cells.get("condition") or "all"]
    if cells.get("age", "").isdigit():
        groups.append("adults" if int(cells["age"]) >= ADULT_AGE else "children")
    if language := cells.get("first_language"):
        groups.append("native" if language == "english" else "not native")
    return groups


def figures_of(outcomes: Sequence[Outcome]) -> list[Estimate]:
    figures = []
    for group in dict.fromkeys(group for outcome in outcomes for group in _groups(outcome)):
        members = [outcome for outcome in outcomes if group in _groups(outcome)]
        figures += stress_figures(group, members) + focus_figures(group, members)
    for more in (
        calibration_figures,
        pair_figures,
        room_figures,
        said_twice_figures,
        part_read_figures,
        prominence_figures,
        check_figures,
        syllable_figures,
        sounds_figures,
    ):
        figures += more(outcomes)
    return figures


def evaluate(manifest: Path, model_folders: Sequence[Path]) -> Report:
    utterances = read_corpus(manifest)
    outcomes = try_corpus(utterances, model_folders)
    if not outcomes:
        raise TutorError(
            say(
                "{0} has no speaker who is new to these models, so no figure would be honest. "
                "Give other speakers, or the fold models that train writes, each with --models.",
                manifest,
            )
        )
    speakers = len({outcome.utterance.speaker for outcome in outcomes})
    return Report(len(outcomes), speakers, len(utterances) - len(outcomes), figures_of(outcomes))
