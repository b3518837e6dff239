"""The learner's turn at an exercise: recording, stopping, judging and saving."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from tutor.audio.recording import Recording
from tutor.cancelling import Cancelled
from tutor.practice.capture import Capture, Event
from tutor.practice.session import Session, Step
from tutor.result import Analysis
from tutor.store.errors import StoreError
from tutor.store.records import Exercise

State = Literal["idle", "starting", "listening", "judging"]

# Analysing at every pause of a long reading would leave the engine behind at its end.
_LONGEST_EARLY_START_S = 15.0
# The silence that stops a recording: once the last word has been heard, and before.
_PAUSE_AT_END_S, _PAUSE_TO_THINK_S = 1.1, 2.8


class Started(Protocol):
    def cancel(self) -> None: ...
    def result(self) -> Any: ...


# Starts (work, done, failed) in the background.
Start = Callable[[Callable[[], Any], Callable[[Any], object], Callable[[str], object]], Started]


@dataclass(frozen=True)
class Judged:
    recording: Recording
    analysis: Analysis
    step: Step | StoreError  # the error if it could not be saved


class Turn:
    def __init__(
        self, capture: Capture, start: Start, analyse: Callable[[Recording, Exercise], Analysis]
    ) -> None:
        """`analyse` is called in the background."""
        self.state: State = "idle"
        self.session: Session | None = None
        self.state_changed: Event[State] = Event()
        self.judged: Event[Judged] = Event()
        self.failed: Event[str] = Event()
        self._capture, self._start, self._analyse = capture, start, analyse
        self._early: tuple[Recording, Started] | None = None
        capture.state_changed.connect(self._follow)
        capture.paused.connect(self._start_early)
        capture.recorded.connect(self.attempt)

    def begin(self, session: Session) -> None:
        """An attempt that is being judged is still saved, to its own session."""
        self._capture.cancel()
        self.session = session
        self._enter("idle")

    def attempt(self, recording: Recording) -> None:
        """Judge and save a recording of the session's current exercise."""
        session = self.session
        if session is None or session.current is None or self.state == "judging":
            return
        self._capture.cancel()
        exercise, early = session.current, self._claim_early(recording)

        def analyse() -> Analysis:
            with suppress(Cancelled):
                if early is not None:
                    analysis: Analysis = early.result()
                    return analysis
            return self._analyse(recording, exercise)

        def analyse_and_save() -> Judged:
            analysis = analyse()
            try:
                return Judged(recording, analysis, session.record(recording, analysis, exercise))
            except StoreError as error:
                return Judged(recording, analysis, error)

        def end(event: Event[Any], value: object) -> None:
            if self.session is session:
                self._enter("idle")
                event.emit(value)

        self._enter("judging")
        self._start(
            analyse_and_save, lambda judged: end(self.judged, judged), lambda why: end(self.failed, why)
        )

    def _follow(self, state: State) -> None:
        if self.state == "judging":
            self._capture.cancel()  # one try at a time, or the second could end before the first is saved
        else:
            self._enter(state)

    def _enter(self, state: State) -> None:
        self.state = state
        self.state_changed.emit(state)

    def _start_early(self, recording: Recording) -> None:
        """Analyse at a pause. The verdict is then ready at the stop, and tells whether more is to come."""
        self._claim_early(None)
        self._capture.pause_s = _PAUSE_TO_THINK_S
        exercise = self.session and self.session.current
        if not exercise or recording.duration_s > _LONGEST_EARLY_START_S:
            return

        def set_pause(analysis: Analysis) -> None:
            if analysis.words and analysis.words[-1].syllables:
                self._capture.pause_s = _PAUSE_AT_END_S

        # A failure is reported when the recording stops.
        self._early = (
            recording,
            self._start(lambda: self._analyse(recording, exercise), set_pause, lambda _: None),
        )

    def _claim_early(self, recording: Recording | None) -> Started | None:
        """The analysis that was started early, if it is of this recording. Otherwise it is cancelled."""
        early, self._early = self._early, None
        if early is not None and early[0] is not recording:
            early[1].cancel()
            return None
        return early[1] if early else None
