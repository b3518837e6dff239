"""A script's phrases as it is written. Each has one focus and one tune."""

from collections.abc import Sequence
from itertools import pairwise

from tutor.lexicon.words import Token


def written_phrases(script: Sequence[Token]) -> list[range]:
    ends = [index for index, token in enumerate(script[:-1], 1) if token.punctuation or token.tune]
    return [range(start, end) for start, end in pairwise([0, *ends, len(script)])]
