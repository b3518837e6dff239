"""Where a word's parts join: pass·port, dis·agree, teach·er. A printed word is split there first."""

import re

from tutor.lexicon.cmu import cmu_phones
from tutor.lexicon.phones import bare

_PREFIX = re.compile(r"(?:dis|mis|un|sub|non|over|under|out|trans)(?=[a-z]{4})")
_SUFFIX = re.compile(
    r"(?:er|est|es|(?<!ic)al|(?<!ic)ally|ality|able|ably|ability|y|ier|iest|ize|ized|izing|ist|ism|ish|ance|age|ous"
    r"|ee|ary|ly|ness|ment|less|ful)s?"
)
# -ing and -ed stand alone, except after a doubled consonant (run·ning) or a consonant and l (tum·bling).
_VERB_ENDING = re.compile(r"(?<![bcdfgkptz]l)(?<!bb|dd|gg|mm|nn|pp|rr|tt)(?=(?:ing|ed)(?:s|ly)?$)|(?=n.t$)")
_LONG_STEM = re.compile(
    r".{5,}|.*(?:[aeiou]{2}.+|[lrn][kdpmn]|ll|ss|sh|ck|st)"
)  # CMUdict holds "wat" and "pape"
_NO_WORD = re.compile(r".(?:ings?|ers|est|ed)")  # CMUdict holds "ting" and "ling"
_DOUBLED = re.compile(r".*([^lsfz])\1")


def seams(letters: str, phones: tuple[str, ...]) -> tuple[list[int], list[int]]:
    """The places between letters where parts surely join, and those where they are likely to."""
    stems = (letters[: match.start()] for match in _VERB_ENDING.finditer(letters))
    found: list[int] = []
    sure = [len(stem) for stem in stems if cmu_phones(stem) or cmu_phones(stem + "e")]
    if (prefix := _PREFIX.match(letters)) and cmu_phones(letters[prefix.end() :]):
        found.append(prefix.end())
    for at in range(3, len(letters)):
        head, tail = letters[:at], letters[at:]
        if _SUFFIX.fullmatch(letters, at):
            silent_e = tail == "es" or (
                tail.startswith(("er", "est")) and at > 3 + (head[-1] != "g") and head[-1] in "cgtvz"
            )
            if (silent_e or _LONG_STEM.fullmatch(head)) and not _DOUBLED.fullmatch(head):
                found += [at] if _begins(head, phones) or (silent_e and _begins(head + "e", phones)) else []
        elif tail_phones := _compound_tail(head, tail, phones):
            found = [at, *found, *(at + inner for joins in seams(tail, tail_phones) for inner in joins)]
            sure += [at] * (tail == "one")
    return sure, found


def _begins(word: str, phones: tuple[str, ...]) -> bool:
    # Unstressed vowels vary from entry to entry, so only the consonants and the length are compared.
    return any(
        len(own) < len(phones) and all(a[-1].isdigit() or a == b for a, b in zip(own, phones, strict=False))
        for own in cmu_phones(word)
    )


def _compound_tail(head: str, tail: str, phones: tuple[str, ...]) -> tuple[str, ...]:
    """The phones of `tail`, if the word is these two words said one after the other."""
    if (len(tail) < 4 and tail not in ("way", "out", "one", "all", "end")) or _NO_WORD.fullmatch(tail):
        return ()
    pairs = ((first, second) for first in cmu_phones(head) for second in cmu_phones(tail))
    return next((bare(second) for first, second in pairs if bare(first + second) == phones), ())
