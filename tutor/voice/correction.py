"""The learner's own recording, with the stress moved to where it belongs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.acoustics.features import is_phrase_pause
from tutor.audio.recording import Recording
from tutor.lexicon.sentence import is_yes_no_question, parse, phrase_around
from tutor.lexicon.words import Token
from tutor.messages import Message, say
from tutor.result import Analysis, Syllable, Word
from tutor.voice.emphasis import STRONG, Span, Speech, focus_edit, stress_edit
from tutor.voice.resynthesis import Edit, apply_edits, times_after

_REDUCED_VOWEL_S = 0.045  # a vowel this short has lost its own colour
_SCHWAS = ("ə", "ɚ")


@dataclass(frozen=True)
class Correction:
    recording: Recording
    words: tuple[int, ...]  # indexes of the words whose stress was moved; none if there was nothing to do
    spans_s: tuple[tuple[float, float], ...]  # where each word of the analysis now starts and ends
    notes: tuple[Message, ...]  # what could not be corrected


def correct(recording: Recording, analysis: Analysis, word: int | None = None) -> Correction:
    """Correct every wrong word and a wrong focus, or only word number `word`, whatever its verdict."""
    words, focus = analysis.words, analysis.focus
    wrong = [index for index, one in enumerate(words) if one.verdict == "wrong"] if word is None else [word]
    refocus = focus.verdict == "wrong" if word is None else word == focus.expected
    tokens = parse(analysis.text) if wrong or refocus else ()
    notes = tuple(note for index in wrong for note in _notes(words[index], tokens[index]))
    changed = [index for index in wrong if _can_restress(words[index])]
    edits: list[Edit] = []
    if changed:
        speech = Speech(recording)
        edits = [_restressed(speech, words, tokens, index) for index in changed]
        recording = apply_edits(recording, edits)
    spans_s = times_after(edits, [(one.start_s, one.end_s) for one in words])
    if refocus and focus.expected is not None and words[focus.expected].syllables:
        retuning = [_refocused(Speech(recording), words, tokens, focus.expected, focus.heard, edits)]
        recording, spans_s = apply_edits(recording, retuning), times_after(retuning, spans_s)
        changed.append(focus.expected)
    spans = tuple((start, min(end, recording.duration_s)) for start, end in spans_s.tolist())
    return Correction(recording, tuple(sorted(set(changed))), spans, notes)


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


def _refocused(
    speech: Speech,
    words: Sequence[Word],
    tokens: Sequence[Token],
    expected: int,
    heard: int | None,
    made: Sequence[Edit],
) -> Edit:
    """A new tune from the earlier of the two accents to the end of the phrase, after the edits `made`."""
    phrase = phrase_around(tokens, expected)
    first = min(expected, heard) if heard is not None and heard in phrase else expected
    said = [word for word in words[first : phrase.stop] if word.syllables]
    vowels = _vowels(syllable for word in said for syllable in word.syllables)
    accented = vowels.index(_vowels(words[expected].syllables)[_right_syllable(words[expected]) or 0])
    span, *vowels = (Span(*now) for now in times_after(made, [(said[0].start_s, said[-1].end_s), *vowels]))
    return focus_edit(speech, span, vowels, accented, is_yes_no_question(tokens[phrase.start : phrase.stop]))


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
