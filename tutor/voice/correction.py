"""The learner's own recording, with the stress, the focus and the tune put right."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.acoustics.features import is_phrase_pause
from tutor.acoustics.frames import STEP_S
from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token, Tune
from tutor.messages import Message, say
from tutor.result import Analysis, Syllable, Word
from tutor.voice.emphasis import STRONG, VOICED_SHARE, Span, Speech, stress_edit, tune_edit
from tutor.voice.intonation import taught_focus, taught_tune
from tutor.voice.resynthesis import Edit, apply_edits, times_after

_REDUCED_VOWEL_S = 0.045  # a vowel this short has lost its own colour
_SCHWAS = ("ə", "ɚ")
_LONGEST_GAP_S = 2.0


class _Plan(NamedTuple):
    """A new tune for one phrase."""

    words: list[int]  # from the earlier of the heard accent and the right one, to the end
    accented: int
    tune: Tune
    contrast: bool


@dataclass(frozen=True)
class Correction:
    recording: Recording
    words: tuple[
        int, ...
    ]  # indexes of the words whose stress or accent changed; none if there was nothing to do
    spans_s: tuple[tuple[float, float], ...]  # where each word of the analysis now starts and ends
    notes: tuple[Message, ...]  # what could not be corrected


def can_correct(finding: Finding) -> bool:
    """Whether it asks for something that pitch, length and loudness can give."""
    return finding.skill in ("stress", "focus", "tunes") and bool(finding.expected)


def correct(recording: Recording, analysis: Analysis, only: Finding | int | None = None) -> Correction:
    """Correct every wrong stress, focus and tune; or `only` a finding or a word's stress, right or not."""
    words = analysis.words
    if isinstance(only, int):
        wrong, findings = [only], []
    elif only:
        wrong, findings = [only.word] * (only.skill == "stress"), [only]
    else:
        wrong = [index for index, one in enumerate(words) if one.verdict == "wrong"]
        findings = [one for one in analysis.findings if one.verdict == "wrong"]
    phrases = {one.span for one in findings if can_correct(one) and one.skill != "stress"}
    tokens = parse(analysis.text, analysis.accent) if wrong or phrases else ()
    notes = [note for index in wrong for note in _notes(words[index], tokens[index])]
    changed = [index for index in wrong if _can_restress(words[index])]
    edits: list[Edit] = []
    if changed:
        speech = Speech(recording)
        edits = [_restressed(speech, words, tokens, index) for index in changed]
        recording = apply_edits(recording, edits)
    spans_s = times_after(edits, [(one.start_s, one.end_s) for one in words])
    if plans := [plan for span in sorted(phrases) if (plan := _plan(analysis, tokens, span))]:
        speech = Speech(recording)
        retuning = [_retuned(speech, words, plan, edits) for plan in plans]
        notes += [note for plan in plans for note in _creak_note(speech, words, plan, edits)]
        recording, spans_s = apply_edits(recording, retuning), times_after(retuning, spans_s)
        changed += [plan.accented for plan in plans]
    spans = tuple((start, min(end, recording.duration_s)) for start, end in spans_s.tolist())
    return Correction(recording, tuple(sorted(set(changed))), spans, tuple(notes))


def _can_restress(word: Word) -> bool:
    return len(word.syllables) > 1 and _right_syllable(word) is not None


def _right_syllable(word: Word) -> int | None:
    """The said syllable that should have the main stress, unless it was left out."""
    places = [syllable.expected_index for syllable in word.syllables]
    right = [index for index, place in enumerate(places) if place is not None and word.expected[place] == "1"]
    return right[-1] if right else None


def _vowels(syllables: Iterable[Syllable]) -> list[Span]:
    return [Span(syllable.vowel_start_s, syllable.vowel_end_s) for syllable in syllables]


def _ends_phrase(words: Sequence[Word], tokens: Sequence[Token], index: int) -> bool:
    following = next((word for word in words[index + 1 :] if word.syllables), None)
    return (
        bool(tokens[index].punctuation)
        or not following
        or is_phrase_pause(following.start_s - words[index].end_s)
    )


def _restressed(speech: Speech, words: Sequence[Word], tokens: Sequence[Token], index: int) -> Edit:
    word = words[index]
    span, falls = Span(word.start_s, word.end_s), _ends_phrase(words, tokens, index)
    return stress_edit(speech, span, _vowels(word.syllables), _right_syllable(word) or 0, falls, STRONG)


def _plan(analysis: Analysis, tokens: Sequence[Token], span: tuple[int, int]) -> _Plan | None:
    """The phrase keeps the speaker's own main accent, unless the text marks another."""
    words, phrase = analysis.words, range(*span)
    own = tokens[phrase.start : phrase.stop]
    focus = next((one.heard for one in analysis.focuses if one.heard in phrase), None)
    taught = phrase[taught_focus(own)]
    accented = taught if tokens[taught].focus or focus is None else focus
    if not words[accented].syllables:
        return None
    first = min(accented, focus) if focus is not None else accented
    # A word that was said again later lies outside the phrase.
    said = [accented]
    for index in range(accented - 1, first - 1, -1):
        if words[index].syllables and _runs_into(words[index], words[said[0]]):
            said.insert(0, index)
    for index in range(accented + 1, phrase.stop):
        if words[index].syllables and _runs_into(words[said[-1]], words[index]):
            said.append(index)
    return _Plan(said, accented, taught_tune(own) or "fall", tokens[accented].focus)


def _runs_into(word: Word, following: Word) -> bool:
    return -STEP_S < following.start_s - word.end_s < _LONGEST_GAP_S


def _retuned(speech: Speech, words: Sequence[Word], plan: _Plan, made: Sequence[Edit]) -> Edit:
    """The new tune, after the edits `made`."""
    said, word = [words[index] for index in plan.words], words[plan.accented]
    vowels = _vowels(syllable for one in said for syllable in one.syllables)
    accented = vowels.index(_vowels(word.syllables)[_right_syllable(word) or 0])
    span, *vowels = (Span(*now) for now in times_after(made, [(said[0].start_s, said[-1].end_s), *vowels]))
    return tune_edit(speech, span, vowels, accented, plan.tune, plan.contrast)


def _creak_note(speech: Speech, words: Sequence[Word], plan: _Plan, made: Sequence[Edit]) -> list[Message]:
    """Overlap-add cannot lift a pitch that is not there."""
    last = words[plan.words[-1]]
    vowel = Span(*times_after(made, _vowels(last.syllables)[-1]))
    if plan.tune == "fall" or speech.voiced_share(vowel) >= VOICED_SHARE:
        return []
    return [
        say("Your voice faded on “{0}”, so the rise may not be clear. Listen to the model voice.", last.text)
    ]


def _notes(word: Word, token: Token) -> list[Message]:
    """Overlap-add cannot add a syllable, restore a reduced vowel or reduce a full one."""
    if not word.syllables or len(word.expected) < 2:
        return []
    stressed = _right_syllable(word)
    if stressed is None:
        return [say("A syllable of “{0}” is missing. Listen to the model voice.", word.text)]
    right = word.syllables[stressed]
    reading = next(
        (reading for reading in token.accepted if reading.pattern == word.expected), token.accepted[0]
    )
    weak = {place for place, syllable in enumerate(reading.syllables) if "ə" in syllable.ipa}
    if (
        any(schwa in right.ipa for schwa in _SCHWAS)
        or right.vowel_end_s - right.vowel_start_s < _REDUCED_VOWEL_S
    ):
        return [
            say(
                "In “{0}”, “{1}” also needs a full, clear vowel. Listen to the model voice.",
                word.text,
                right.text,
            )
        ]
    return [
        say(
            "In “{0}”, “{1}” also needs a weak vowel, like “uh”. Listen to the model voice.",
            word.text,
            syllable.text,
        )
        for syllable, digit in zip(word.syllables, word.heard, strict=True)
        if digit == "1" and syllable.expected_index in weak
    ]
