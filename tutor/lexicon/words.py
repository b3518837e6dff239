"""A sentence as the lexicon understands it. Phones are ARPAbet without stress digits."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Accent = Literal["any", "us", "gb"]  # "any" teaches the American reading and accepts the British one too
Tune = Literal["", "rise", "fall", "fall-rise"]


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
    british: bool = False  # its phones are the nearest American ones: AO for /ɒ/, and no R after a vowel

    @property
    def ipa(self) -> str:
        """As a learner's dictionary writes it, without the slashes."""
        marks = ("", "ˈ", "ˌ") if len(self.syllables) > 1 else ("", "", "")
        return "".join(marks[syllable.stress] + syllable.ipa for syllable in self.syllables)

    @cached_property
    def pattern(self) -> str:
        return "".join(str(syllable.stress) for syllable in self.syllables)

    @cached_property
    def phones(self) -> tuple[str, ...]:
        return tuple(phone for syllable in self.syllables for phone in syllable.phones)

    @cached_property
    def primaries(self) -> tuple[int, ...]:
        """The syllables that may take the main stress, counted from 0."""
        return tuple(index for index, syllable in enumerate(self.syllables) if syllable.stress == 1)


@dataclass(frozen=True)
class Token:
    """One word of a text, with all that is expected of it."""

    text: str  # without markup or the punctuation around it
    readings: tuple[Reading, ...]  # every known way to say it; markup and accent never change these
    accepted: tuple[
        Reading, ...
    ]  # those that count as right in this sentence and accent; the first is taught
    guessed: bool  # no dictionary holds it, so its phones are a guess
    stress_marked: bool  # `{2}` or `{noun}` chose its stress
    function_word: bool
    focus: bool  # marked `*like this*`
    punctuation: str  # the mark after it that ends a phrase (one of ",;:.?!"), or ""
    signs: tuple[Token, ...] = ()  # the words for signs such as & that stand alone after it
    spoken: str = ""  # the taught wording in plain letters: "twenty first" for 21st
    sentence: int = 0  # counted from 0
    tune: Tune = ""  # expected of the phrase that ends on this word
    compound_tail: bool = False  # it ends a compound whose accent is on the word before: BUS station
    alternatives: tuple[
        Reading, ...
    ] = ()  # to show beside the taught one, where the text leaves the sense open
