"""Where each sound of a word lies in a recording. Times are 10 ms frames; ends are exclusive."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.lexicon.phones import VOWELS
from tutor.lexicon.words import Reading


@dataclass(frozen=True)
class SaidPhone:
    name: str
    syllable: int | None  # its syllable in the reading; None for a vowel that the speaker added
    start: int
    end: int


@dataclass(frozen=True)
class SaidSyllable:
    index: int | None  # its place in the reading; None for an added syllable
    phones: tuple[SaidPhone, ...]
    vowel: SaidPhone

    @property
    def start(self) -> int:
        return self.phones[0].start

    @property
    def end(self) -> int:
        return self.phones[-1].end


@dataclass(frozen=True)
class SaidWord:
    reading: Reading
    syllables: tuple[SaidSyllable, ...]

    @property
    def start(self) -> int:
        return self.syllables[0].start

    @property
    def end(self) -> int:
        return self.syllables[-1].end

    @property
    def phones(self) -> list[SaidPhone]:
        return [phone for syllable in self.syllables for phone in syllable.phones]

    def retimed(self, moved: Callable[[int], int]) -> SaidWord:
        """The same word with each frame number passed through `moved`."""
        phones = [SaidPhone(one.name, one.syllable, moved(one.start), moved(one.end)) for one in self.phones]
        return said_word(self.reading, phones)


# One entry for each token of the text: None where the word was left out.
Alignment = Sequence[SaidWord | None]


def said_word(reading: Reading, phones: Sequence[SaidPhone]) -> SaidWord:
    """Group recognised phones into syllables.

    The reading's maximal onsets hold, except that an added vowel takes the consonant before it.
    """
    vowels = [at for at, phone in enumerate(phones) if phone.name in VOWELS]
    starts = [0]
    for before, at in itertools.pairwise(vowels):
        start = at
        if phones[at].syllable is None:
            start = max(at - 1, before + 1)
        while start > before + 1 and phones[start - 1].syllable == phones[at].syllable:
            start -= 1
        starts.append(start)
    spans = zip(vowels, starts, [*starts[1:], len(phones)], strict=True)
    return SaidWord(
        reading,
        tuple(SaidSyllable(phones[at].syllable, tuple(phones[a:b]), phones[at]) for at, a, b in spans),
    )
