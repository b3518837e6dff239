"""Where words lie in a recording. One that was said again lies after those that follow it in the text."""

from collections.abc import Iterable

from tutor.audio.cutting import excerpt
from tutor.audio.recording import Recording
from tutor.result import Word

_MARGIN_S = 0.03  # alignment is exact to about a frame


def said_s(words: Iterable[Word]) -> tuple[float, float] | None:
    """From the first start to the last end; None if none was heard."""
    said = [word for word in words if word.syllables]
    return (min(word.start_s for word in said), max(word.end_s for word in said)) if said else None


def sound_of(recording: Recording, words: Iterable[Word]) -> Recording | None:
    span_s = said_s(words)
    return span_s and excerpt(recording, span_s[0] - _MARGIN_S, span_s[1] + _MARGIN_S)
