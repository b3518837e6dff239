"""The sounds to judge: each phone that the text asks for, where it was said, and sounds that may be added."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.acoustics.frames import Floats
from tutor.acoustics.said import Alignment, SaidWord
from tutor.hearing.alignment import STRIDE
from tutor.hearing.graph import PHONES
from tutor.lexicon.phones import CONSONANT_IPA
from tutor.lexicon.words import Reading, Token
from tutor.skills.sounds.pairing import pair_phones
from tutor.skills.sounds.variants import LEFT_OUT, Place, variants

PAUSE_FRAMES = 15  # longer than a stop's closure: words this far apart do not run together
_ADDED_FRAMES = 2  # of the encoder; a shorter stray sound is a passing from one phone to the next
_BEYOND_WORD_FRAMES = 6  # of the encoder


@dataclass(frozen=True, slots=True)
class Expected:
    """One phone of a reading."""

    place: Place
    index: int  # in the reading's phones
    stress: int
    right: frozenset[str]  # see `variants`


@dataclass(frozen=True, slots=True)
class Slot:
    word: int
    reading: Reading
    expected: Expected | None  # None for a sound that seems to be added
    start: int  # in 10 ms frames; a phone that the aligner passed over has no length
    end: int

    @property
    def phone(self) -> str:
        return self.expected.place.phone if self.expected else ""


def slots_of(script: Sequence[Token], words: Alignment, posteriors: Floats) -> list[list[Slot]]:
    """The slots of each word that was said, in the order of time."""
    likeliest = [PHONES[column] for column in posteriors.argmax(axis=1).tolist()]
    said = [(index, word, word.phones) for index, word in enumerate(words) if word]
    said.sort(key=lambda one: one[1].start)  # a word that was said again comes later
    slots = []
    for at, (index, word, _) in enumerate(said):
        token = script[index]
        previous = said[at - 1][2][-1] if at else None
        following = said[at + 1][2][0] if at + 1 < len(said) else None
        before = previous.name if previous and word.start - previous.end < PAUSE_FRAMES else ""
        after = following.name if following and following.start - word.end < PAUSE_FRAMES else ""
        reading = _nearest(token, word.reading)
        little = token.function_word and not token.punctuation and index + 1 < len(script)
        own = _timed(index, word, reading, expected_phones(reading, before, after, little, may_lack_r(token)))
        room = (previous.end if previous else 0, following.start if following else len(likeliest) * STRIDE)
        added = _added_consonants(own, likeliest, room, {before, after})
        slots.append(sorted(own + added, key=lambda slot: slot.start + slot.end) if added else own)
    return slots


def may_lack_r(token: Token) -> bool:
    """Not where the lexicon knows a British reading and the chosen accent refuses it."""
    return any(one.british for one in token.accepted) or not any(one.british for one in token.readings)


@lru_cache(maxsize=4096)
def expected_phones(
    reading: Reading, before: str, after: str, little: bool, silent_r: bool
) -> tuple[Expected, ...]:
    """`before` and `after` are the phones of the words that it runs into."""
    names = (before, *reading.phones, after)
    stresses = [syllable.stress for syllable in reading.syllables for _ in syllable.phones]
    weak = [stress == 0 and (len(reading.syllables) > 1 or little) for stress in stresses] + [False]
    places = (
        Place(
            *(names[at + 1], names[at], names[at + 2]),
            *(at == 0, at == len(stresses) - 1, weak[at], weak[at + 1], little, silent_r),
        )
        for at in range(len(stresses))
    )
    return tuple(Expected(place, at, stresses[at], variants(place)) for at, place in enumerate(places))


def _nearest(token: Token, said: Reading) -> Reading:
    phones = said.phones
    same = next((reading for reading in token.accepted if reading.phones == phones), None)
    return same or min(token.accepted, key=lambda reading: pair_phones(reading.phones, phones)[0])


def _timed(index: int, word: SaidWord, reading: Reading, expected: Sequence[Expected]) -> list[Slot]:
    """Sounds that only another of the dictionary's readings has are passed over: they are not errors."""
    phones = [phone for phone in word.phones if phone.syllable is not None]
    slots, end = [], word.start
    for ours, theirs in pair_phones(reading.phones, tuple(phone.name for phone in phones))[1]:
        start, end = (end, end) if theirs is None else (phones[theirs].start, phones[theirs].end)
        if ours is not None:
            slots.append(Slot(index, reading, expected[ours], start, end))
    added = [Slot(index, reading, None, one.start, one.end) for one in word.phones if one.syllable is None]
    return sorted(slots + added, key=lambda slot: slot.start + slot.end) if added else slots


def _added_consonants(
    slots: Sequence[Slot], likeliest: Sequence[str], room: tuple[int, int], beside: set[str]
) -> list[Slot]:
    """The aligner adds only vowels. A consonant that nothing nearby explains lies in or by the word."""
    rights = [beside, *(slot.expected.right if slot.expected else {LEFT_OUT} for slot in slots), beside]
    # A British reading lists no r before the next word's vowel, though one is said there.
    consonants = CONSONANT_IPA.keys() - ({"R"} if slots[0].reading.british else set())
    added = []
    for at, slot in enumerate(slots):
        start, end = slot.start // STRIDE, slot.end // STRIDE
        if rights[at + 1].isdisjoint(likeliest[start:end]):
            continue  # the stray sound took this one's place
        if at == 0:
            start = max(room[0] // STRIDE, start - _BEYOND_WORD_FRAMES)
        if at == len(slots) - 1:
            end = min(room[1] // STRIDE, end + _BEYOND_WORD_FRAMES)
        heard = likeliest[start:end]
        for name in sorted(consonants & set(heard).difference(*rights[at : at + 3])):
            if (frames := heard.count(name)) >= _ADDED_FRAMES:
                first = start + heard.index(name)
                added.append(Slot(slot.word, slot.reading, None, first * STRIDE, (first + frames) * STRIDE))
    return added
