"""A long text is played a stretch at a time, so that it starts at once and is never in memory whole."""

from typing import NamedTuple

from tutor.audio.cutting import excerpt
from tutor.audio.recording import Recording
from tutor.lexicon.words import Accent
from tutor.practice.said import said_s
from tutor.result import Analysis
from tutor.talks.parts import text_of, words_around

_MARGIN_S = 0.1
_FEWEST_WORDS = 40  # between stretches there is a gap, which is not the speaker's own


class Stretch(NamedTuple):
    recording: Recording
    starts_s: list[tuple[float, int]]  # with the word that starts then, in order of time
    next_word: int


def recorded_stretch(analysis: Analysis, recording: Recording, word: int, onwards: bool) -> Stretch | None:
    """The sentence around `word`, or with `onwards` several from the next word that was said."""
    words = analysis.words
    first = next((at for at in range(word, len(words) if onwards else word + 1) if words[at].syllables), None)
    if first is None:
        return None
    around = words_around(analysis.text, min(first + onwards * _FEWEST_WORDS, len(words) - 1))
    chosen = range(first if onwards else around.start, around.stop)
    start_s, end_s = said_s(words[chosen.start : chosen.stop]) or (0.0, 0.0)
    start_s = max(start_s - _MARGIN_S, 0.0)
    starts_s = sorted((words[at].start_s - start_s, at) for at in chosen if words[at].syllables)
    return Stretch(excerpt(recording, start_s, end_s + _MARGIN_S), starts_s, chosen.stop)


def spoken_stretch(text: str, accent: Accent, word: int, onwards: bool) -> Stretch:
    """The model voice's sentence around `word`, or with `onwards` the rest of it."""
    from tutor.voice.speech import speak

    around = words_around(text, word)
    chosen = range(word if onwards else around.start, around.stop)
    return Stretch(speak(text_of(text, chosen), accent=accent), [(0.0, chosen.start)], chosen.stop)
