"""A take is not lost, whatever cuts it off."""

import errno
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pytest

from tutor.analysis import analyze
from tutor.audio.recording import Recording
from tutor.engine import talk_jobs
from tutor.errors import TutorError
from tutor.talks import journal, library, recorder

RECORD = """
import sys, time
from pathlib import Path
from tutor.audio.microphone import Microphone
from tutor.talks.journal import Heading
from tutor.talks.recorder import TakeRecorder
take = TakeRecorder(Microphone(), Path(sys.argv[1]), Heading("a" * 32, sys.argv[2], sys.argv[3], "any", 1e9))
while True:
    take.poll()
    time.sleep(0.02)
"""


def written(store, talk, recording):
    heading = journal.Heading("a" * 32, talk.id, talk.text, "any", 1e9, recording.rate_hz)
    path = journal.path_of(store, talk.learner_id, heading.id)
    with journal.create(path, heading) as file:
        journal.append(file, recording.samples)
    return path


def recorded(store, talk, blocks):
    """Until it ends by itself."""
    microphone = SimpleNamespace(rate_hz=16_000, read=lambda: [next(blocks)], close=lambda: None)
    heading = journal.Heading("a" * 32, talk.id, talk.text, "any", 1e9)
    take = recorder.TakeRecorder(microphone, journal.path_of(store, talk.learner_id, heading.id), heading)
    while not take.ended:
        take.poll()
        time.sleep(0.001)
    assert take.wait()
    return take


def test_a_take_is_recovered_after_a_kill(store, talk, said, virtual_microphone):
    path = journal.path_of(store, talk.learner_id, "a" * 32)
    program = subprocess.Popen([sys.executable, "-c", RECORD, path, talk.id, talk.text])
    try:
        deadline = time.monotonic() + 30
        while not path.exists():
            assert time.monotonic() < deadline
            time.sleep(0.05)
        speech = said["wrong"]
        virtual_microphone.say(Recording(np.pad(speech.samples, (0, speech.rate_hz)), speech.rate_hz))
        virtual_microphone.speakers[-1].wait()
    finally:
        program.kill()
        program.wait()
    ((found, _),) = journal.unfinished(store, talk.learner_id)
    assert talk_jobs.keep(store.folder, found) and not found.exists()
    (take,) = library.takes_of(store, talk.id)
    words = store.analysis(library.attempt_of(store, take.id)).words
    assert [bool(word.syllables) for word in words] == [True] * 5 + [False] * 7
    assert words[2].verdict == "wrong"


def test_following_a_take_changes_neither_its_result_nor_its_sound(store, talk, said):
    speech = said["wrong"].resampled(48_000)
    path = written(store, talk, Recording(np.tile(speech.samples, 3), 48_000))
    whole = Recording(journal.read(path), 48_000)
    assert talk_jobs.follow(path) > 0
    talk_jobs.finish(path)
    talk_jobs.keep(store.folder, path)
    analysis, kept = store.replay(library.attempt_of(store, "a" * 32))
    assert analysis.findings == analyze(whole, talk.text).findings
    assert np.abs(kept.samples - whole.resampled(kept.rate_hz).samples).max() < 1e-3


def test_a_kill_while_saving_leaves_one_take(store, talk, said):
    for _ in range(2):
        talk_jobs.keep(store.folder, written(store, talk, said["wrong"]))
        talk_jobs.forget()
    assert len(library.takes_of(store, talk.id)) == len(store.tries(talk.learner_id)) == 1


def test_a_journal_may_be_cut_off_at_any_byte(store, talk):
    path = written(store, talk, Recording(np.zeros(3, np.float32), 16_000))
    whole = path.read_bytes()
    for length in (0, 40, *range(len(whole) - 8, len(whole) + 1)):
        path.write_bytes(whole[:length])
        for found, _ in journal.unfinished(store, talk.learner_id):
            assert not talk_jobs.keep(store.folder, found)
    assert not path.exists() and not library.takes_of(store, talk.id)


def test_an_unfinished_take_goes_with_its_talk_and_its_learner(store, talk, said):
    path = written(store, talk, said["wrong"])
    library.delete_talk(store, talk)
    assert not path.exists()
    written(store, talk, said["wrong"])
    store.delete_learner(talk.learner_id)
    assert not path.exists()


def test_recording_ends_at_the_limit_and_takes_the_channel_with_the_voice(store, talk, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_DURATION_S", 1.0)
    block = np.column_stack([np.zeros(700), 0.5 * np.sin(np.arange(700))]).astype(np.float32)
    samples = journal.read(recorded(store, talk, iter([block] * 99)).path)
    assert len(samples) == 16_000 and samples.max() > 0.49


def test_a_full_disk_ends_the_take_and_keeps_its_start(store, talk, monkeypatch):
    append = journal.append

    def until_full(file, samples):
        if file.tell() > 10_000:
            raise OSError(errno.ENOSPC, "No space left on device")
        append(file, samples)

    monkeypatch.setattr(journal, "append", until_full)
    take = recorded(store, talk, iter([np.full((800, 1), 0.1, np.float32)] * 18_000))
    assert "is full" in str(take.failure) and len(journal.read(take.path)) == 6400


def test_two_talks_cannot_share_a_name(store, talk):
    assert talk.name == "I said hospital five times. Then"
    with pytest.raises(TutorError, match="already have"):
        library.save_talk(store, type(talk)("c" * 32, talk.learner_id, talk.name.upper(), "Hello.", 1e9))
