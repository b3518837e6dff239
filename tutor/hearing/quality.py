"""Whether a recording holds speech that is clear enough to judge."""

import numpy as np

from tutor.acoustics.frames import BIN_HZ, Floats
from tutor.advice import advise
from tutor.audio.recording import Recording
from tutor.errors import Refusal
from tutor.hearing.fit import LOUD_ROOM, noise_of
from tutor.hearing.graph import SILENCE
from tutor.hearing.signal import Signal

# These were set by judgement, clear of every recording in the corpora.
_SHORTEST_S = 0.1
_SILENT_PEAK = 1e-4  # of full scale: three steps of a 16-bit recording
_STEADY_DB = 4.5  # of `contrast_db`; a hiss, a hum or one held note stays below it
_VOICED_ROOM_SHARE = 0.1  # an empty room has no pitch
_NOISY_DB = 13.0  # speech about as strong as the noise; the noisiest learner's recording has 27
_FEWEST_SPEECH_FRAMES = 5  # of 20 ms
_MOST_CLIPPED_SHARE = 0.25
_LEAST_VOICED_SHARE = 0.03
_WHISTLE_HZ = 540.0  # in a whisper the tracker follows the first formant
SPEECH_BAND = (BIN_HZ >= 200) & (BIN_HZ <= 4000)


def _no_speech() -> Refusal:
    return Refusal("no_speech", advise("recording.no-speech"))


def check_samples(recording: Recording) -> None:
    if recording.duration_s < _SHORTEST_S or np.ptp(recording.samples) < _SILENT_PEAK:
        raise _no_speech()


def contrast_db(power: Floats) -> float:
    """How far the loud moments rise above the quiet ones. Steady noise fills the gaps and lowers it.

    `power` is shaped (10 ms frames, len(BIN_HZ)).
    """
    levels = np.sort(power[:, SPEECH_BAND].sum(axis=1)) + 1e-12
    return float(10 * np.log10(levels[-min(15, len(levels) // 5) :].mean() / levels[len(levels) // 12]))


def _clipped_share(recording: Recording) -> float:
    """Of the samples that are not near silence, those that lie on the rails."""
    size = np.abs(recording.samples)
    return np.count_nonzero(size > 0.97 * size.max()) / np.count_nonzero(size > 0.05 * size.max())


def check_sound(recording: Recording, signal: Signal) -> None:
    speech_frames = np.count_nonzero(signal.encoded.posteriors[:, SILENCE] < 0.5)
    contrast = contrast_db(signal.power)
    if contrast < _STEADY_DB:
        raise _no_speech()
    if speech_frames < _FEWEST_SPEECH_FRAMES:  # the encoder takes music and a crowd for silence
        if np.mean(signal.f0_hz > 0) > _VOICED_ROOM_SHARE:
            raise Refusal("bad_audio", advise("recording.only-the-room"))
        raise _no_speech()
    if contrast < _NOISY_DB:
        raise Refusal("bad_audio", advise("recording.noise"))
    if _clipped_share(recording) > _MOST_CLIPPED_SHARE:
        raise Refusal("bad_audio", advise("recording.clipped"))
    if (
        np.count_nonzero((signal.f0_hz > 0) & (signal.f0_hz < _WHISTLE_HZ))
        < _LEAST_VOICED_SHARE * 2 * speech_frames
    ):
        raise Refusal("bad_audio", advise("recording.whisper"))


def check_room(signal: Signal) -> None:
    """For a recording whose words were not found: in a loud room, that is not the speaker's fault."""
    speaking = signal.encoded.posteriors[:, SILENCE] < 0.5
    if speaking.any() and noise_of(signal.encoded.room_db[speaking]) >= LOUD_ROOM:
        raise Refusal("bad_audio", advise("recording.room-hid-words"))
