"""From Record to a recording: opening the microphone, and deciding when the speaker has finished."""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from tutor.audio.microphone import Microphone
from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.errors import TutorError
from tutor.messages import Message, say

T = TypeVar("T")
State = Literal["idle", "starting", "listening"]

_PRE_ROLL_S = 0.12  # recorded before the learner is told to speak
_TAIL_S = 0.45  # kept after the last vowel, for the consonants that follow it
_TAIL_AFTER_STOP_S = 0.2  # people press Stop while the last sound is still on its way
_PATIENCE_S = 8.0  # for someone to start speaking
_DOUBLE_PRESS_S = 0.5


class Event(Generic[T]):
    """Calls its listeners, in the order that they came."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], object]] = []

    def connect(self, listener: Callable[[T], object]) -> None:
        self._listeners.append(listener)

    def emit(self, value: T) -> None:
        for listener in self._listeners:
            listener(value)


class Capture:
    """Its time is that of the samples. Call `poll` every few hundredths of a second unless it is idle."""

    def __init__(self, open_microphone: Callable[[], Microphone]) -> None:
        self.state: State = "idle"
        self.take: Take | None = None
        self.pause_s = 1.2  # the silence that ends a recording
        self.state_changed: Event[State] = Event()
        self.grew: Event[Take] = Event()
        # What `recorded` will bring if no more is said. Work on it can start before the stop.
        self.paused: Event[Recording] = Event()
        self.recorded: Event[Recording] = Event()
        self.failed: Event[Message] = Event()
        self._open_microphone = open_microphone
        self._microphone: Microphone | None = None
        self._candidate: Recording | None = None
        self._stop_at_s: float | None = None

    def toggle(self) -> None:
        take = self.take
        if self.state == "idle":
            self._microphone = self._open_microphone()
            self._enter("starting")
        elif take is None or (take.speech_end_s is None and take.duration_s < _DOUBLE_PRESS_S):
            self.cancel()
        elif self._candidate is not None:
            self._finish()
        elif self._stop_at_s is None:
            self._stop_at_s = take.duration_s + _TAIL_AFTER_STOP_S

    def cancel(self) -> None:
        if self._microphone is not None:
            self._microphone.close()
            self._microphone = self.take = self._candidate = self._stop_at_s = None
            self._enter("idle")

    def poll(self) -> None:
        if self._microphone is None:
            return
        try:
            blocks = self._microphone.read()
        except TutorError as error:
            self.failed.emit(error.message)
            # What was said in full before the microphone went is still worth a verdict.
            if self._candidate is not None:
                self._finish()
            self.cancel()
            return
        if not blocks:
            return
        take = self.take = self.take or Take(self._microphone.rate_hz)
        take.add(blocks)
        if self.state == "starting" and take.duration_s >= _PRE_ROLL_S:
            self._enter("listening")
        self.grew.emit(take)
        silence_s = take.duration_s - (take.speech_end_s or 0.0)
        if take.speech_end_s is None or silence_s < _TAIL_S:
            self._candidate = None
        elif self._candidate is None or self._candidate.duration_s < take.speech_end_s + _TAIL_S / 2:
            self._candidate = take.recording()
            self.paused.emit(self._candidate)
        stopped = self._stop_at_s is not None and take.duration_s >= self._stop_at_s
        if stopped or take.is_full or silence_s >= (self.pause_s if take.speech_end_s else _PATIENCE_S):
            self._finish()

    def _enter(self, state: State) -> None:
        self.state = state
        self.state_changed.emit(state)

    def _finish(self) -> None:
        take, candidate = self.take, self._candidate
        assert take is not None
        self.cancel()
        if take.is_digital_silence:
            self.failed.emit(
                say(
                    "The microphone gives no sound. Check that it is not muted, and allow Stress Tutor "
                    "to use it in your computer's privacy settings, under Microphone."
                )
            )
        else:
            self.recorded.emit(candidate or take.recording())
