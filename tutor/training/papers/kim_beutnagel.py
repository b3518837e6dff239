"""Kim and Beutnagel's Tables 1 to 5."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from tutor.training.papers.li_meng import SHIPPED
from tutor.training.papers.patterns import (
    CLASSIFIERS,
    Texts,
    Words,
    classify,
    cross_validate,
    patterns_of,
    selected,
    words_of,
)
from tutor.training.papers.report import NOT_GIVEN, Table, percent
from tutor.training.papers.scores import confusions, share
from tutor.training.papers.syllables import Ints, Syllables
from tutor.training.papers.tasks import balanced_folds
from tutor.training.papers.validation import Bench
from tutor.training.work import cached, progress

LENGTHS = (3, 4)
_PAPER_COUNTS = {"010": 3032, "100": 3489, "102": 2988, "120": 895, "201": 515, "210": 1099, "0100": 1015}
_PAPER_COUNTS |= {"0102": 74, "1000": 71, "1002": 32, "1020": 361, "1200": 29, "2010": 1953, "2100": 283}
_PAPER_ACCURACY = {
    3: {"CART": 74.8, "AdaBoost+CART": 81.3, "SVM": 81.6, "MaxEnt": 83.3},
    4: {"CART": 77.8, "AdaBoost+CART": 83.6, "SVM": 85.3, "MaxEnt": 88.7},
}
_PAPER_BROADCAST = {"readers": {3: 71.6, 4: 75.3}, "learners": {3: 49.8, 4: 56.1}}


def _folds(words: Words, count: int) -> Ints:
    """By speaker; with a single speaker, by word."""
    people, texts = words.syllables["person"][:, 0], words.syllables["text"][:, 0]
    return balanced_folds(people if len(set(people)) > 1 else texts, np.ones(len(people), bool), count)


def _can_validate(words: Words) -> bool:
    return len(set(words.patterns)) > 1 and bool(_folds(words, 2).any())


def _validated(name: str, words: Words, bench: Bench, select: bool = False) -> Texts:
    folds = _folds(words, bench.effort.folds)
    path = bench.path(
        "patterns", name, select, *(one.tobytes() for one in (words.rows, words.patterns, folds))
    )
    return cached(path, lambda: cross_validate(name, words, folds, bench.effort.seed, select))


def _commonest(patterns: Texts) -> str:
    return Counter(patterns.tolist()).most_common(1)[0][0]


def _counts(kind: str, by_length: dict[int, Words], spoken: Counter[str]) -> Table:
    patterns = np.concatenate([words.patterns for words in by_length.values()])
    texts = np.concatenate([words.syllables["text"][:, 0] for words in by_length.values()])
    rows = [
        (
            pattern,
            f"{(patterns == pattern).sum():,}",
            f"{_PAPER_COUNTS.get(pattern, 0):,}",
            max(texts[patterns == pattern], key=spoken.__getitem__, default=NOT_GIVEN),
        )
        for pattern in sorted({*patterns.tolist(), *_PAPER_COUNTS}, key=lambda one: (len(one), one))
    ]
    return Table(f"Table 1: stress patterns in `{kind}`", ("Pattern", "Ours", "Paper", "Example"), rows)


def _accuracies(length: int, words: Words, bench: Bench) -> Iterator[tuple[str, ...]]:
    patterns = words.patterns

    def row(name: str, found: Texts, after_selection: str = NOT_GIVEN) -> tuple[str, ...]:
        primary = share(np.char.find(found, "1") == np.char.find(patterns, "1"))
        paper = percent(_PAPER_ACCURACY[length].get(name))
        return str(length), name, share(found == patterns), after_selection, paper, primary

    yield row("Commonest pattern", np.array(_commonest(patterns)))
    for name in progress(CLASSIFIERS, f"Patterns of {length} syllables"):
        after_selection = share(_validated(name, words, bench, select=True) == patterns)
        yield row(name, _validated(name, words, bench), after_selection)
    heard = words.syllables["shipped_stress"]
    if (heard >= 0).all():  # else it would be scored on other words than the rest
        yield row(SHIPPED, patterns_of(heard))


def _native_against_foreign(corpora: dict[str, Syllables], bench: Bench) -> Iterator[tuple[str, ...]]:
    for length in LENGTHS:
        found = {kind: words_of(corpus, length, pitch=False) for kind, corpus in corpora.items()}
        for kind in (kind for kind in _PAPER_BROADCAST if kind in found and len(found[kind].rows)):
            asked, scores = found[kind], []
            for teacher in map(found.get, ("words", "readers")):
                if teacher is None or not _can_validate(teacher):
                    scores.append(NOT_GIVEN)
                elif teacher is asked:
                    scores.append(share(_validated("MaxEnt", asked, bench) == asked.patterns))
                else:
                    heard = classify("MaxEnt", teacher.rows, teacher.patterns, asked.rows, bench.effort.seed)
                    scores.append(share(heard == asked.patterns))
            commonest = share(asked.patterns == _commonest(asked.patterns))
            paper = percent(_PAPER_BROADCAST[kind][length])
            yield f"`{kind}`", str(length), f"{len(asked.rows):,}", commonest, *scores, paper


def tables(syllables: Syllables, bench: Bench) -> Iterator[Table]:
    """Tables 1 to 4 use the first there is of `words` (one woman, like theirs), `readers` and `learners`."""
    corpora = {
        kind: own
        for kind in ("words", "readers", "learners")
        if len(own := syllables[syllables["kind"] == kind])
    }
    if not corpora:
        return
    kind, corpus = next(iter(corpora.items()))
    by_length = {length: words for length in LENGTHS if _can_validate(words := words_of(corpus, length))}
    if by_length:
        yield _counts(kind, by_length, Counter(syllables["text"]))
        chosen = [
            (
                str(length),
                " ".join(f"`{words.names[column]}`" for column in selected(words.rows, words.patterns)),
            )
            for length, words in by_length.items()
        ]
        yield Table("Table 2: selected features", ("Syllables", "Features, with each one's syllable"), chosen)
        rows = [row for length, words in by_length.items() for row in _accuracies(length, words, bench)]
        header = ("Syllables", "System", "All features", "Selected features", "Paper", "Primary stress alone")
        yield Table("Table 3: patterns classed rightly", header, rows)
    for length, words in by_length.items():
        labels, found = words.patterns.tolist(), _validated("MaxEnt", words, bench).tolist()
        yield confusions(
            f"Table 4: MaxEnt's confusions, {length} syllables", labels, found, sorted(set(labels))
        )
    if rows := list(_native_against_foreign(corpora, bench)):
        columns = (
            "Speech",
            "Syllables",
            "Words",
            "Commonest pattern",
            "Trained on `words`",
            "Trained on `readers`",
        )
        yield Table(
            "Table 5: native and foreign speakers, by MaxEnt without pitch", (*columns, "Paper"), rows
        )
