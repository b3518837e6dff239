import numpy as np
import pytest

from tutor.acoustics.pitch import track_pitch
from tutor.analysis import analyze
from tutor.lexicon.sentence import parse
from tutor.voice import speech
from tutor.voice.connected_speech import phones_in_sentence
from tutor.voice.hum import hummed
from tutor.voice.intonation import taught_focus, taught_tune
from tutor.voice.phonemes import british_notation, spell_word
from tutor.voice.speech import speak, speak_in_parts


@pytest.mark.parametrize(
    ("phones", "espeak"),  # what `espeak-ng -v en --ipa` writes for the word
    [
        ("HH AA1 S P IH0 T AH0 L", "hˈɒspɪtəl"),
        ("F OW1 T AH0 G R AE2 F", "fˈəʊtəɡɹˌaf"),
        ("W AO1 T ER0", "wˈɔːtə"),
        ("K AA1 R", "kˈɑː"),
        ("DH EH1 R", "ðˈeə"),
        ("HH ER1 IY0", "hˈʌɹi"),
        ("S T AO1 R IY0", "stˈɔːɹi"),
        ("AH0 M EH1 R IH0 K AH0", "ɐmˈɛɹɪkə"),
    ],
)
def test_phones_are_written_as_the_voice_learned_them(phones, espeak):
    assert british_notation(spell_word(phones.split())) == espeak


def peak_place(recording):
    """Where the pitch is highest, as a share of the voiced frames."""
    f0_hz = track_pitch(recording.resampled(16_000).samples)
    return f0_hz[f0_hz > 0].argmax() / np.count_nonzero(f0_hz)


def test_the_pitch_peaks_on_the_marked_word(model_voice):
    texts = ("*Mary* owned a lion.", "Mary *owned* a lion.", "Mary owned a *lion*.")
    first, middle, last = (peak_place(speak(text)) for text in texts)
    assert first < 0.25 < middle < 0.6 < last


def test_the_reading_follows_the_markup(model_voice):
    assert peak_place(speak("*permit{noun}*")) < 0.4 < peak_place(speak("*permit{verb}*"))


def test_slow_is_slower_and_both_are_the_same_every_time(model_voice):
    text = "Is *this* the hotel? It costs $5, Dr. Lee!"
    normal = speak(text)
    assert speak(text, slow=True).duration_s > 1.3 * normal.duration_s
    speech._say.cache_clear()
    assert np.array_equal(speak(text).samples, normal.samples)


@pytest.mark.parametrize("text", ["*a*", "*the*, *", "Oh, *1984*?", "*XKCD*", "I *fire* our heir; were you"])
def test_odd_texts_are_spoken(model_voice, text):
    assert 0.5 < np.abs(speak(text).samples).max() < 1


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Tom & Jerry are famous.", "Tom and Jerry are famous."),
        ("Prices rose 50 %.", "Prices rose 50 percent."),
    ],
)
def test_a_sign_that_stands_alone_is_said_and_heard_as_its_word(model_voice, written, read):
    assert np.array_equal(speak(written).samples, speak(read).samples)
    words = analyze(speak(read), written).words
    assert len(words) == len(written.split()) - 1
    assert [len(word.heard) for word in words] == [len(word.expected) for word in words]


@pytest.mark.parametrize(
    ("text", "focus", "tune"),
    [
        ("I think so.", 1, "fall"),
        ("Is it raining?", 2, "rise"),
        ("And where is the bank?", 4, "fall"),
        ("*I* like it{fall-rise}.", 0, "fall-rise"),
        ("If it rains,", 2, ""),
    ],
)
def test_what_is_taught_where_nothing_is_marked(text, focus, tune):
    assert (taught_focus(parse(text)), taught_tune(parse(text))) == (focus, tune)


@pytest.mark.parametrize(
    ("text", "tunes"),
    [
        ("I think so.", "fall"),
        ("Did *Mary* paint the door?", "rise"),
        ("I like cats{fall-rise}.", "fall-rise"),
        ("Tea{rise} or coffee{fall}?", "rise fall"),
    ],
)
def test_the_voice_says_the_tune_that_is_taught(model_voice, text, tunes):
    assert [tune.heard for tune in analyze(speak(text), text).tunes] == tunes.split()


def test_each_phrase_has_its_focus_and_little_words_are_weak(model_voice):
    text = "*Mary* made a cup of tea. Then *John* drank it."
    analysis = analyze(speak(text), text)
    assert [focus.heard for focus in analysis.focuses] == [0, 7]
    assert [word.weak_form.heard for word in analysis.words if word.weak_form] == ["weak", "weak"]


def test_a_stranded_word_is_strong():
    assert phones_in_sentence(parse("Look at me"), 1) == ["AH0", "T"]
    assert phones_in_sentence(parse("What did you look at?"), 4) == ["AE2", "T"]


def test_a_long_text_comes_in_parts_that_cover_it(model_voice):
    parts = speak_in_parts("Tom & Jerry ran. " + "we sat in the sun and " * 400)
    first, second = next(parts), next(parts)
    assert (first.words, second.words.start) == (range(3), 3)
    assert 10 < len(second.words) <= 24


def test_a_hum_keeps_the_pitch_and_loses_the_sounds(model_voice):
    said = speak("*suspicious*").resampled(16_000)
    hum = hummed(said)
    said_hz, hum_hz = track_pitch(said.samples), track_pitch(hum.samples)
    both = (said_hz > 0) & (hum_hz > 0)
    assert both.sum() > 0.8 * np.count_nonzero(said_hz)
    assert np.median(np.abs(hum_hz[both] / said_hz[both] - 1)) < 0.02
    power = np.abs(np.fft.rfft(hum.samples)) ** 2
    assert power[len(power) // 3 :].sum() < 1e-4 * power.sum()
