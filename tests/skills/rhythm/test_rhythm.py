import pytest

from tests.skills.made_up import made_up
from tutor.hearing.graph import SILENCE
from tutor.hearing.models import shipped_models
from tutor.messages import english
from tutor.skills.rhythm.judge import judge_rhythm


def found(topic, utterance, script):
    return [one for one in judge_rhythm(utterance, script, shipped_models()) if one.topic == topic]


@pytest.mark.parametrize("frames", [6, 10, 16])
def test_a_strong_little_word_is_wrong_at_any_pace(frames):
    bowl, of = found("weak-form", *made_up("Bring a bowl of rice.", strong={3}, frames=frames))
    assert (bowl.word, bowl.heard, bowl.verdict) == (1, "weak", "correct")
    assert (of.word, of.heard, of.verdict) == (3, "strong", "wrong")
    assert "“uhv”" in english(of.advice)


def test_a_word_that_should_be_strong_is_not_judged():
    assert found("weak-form", *made_up("Who is it for?", strong={3})) == []
    assert found("weak-form", *made_up("I *can* swim.", strong={1})) == []


@pytest.mark.parametrize(
    ("text", "frames", "verdict"),
    [
        ("Open the / door.", 40, "wrong"),
        ("Open the / *door*.", 40, "unscored"),
        ("Well, / open it.", 150, "correct"),
        ("We left / because it rained.", 80, "correct"),
        ("She has a red / car.", 80, "wrong"),
        ("The old man / left.", 40, "unscored"),
        ("she left / nobody saw her", 80, "unscored"),
    ],
)
def test_pauses(text, frames, verdict):
    after = text.split().index("/") - 1
    (pause,) = found("pause", *made_up(text.replace("/ ", ""), pause=(after, frames)))
    assert (pause.word, pause.verdict) == (after, verdict)
    assert pause.end_s - pause.start_s == pytest.approx(frames / 100)


def test_a_stops_closure_and_a_restart_are_no_pauses():
    assert found("pause", *made_up("Open the door.", pause=(1, 15))) == []
    utterance, script = made_up("Open the door.", pause=(1, 100))
    utterance.signal.encoded.posteriors[:, SILENCE] = 0
    assert found("pause", utterance, script) == []


def test_the_pace_counts_the_words_that_were_heard():
    utterance, script = made_up("cats like fish " * 12, frames=30)
    (pace,) = found("pace", utterance, script)
    assert pace.value == 60 and "slow" in english(pace.advice)
    utterance.words[3:] = [None] * 33
    (pace,) = found("pace", utterance, script)
    assert pace.value == 60 and not pace.advice
