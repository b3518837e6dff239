"""From Record to a recording: opening the microphone, and deciding when the speaker has finished."""

from collections.abc import Callable
from typing import Literal

from tutor.audio.microphone import Microphone
from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.errors import TutorError
from tutor.messages import Message, say

State = Literal["idle", "starting", "listening", "lingering"]

_PRE_ROLL_S = 0.12  # recorded before the learner is told to speak
_TAIL_S = 0.3  # after the last vowel, for the consonants that follow it
_KEPT_S = 0.6  # of the silence that ended a recording
_TAIL_AFTER_STOP_S = 0.2  # people press Stop while the last sound is still on its way
_PATIENCE_S = 8.0  # for someone to start speaking
_DOUBLE_PRESS_S = 0.5
_LINGER_S = 1.5  # after a verdict, for a self-correction to begin
_PAUSE_IN_ADDED_S = 0.7
_LONGEST_ADDED_S = 4.0  # beyond the length of the first try


class Event[T]:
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
        self.stopping: Event[Take] = Event()  # Stop was pressed, and the last sound may still be on its way
        self.recorded: Event[Recording] = Event()
        self.added: Event[Recording] = Event()  # all of it, if more was said while lingering
        self.failed: Event[Message] = Event()
        self._open_microphone = open_microphone
        self._microphone: Microphone | None = None
        self._linger_from_s = 0.0
        self._stop_at_s: float | None = None

    def toggle(self) -> None:
        take = self.take
        if self.state in ("idle", "lingering"):
            self.cancel()
            self._microphone = self._open_microphone()
            self._enter("starting")
        elif take is None or (take.speech_end_s is None and take.duration_s < _DOUBLE_PRESS_S):
            self.cancel()
        elif _has_paused(take):
            self.finish()
        elif self._stop_at_s is None:
            self._stop_at_s = take.duration_s + _TAIL_AFTER_STOP_S
            self.stopping.emit(take)

    def linger(self, from_s: float) -> None:
        """The recording up to `from_s` has been used. Listen a little longer, in case the speaker goes on."""
        if self.state == "listening":
            self._linger_from_s = from_s
            self._enter("lingering")

    def cancel(self) -> None:
        if self._microphone is not None:
            self._microphone.close()
            self._microphone = self.take = self._stop_at_s = None
            self._enter("idle")

    def poll(self) -> None:
        if self._microphone is None:
            return
        try:
            blocks = self._microphone.read()
        except TutorError as error:
            self.failed.emit(error.message)
            # What was said in full before the microphone went is still worth a verdict.
            if self.state == "listening" and self.take is not None and _has_paused(self.take):
                self.finish()
            self.cancel()
            return
        if not blocks:
            return
        take = self.take = self.take or Take(self._microphone.rate_hz)
        take.add(blocks)
        if self.state == "starting" and take.duration_s >= _PRE_ROLL_S:
            self._enter("listening")
        self.grew.emit(take)
        if self.state == "lingering":
            self._follow_added(take)
        elif self.take is take:
            self._follow_silence(take)

    def _follow_added(self, take: Take) -> None:
        from_s = self._linger_from_s
        said_s = take.same_speaker_until_s(from_s)
        end_s = (
            min(said_s + _PAUSE_IN_ADDED_S, 2 * from_s + _LONGEST_ADDED_S) if said_s else from_s + _LINGER_S
        )
        if take.duration_s >= end_s or take.is_full:
            self.cancel()
            if said_s:
                self.added.emit(take.recording())

    def _follow_silence(self, take: Take) -> None:
        silence_s = take.duration_s - (take.speech_end_s or 0.0)
        stopped = self._stop_at_s is not None and take.duration_s >= self._stop_at_s
        if stopped or take.is_full or silence_s >= (self.pause_s if take.speech_end_s else _PATIENCE_S):
            self.finish()

    def _enter(self, state: State) -> None:
        self.state = state
        self.state_changed.emit(state)

    def finish(self) -> None:
        take = self.take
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
            self.recorded.emit(take.recording(0, (take.speech_end_s or take.duration_s) + _KEPT_S))


def _has_paused(take: Take) -> bool:
    return take.speech_end_s is not None and take.duration_s - take.speech_end_s >= _TAIL_S
