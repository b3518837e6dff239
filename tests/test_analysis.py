from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example as hypothesis_example
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import tutor
from tests.signals import RATE, SENTENCE, example, example_path, silence, vowel
from tutor.analysis import LiveAnalysis
from tutor.audio.recording import Recording
from tutor.lexicon.sentence import parse
from tutor.tables import audio_path, read_manifest

NOISE = np.random.default_rng(0).normal(0, 1, 10 * RATE).astype(np.float32)
PIECES = st.one_of(
    st.integers(0, 10**15).map("{:,}".format),
    st.floats(-1e9, 1e9).map("${:,.2f}".format),
    st.sampled_from(
        [*SENTENCE.split(), "&", "a", "hmm", "shh", "*the*", "a-b-c-d-e-f-g-h", "1984-2001", "U.S.A."]
    ),
    st.text("abestuxz019-.,'/%", min_size=1, max_size=30),
)


def analyze(samples, text=SENTENCE):
    return tutor.analyze(Recording(samples, RATE), text)


def what_was_heard(analysis):
    words = [
        (word.heard, word.prominence, word.start_s, [one.p_primary for one in word.syllables])
        for word in analysis.words
    ]
    return words, analysis.focus.heard


def test_the_examples():
    right, wrong = (tutor.analyze(example_path(name), SENTENCE) for name in ("right", "wrong"))
    assert [word.verdict for word in right.words] == [
        "unscored",
        "unscored",
        "correct",
        "unscored",
        "unscored",
    ]
    word = wrong.words[2]
    assert (word.verdict, word.expected, word.heard) == ("wrong", "100", "010")
    assert word.advice.startswith("You said hosPItal. Say HOSpital: ")
    assert right.words[2].p_wrong < 0.03 and word.p_wrong > 0.3
    assert right.words[0].p_wrong is None


@pytest.mark.parametrize(
    "text", ["I said hospital{2} five times", "*I* said hospital five times", "i SAID hospital *5* times"]
)
def test_markup_never_changes_what_is_heard(text):
    samples = example("wrong").samples
    assert what_was_heard(analyze(samples, text)) == what_was_heard(analyze(samples))


def test_a_person_saying_record_is_heard_the_same_against_both_readings(corpora):
    manifest = corpora / "words" / "manifest.tsv"
    rows = {row["sense"]: row for row in read_manifest(manifest) if row["text"] == "record"}
    for sense, heard, verdicts in (
        ("noun", "10", ["correct", "wrong"]),
        ("verb", "01", ["wrong", "correct"]),
    ):
        words = [tutor.analyze(audio_path(manifest, rows[sense]), f"record{{{n}}}").words[0] for n in (1, 2)]
        assert [word.heard for word in words] == [heard, heard]
        assert [word.verdict for word in words] == verdicts


def hum(count):
    return (0.03 * np.sin(2 * np.pi * 60 * np.arange(count) / RATE)).astype(np.float32)


KNOCK = np.clip(NOISE[:900] * np.geomspace(1, 0.01, 900), -1, 1)
HARMLESS = {
    "quiet": lambda x: x / 100,
    "DC offset": lambda x: x / 4 + 0.4,
    "some clipping": lambda x: np.clip(x, -0.5 * x.max(), 0.5 * x.max()),
    "hum": lambda x: np.pad(x, 2 * RATE) + hum(len(x) + 4 * RATE),
    "noise": lambda x: x + NOISE[: len(x)] * x.std() / 10,
    "long silences": lambda x: np.pad(x, 50 * RATE),
    "NaN": lambda x: np.where(np.arange(len(x)) % 5000 == 7, np.nan, x),
    "a cough": lambda x: np.concatenate([NOISE[:3000] * np.hanning(3000) * 2 * x.std(), silence(0.3), x]),
    "a quiet voice between two key presses": lambda x: np.concatenate(
        [KNOCK, silence(0.4), x / 60, silence(0.4), KNOCK]
    ),
    "a false start": lambda x: np.concatenate([x[: RATE // 2], silence(0.4), x]),
    "a telephone": lambda x: Recording(x, RATE).resampled(8000).resampled(RATE).samples,
}


@pytest.mark.parametrize("change", HARMLESS)
@pytest.mark.parametrize(("name", "verdict"), [("right", "correct"), ("wrong", "wrong")])
def test_what_is_no_reason_to_refuse(change, name, verdict):
    analysis = analyze(HARMLESS[change](example(name).samples))
    assert analysis.status == "ok"
    assert analysis.words[2].verdict == verdict


def test_samples_in_another_shape_are_refused_and_raise_nothing():
    samples = example("right").samples
    for recording in (Recording(np.column_stack([samples, samples]), RATE), Recording(samples, 0)):
        assert tutor.analyze(recording, SENTENCE).status == "unreadable"


def whispered(x):
    """Each short stretch keeps its spectrum's outline and loses its pitch."""
    out, window = np.zeros_like(x), np.hanning(320)
    for start in range(0, len(x) - 320, 160):
        outline = np.convolve(np.abs(np.fft.rfft(x[start : start + 320] * window)), np.hanning(13), "same")
        outline[:10] *= 0.1
        out[start : start + 320] += np.fft.irfft(outline * np.fft.rfft(NOISE[start : start + 320])) * window
    return out / np.abs(out).max()


REFUSED = {
    "nothing": (lambda x: x[:0], "no_speech"),
    "a blink": (lambda x: x[8000:8400], "no_speech"),
    "zeros": (lambda x: silence(2), "no_speech"),
    "room noise": (lambda x: NOISE[: 3 * RATE] / 300, "no_speech"),
    "hum": (lambda x: hum(3 * RATE), "no_speech"),
    "a steady tone": (lambda x: vowel(200, 2), "no_speech"),
    "drowned": (lambda x: x + NOISE[: len(x)] * x.std() * 1.5, "bad_audio"),
    "overdriven": (lambda x: np.clip(x * 100, -1, 1), "bad_audio"),
    "whispered": (whispered, "bad_audio"),
    "over 15 minutes": (lambda x: np.pad(x, 450 * RATE), "too_long"),
}


@pytest.mark.parametrize("change", REFUSED)
def test_what_cannot_be_judged_says_what_to_do(change):
    make, status = REFUSED[change]
    analysis = analyze(make(example("right").samples))
    assert (analysis.status, analysis.words) == (status, ())
    assert analysis.message.endswith(".")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", "bad_text"),
        ("你好", "bad_text"),
        ("word " * 2501, "too_long"),
        ("The weather is lovely today", "wrong_text"),
    ],
)
def test_texts_that_are_refused(text, status):
    assert tutor.analyze(example("right"), text).status == status


@pytest.mark.parametrize("other", ["banana", "elephant", "computer", "holiday"])
def test_another_word_in_the_carrier_is_not_judged(other):
    analysis = tutor.analyze(example("right"), f"I said {other} five times")
    assert analysis.status == "wrong_text" or (analysis.words[2].verdict, analysis.words[2].heard) == (
        "unscored",
        "",
    )


def test_a_skipped_word_is_shown_as_not_heard():
    words = tutor.analyze(example("right"), "I said hospital exactly five times").words
    assert [word.verdict for word in words[2:4]] == ["correct", "unscored"]
    assert (words[3].heard, words[3].syllables, words[3].p_wrong) == ("", (), None)
    assert "not heard" in words[3].advice


@pytest.mark.parametrize(
    ("tries", "verdict"), [("right right", "correct"), ("wrong right", "correct"), ("right wrong", "wrong")]
)
@pytest.mark.parametrize("whole", [True, False])
def test_the_last_try_counts(tries, verdict, whole):
    first, last = (example(name).samples for name in tries.split())
    if not whole:
        word = analyze(last).words[2]
        last = last[round(word.start_s * RATE) : round(word.end_s * RATE)]
    word = analyze(np.concatenate([first, silence(0.4), last, silence(0.3)])).words[2]
    assert (word.verdict, len(word.heard)) == (verdict, 3)
    assert word.start_s > len(first) / RATE


def test_the_practised_word_is_judged_without_its_carrier():
    word = analyze(example("wrong").samples).words[2]
    alone = np.pad(example("wrong").samples[round(word.start_s * RATE) : round(word.end_s * RATE)], RATE // 3)
    assert [(word.heard, word.verdict) for word in analyze(alone).words if word.heard] == [("010", "wrong")]


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        (f"{SENTENCE}. Then we all went home by train, and cooked a large dinner for the family.", range(5)),
        (f"Yesterday the weather in the mountains was quite lovely. {SENTENCE}.", range(9, 14)),
    ],
)
def test_part_of_a_text_is_judged_and_the_rest_not_heard(text, heard):
    assert [at for at, word in enumerate(analyze(example("right").samples, text).words) if word.heard] == [
        *heard
    ]


def test_a_clipped_start_is_named_and_the_cut_word_is_not_judged():
    samples = example("right").samples
    vowel_s = analyze(samples).words[2].syllables[0].vowel_start_s + 0.03
    analysis = analyze(samples[round(vowel_s * RATE) :])
    assert "began too soon" in analysis.message
    assert not any(word.heard for word in analysis.words[:3])
    assert analyze(samples).message == ""


@seed(0)
@settings(max_examples=25, deadline=None, database=None)
@given(st.lists(PIECES, min_size=1, max_size=6).map(" ".join))
@hypothesis_example("The city has 3,456,789 people")
def test_no_text_makes_the_analysis_raise(text):
    analysis = tutor.analyze(example("right"), text)
    assert bool(analysis.words) == (analysis.status == "ok")
    assert analysis.words or analysis.message


def test_a_long_reading_is_judged_throughout():
    one = example("right").samples
    recording = replace(example("right"), samples=np.concatenate([one, example("wrong").samples] * 20))
    words = tutor.analyze(recording, (SENTENCE + ". ") * 40).words
    assert [word.heard.index("1") for word in words[2::5]] == [0, 1] * 20


def test_a_talk_heard_as_it_is_recorded_gives_the_same_result_and_is_followed():
    rate, text = 22_050, (SENTENCE + ". ") * 12
    six = np.concatenate([example("right").samples, example("wrong").samples] * 3)
    samples = (
        Recording(np.concatenate([six, NOISE / 3e4, NOISE / 3e4, six / 4]), RATE).resampled(rate).samples
    )
    live = LiveAnalysis(text, parse(text), rate)
    places = [live.add(samples[at : at + rate // 2]) for at in range(0, len(samples), rate // 2)]
    heard, whole = live.finish(samples[:0]), tutor.analyze(Recording(samples, rate), text)
    assert replace(heard, analysis_ms=0) == replace(whole, analysis_ms=0)
    assert [word.verdict for word in heard.words[2::5]] == ["correct", "wrong"] * 6
    for index, word in enumerate(heard.words):
        assert abs(places[int(2 * word.end_s)] - index) <= 3
