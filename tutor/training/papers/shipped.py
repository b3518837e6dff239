"""What the program itself hears, in the speech of people whom its models never met."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from tutor.hearing.detectors import HeardWord
from tutor.hearing.models import Models
from tutor.hearing.signal import hear
from tutor.lexicon.sentence import parse
from tutor.training.data.clips import Clip
from tutor.training.papers.speech import SYNTHETIC, Speech, digest, recording_id
from tutor.training.papers.syllables import LONG_WORD, Syllables, identity
from tutor.training.work import cached, progress

_ACCENTED_FROM = 0.5


def judges(people: set[str], models: Sequence[Models]) -> dict[str, int]:
    """For each person who has one, the first models that neither trained on them nor set a threshold."""
    met = [set(map(identity, one.provenance.speakers)) for one in models]
    return {
        person: at
        for at in reversed(range(len(models)))
        for person in people - met[at]
        # Training voices may have been met in a blend, under another name.
        if person.partition("/")[0] not in set(SYNTHETIC) - {"synthetic-test"}
    }


def _classes(word: HeardWord | None, vowel_frame: int) -> tuple[int, int]:
    """The stress and accent of the heard syllable nearest a vowel. A word that was missed has neither."""
    if word is None:
        return 0, 0
    distances = [abs(one.said.vowel.start + one.said.vowel.end - 2 * vowel_frame) for one in word.syllables]
    at = int(np.argmin(distances))
    # The program reports accents by word, so the accent goes where the dictionary has the stress.
    bearer = word.syllables[at].said.index in word.said.reading.primaries[:1] or len(word.syllables) == 1
    return int(word.pattern[at]), int(bearer and word.p_accent >= _ACCENTED_FROM)


def add_shipped_classes(syllables: Syllables, speech: Speech, kind: str, models: Sequence[Models]) -> None:
    """Fill in one corpus's `shipped_` columns. The program gets the text alone and aligns it for itself."""
    judge_of = judges(set(syllables["person"]), models)
    wanted = set(syllables["recording"][(syllables["length"] >= LONG_WORD) | (syllables["accent"] >= 0)])
    rows: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, (person, recording) in enumerate(zip(syllables["person"], syllables["recording"], strict=True)):
        if person in judge_of and recording in wanted:
            rows[judge_of[person]][recording].append(row)

    @cache
    def clips() -> dict[str, Clip]:
        return {recording_id(clip.utterance): clip for clip in speech.clips(kind)}

    def listen(at: int) -> list[tuple[int, int]]:
        detectors, heard = models[at].detectors, []
        for recording, own in progress(rows[at].items(), f"Shipped detector, {kind}"):
            clip = clips()[recording]
            words = detectors.detect(
                hear(clip.samples, detectors.encoder, clip.f0_hz), parse(clip.utterance.text)
            ).words
            heard += [_classes(words[one["token"]], one["vowel_frame"]) for one in syllables[own]]
        return heard

    for at, by_recording in rows.items():
        own = np.concatenate(list(by_recording.values()))
        name = digest(
            models[at].provenance.version,
            speech.name(kind),
            own.tobytes(),
            syllables["vowel_frame"][own].tobytes(),
        )
        heard = cached(speech.work / "shipped" / f"{name}.pickle", partial(listen, at))
        syllables["shipped_stress"][own], syllables["shipped_accent"][own] = np.array(heard).T
