"""The shipped models, on recordings judged against texts that differ from them by a sound."""

from dataclasses import astuple

import numpy as np
import pytest

from tests.signals import SENTENCE, example
from tutor.analysis import analyze
from tutor.audio.recording import Recording
from tutor.voice.speech import speak
from tutor.voice.voice_files import FILES


@pytest.fixture
def say(voice_folder, monkeypatch):
    monkeypatch.setattr("tutor.voice.speech.find_voice", lambda accent="any": voice_folder / FILES[0].name)
    return speak


def errors(analysis):
    return [
        (word.text, sound.phone, sound.heard)
        for word in analysis.words
        for sound in word.sounds
        if sound.verdict == "wrong"
    ]


def test_right_speech_has_a_correct_sound_for_each_phone_and_high_scores():
    analysis = analyze(example("right"), SENTENCE)
    five = analysis.words[3].sounds
    assert [(one.phone, one.ipa, one.heard, one.advice) for one in five] == [
        ("F", "f", None, ""),
        ("AY", "aɪ", None, ""),
        ("V", "v", None, ""),
    ]
    assert all(0.8 < one.score <= 1 and one.start_s < one.end_s for one in five)
    assert {word.sounds_verdict for word in analysis.words} == {"correct"}
    assert min(astuple(analysis.scores)) > 80


def test_a_wrong_sound_is_named_with_its_letters_and_the_word_that_it_made():
    analysis = analyze(example("right"), "I said hospital five dimes")
    assert errors(analysis) == [("dimes", "D", "T")]
    wrong = next(one for one in analysis.findings if one.skill == "sounds" and one.verdict == "wrong")
    assert (wrong.word, wrong.letters, wrong.label) == (4, (0, 1), "d")
    assert [(one.id, one.values) for one in wrong.advice] == [
        ("sounds.like-word", ("times",)),
        ("sounds.how-d", ()),
    ]


@pytest.mark.parametrize(
    ("said", "text", "expected"),
    [
        ("I sink so.", "I think so.", [("think", "TH", "S")]),
        ("Look at the sheep.", "Look at the ship.", [("ship", "IH", "IY")]),
        ("Turn to the light.", "Turn to the right.", [("right", "R", "L")]),
        ("Yesterday we walk.", "Yesterday we walked.", [("walked", "T", "")]),
    ],
)
def test_changed_and_dropped_sounds(say, said, text, expected):
    assert errors(analyze(say(said), text)) == expected
    assert errors(analyze(say(text), text)) == []


def test_a_vowel_put_into_a_cluster_is_found(say):
    ((word, phone, heard),) = errors(analyze(say("It is below."), "It is blow."))
    assert (word, phone) == ("blow", "") and heard in ("AH", "IH")


def test_the_sounds_of_a_false_start_are_not_added_to_the_word_before():
    assert errors(analyze(example("right"), "I said hospitality five times")) == []


def test_advice_never_repeats_a_rude_word(say):
    word = analyze(say("Give me a shit of paper."), "Give me a sheet of paper.").words[3]
    assert word.sounds[1].advice.startswith("Your /i/ sounded like /ɪ/.")


def test_a_guessed_word_is_not_scored():
    word = analyze(example("right"), "I said hospitel five times").words[2]
    assert word.sounds and {(one.verdict, one.score, one.advice) for one in word.sounds} == {
        ("unscored", None, "")
    }


def test_a_passage_is_judged_as_its_sentences_are():
    once = example("right")
    passage = Recording(np.tile(once.samples, 8), once.rate_hz)
    texts = [SENTENCE] * 6 + ["I said hospital five dimes", SENTENCE]
    analysis = analyze(passage, ". ".join(texts))
    assert [at for at, word in enumerate(analysis.words) if word.sounds_verdict != "correct"] == [34]
