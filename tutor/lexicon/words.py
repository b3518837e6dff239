"""A sentence as the lexicon understands it. Phones are ARPAbet without stress digits."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadingSyllable:
    text: str  # its share of the spelling
    ipa: str
    onset: tuple[str, ...]
    vowel: str
    coda: tuple[str, ...]
    stress: int  # 1 primary, 2 secondary, 0 none
    weak: bool = False  # its vowel is reduced; the last syllable of "telephone" has stress 0 but is not weak

    @property
    def phones(self) -> tuple[str, ...]:
        return (*self.onset, self.vowel, *self.coda)


@dataclass(frozen=True)
class Reading:
    """One way to say a token.

    Where several syllables have stress 1 (thirteen, well-known, 1984), the main stress may fall on any
    of them.
    """

    syllables: tuple[ReadingSyllable, ...]

    @property
    def pattern(self) -> str:
        return "".join(str(syllable.stress) for syllable in self.syllables)

    @property
    def phones(self) -> tuple[str, ...]:
        return tuple(phone for syllable in self.syllables for phone in syllable.phones)

    @property
    def primaries(self) -> tuple[int, ...]:
        """The syllables that may take the main stress, counted from 0."""
        return tuple(index for index, syllable in enumerate(self.syllables) if syllable.stress == 1)


@dataclass(frozen=True)
class Token:
    """One whitespace-separated token that holds a letter or a digit."""

    text: str  # without markup or the punctuation around it
    readings: tuple[Reading, ...]  # every known way to say it; markup never changes these
    accepted: tuple[Reading, ...]  # those that count as right under the markup; the first is taught
    guessed: bool  # no dictionary holds it, so its phones are a guess
    stress_marked: bool  # `{2}` or `{noun}` chose its stress
    function_word: bool
    focus: bool  # marked `*like this*`
    punctuation: str  # the mark after it that ends a phrase (one of ",;:.?!"), or ""
    signs: tuple["Token", ...] = ()  # the words for signs such as & that stand alone after it
