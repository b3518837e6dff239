"""Which syllables of two readings of a word are the same (fam·i·ly and fam·ly)."""

from functools import cache

from tutor.lexicon.words import Reading, Token


def match_syllables(said: Reading, other: Reading) -> tuple[int | None, ...]:
    """For each syllable of `said`, its place in `other`, or None."""
    ours, theirs = said.syllables, other.syllables
    if len(ours) == len(theirs):
        return tuple(range(len(ours)))

    @cache
    def best(a: int, b: int) -> tuple[float, tuple[int | None, ...]]:
        if a == len(ours) or b == len(theirs):
            return 0.0, (None,) * (len(ours) - a)
        shared = len(set(ours[a].phones) & set(theirs[b].phones))
        likeness = (
            1 + shared + 1.5 * (ours[a].vowel == theirs[b].vowel) + (ours[a].stress == theirs[b].stress)
        )
        paired, without = best(a + 1, b + 1), best(a + 1, b)
        options = (likeness + paired[0], (b, *paired[1])), (without[0], (None, *without[1])), best(a, b + 1)
        return max(options, key=lambda option: option[0])

    return best(0, 0)[1]


def accepted_places(token: Token, said: Reading) -> set[int]:
    """The syllables of `said` on which the main stress is right."""
    return {
        index
        for reading in token.accepted
        for index, place in enumerate(match_syllables(said, reading))
        if place in reading.primaries
    }


def can_be_wrong(token: Token) -> bool:
    """Whether the token has a trustworthy reference and a syllable that must not be stressed."""
    taught = token.accepted[0]
    trusted = token.stress_marked or not token.guessed
    return trusted and 0 < len(accepted_places(token, taught)) < len(taught.syllables)


def other_stresses(token: Token) -> list[Reading]:
    """An accepted reading for each main stress that neither the taught one nor its alternatives have."""
    taught = token.accepted[0]

    def places(reading: Reading) -> set[int]:
        return {at for at, place in enumerate(match_syllables(taught, reading)) if place in reading.primaries}

    covered = places(taught).union(*map(places, token.alternatives))
    others = []
    for reading in token.accepted:
        if len(reading.primaries) == 1 and not places(reading) <= covered:
            covered |= places(reading)
            others.append(reading)
    return others
