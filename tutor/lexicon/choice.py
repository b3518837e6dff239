"""Which of a word's readings count as right, under its markup, its sentence and the accent."""

import re
from collections.abc import Mapping, Sequence

from tutor.errors import Refusal
from tutor.lexicon.entries import SENSES
from tutor.lexicon.spoken import Way
from tutor.lexicon.stress import with_primary
from tutor.lexicon.words import Accent, Reading
from tutor.messages import say

# A sense less likely than this is ruled out. Chosen on a fold of the training sentences.
RULED_OUT_BELOW = 0.03


def in_accent(ways: Sequence[Way], accent: Accent) -> list[Way]:
    """The taught accent's ways come first."""
    american = [way for way in ways if not way.reading.british]
    if accent == "us":
        return american
    british = [way for way in ways if way.reading.british]
    return british if accent == "gb" else american + british


def distinct(ways: Sequence[Way]) -> tuple[Reading, ...]:
    """Their readings, without those that neither the aligner nor a verdict could tell from an earlier one."""
    found: dict[object, Reading] = {}
    for way in ways:
        reading = way.reading
        found.setdefault(tuple([(s.onset, s.vowel, s.coda, s.stress) for s in reading.syllables]), reading)
    return tuple(found.values())


def in_sense(word: str, ways: Sequence[Way], sense: str) -> list[Way]:
    """The ways that markup such as {noun} asks for. It changes nothing on a word that has one sound."""
    if not any(way.senses for way in ways):
        return list(ways)
    meant = _of_sense(ways, sense)
    if not meant:
        known = ", ".join(f"{word}{{{one}}}" for one in SENSES if any(one in way.senses for way in ways))
        raise Refusal("bad_text", say("“{0}” has no {1} reading. Use one of these: {2}.", word, sense, known))
    return [way for way in meant if not way.rare] or meant


def senses_of(ways: Sequence[Way]) -> tuple[set[str], set[str]]:
    """All their senses, and the rare ones among them."""
    senses = {sense for way in ways for sense in way.senses}
    return senses, senses.difference(*(way.senses for way in ways if not way.rare))


def likely(ways: Sequence[Way], chances: Mapping[str, float]) -> list[Way]:
    """The ways of the senses that the sentence leaves open, the likeliest first."""
    ranked = sorted(chances, key=lambda sense: -chances[sense])
    # Senses that sound alike pool their chances: the noun and the adjective "present".
    firsts = {sense: _of_sense(ways, sense)[0].reading for sense in ranked}
    pooled = {
        sense: sum(chances[other] for other in ranked if firsts[other] == firsts[sense]) for sense in ranked
    }
    ranked.sort(key=lambda sense: -pooled[sense])
    return [way for sense in ranked if pooled[sense] >= RULED_OUT_BELOW for way in _of_sense(ways, sense)]


def other_senses(ways: Sequence[Way]) -> tuple[Reading, ...]:
    """The first reading of each sense that does not sound like the taught one."""
    taught = ways[0]
    own = [way for way in ways if way.reading.british == taught.reading.british]
    firsts = (_of_sense(own, sense)[:1] for sense in SENSES if sense not in taught.senses)
    return distinct([taught, *(way for first in firsts for way in first)])[1:]


def stressed_on(word: str, own: Sequence[Way], every: Sequence[Way], number: int) -> list[Way]:
    """The ways with the main stress on this syllable: the accent's `own`, or any real one, or made ones."""
    longest = max(len(way.reading.syllables) for way in every)
    if not 1 <= number <= longest:
        raise Refusal(
            "bad_text", say("“{0}” has no syllable {1}. Use a number from 1 to {2}.", word, number, longest)
        )
    index = number - 1
    real = ([way for way in ways if index in way.reading.primaries] for ways in (own, every))
    chosen = next(filter(None, real), [])
    if not chosen:
        # Syllable 2 of fam·i·ly is not syllable 2 of fam·ily, so only readings of one length are moved.
        long_enough = [way for way in own if index < len(way.reading.syllables)] or list(every)
        length = next(len(way.reading.syllables) for way in long_enough if index < len(way.reading.syllables))
        chosen = [way for way in long_enough if len(way.reading.syllables) == length]
    return [
        way if way.reading.primaries == (index,) else way._replace(reading=with_primary(way.reading, index))
        for way in chosen
    ]


def shifted(word: str, readings: Sequence[Reading]) -> tuple[Reading, ...]:
    """A late stress may move back to the secondary stress before another stressed word: JAPanese FOOD."""
    late = "0?20*10" if word.lower().endswith("ic") else "0?20*1"
    moved = (with_primary(one, one.pattern.index("2")) for one in readings if re.fullmatch(late, one.pattern))
    return tuple(one for one in moved if all(one.primaries != other.primaries for other in readings))


def _of_sense(ways: Sequence[Way], sense: str) -> list[Way]:
    """A reading that only this sense has is taught before one that it shares."""
    return sorted(
        (way for way in ways if sense in way.senses), key=lambda w: (w.reading.british, len(w.senses))
    )
