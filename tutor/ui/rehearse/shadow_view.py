"""Shadowing: hear a phrase of the speaker's, say it, and see the two together."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.audio.cutting import in_turn
from tutor.audio.recording import Recording
from tutor.engine import talk_jobs
from tutor.engine.tasks import Job
from tutor.lexicon.markup import without_markup
from tutor.practice.said import sound_of
from tutor.result import Analysis
from tutor.store.records import Exercise, Sitting, as_time, new_id
from tutor.store.schema.talks import Talk
from tutor.talks.parts import Part
from tutor.talks.shadowing import Melody, Shadowed
from tutor.ui.capture.recorder import RecordButton
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.notice import announce
from tutor.ui.kit.tasks import cancel_task, run_task
from tutor.ui.kit.widgets import bar, button, card, column, label, row
from tutor.ui.rehearse.melody_plot import MelodyPlot


class ShadowView(QWidget):
    left = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._talk: Talk | None = None
        self._sitting: Sitting | None = None
        self._phrases: list[range] = []
        self.position = 0
        self.model: Part | None = None
        self._own: Recording | None = None
        self.back = button(tr("Back to the script"), self.left.emit, "arrow-left", "quiet", "Esc")
        self.progress, self.count = bar(tr("Progress")), label("", "muted", wrap=False)
        self.previous = button("", lambda: self._go(self.position - 1), "arrow-left", "quiet")
        self.previous.setAccessibleName(tr("Previous phrase"))
        self.previous.setToolTip(tr("Previous phrase"))
        self.phrase, self.status = label("", "lead", centred=True), label("", centred=True)
        self.plot = MelodyPlot()
        self.speaker = button(tr("Speaker"), lambda: self._play(speaker=True), "volume-2", key="M")
        self.yours = button(tr("Yours"), lambda: self._play(own=True), "play", key="Y")
        self.both = button(tr("Compare"), lambda: self._play(speaker=True, own=True), "ear", key="B")
        self.record = RecordButton(desk, key="Space")
        self.next = button(tr("Next"), lambda: self._go(self.position + 1), "arrow-right", key="N")
        layout = column(
            row(self.back, self.progress, self.count, self.previous, spacing=14),
            self.phrase,
            card(self.plot, margin=10),
            self.status,
            row(self.speaker, self.yours, self.both, None, self.record, self.next, spacing=6),
            spacing=8,
        )
        layout.setStretch(2, 1)
        layout.setContentsMargins(16, 6, 16, 12)
        self.setLayout(layout)
        self.record.state_changed.connect(self._follow_recording)
        self.record.recorded.connect(self.attempt)

    def show_talk(self, talk: Talk) -> None:
        """It goes on where the learner left off, if the talk is the same."""
        desk, position = self._desk, self.position if talk == self._talk else 0

        def begin(phrases: list[range]) -> None:
            self._phrases = phrases
            self.progress.setMaximum(len(phrases))
            self._go(position)

        self._talk, self._phrases = talk, []
        self._sitting = Sitting(new_id(), talk.learner_id, as_time(), talk.name)
        self._clear()
        self._say(tr("Listening to the speaker…"))
        job = Job(talk_jobs.speakers_phrases, desk.store.folder, talk, desk.accent)
        run_task(self, job, begin, self._fail, key="phrase")

    def attempt(self, recording: Recording) -> None:
        if self.model is None or self._sitting is None:
            return
        store, model, sitting = self._desk.store, self.model.analysis, self._sitting

        def show(found: tuple[Analysis, Shadowed]) -> None:
            analysis, shadowed = found
            self._own = sound_of(recording, analysis.words)
            self.plot.show_learner(shadowed.melody)
            if shadowed.advice:
                self._say(tr_message(shadowed.advice), "unsure")
            else:
                self._say(tr("No clear difference in strong words or pauses. Now compare the two lines."))
            self._enable()
            if analysis.status == "ok":
                # Rhythm is the speaker's to set here, so the rules for it leave no marks.
                skills = ("stress", "sounds")
                exercise = Exercise(model.text, skills=skills, accent=model.accent, passage=True)
                run_task(self, lambda: store.save_attempt(sitting, exercise, recording, analysis))

        self._say(tr("Checking…"))
        run_task(self, Job(talk_jobs.shadow, recording, model), show, self._fail, key="try")

    def _go(self, position: int) -> None:
        def show(found: tuple[Part, Melody]) -> None:
            self.model = found[0]
            self.phrase.setText(without_markup(self.model.analysis.text))
            self.plot.show_speaker(self.model.analysis, found[1])
            self._invite()
            self._enable()
            if self.isVisible():
                self._play(speaker=True)

        if position >= len(self._phrases):
            self.position = 0
            self._desk.notify(tr("That was the last phrase. Now read it all in one take."))
            self.left.emit()
            return
        desk, self.position = self._desk, position
        self._clear()
        self.progress.setValue(position)
        self.count.setText(tr("{0} of {1}", position + 1, len(self._phrases)))
        job = Job(
            talk_jobs.speakers_phrase, desk.store.folder, self._talk, desk.accent, self._phrases[position]
        )
        run_task(self, job, show, self._fail, key="phrase")

    def _clear(self) -> None:
        cancel_task(self, "try")
        self._desk.stop_sound()
        self.model = self._own = None
        self.phrase.clear()
        self.plot.show_speaker(None, None)
        self._enable()
        self.setFocus()

    def _play(self, speaker: bool = False, own: bool = False) -> None:
        sounds = [self.model.recording if speaker and self.model else None, self._own if own else None]
        self._desk.play(in_turn([sound for sound in sounds if sound]))

    def _follow_recording(self, state: str) -> None:
        if state == "starting":
            cancel_task(self, "try")
            self._own = None
            self.plot.show_learner(None)
            self._say(tr("Wait…"))
        elif state == "listening":
            self._say(tr("Speak now"), "correct")
        else:
            self._invite()
        self._enable()

    def _invite(self) -> None:
        self._say(tr("Listen, then press Record and say it the same way. Big dots are strong words."))

    def _enable(self) -> None:
        idle = self.record.state == "idle"
        self.record.setEnabled(self.model is not None)
        self.speaker.setEnabled(idle and self.model is not None)
        self.next.setEnabled(idle and bool(self._phrases))
        self.previous.setEnabled(idle and bool(self._phrases) and self.position > 0)
        for one in (self.yours, self.both):
            one.setEnabled(idle and self._own is not None)

    def _fail(self, reason: str) -> None:
        self._say(reason, "wrong")

    def _say(self, text: str, tone: str = "") -> None:
        self.status.setText(text)
        restyle(self.status, tone=tone)
        announce(self, text)
