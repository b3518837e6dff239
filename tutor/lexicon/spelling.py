"""A word's spelling split as dictionaries print it: hos·pi·tal, although the sounds split as /hɑ.spɪ.təl/."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

from tutor.lexicon.data import table_lines
from tutor.lexicon.letters import Span, letter_spans, letters_of
from tutor.lexicon.seams import seams
from tutor.lexicon.words import ReadingSyllable

_SHORT_VOWELS = frozenset({"AE", "EH", "IH", "AH", "UH"})
_NEVER_BEGIN = ("ck", "x", "tch", "dg", "gh")


def split_spelling(spelling: str, syllables: Sequence[ReadingSyllable]) -> tuple[str, ...]:
    """One piece of `spelling` for each syllable. The pieces join to give `spelling` back."""
    if len(syllables) == 1:
        return (spelling,)
    letters = letters_of(spelling)
    cuts = _listed_cuts(letters, len(syllables)) or _cuts(letters, syllables)
    return tuple(spelling[start:end] for start, end in pairwise([0, *cuts, len(spelling)]))


@cache
def _listed() -> dict[tuple[str, int], list[int]]:
    splits = [word.split("-") for line in table_lines("splits.txt") for word in line.split()]
    return {("".join(pieces), len(pieces)): list(accumulate(map(len, pieces[:-1]))) for pieces in splits}


def _listed_cuts(letters: str, count: int) -> list[int] | None:
    return _listed().get((letters, count)) or _listed().get((letters.removesuffix("s").rstrip("'"), count))


def _cuts(letters: str, syllables: Sequence[ReadingSyllable]) -> list[int]:
    phones = tuple(phone for syllable in syllables for phone in syllable.phones)
    spans = letter_spans(letters, phones)
    starts = list(accumulate((len(syllable.phones) for syllable in syllables), initial=0))
    vowels = [start + len(syllable.onset) for start, syllable in zip(starts, syllables, strict=False)]
    joins = seams(letters, phones)
    syllables = _with_beats_only(syllables)
    cuts: list[int] = []
    for index, (left, right) in enumerate(pairwise(syllables)):
        vowel, next_vowel = spans[vowels[index]], spans[vowels[index + 1]]
        onset = spans[starts[index + 1] : vowels[index + 1]]
        cut = _cut(letters, left, right, vowel, onset, next_vowel)
        cut = next((at for at in joins if vowel[1] <= at <= next_vowel[0]), cut)
        # Every syllable keeps a letter, as long as there are enough of them.
        latest = len(letters) - (len(syllables) - 1 - index)
        cuts.append(max(min(max(cut, cuts[-1] + 1 if cuts else 1), latest), cuts[-1] if cuts else 0))
    return cuts


def _with_beats_only(syllables: Sequence[ReadingSyllable]) -> list[ReadingSyllable]:
    """A secondary stress next to the main one is too light to draw a consonant to itself."""
    light = {index + step for index, s in enumerate(syllables) if s.stress == 1 for step in (-1, 1)}
    return [
        replace(s, stress=0) if s.stress == 2 and index in light else s for index, s in enumerate(syllables)
    ]


def _cut(
    letters: str,
    left: ReadingSyllable,
    right: ReadingSyllable,
    vowel: Span,
    onset: Sequence[Span],
    next_vowel: Span,
) -> int:
    """Where the letters of `right` begin."""
    spelled = letters[vowel[0] : vowel[1]]
    written = [span for span in onset if span[0] < span[1]]
    if not written:
        return vowel[1] - 1 if _gives_up_its_r(left, right, spelled) else next_vowel[0]
    start, end = written[0]
    first, rest = letters[start:end], letters[end:]
    if first[0] == first[1:2] or first in ("cq", "dj") or (first == "sc" and spelled != "e"):
        return start + 1  # hap·py
    if first in _NEVER_BEGIN:
        return end
    if left.coda or start > vowel[1] or first[1:].endswith("i") or (first + rest).startswith(("qu", "ture")):
        return start  # win·dow, hope·ful, spe·cial
    if left.stress and _holds(left, spelled, first, rest, cluster=len(written) > 1):
        return end
    if first == "s" and len(written) > 1 and (not right.stress or spelled in "iuy" or letters[:start] == "e"):
        return end  # min·is·ter, mis·take
    return start


def _gives_up_its_r(left: ReadingSyllable, right: ReadingSyllable, spelled: str) -> bool:
    """Whether the r of a vowel goes to the next syllable: hur·ry, a·round, mem·o·ry."""
    drawn_away = right.stress == 1 or spelled.endswith("rr") or (spelled != "er" and not left.stress)
    return spelled.endswith("r") and not left.coda and drawn_away


def _holds(stressed: ReadingSyllable, spelled: str, consonant: str, rest: str, cluster: bool) -> bool:
    """Whether a stressed vowel keeps the next consonant: par·ent and hab·it, but sto·ry and trou·ble."""
    vowel = stressed.vowel
    if consonant == "r":
        return vowel in ("EH", "AE", "AA") or spelled == "i" or (spelled == "o" and rest != "y")
    short = vowel in _SHORT_VOWELS or (vowel == "AA" and (spelled == "o" or "W" in stressed.onset))
    return short and (cluster or rest not in ("le", "les", "led"))
