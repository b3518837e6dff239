"""The learner's turn at an exercise: recording, stopping, judging and saving."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.practice.capture import Capture, Event
from tutor.practice.ending import STOPPED_TAIL_S, TAIL_S, still_to_come_s, went_on
from tutor.practice.session import Session, Step
from tutor.result import Analysis
from tutor.store.errors import StoreError
from tutor.store.records import Exercise

State = Literal["idle", "starting", "listening", "judging", "lingering"]
Heard = tuple[Recording, Analysis]

_PAUSE_TO_THINK_S = 2.8  # the silence that ends a recording whose last word has not been heard
# Each look analyses all that has been said, so a long reading gets one only at a pause, and a very long none.
_LOOK_WHILE_SPEAKING_S, _LOOK_AT_PAUSES_S, _PAUSE_S = 15.0, 40.0, 0.2
_STALE_S = 1.5  # after so much silence, another look would see nothing new
_NEAR_END_S = 0.3
_AFTER_SOUND_S = 0.05  # so three of a take's frames
# Other words in a noisy room would otherwise be recorded for ever.
_LONGEST_S, _LONGEST_PER_WORD_S = 12.0, 2.0


class Started(Protocol):
    def cancel(self) -> None: ...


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
        self.judged: Event[Judged] = Event()  # a second time, if the learner corrects themselves
        self.failed: Event[str] = Event()
        self._capture, self._start, self._analyse = capture, start, analyse
        self._look: Started | None = None
        self._looked_s = self._look_at_s = 0.0
        self._seen: Heard | None = None  # by the last look that has ended
        self._stopped_s = 0.0  # when Stop was pressed, if it was
        self._last: Judged | None = None
        capture.pause_s = _PAUSE_TO_THINK_S
        capture.state_changed.connect(self._follow)
        capture.grew.connect(self._watch)
        capture.stopping.connect(self._stop)
        capture.recorded.connect(self.attempt)
        capture.added.connect(self._reconsider)

    def begin(self, session: Session) -> None:
        """An attempt that is being judged is still saved, to its own session."""
        self._capture.cancel()
        self.session = session
        self._enter("idle")

    def attempt(self, recording: Recording) -> None:
        """Judge and save a recording of the session's current exercise."""
        if self.state != "judging":
            self._capture.cancel()
            self._judge(lambda exercise: (recording, self._analyse(recording, exercise)))

    def _judge(self, hear: Callable[[Exercise], Heard | None], replaces: str = "") -> None:
        session = self.session
        if session is None or (exercise := session.current) is None:
            return

        def hear_and_save() -> Judged | None:
            if (heard := hear(exercise)) is None:
                return None
            try:
                return Judged(*heard, session.record(*heard, exercise, replaces=replaces))
            except StoreError as error:
                return Judged(*heard, error)

        def end(event: Event[Any], value: Any) -> None:
            if self.session is session:
                self._last = value if isinstance(value, Judged) else None
                self._enter(self._capture.state)
                if value is not None:
                    event.emit(value)

        self._enter("judging")
        self._start(hear_and_save, lambda judged: end(self.judged, judged), lambda why: end(self.failed, why))

    def _reconsider(self, whole: Recording) -> None:
        last = self._last
        if self.state == "judging" or last is None or not isinstance(last.step, Step):
            return

        def hear(exercise: Exercise) -> Heard | None:
            analysis = self._analyse(whole, exercise)  # in which the last try at each word counts
            return (whole, analysis) if went_on(last.analysis, analysis) else None

        self._judge(hear, replaces=last.step.attempt_id)

    def _follow(self, state: State) -> None:
        if state != "listening":
            self._stop_looking()
            self._looked_s = self._look_at_s = 0.0
            self._seen, self._stopped_s = None, 0.0
        if self.state != "judging":
            self._enter(state)
        elif state == "starting":
            self._capture.cancel()  # one try at a time, or the second could end before the first is saved

    def _enter(self, state: State) -> None:
        self.state = state
        self.state_changed.emit(state)

    def _watch(self, take: Take) -> None:
        exercise = self.session and self.session.current
        if self.state != "listening" or self._stopped_s or not exercise or take.speech_end_s is None:
            return
        if take.duration_s > _LONGEST_S + _LONGEST_PER_WORD_S * len(exercise.text.split()):
            self._capture.finish()
            return
        paused = take.duration_s - take.speech_end_s >= _PAUSE_S
        affordable = take.duration_s < (_LOOK_AT_PAUSES_S if paused else _LOOK_WHILE_SPEAKING_S)
        news = self._looked_s < take.speech_end_s + _STALE_S
        if self._look is None and affordable and news and self._is_due(take):
            self._look_at(take)

    def _is_due(self, take: Take) -> bool:
        """Near the end of the text a look comes early, when the sound ends, to be ready for Stop."""
        early_s = self._look_at_s - take.duration_s
        return early_s <= 0 or (early_s < _NEAR_END_S and self._looked_s < _whole_s(take) <= take.duration_s)

    def _stop(self, take: Take) -> None:
        """A look that has heard all the sound there is need not be taken again."""
        self._stopped_s = take.duration_s
        if self._looked_s < _whole_s(take):
            self._look_at(take)
        elif self._look is None and self._seen is not None:
            self._decide(take, self._seen)

    def _look_at(self, take: Take) -> None:
        """Analyse what has been said so far. If that is all of the text, the analysis is the verdict."""
        exercise = self.session and self.session.current
        self._stop_looking()
        if not exercise or take.duration_s >= _LOOK_AT_PAUSES_S:
            return
        recording, self._looked_s = take.recording(), take.duration_s
        self._look = self._start(
            lambda: (recording, self._analyse(recording, exercise)),
            lambda seen: self._decide(take, seen),
            lambda _: None,  # a failure is reported when the recording stops
        )

    def _decide(self, take: Take, seen: Heard) -> None:
        self._look, self._seen = None, seen
        recording, analysis = seen
        if left_s := still_to_come_s(analysis, STOPPED_TAIL_S if self._stopped_s else TAIL_S):
            self._look_at_s = recording.duration_s + left_s
            if self._looked_s < self._stopped_s:
                self._look_at(take)
            return
        self._judge(lambda _: seen)
        if self._stopped_s:
            self._capture.cancel()
        else:
            self._capture.linger(recording.duration_s)

    def _stop_looking(self) -> None:
        if self._look is not None:
            self._look.cancel()
        self._look = None


def _whole_s(take: Take) -> float:
    """How long a recording must be to hold all the sound so far."""
    return take.sound_end_s + _AFTER_SOUND_S
