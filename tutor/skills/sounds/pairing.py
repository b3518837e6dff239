"""Which phones of two ways to say a word are the same."""

from functools import lru_cache

from tutor.lexicon.phones import VOWELS

Pair = tuple[int | None, int | None]

_CHANGE_COST = 1.2  # a little more than a gap, so that a shared phone is always paired
_VOWEL_FOR_CONSONANT_COST = 3.0  # more than two gaps


@lru_cache(maxsize=1024)
def pair_phones(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[float, tuple[Pair, ...]]:
    """The edit distance between bare phones, and their places in order; None where one has no partner."""
    if ours == theirs:
        return 0, tuple((at, at) for at in range(len(ours)))
    row: list[tuple[float, tuple[Pair, ...]]] = [
        (b, tuple((None, at) for at in range(b))) for b in range(len(theirs) + 1)
    ]
    for a, our in enumerate(ours):
        above, row = row, [(row[0][0] + 1, (*row[0][1], (a, None)))]
        for b, their in enumerate(theirs):
            alike = (our in VOWELS) == (their in VOWELS)
            change = 0 if our == their else _CHANGE_COST if alike else _VOWEL_FOR_CONSONANT_COST
            ways = ((above[b], change, (a, b)), (above[b + 1], 1, (a, None)), (row[b], 1, (None, b)))
            (cost, pairs), extra, pair = min(ways, key=lambda way: way[0][0] + way[1])
            row.append((cost + extra, (*pairs, pair)))
    return row[-1]
