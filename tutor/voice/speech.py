"""The model voice: a Piper voice that says the reading, the focus and the tune that are taught."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.audio.recording import Recording
from tutor.cancelling import checkpoint
from tutor.errors import TutorError
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.sentence import parse, with_signs
from tutor.lexicon.thought_groups import thought_groups
from tutor.lexicon.weak_forms import is_weak
from tutor.lexicon.words import Accent, Token
from tutor.messages import say
from tutor.voice.connected_speech import phones_in_sentence
from tutor.voice.emphasis import GENTLE, VOICED_SHARE, Span, Speech, stress_edit, tune_edit, weak_edit
from tutor.voice.intonation import taught_focus, taught_tune
from tutor.voice.phonemes import spell_word
from tutor.voice.piper import PiperVoice
from tutor.voice.resynthesis import Edit, apply_edits
from tutor.voice.voice_files import find_voice

NORMAL_SPEED, SLOW_SPEED = 0.9, 0.6
_LONGEST_WORDS = 24  # the network's memory grows with the square of what it says at once
_PAUSE_S = 0.3
_PEAK = 0.8
_WEAK_VOWEL_S = 0.055  # at Piper's own speed. It drags a little word that opens a phrase
_CLOSING_MARKS = (",", "?,", "!", "?")  # before a full stop the voice nearly always creaks
_VOWEL = re.compile("[ˈˌ][eiʊ]ə|[ˈˌ]?(?:[aeɔ]ɪ|[aə]ʊ|[eiʊ]ə(?=ɹ|\\b)|[aeiouɐɑɒɔəɛɜɪʊʌ]ː?)")


class _TimedWord(NamedTuple):
    span: Span
    vowels: list[Span]
    stressed: int


class Part(NamedTuple):
    words: range  # of the text's tokens
    recording: Recording


def speak(text: str, slow: bool = False, accent: Accent = "any") -> Recording:
    """Say a text with markup. The same text always gives the same sound."""
    parts = [part.recording for part in speak_in_parts(text, slow, accent)]
    return Recording(np.concatenate([part.samples for part in parts]), parts[0].rate_hz)


def speak_in_parts(text: str, slow: bool = False, accent: Accent = "any") -> Iterator[Part]:
    """`speak`, a sentence or a few thought groups at a time, so that the first can play at once."""
    model = find_voice(accent) or find_voice()
    if model is None:
        raise TutorError(say("The model voice is not installed. Download it to hear sentences."))
    places, said = zip(*with_signs(parse(text, accent)), strict=True)
    if not said[-1].punctuation:
        said = (*said[:-1], replace(said[-1], punctuation="."))
    start = 0
    for part in _parts(said):
        checkpoint()
        count = sum(places[index] is not None for index in part)
        recording = _say(model, said[part.start : part.stop], SLOW_SPEED if slow else NORMAL_SPEED)
        yield Part(range(start, start + count), recording)
        start += count


@cache
def _voice(model: Path) -> PiperVoice:
    return PiperVoice(model)


def _parts(tokens: Sequence[Token]) -> Iterator[range]:
    """Sentences. A long one is cut between phrases or, failing that, between thought groups."""
    start = 0
    for phrase in written_phrases(tokens):
        own = tokens[phrase.start : phrase.stop]
        for group in thought_groups(own) if len(own) > _LONGEST_WORDS else [range(len(own))]:
            if phrase.start + group.stop - start > _LONGEST_WORDS:
                yield range(start, phrase.start + group.start)
                start = phrase.start + group.start
        if own[-1].punctuation in (".", "?", "!") or phrase.stop == len(tokens):
            yield range(start, phrase.stop)
            start = phrase.stop


@lru_cache(maxsize=8)
def _say(model: Path, tokens: tuple[Token, ...], speed: float) -> Recording:
    """Piper cannot be told a tune or where the main accent goes, and it often lets the pitch sink through a
    stressed syllable. A learner is told to go higher there, so the pitch is laid on afterwards.
    """
    speech, words = _plain(_voice(model), tokens, speed)
    recording = speech.recording
    edits = [
        edit
        for phrase in written_phrases(tokens)
        for edit in _phrase_edits(
            speech, tokens[phrase.start : phrase.stop], words[phrase.start : phrase.stop], speed
        )
    ]
    samples = apply_edits(recording, edits).samples
    samples = np.pad(
        samples * np.float32(_PEAK / np.abs(samples).max()), round(_PAUSE_S / 2 / speed * recording.rate_hz)
    )
    return Recording(samples, recording.rate_hz)


def _plain(voice: PiperVoice, tokens: Sequence[Token], speed: float) -> tuple[Speech, list[_TimedWord]]:
    """Piper's own reading. It often ends a phrase in creak, which has no pitch to lift, and how often depends
    on the closing mark. So marks are tried until every rise has enough voice to carry it.
    """
    phrases = written_phrases(tokens)
    ends = {phrase[-1]: taught_tune(tokens[phrase.start : phrase.stop]) for phrase in phrases}
    spelled = [spell_word(phones_in_sentence(tokens, at)) for at in range(len(tokens))]
    tries = []
    for mark in _CLOSING_MARKS:
        symbols = voice.notation(" ".join(word + mark * (at in ends) for at, word in enumerate(spelled)))
        recording, times_s = voice.speak_timed(symbols, speed, variation=0.0)
        checkpoint()
        speech, words = Speech(recording), _timed_words(symbols, times_s)
        shares = [speech.voiced_share(words[at].vowels[-1]) for at, tune in ends.items() if "rise" in tune]
        tries.append((min(shares, default=1.0), speech, words))
        if tries[-1][0] >= VOICED_SHARE:
            break
    return max(tries, key=lambda one: one[0])[1:]


def _phrase_edits(
    speech: Speech, tokens: Sequence[Token], words: Sequence[_TimedWord], speed: float
) -> Iterator[Edit]:
    """A marked focus takes the accents from the whole phrase. Otherwise those before it stay."""
    focus, tune = taught_focus(tokens), taught_tune(tokens)
    marked = tokens[focus].focus
    first = 0 if marked else focus if tune else len(tokens)
    for at, word in enumerate(words[:first]):
        if _has_one_peak(tokens[at]):
            yield stress_edit(speech, *word, False, GENTLE)
        elif is_weak(tokens, at) and word.vowels[0].length_s > 1.25 * _WEAK_VOWEL_S / speed:
            yield weak_edit(speech, word.span, word.vowels[0], _WEAK_VOWEL_S / speed)
    if not marked and tune == "fall" and focus == len(tokens) - 1 and _has_one_peak(tokens[focus]):
        yield stress_edit(speech, *words[focus], True, GENTLE)
    elif first < len(tokens):
        vowels = [vowel for word in words[first:] for vowel in word.vowels]
        accented = vowels.index(words[focus].vowels[words[focus].stressed])
        span = Span(words[first].span.start_s, words[-1].span.end_s)
        yield tune_edit(speech, span, vowels, accented, tune or "fall", marked)


def _has_one_peak(token: Token) -> bool:
    taught = token.accepted[0]
    return (
        len(taught.syllables) > 1
        and len(taught.primaries) == 1
        and not (token.function_word or token.compound_tail)
    )


def _timed_words(symbols: str, times_s: Sequence[float]) -> list[_TimedWord]:
    words = []
    for word in re.finditer(r"\S+", symbols):
        vowels = list(_VOWEL.finditer(symbols, *word.span()))
        stressed = max(range(len(vowels)), key=lambda index: (vowels[index][0][0] == "ˈ", index))
        spans = [Span(times_s[match.start()], times_s[match.end()]) for match in (word, *vowels)]
        words.append(_TimedWord(spans[0], spans[1:], stressed))
    return words
