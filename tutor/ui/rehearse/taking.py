"""One take, from Record until it is saved."""

from concurrent.futures import wait
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio.microphone import Microphone
from tutor.engine import talk_jobs
from tutor.engine.tasks import Job, Task
from tutor.talks import journal
from tutor.talks.recorder import TakeRecorder
from tutor.talks.report import Report
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.tasks import run_task

State = Literal["idle", "starting", "listening", "judging", "saving"]

_FOLLOW_EVERY_S = 0.4
_PRE_ROLL_S = 0.12  # recorded before the learner is told to speak


class Taking(QObject):
    state_changed = Signal()
    ticked = Signal()
    reached = Signal(int)  # a word
    judged = Signal(str, object)  # the take's id, and its Report
    ended = Signal(str)  # the take's id; empty if none was saved

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.state: State = "idle"
        self.recorder: TakeRecorder | None = None
        self._desk = desk
        self._following: Task | None = None
        self._followed_s = 0.0
        self._timer = QTimer(self, interval=25)
        self._timer.timeout.connect(self._poll)

    @property
    def is_recording(self) -> bool:
        return self.state in ("starting", "listening")

    def start(self, heading: journal.Heading) -> None:
        desk = self._desk
        desk.stop_sound()
        path = journal.path_of(desk.store, desk.learner_id, heading.id)
        self.recorder = TakeRecorder(Microphone(desk.setting("input_device")), path, heading)
        self._following, self._followed_s = None, 0.0
        self._timer.start()
        self._enter("starting")

    def stop(self, at_once: bool = False) -> None:
        if self.is_recording and self.recorder is not None:
            self.recorder.poll()
            (self.recorder.close if at_once else self.recorder.stop)()
            self._poll()

    def _poll(self) -> None:
        recorder = self.recorder
        assert recorder is not None
        recorder.poll()
        if recorder.ended:
            self._judge(recorder)
            return
        if self.state == "starting" and recorder.duration_s >= _PRE_ROLL_S:
            self._enter("listening")
        is_free = self._following is None or self._following.future.done()
        if is_free and recorder.written_s - self._followed_s >= _FOLLOW_EVERY_S - 0.01:
            self._followed_s = recorder.written_s
            # The judging that follows will meet the same fault, and report it.
            job = Job(talk_jobs.follow, recorder.path)
            self._following = run_task(self, job, self._reach, lambda _: None)
        self.ticked.emit()

    def _reach(self, word: int) -> None:
        if self.is_recording:
            self.reached.emit(word)

    def _judge(self, recorder: TakeRecorder) -> None:
        following = self._following

        def judge() -> Report | None:
            wait([following.future] if following else [])
            return Job(talk_jobs.finish, recorder.path)() if recorder.wait() else None

        self._timer.stop()
        self._enter("judging")
        # With a key it is dropped if the program ends, which loses nothing: the journal is recovered.
        run_task(self, judge, lambda report: self._save(recorder, report), self._fail, key="judge")

    def _save(self, recorder: TakeRecorder, report: Report | None) -> None:
        take_id = recorder.heading.id
        if recorder.failure:
            kept = tr("What you had read is kept.") if report and report.figures.words else ""
            self._desk.warn(f"{tr_message(recorder.failure)} {kept}".strip())
        if report is None:
            self._end("")
            return
        self._enter("saving")
        self.judged.emit(take_id, report)
        job = Job(talk_jobs.keep, self._desk.store.folder, recorder.path)
        run_task(self, job, lambda kept: self._end(take_id if kept else ""), self._fail)

    def _fail(self, reason: str) -> None:
        self._desk.warn(f"{reason} {tr('Your take is kept, and is saved when you next open Rehearse.')}")
        self._end("")

    def _end(self, take_id: str) -> None:
        self._enter("idle")
        self.ended.emit(take_id)

    def _enter(self, state: State) -> None:
        self.state = state
        self.state_changed.emit()
