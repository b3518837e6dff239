"""Where the speaker paused, and how fast the whole was said."""

from collections.abc import Iterator, Sequence

from tutor.acoustics.features import PAUSE_FRAMES
from tutor.acoustics.frames import STEP_S, seconds
from tutor.advice import advise
from tutor.findings import Finding, Verdict
from tutor.hearing.alignment import STRIDE
from tutor.hearing.graph import SILENCE
from tutor.hearing.utterance import Utterance
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.thought_groups import Joint, joint_after, thought_groups
from tutor.lexicon.words import Token

# Only in a phrase this short can the punctuation be trusted to mark every place where a reader would stop.
_SHORT_PHRASE_WORDS = 10
_LONG_PAUSE_FRAMES = 60
_RESTART_FRAMES = 40  # of other speech: longer than an "um"
_WEIGHT = 0.4
# Talks are usually given at 120 to 180. Both limits leave room, and are set by judgement.
_SLOW_WORDS_PER_MINUTE, _FAST_WORDS_PER_MINUTE = 90, 210
_FEWEST_WORDS_FOR_A_REMARK = 30


def _verdict(script: Sequence[Token], index: int, phrase: range, frames: int) -> Verdict:
    joint = joint_after(script, index)
    if joint >= Joint.CLAUSE:
        return "correct"
    if script[index].focus or script[index + 1].focus:
        return "unscored"  # a pause may set a word off
    if joint == Joint.TIGHT:
        return "wrong"
    if len(phrase) > _SHORT_PHRASE_WORDS or not script[phrase[-1]].punctuation:
        return "unscored"
    groups = thought_groups(script[phrase.start : phrase.stop])
    if any(phrase.start + group[-1] == index for group in groups):
        return "correct"
    return "wrong" if frames >= _LONG_PAUSE_FRAMES else "unscored"


def _holds_speech(utterance: Utterance, start: int, end: int) -> bool:
    silent = utterance.signal.encoded.posteriors[start // STRIDE : end // STRIDE, SILENCE]
    return STRIDE * int((silent < 0.5).sum()) >= _RESTART_FRAMES


def pauses(utterance: Utterance, script: Sequence[Token]) -> Iterator[Finding]:
    """A gap that holds a restart, or a word that was not made out, is no pause."""
    for phrase in written_phrases(script):
        for index in phrase[: len(script) - 1 - phrase.start]:
            word, following = utterance.words[index : index + 2]
            if word is None or following is None or script[index].signs:
                continue
            start, end = word.said.end, following.said.start
            if end - start < PAUSE_FRAMES or _holds_speech(utterance, start, end):
                continue
            verdict = _verdict(script, index, phrase, end - start)
            before, after = script[index].text, script[index + 1].text
            advice = {
                "wrong": (advise("rhythm.broken", before, after),),
                "correct": (advise("rhythm.good-pause", before),),
            }
            yield Finding(
                skill="rhythm",
                topic="pause",
                word=index,
                span=(index, index + 2),
                verdict=verdict,
                advice=advice.get(verdict, ()),
                label=f"{before} {after}",
                start_s=seconds(start),
                end_s=seconds(end),
                weight=_WEIGHT,
            )


def pace(utterance: Utterance, script: Sequence[Token]) -> Finding:
    """Words as they are spoken, so that "1984" is three, over the time from the first to the last."""
    heard = (token for token, word in zip(script, utterance.words, strict=True) if word)
    count = sum(len((token.spoken or token.text).split()) for token in heard)
    said = [word.said for word in utterance.words if word]
    start_s, end_s = seconds(min(one.start for one in said)), seconds(max(one.end for one in said))
    rate = round(60 * count / max(end_s - start_s, STEP_S))
    remark = "slow" if rate < _SLOW_WORDS_PER_MINUTE else "fast" if rate > _FAST_WORDS_PER_MINUTE else ""
    return Finding(
        skill="rhythm",
        topic="pace",
        word=0,
        span=(0, len(script)),
        verdict="unscored",
        advice=(advise(f"rhythm.{remark}", rate),) if remark and count >= _FEWEST_WORDS_FOR_A_REMARK else (),
        start_s=start_s,
        end_s=end_s,
        value=rate,
    )
