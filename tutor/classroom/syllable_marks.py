"""A word written with its syllables or its stress: hos·pi·tal, ba-NA-na, perMIT, toˈmorrow, ho'tel."""

import re

from tutor.lexicon.dictionary import look_up
from tutor.lexicon.phones import stress_digits
from tutor.lexicon.words import Reading

_DOTS = "·•‧∙|"
_STRESS = "ˈ'’‘′"
_MARKED = re.compile(rf"[A-Za-z{_DOTS}{_STRESS}ˌ./-]{{3,64}}")
_CAPITALS = re.compile(r"[a-z]*([A-Z]{2,})[a-z]*|[a-z]+([A-Z])[a-z]*")
_CONTRACTION = re.compile(r"(?i)['’](?:s|t|d|m|ll|re|ve|em)?$|^[od]['’]")


def without_marks(written: str) -> tuple[str, list[int]]:
    """The plain word, and a letter of the syllable that is marked as stressed, if one is.

    An apostrophe gives two letters: most books put it before the syllable, and some after it.
    """
    if not _MARKED.fullmatch(written):
        return written, []
    pieces = re.findall("[A-Za-z]+", written)
    word = "".join(pieces)
    if word != written and not _is_split(written, pieces):
        return written, []
    if mark := re.search("ˈ", written) or re.search(f"[{_STRESS}]", written):
        before = re.sub("[^A-Za-z]", "", written[: mark.start()])
        letters = [_vowel(word, len(before))]
        if mark[0] != "ˈ" and (earlier := re.search("(?i)[aeiouy][^aeiouy]*$", before)):
            letters.append(earlier.start())
        return word, letters
    shouted = [piece for piece in pieces if piece.isupper() and (len(piece) > 1 or piece != pieces[0])]
    if len(pieces) > 1 and len(shouted) == 1:
        return word, [_vowel(word, len("".join(pieces[: pieces.index(shouted[0])])))]
    # Names such as McDONALD'S or PhD are left alone.
    if _CAPITALS.fullmatch(word) and not word.isupper() and (vowel := re.search("[AEIOUY]", word)):
        return word, [vowel.start()]
    return word, []


def syllable_at(reading: Reading, letter: int) -> int:
    """The number of the syllable that holds a letter of the word, from 1."""
    owners = [number for number, syllable in enumerate(reading.syllables, 1) for _ in syllable.text]
    return owners[min(letter, len(owners) - 1)] if owners else 1


def _vowel(word: str, start: int) -> int:
    found = re.compile("(?i)[aeiouy]").search(word, start)
    return found.start() if found else start


def _is_split(written: str, pieces: list[str]) -> bool:
    """Hyphens, stops and apostrophes also belong to words: well-known, a.m., o'clock."""
    if re.search(f"[{_DOTS}ˈˌ]", written):
        return bool(pieces)
    if written.endswith(".") or _CONTRACTION.search(written):
        return False
    entries = look_up("".join(pieces).lower())
    capitals = [piece for piece in pieces if piece.isupper() and len(piece) > 1]
    if len(capitals) == 1 and any(map(str.islower, pieces)) and (entries or len(pieces) > 2):
        return True
    if re.search(f"[{_STRESS}]", written):
        return bool(entries)
    is_whole = len(pieces) == 2 and (
        len(pieces[0]) == 1 or all(len(p) > 3 and look_up(p.lower()) for p in pieces)
    )
    is_listed = bool(look_up(written.lower()))
    return not (is_whole or is_listed) and any(len(stress_digits(e.phones)) == len(pieces) for e in entries)
