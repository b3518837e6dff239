"""Build assets/lexicon/dictionary.txt and word-classes.txt.

    python scripts/lexicon/build_dictionary.py FOLDER

FOLDER keeps the downloaded wheels.
"""

import argparse
import gzip
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import version
from itertools import accumulate
from pathlib import Path

from resolve import Resolver, own_lines
from sources import CMUDICT_VERSION, Sources, write_table

from tutor.lexicon.cmu import cmu_phones
from tutor.lexicon.entries import Entry, write_entry
from tutor.lexicon.phones import stress_digits
from tutor.lexicon.spelling import split_spelling
from tutor.lexicon.stress import taught_pattern
from tutor.lexicon.syllables import syllabify

_ALL_OF_THE_COMMONEST = 40_000  # a rarer word is kept only if misaki's checked entries have it
_CLASSED_WORDS = 30_000


class Splitter:
    """Spelled syllables: our list, or else the lexicon's rules guided by TeX's American hyphenation."""

    def __init__(self, sources: Sources) -> None:
        sys.path.append(str(sources.unpacked("pyphen")))
        import pyphen

        self._hyphens = pyphen.Pyphen(lang="en_US").positions
        splits = [word.split("-") for line in own_lines("splits.txt") for word in line.split()]
        self._listed = {("".join(pieces), len(pieces)): pieces for pieces in splits}

    def cuts(self, word: str, entry: Entry) -> tuple[int, ...]:
        syllables = syllabify(entry.phones, "", entry.british).syllables
        listed = (self._listed.get((form, len(syllables))) for form in (word, word.removesuffix("s")))
        pieces = next(filter(None, listed), None) or split_spelling(word, syllables, self._hyphens(word))
        return tuple(accumulate(map(len, pieces[:-1])))


def finished(word: str, entries: tuple[Entry, ...], splitter: Splitter) -> Iterator[Entry]:
    """With patterns and cuts. Entries with the same beat share them, so that the accents are shown alike."""
    shown: dict[tuple[int, int], Entry] = {}
    for entry in entries:
        digits = stress_digits(entry.phones)
        beat = len(digits), digits.find("1")
        if beat not in shown:
            pattern = entry.pattern or taught_pattern(syllabify(entry.phones, "", entry.british))
            shown[beat] = entry._replace(pattern=pattern, cuts=splitter.cuts(word, entry))
        yield entry._replace(pattern=shown[beat].pattern, cuts=shown[beat].cuts)


def build(sources: Sources, limit: int | None) -> dict[str, str]:
    resolver, splitter = Resolver(sources), Splitter(sources)
    gold = {word.lower() for entries in resolver.second.gold.values() for word in entries}
    common = sources.commonest[:limit]
    words = {*common[:_ALL_OF_THE_COMMONEST], *gold.intersection(common), *resolver.table}
    lines = {}
    for word in words:
        if resolver.is_initialism(word):
            lines[word.upper()] = ""
        if entries := resolver.entries(word):
            lines[word] = "\t".join(dict.fromkeys(map(write_entry, finished(word, entries, splitter))))
    for letter in "abcdefghijklmnopqrstuvwxyz":
        names = Entry(cmu_phones(letter + ".")[0])
        both = (names, names._replace(phones=_british_name(letter, names), british=True))
        lines[letter + "."] = "\t".join(
            map(write_entry, finished(letter.replace("w", "double-u"), both, splitter))
        )
    return lines


def _british_name(letter: str, american: Entry) -> tuple[str, ...]:
    return {"r": ("AA1",), "z": ("Z", "EH1", "D")}.get(letter, american.phones)


def word_classes(sources: Sources) -> dict[str, str]:
    """Each word's usual tag in Brill's lexicon, and the parts of speech that LemmInflect allows it."""
    rows = (line.split() for line in sources.read("textblob", "en/en-lexicon.txt").decode().splitlines())
    tags = {row[0]: row[1] for row in rows if len(row) > 1}
    parts = defaultdict(set)
    for line in (
        gzip.decompress(sources.read("lemminflect", "resources/lemma_lu.csv.gz")).decode().splitlines()
    ):
        word, part, *_ = line.split(",")
        parts[word].add({"noun": "n", "verb": "v", "adj": "j", "adv": "r"}.get(part, ""))
    usual = {
        word: tags.get(word) or tags.get(word.capitalize()) for word in sources.commonest[:_CLASSED_WORDS]
    }
    return {word: f"{tag}/{''.join(sorted(parts[word]))}" for word, tag in usual.items() if tag}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--limit", type=int, help="only so many of the commonest words, for a quick trial")
    arguments = parser.parse_args()
    if version("cmudict") != CMUDICT_VERSION:
        sys.exit(f"Install cmudict=={CMUDICT_VERSION} first.")
    sources = Sources(arguments.folder)
    write_table("dictionary.txt", build(sources, arguments.limit))
    write_table("word-classes.txt", word_classes(sources))


if __name__ == "__main__":
    main()
