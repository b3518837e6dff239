"""One recording while it is being made: its level, and where the speech in it ends."""

import numpy as np
from numpy.typing import NDArray

from tutor.audio.channels import mix_weights
from tutor.audio.recording import MAX_DURATION_S, Recording, Samples

FRAME_S = 0.02
_ZERO_DB = -100.0  # only digital silence is this quiet
_QUIETEST_SPEECH_DB = -62.0
_ABOVE_NOISE_DB = 9.0
_BELOW_PEAK_DB = 30.0
_FAINT_ABOVE_NOISE_DB, _FAINT_BELOW_PEAK_DB = 5.0, 50.0  # even an f stands out by this much
_SAME_SPEAKER_DB = 12.0  # by judgement: someone four times as far from the microphone
_VOWEL_FRAMES = 5  # a key click or a knock is shorter


class Take:
    def __init__(self, rate_hz: int) -> None:
        self.rate_hz = rate_hz
        self.levels_db: NDArray[np.float64] = np.zeros(0)  # one for each FRAME_S, from full scale
        self.speech_end_s: float | None = None  # None until someone has spoken
        self._frame = round(FRAME_S * rate_hz)
        self._frames: list[Samples] = []
        self._rest: Samples | None = None

    @property
    def duration_s(self) -> float:
        return len(self._frames) * FRAME_S

    @property
    def is_full(self) -> bool:
        return self.duration_s >= MAX_DURATION_S

    @property
    def is_digital_silence(self) -> bool:
        """A muted microphone, or one that the system will not let us hear, delivers this and no error."""
        return bool(np.all(self.levels_db <= _ZERO_DB))

    def add(self, blocks: list[Samples]) -> None:
        """Append blocks shaped (frames, channels)."""
        samples = np.nan_to_num(np.concatenate(blocks if self._rest is None else [self._rest, *blocks]))
        count = min(len(samples) // self._frame, round(MAX_DURATION_S / FRAME_S) - len(self._frames))
        self._rest = samples[count * self._frame :]
        if count:
            frames = samples[: count * self._frame].reshape(count, self._frame, -1)
            self._frames.extend(frames)
            power = frames.var(axis=1, dtype=np.float64).max(axis=1)
            self.levels_db = np.append(self.levels_db, 10 * np.log10(power + 1e-12))
            self.speech_end_s = self._find_speech_end_s()

    def recording(self, start_s: float = 0.0, end_s: float = MAX_DURATION_S) -> Recording:
        """What has been recorded between these times, in mono."""
        frames = self._frames[round(start_s / FRAME_S) : round(end_s / FRAME_S)]
        if not frames:
            return Recording(np.zeros(0, np.float32), self.rate_hz)
        samples = np.concatenate(frames)
        mono = samples @ mix_weights([samples[::17]])  # a sample of it will do, and the window is waiting
        return Recording(np.clip(mono, -1, 1, out=mono), self.rate_hz)

    def same_speaker_until_s(self, after_s: float) -> float | None:
        """The end of what was said after `after_s` about as loudly as before, so not by a neighbour."""
        held_db, first = self._held_db(), round(after_s / FRAME_S)
        loud = np.flatnonzero(held_db[first:] > held_db[:first].max(initial=_ZERO_DB) - _SAME_SPEAKER_DB)
        return after_s + float(loud[-1] + _VOWEL_FRAMES) * FRAME_S if len(loud) else None

    @property
    def sound_end_s(self) -> float:
        """Since when there has been nothing but the room's steady noise."""
        faint_db = max(self._noise_db() + _FAINT_ABOVE_NOISE_DB, self.levels_db.max() - _FAINT_BELOW_PEAK_DB)
        return float(np.flatnonzero(self.levels_db > faint_db).max(initial=-1) + 1) * FRAME_S

    def _noise_db(self) -> float:
        # The zeros of a device that is starting up say nothing of the room's noise.
        live_db = self.levels_db[self.levels_db > _ZERO_DB]
        return np.partition(live_db, len(live_db) // 10)[len(live_db) // 10] if len(live_db) else _ZERO_DB

    def _held_db(self) -> NDArray[np.float64]:
        """How loud each stretch of a vowel's length is all through."""
        held: NDArray[np.float64] = np.lib.stride_tricks.sliding_window_view(
            self.levels_db, _VOWEL_FRAMES
        ).min(axis=1)
        return held

    def _find_speech_end_s(self) -> float | None:
        if np.count_nonzero(self.levels_db > _ZERO_DB) < _VOWEL_FRAMES:
            return None
        held_db, noise_db = self._held_db(), self._noise_db()
        threshold_db = max(noise_db + _ABOVE_NOISE_DB, held_db.max() - _BELOW_PEAK_DB, _QUIETEST_SPEECH_DB)
        speech = np.flatnonzero(held_db > threshold_db)
        return float(speech[-1] + _VOWEL_FRAMES) * FRAME_S if len(speech) else None
