"""A word's spelling split as dictionaries print it: hos·pi·tal, although the sounds split as /hɑ.spɪ.təl/."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from tutor.lexicon.letters import Span, letter_spans, letters_of
from tutor.lexicon.seams import seams
from tutor.lexicon.words import ReadingSyllable

_SHORT_VOWELS = frozenset({"AE", "EH", "IH", "AH", "UH"})
_NEVER_BEGIN = ("ck", "x", "tch", "dg", "gh")


def split_spelling(
    spelling: str, syllables: Sequence[ReadingSyllable], hyphens: Sequence[int] = ()
) -> tuple[str, ...]:
    """One piece of `spelling` for each syllable. The pieces join to give `spelling` back.

    `hyphens` are places where the word is known to be split in print.
    """
    if len(syllables) == 1:
        return (spelling,)
    return cut_at(spelling, _cuts(letters_of(spelling), syllables, hyphens))


def cut_at(spelling: str, cuts: Sequence[int]) -> tuple[str, ...]:
    return tuple([spelling[start:end] for start, end in pairwise([0, *cuts, len(spelling)])])


def _cuts(letters: str, syllables: Sequence[ReadingSyllable], hyphens: Sequence[int]) -> list[int]:
    phones = tuple(phone for syllable in syllables for phone in syllable.phones)
    spans = letter_spans(letters, phones)
    starts = list(accumulate((len(syllable.phones) for syllable in syllables), initial=0))
    vowels = [start + len(syllable.onset) for start, syllable in zip(starts, syllables, strict=False)]
    sure, likely = seams(letters, phones)
    joins = [*sure, *hyphens, *likely]
    syllables = _with_beats_only(syllables)
    cuts: list[int] = []
    for index, (left, right) in enumerate(pairwise(syllables)):
        vowel, next_vowel = spans[vowels[index]], spans[vowels[index + 1]]
        onset = spans[starts[index + 1] : vowels[index + 1]]
        cut = _cut(letters, left, right, vowel, onset, next_vowel)
        # A sure join may also correct the match of letters to vowels: see·ing, not se·eing.
        fitting = (
            at
            for at in joins
            if vowel[1] <= at <= next_vowel[0] or (at in sure and next_vowel[0] < at < next_vowel[1])
        )
        cut = next(fitting, cut)
        if right.onset == ("Y",) and letters[cut - 1 : cut] == "y":
            cut -= 1  # law·yer
        elif next_vowel[0] == next_vowel[1] and right.coda[:1] == ("M",) and onset:
            cut = onset[0][0]  # rhy·thm
        elif next_vowel[0] == next_vowel[1] and not onset and vowel[1] - vowel[0] > 1:
            cut = vowel[1] - 1  # Is·ra·el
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
