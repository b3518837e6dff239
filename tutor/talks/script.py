"""A text as a script to read from."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.lexicon.words import Accent, Token


class ScriptWord(NamedTuple):
    text: str  # without markup, with the punctuation after it
    word: str  # without that too
    strong: tuple[int, int]  # the letters of `text` that are stressed; none in a little word
    focus: bool  # marked as its phrase's main accent
    tune: str  # asked for by markup
    ends_group: bool
    ends_paragraph: bool


def script_of(text: str, accent: Accent) -> tuple[ScriptWord, ...]:
    """Raises Refusal."""
    from tutor.lexicon.markup import without_markup
    from tutor.lexicon.sentence import parse, word_spans
    from tutor.lexicon.thought_groups import thought_groups

    tokens = parse(text, accent)
    group_ends = {group[-1] for group in thought_groups(tokens)}
    edges = _edges(text, word_spans(text))
    words = []
    for at, token in enumerate(tokens):
        written = text[edges[at] : edges[at + 1]]
        shown = " ".join(without_markup(written).split())
        marks = (token.focus, token.tune, at in group_ends, "\n" in written[len(written.rstrip()) :])
        words.append(ScriptWord(shown, token.text, _strong(token, shown), *marks))
    return tuple(words)


def _edges(text: str, spans: Sequence[tuple[int, int]]) -> list[int]:
    """What stands between two words goes with the first, unless it opens the second's line, as a dash may."""
    breaks = (text.rfind("\n", end, start) + 1 or start for (_, end), (start, _) in pairwise(spans))
    return [0, *breaks, len(text)]


def _strong(token: Token, shown: str) -> tuple[int, int]:
    reading, start = token.accepted[0], shown.find(token.text)
    parts = [syllable.text for syllable in reading.syllables]
    is_light = token.function_word and len(parts) == 1 and not (token.focus or token.stress_marked)
    if is_light or start < 0:
        return 0, 0
    if "".join(parts).lower() != token.text.lower() or not reading.primaries:
        return start, start + len(token.text)  # a number, whose syllables are not in its spelling
    # Where the stress may fall on several syllables, as in "thirteen", the last is the usual one.
    start += sum(map(len, parts[: reading.primaries[-1]]))
    return start, start + len(parts[reading.primaries[-1]])
