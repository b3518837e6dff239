"""Correction and overlay on made-up speech, whose vowels have known places, pitches and levels."""

from dataclasses import replace

import numpy as np
import pytest

from tutor.acoustics.frames import STEP_S, runs
from tutor.acoustics.pitch import track_pitch
from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.lexicon.sentence import parse
from tutor.result import Analysis, Contours, Focus, Syllable, Word
from tutor.voice.correction import correct
from tutor.voice.overlay import model_contour

GAP_S = 0.08


def spoken(text, strong, rate_hz=16_000, f0_hz=120.0, peak=0.5, pace=1.0):
    """A buzz for each syllable of the text; those numbered in `strong` are longer, higher and louder."""
    pieces, words, now_s, number = [np.zeros(round(0.2 * rate_hz))], [], 0.2, 0
    for token in parse(text):
        reading, syllables, heard = token.accepted[0], [], ""
        for place, syllable in enumerate(reading.syllables):
            length_s, pitch_hz, level = (0.18, f0_hz * 1.3, 1) if number in strong else (0.08, f0_hz, 0.4)
            phase = 2 * np.pi * pitch_hz * np.arange(round(length_s * pace * rate_hz)) / rate_hz
            buzz = sum(np.cos(harmonic * phase) / harmonic for harmonic in range(1, 9))
            edge = np.minimum(1, np.minimum(phase, phase[::-1]) / (2 * np.pi))
            pieces += [buzz / buzz.max() * edge * level * peak, np.zeros(round(GAP_S * rate_hz))]
            vowel = (now_s, now_s + length_s * pace)
            span = (now_s - GAP_S / 2, vowel[1] + GAP_S / 2)
            syllables.append(Syllable(syllable.text, syllable.ipa, place, *span, *vowel, *vowel, *[0.0] * 7))
            heard += "1" if number in strong else "0"
            now_s, number = vowel[1] + GAP_S, number + 1
        wrong = "1" in heard and heard.index("1") not in reading.primaries
        texts = tuple(syllable.text for syllable in syllables)
        span, verdict = (syllables[0].start_s, syllables[-1].end_s), "wrong" if wrong else "unscored"
        words.append(
            Word(token.text, *span, reading.pattern, texts, heard, verdict, None, False, 0, "", (*syllables,))
        )
    recording = Recording(np.concatenate([*pieces, pieces[0]]).astype(np.float32), rate_hz)
    contours = Contours(STEP_S, tuple(pitch(recording).tolist()), (), ())
    return recording, Analysis("ok", "", text, recording.duration_s, words=tuple(words), contours=contours)


def misplaced(analysis, expected, heard):
    count = len(analysis.words)
    digits = "".join(str(int(at == expected)) for at in range(count))
    finding = Finding("focus", expected, (0, count), "wrong", digits)
    return replace(analysis, focuses=(Focus(expected, heard, "wrong"),), findings=(finding,))


def pitch(recording):
    return track_pitch(recording.resampled(16_000).samples)


def buzzes(recording):
    """The length, pitch and level of each buzz, measured from the sound alone."""
    samples, f0_hz = recording.resampled(16_000).samples, pitch(recording)
    levels = samples[: len(f0_hz) * 160].reshape(-1, 160).std(axis=1)
    found = runs(levels > 0.01 * levels.max())
    return np.array([(b - a, np.median(f0_hz[a:b]), np.median(levels[a:b])) for a, b in found])


@pytest.mark.parametrize(("rate_hz", "f0_hz"), [(8000, 100), (16_000, 120), (44_100, 220), (48_000, 320)])
def test_length_pitch_and_loudness_move_to_the_right_syllable(rate_hz, f0_hz):
    recording, analysis = spoken("I said hospital five times", {3}, rate_hz, f0_hz)
    correction = correct(recording, analysis)
    assert correction.words == (2,)
    assert buzzes(recording)[2:5].argmax(axis=0).tolist() == [1, 1, 1]
    assert buzzes(correction.recording)[2:5].argmax(axis=0).tolist() == [0, 0, 0]


def test_the_rest_is_untouched_and_its_new_place_is_given():
    recording, analysis = spoken("I said hospital five times", {3})
    correction, word = correct(recording, analysis), analysis.words[2]
    before, after = int(word.start_s * 16_000), len(recording.samples) - round(word.end_s * 16_000)
    assert np.array_equal(correction.recording.samples[:before], recording.samples[:before])
    assert np.array_equal(correction.recording.samples[-after:], recording.samples[-after:])
    grown_s = correction.recording.duration_s - recording.duration_s
    assert correction.spans_s[4][0] == pytest.approx(analysis.words[4].start_s + grown_s, abs=0.015)


def test_a_loud_recording_neither_clips_nor_clicks():
    recording, analysis = spoken("a hotel and a hospital", {1, 6}, peak=0.99)
    correction = correct(recording, analysis)
    assert correction.words == (1, 4)
    assert np.abs(correction.recording.samples).max() < 0.99
    assert (
        np.abs(np.diff(correction.recording.samples)).max() < 1.2 * np.abs(np.diff(recording.samples)).max()
    )


def test_the_focus_moves_to_the_marked_word():
    recording, analysis = spoken("So *Mary* bought the car.", {5})
    correction = correct(recording, misplaced(analysis, 1, 4))
    assert correction.words == (1,)
    assert buzzes(correction.recording)[:, 1:].argmax(axis=0).tolist() == [1, 1]


def test_a_wrong_word_and_a_wrong_focus_are_corrected_together():
    recording, analysis = spoken("A hotel is *here*.", {1})
    correction = correct(recording, misplaced(analysis, 3, 1))
    lengths, pitches, _ = buzzes(correction.recording).T
    assert correction.words == (1, 3)
    assert lengths[2] > lengths[1] and pitches.argmax() == 4


def test_the_focus_of_a_question_is_low_and_the_rest_high():
    recording, analysis = spoken("Did *Mary* buy it?", {3})
    pitches = buzzes(correct(recording, misplaced(analysis, 1, 2)).recording)[:, 1]
    assert (pitches.argmin(), pitches.argmax()) == (1, 4)


def test_one_finding_is_corrected_and_the_other_phrase_is_left():
    recording, analysis = spoken("Go home{rise}. A hotel{rise}.", {1, 3})
    finding = Finding("tunes", 1, (0, 2), "unsure", "rise")
    correction = correct(recording, analysis, finding)
    assert correction.words == (1,)
    kept = len(recording.samples) - round(analysis.words[2].start_s * 16_000)
    assert np.array_equal(correction.recording.samples[-kept:], recording.samples[-kept:])
    f0_hz = pitch(correction.recording)[slice(*(round(time_s / STEP_S) for time_s in correction.spans_s[1]))]
    assert f0_hz[f0_hz > 0][-3] > 1.5 * f0_hz[f0_hz > 0][5]
    assert correct(recording, analysis, Finding("rhythm", 2, (2, 3), "wrong", "weak")).recording is recording


def test_with_nothing_wrong_the_recording_comes_back():
    recording, analysis = spoken("a hotel", {2})
    assert correct(recording, analysis).recording is recording
    assert correct(recording, Analysis("no_speech", "", "a hotel")).words == ()


def test_a_vowel_that_must_change_is_named():
    assert "“ba” also needs a weak vowel" in str(correct(*spoken("banana", {0})).notes[0])
    assert correct(*spoken("hotel", {0})).notes == ()
    recording, analysis = spoken("hotel", {0})
    first, second = analysis.words[0].syllables
    for syllables, note in (
        ((first, replace(second, ipa="təl")), "full, clear vowel"),
        ((first,), "missing"),
    ):
        word = replace(analysis.words[0], syllables=syllables, heard="10"[: len(syllables)])
        assert note in str(correct(recording, replace(analysis, words=(word,))).notes[0])


def test_the_models_contour_takes_the_learners_timing_and_register():
    _, learner = spoken("I said hospital", {3}, f0_hz=110, pace=1.7)
    _, model = spoken("I said hospital", {2}, f0_hz=220)
    contour = model_contour(learner, model)
    middles = [(s.vowel_start_s + s.vowel_end_s) / 2 for s in learner.words[2].syllables]
    assert len(contour) == len(learner.contours.f0_hz)
    at_vowels = contour[(np.array(middles) / STEP_S).astype(int)]
    assert at_vowels == pytest.approx([143, 110, 110], rel=0.05)
    assert not model_contour(learner, Analysis("no_speech", "", "")).any()
