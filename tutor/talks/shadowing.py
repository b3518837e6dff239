"""A speaker's recording as the model: its phrases, and how a learner's try at one differs from it."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tutor.audio.recording import Samples
from tutor.findings import ranked
from tutor.messages import Message, say
from tutor.result import Analysis

# All set by judgement. Between each pair of limits a difference is drawn, but not remarked on.
_PAUSE_S, _JOINED_S = 0.3, 0.12
_ACCENTED_FROM, _LIGHT_BELOW = 0.8, 0.2
_FEWEST_WORDS, _MOST_WORDS = 3, 12  # of a phrase


class Melody(NamedTuple):
    """How one person said a phrase."""

    pitch_st: Samples  # on the speaker's frames, from this person's own middle; NaN where unvoiced
    accents: tuple[bool | None, ...]  # for each word; None if it was not heard
    pauses: tuple[bool, ...]  # after each word but the last


class Shadowed(NamedTuple):
    melody: Melody | None  # None if the try could not be judged
    advice: tuple[Message, ...]  # on one thing; none if nothing clearly differs


def phrases_of(model: Analysis) -> list[range]:
    """Thought groups, joined where they are short and cut where the speaker paused.

    Left out are words that the speaker skipped. A restart ends a phrase.
    """
    from tutor.lexicon.sentence import parse
    from tutor.lexicon.thought_groups import thought_groups

    tokens, words = parse(model.text, model.accent), model.words
    group_ends = {group[-1] for group in thought_groups(tokens)}
    gaps_s = [*_gaps_s(model), None]
    phrases, start = [], 0
    for at, (token, gap_s) in enumerate(zip(tokens, gaps_s, strict=True)):
        count = at + 1 - start
        if not words[at].syllables:
            start = at + 1
        elif (
            gap_s is None
            or tokens[at + 1].sentence != token.sentence
            or (count >= _FEWEST_WORDS and (gap_s >= _PAUSE_S or token.punctuation) and at in group_ends)
            or (count >= _MOST_WORDS - _FEWEST_WORDS and (at in group_ends or gap_s >= _PAUSE_S))
        ):
            phrases.append(range(start, at + 1))
            start = at + 1
    return phrases


def melody_of(said: Analysis, model: Analysis) -> Melody:
    """Both are of one phrase. Time is stretched so that their vowels coincide."""
    from tutor.voice.overlay import model_contour

    return Melody(
        _semitones(model_contour(model, said)),
        tuple(word.accented if word.syllables else None for word in said.words),
        tuple(gap_s is not None and gap_s >= _PAUSE_S for gap_s in _gaps_s(said)),
    )


def shadowed(learner: Analysis, model: Analysis) -> Shadowed:
    if learner.status != "ok":
        return Shadowed(None, learner.message_parts)
    return Shadowed(melody_of(learner, model), _advice(learner, model))


def _advice(learner: Analysis, model: Analysis) -> tuple[Message, ...]:
    if unheard := [word.text for word in learner.words if not word.syllables]:
        return (say("“{0}” was not heard. Say it again, clearly.", unheard[0]),)
    # Nobody is corrected for doing as the speaker did.
    excused = {(one.skill, one.word) for one in model.findings if one.verdict in ("wrong", "unsure")}
    errors = ranked(
        one
        for one in learner.findings
        if one.verdict == "wrong" and one.topic != "pause" and (one.skill, one.word) not in excused
    )
    return errors[0].advice if errors else tuple(_differences(learner, model)[:1])


def _differences(learner: Analysis, model: Analysis) -> list[Message]:
    pairs = list(zip(learner.words, model.words, strict=True))
    found = [
        say("The speaker makes “{0}” stand out. Say it longer and stronger.", own.text)
        for own, theirs in pairs
        if theirs.prominence >= _ACCENTED_FROM and own.prominence < _LIGHT_BELOW
    ]
    for (word, following), own_s, theirs_s in zip(
        pairwise(model.words), _gaps_s(learner), _gaps_s(model), strict=True
    ):
        if own_s is None or theirs_s is None:
            continue
        if own_s >= _PAUSE_S and theirs_s < _JOINED_S:
            found.append(
                say("The speaker does not pause between “{0}” and “{1}”.", word.text, following.text)
            )
        elif theirs_s >= _PAUSE_S and own_s < _JOINED_S:
            found.append(say("The speaker pauses after “{0}”. Stop there for a moment.", word.text))
    return found + [
        say("The speaker says “{0}” lightly. Make it shorter and softer.", own.text)
        for own, theirs in pairs
        if own.prominence >= _ACCENTED_FROM and theirs.prominence < _LIGHT_BELOW
    ]


def _gaps_s(analysis: Analysis) -> list[float | None]:
    """After each word but the last. None beside a word that was not heard, or was said out of turn."""
    return [
        following.start_s - word.end_s
        if word.syllables and following.syllables and following.start_s >= word.end_s
        else None
        for word, following in pairwise(analysis.words)
    ]


def _semitones(f0_hz: ArrayLike) -> Samples:
    f0 = np.asarray(f0_hz, np.float32)
    semitones = np.full(len(f0), np.nan, np.float32)
    if (voiced := f0 > 0).any():
        semitones[voiced] = 12 * np.log2(f0[voiced] / np.median(f0[voiced]))
    return semitones
