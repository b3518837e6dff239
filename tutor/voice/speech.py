"""The model voice: a Piper voice that says the reading being taught, with the focus where it is marked."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.audio.recording import Recording
from tutor.errors import TutorError
from tutor.lexicon.sentence import is_yes_no_question, parse, phrase_around, with_signs
from tutor.lexicon.words import Token
from tutor.messages import say
from tutor.voice.connected_speech import phones_in_sentence
from tutor.voice.emphasis import GENTLE, Span, Speech, focus_edit, stress_edit
from tutor.voice.phonemes import spell_word
from tutor.voice.piper import PiperVoice
from tutor.voice.resynthesis import apply_edits
from tutor.voice.voice_files import find_voice

NORMAL_SPEED, SLOW_SPEED = 0.9, 0.6
_LONGEST_WORDS = 30  # the network's memory grows with the square of what it says at once
_PAUSE_S = 0.3
_PEAK = 0.8
_VOWEL = re.compile("[ˈˌ]?(?:[aeɔ]ɪ|[aə]ʊ|[eiʊ]ə(?=ɹ|\\b)|[aeiouɐɑɒɔəɛɜɪʊʌ]ː?)")


class _TimedWord(NamedTuple):
    span: Span
    vowels: list[Span]
    stressed: int


def speak(text: str, slow: bool = False) -> Recording:
    """Say a text with markup. The same text always gives the same sound."""
    model = find_voice()
    if model is None:
        raise TutorError(say("The model voice is not installed. Download it to hear sentences."))
    return _speak(model, text, SLOW_SPEED if slow else NORMAL_SPEED)


@cache
def _voice(model: Path) -> PiperVoice:
    return PiperVoice(model)


@lru_cache(maxsize=8)
def _speak(model: Path, text: str, speed: float) -> Recording:
    said = [token for _, token in with_signs(parse(text))]
    sentences = [_say(_voice(model), tokens, speed) for tokens in _sentences(said)]
    rate_hz = sentences[0].rate_hz
    pause = np.zeros(round(_PAUSE_S / 2 / speed * rate_hz), np.float32)
    samples = np.concatenate([part for sentence in sentences for part in (pause, sentence.samples, pause)])
    return Recording(samples * np.float32(_PEAK / np.abs(samples).max()), rate_hz)


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for end, token in enumerate(tokens, 1):
        longest = _LONGEST_WORDS // 2 if token.punctuation else _LONGEST_WORDS
        if token.punctuation in (".", "?", "!") or end - start >= longest or end == len(tokens):
            yield tokens[start:end]
            start = end


def _say(voice: PiperVoice, tokens: Sequence[Token], speed: float) -> Recording:
    """Piper cannot be told where the main accent goes, and it often lets the pitch sink through a stressed
    syllable. A learner is told to go higher there, so the tune is laid on afterwards.
    """
    focus = next((index for index, token in enumerate(tokens) if token.focus), None)
    phrase = range(0) if focus is None else phrase_around(tokens, focus)
    long_words = [index for index, token in enumerate(tokens) if index not in phrase and _has_one_peak(token)]
    marks = [token.punctuation for token in tokens[:-1]] + [tokens[-1].punctuation or "."]
    if len(tokens) - 1 in (*phrase, *long_words) and marks[-1] != "?":
        marks[-1] = ","  # before a full stop the voice creaks, and a creak has no pitch to change
    spelled = (spell_word(phones_in_sentence(tokens, index)) + mark for index, mark in enumerate(marks))
    symbols = voice.notation(" ".join(spelled))
    recording, times_s = voice.speak_timed(symbols, speed, variation=0.0)
    words, speech = _timed_words(symbols, times_s), Speech(recording)

    edits = []
    for index in long_words:
        falls = tokens[index].punctuation in (".", "!") or (
            index == len(tokens) - 1 and not is_yes_no_question(tokens)
        )
        edits.append(stress_edit(speech, *words[index], falls, GENTLE))
    if focus is not None:
        span = Span(words[phrase[0]].span.start_s, words[phrase[-1]].span.end_s)
        vowels = [vowel for index in phrase for vowel in words[index].vowels]
        accented = vowels.index(words[focus].vowels[words[focus].stressed])
        rising = is_yes_no_question([tokens[index] for index in phrase])
        edits.append(focus_edit(speech, span, vowels, accented, rising))
    return apply_edits(recording, edits)


def _has_one_peak(token: Token) -> bool:
    taught = token.accepted[0]
    return len(taught.syllables) > 1 and len(taught.primaries) == 1 and not token.function_word


def _timed_words(symbols: str, times_s: Sequence[float]) -> list[_TimedWord]:
    words = []
    for word in re.finditer(r"\S+", symbols):
        vowels = list(_VOWEL.finditer(symbols, *word.span()))
        stressed = max(range(len(vowels)), key=lambda index: (vowels[index][0][0] == "ˈ", index))
        spans = [Span(times_s[match.start()], times_s[match.end()]) for match in (word, *vowels)]
        words.append(_TimedWord(spans[0], spans[1:], stressed))
    return words
