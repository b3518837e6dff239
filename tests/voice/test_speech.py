import numpy as np
import pytest

from tutor.acoustics.pitch import track_pitch
from tutor.analysis import analyze
from tutor.voice import speech
from tutor.voice.phonemes import british_notation, spell_word
from tutor.voice.speech import speak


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
    speech._speak.cache_clear()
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
