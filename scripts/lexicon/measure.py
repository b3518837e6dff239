"""Print the figures of docs/lexicon.md.

    python scripts/lexicon/measure.py FOLDER CORPUS

FOLDER keeps the downloaded wheels, and CORPUS is the homograph data.
"""

import argparse
import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from likeness import same_stress
from resolve import Resolver
from second_dictionary import american_phones, british_phones
from sources import Sources
from train_homographs import HELD_OUT, VALIDATION, read_corpus

from tutor.errors import Refusal
from tutor.lexicon.matching import can_be_wrong
from tutor.lexicon.phones import Phones
from tutor.lexicon.sentence import parse, word_spans
from tutor.lexicon.stress import with_primary
from tutor.lexicon.words import Accent, Reading, Token

Case = tuple[Token, int]  # with the syllable that has the main stress, counted from 0

_EVERYDAY = Path(__file__).parents[2] / "tests" / "lexicon" / "everyday-homographs.txt"
_MISTRANSCRIBED = ("moderate", "ornament")  # the corpus stresses these verbs on their last syllable


def wikipedia_cases(folder: Path, fold: int) -> Iterator[Case]:
    """Sentences with a homograph whose readings differ in stress. Those that `parse` refuses are left out."""
    places: dict[str, dict[str, int]] = defaultdict(dict)
    with (folder / "readings.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            before = row["pronunciation"].partition("'")[0]
            places[row["homograph"]][row["wordid"]] = len(re.findall("[aeoɔ][ɪʊ]|[iuæɑɔəɚɛɪʊʌ]", before))
    for sentence in read_corpus(folder):
        own = places[sentence.homograph]
        if sentence.fold == fold and len(set(own.values())) > 1 and sentence.homograph not in _MISTRANSCRIBED:
            try:
                tokens = parse(sentence.text)
            except Refusal:
                continue
            for token, (start, end) in zip(tokens, word_spans(sentence.text), strict=True):
                if start <= sentence.at < end and token.text.lower() == sentence.homograph:
                    yield token, own[sentence.reading]


def everyday_cases() -> Iterator[Case]:
    for line in _EVERYDAY.read_text(encoding="utf-8").splitlines()[1:]:
        tokens = parse(re.sub(r"\[|:\d\]", "", line))
        for token, word in zip(tokens, line.split(), strict=True):
            if number := re.search(r":(\d)", word):
                yield token, int(number[1]) - 1


def homograph_figures(cases: Iterable[Case]) -> str:
    rows = [
        (
            place in token.accepted[0].primaries,
            can_be_wrong(token),
            all(place not in r.primaries for r in token.accepted),
        )
        for token, place in cases
    ]
    taught, scored, rejected = (sum(column) / len(rows) for column in zip(*rows, strict=True))
    return f"{len(rows)} cases: taught {taught:.1%}, scored {scored:.1%}, rejected {rejected:.1%}"


def _phones(reading: Reading) -> Phones:
    return tuple(p for s in reading.syllables for p in (*s.onset, f"{s.vowel}{s.stress}", *s.coda))


def rejected_stresses(resolver: Resolver, words: list[str], accent: Accent) -> Iterator[str]:
    """The words for which some variant of misaki's in this accent would be marked wrong."""
    for word in words:
        (token,) = parse(word, accent)
        accepted = [_phones(with_primary(one, at)) for one in token.accepted for at in one.primaries or (0,)]
        for phonemes in resolver.second.variants(word, accent == "gb").values():
            theirs = (
                british_phones(phonemes, word, accepted[0])
                if accent == "gb"
                else american_phones(phonemes, word)
            )
            if theirs and can_be_wrong(token) and not any(same_stress(theirs, ours) for ours in accepted):
                yield word
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--validate", action="store_true", help="measure on the validation fold alone")
    arguments = parser.parse_args()
    if arguments.validate:
        print("Validation:", homograph_figures(wikipedia_cases(arguments.corpus, VALIDATION)))
        return
    print("Wikipedia, held out:", homograph_figures(wikipedia_cases(arguments.corpus, HELD_OUT)))
    print("Everyday:", homograph_figures(everyday_cases()))
    sources = Sources(arguments.folder)
    resolver = Resolver(sources)
    for accent in ("us", "gb"):
        words = list(rejected_stresses(resolver, sources.commonest[:10_000], accent))
        unexplained = [word for word in words if not resolver.has_reason(word)]
        print(f"{accent}: {len(words)} words reject a stress of misaki's; with no reason: {unexplained}")


if __name__ == "__main__":
    main()
