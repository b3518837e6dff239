"""What to tell the learner about one word, in easy English."""

from collections.abc import Sequence

from tutor.advice import advise
from tutor.findings import Verdict
from tutor.hearing.comparison import Comparison
from tutor.hearing.detectors import HeardWord
from tutor.lexicon.words import ReadingSyllable
from tutor.messages import Message
from tutor.skills.stress.cues import Cues

# A stressed syllable should beat its rival by about this much.
_ENOUGH_LENGTH = 1.2
_ENOUGH_PITCH_ST = 1.0
_ENOUGH_LOUDNESS = 1.05


def make_it_stand_out(name: str, longer: bool, higher: bool, louder: bool) -> Message:
    return {
        (True, True, True): advise("stress.longer-higher-louder", name),
        (True, True, False): advise("stress.longer-higher", name),
        (True, False, True): advise("stress.longer-louder", name),
        (False, True, True): advise("stress.higher-louder", name),
        (True, False, False): advise("stress.longer", name),
        (False, True, False): advise("stress.higher", name),
        (False, False, True): advise("stress.louder", name),
        (False, False, False): advise("stress.stand-out", name),
    }[longer, higher, louder]


def _correction(
    target: ReadingSyllable, ours: Cues, rival: ReadingSyllable | None, theirs: Cues, rising: bool
) -> list[Message]:
    name = target.text.upper()
    longer = ours.vowel_frames < _ENOUGH_LENGTH * theirs.vowel_frames
    # In a rising question the stressed syllable is rightly the low one.
    higher = not rising and ours.pitch_st < theirs.pitch_st + _ENOUGH_PITCH_ST
    louder = ours.loudness_sone < _ENOUGH_LOUDNESS * theirs.loudness_sone
    advice = [make_it_stand_out(name, longer, higher, louder)]
    if target.vowel not in ("AH", "IH") and ours.weakness > 0.5:
        advice.append(advise("stress.full-vowel", name))
    elif rival and rival.weak and rival.vowel == "AH" and theirs.weakness < 0.5:
        advice.append(advise("stress.weak-vowel", rival.text.lower()))
    elif rival and longer:
        advice.append(advise("stress.keep-short", rival.text.lower()))
    return advice


def stress_advice(
    verdict: Verdict, word: HeardWord, comparison: Comparison, cues: Sequence[Cues], flat: bool, rising: bool
) -> list[Message]:
    if verdict == "unscored":
        return []
    syllables, places = comparison.expected.syllables, comparison.places
    heard_place = places[word.primary]
    heard = None if heard_place is None else syllables[heard_place]
    if verdict == "correct" and heard:
        return [advise("stress.good", heard.text.upper())]
    place = comparison.expected.primaries[-1]
    name = syllables[place].text.upper()
    if flat:
        stand_out = make_it_stand_out(name, True, not rising, True)
        return [advise("stress.flat"), stand_out, advise("stress.try-again")]
    if verdict == "unsure":
        return [advise("stress.unclear", name)]
    # In "murmur" or "insulin" the spelling alone does not say which syllable is meant.
    named = heard and heard.text.upper() != name
    advice = [
        advise("stress.heard", heard.text.upper())
        if heard and named
        else advise("stress.heard-number", word.primary + 1)
    ]
    if place not in places:
        return [*advice, make_it_stand_out(name, False, False, False)]
    return advice + _correction(
        syllables[place], cues[places.index(place)], heard, cues[word.primary], rising
    )


def syllable_count_advice(comparison: Comparison) -> list[Message]:
    syllables, places = comparison.expected.syllables, comparison.places
    advice = []
    if None in places:
        before = [place for place in places[: places.index(None)] if place is not None]
        if before and before[-1] == len(syllables) - 1:
            advice.append(advise("stress.added-at-end"))
        else:
            advice.append(advise("stress.added"))
    dropped = [syllable.text.lower() for place, syllable in enumerate(syllables) if place not in places]
    if dropped:
        advice.append(advise("stress.dropped", dropped[0]))
    return advice
