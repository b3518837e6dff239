"""What to tell the learner about one word, in easy English: what was heard, and one thing to change."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.advice import advise
from tutor.findings import Verdict
from tutor.hearing.comparison import Comparison
from tutor.hearing.detectors import HeardWord
from tutor.lexicon.words import Reading
from tutor.messages import Message
from tutor.skills.stress.cues import Cues, lead

# A stressed syllable should beat its rival by about this much.
_ENOUGH_LENGTH = 1.2
_ENOUGH_PITCH_ST = 1.0
_ENOUGH_LOUDNESS = 1.05
_SURE_OF_VOWEL = 0.8
_CLEAR_LEAD = 2.0  # in `lead`'s units: the three cues together are two spreads ahead


def _written(reading: Reading, stressed: int) -> str:
    """HOSpital. A lone capital would pass for ordinary writing, so then the word is split: O-ver."""
    parts = [
        one.text.upper() if at == stressed else one.text.lower() for at, one in enumerate(reading.syllables)
    ]
    return ("-" if len(parts[stressed]) == 1 else "").join(parts)


def _one_cue(comparison: Comparison, cues: Sequence[Cues], place: int, rival: int, rising: bool) -> Message:
    """The cue in which the syllable at `place` falls furthest short of the one that was said at `rival`."""
    reading, other = comparison.expected, comparison.places[rival]
    name = _written(reading, place)
    if place not in comparison.places:
        return advise("stress.say-stronger", name)
    ours, theirs = cues[comparison.places.index(place)], cues[rival]
    # No length or pitch makes a reduced vowel sound stressed.
    if reading.syllables[place].vowel not in ("AH", "IH") and ours.weakness > _SURE_OF_VOWEL:
        return advise("stress.say-clearer", name)
    enough = {
        "stress.say-longer": replace(ours, vowel_frames=round(_ENOUGH_LENGTH * theirs.vowel_frames)),
        "stress.say-higher": replace(ours, pitch_st=theirs.pitch_st + _ENOUGH_PITCH_ST),
        "stress.say-louder": replace(ours, loudness_sone=_ENOUGH_LOUDNESS * theirs.loudness_sone),
    }
    if rising:  # there the stressed syllable is rightly the low one
        del enough["stress.say-higher"]
    shortfall, advice_id = max((lead(mended, ours), advice_id) for advice_id, mended in enough.items())
    is_schwa = other is not None and reading.syllables[other].weak and reading.syllables[other].vowel == "AH"
    if (
        is_schwa
        and theirs.weakness < 1 - _SURE_OF_VOWEL
        and (shortfall <= 0 or advice_id == "stress.say-longer")
    ):
        return advise("stress.say-weaker", name, (other or 0) + 1)
    return advise(advice_id if shortfall > 0 else "stress.say-stronger", name)


def stress_advice(
    verdict: Verdict, word: HeardWord, comparison: Comparison, cues: Sequence[Cues], flat: bool, rising: bool
) -> list[Message]:
    if verdict == "unscored":
        return []
    reading, heard = comparison.expected, comparison.places[word.primary]
    is_right = comparison.right[word.primary]
    place = heard if is_right and heard is not None else reading.primaries[-1]
    name = _written(reading, place)
    if verdict == "correct":
        return [advise("stress.said-right", name)]
    if flat:
        return [advise("stress.flat"), advise("stress.say-longer" if rising else "stress.say-higher", name)]
    if is_right:
        rival = max(range(len(cues)), key=lambda at: (not comparison.right[at], word.p_primary[at]))
        if lead(cues[word.primary], cues[rival]) > _CLEAR_LEAD:
            return [advise("stress.hard-to-hear", name)]
        return [advise("stress.close", rival + 1), _one_cue(comparison, cues, place, rival, rising)]
    if heard is None:
        what = advise("stress.said-number" if verdict == "wrong" else "stress.maybe-number", word.primary + 1)
    elif verdict == "wrong":
        what = advise("stress.said", _written(reading, heard))
    else:
        may_shift = reading.pattern[heard] == "2" and reading.pattern.endswith("1")
        what = advise("stress.maybe-shift" if may_shift else "stress.maybe", _written(reading, heard))
    return [what, _one_cue(comparison, cues, place, word.primary, rising)]


def syllable_count_advice(comparison: Comparison) -> list[Message]:
    syllables, places = comparison.expected.syllables, comparison.places
    advice = []
    if None in places:
        before = [place for place in places[: places.index(None)] if place is not None]
        if before and before[-1] == len(syllables) - 1:
            advice.append(advise("stress.added-at-end"))
        else:
            advice.append(advise("stress.added"))
    dropped = [place for place in range(len(syllables)) if place not in places]
    if dropped:
        stressed = max(comparison.expected.primaries, default=0)
        advice.append(advise("stress.missing", _written(comparison.expected, stressed), dropped[0] + 1))
    return advice
