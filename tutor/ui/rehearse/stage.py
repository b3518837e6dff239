"""One talk: its script, the Record button, and the results of its takes."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from tutor.audio.devices import look_for_devices
from tutor.audio.recording import MAX_DURATION_S
from tutor.engine import talk_jobs
from tutor.engine.tasks import Job
from tutor.findings import Finding
from tutor.practice.session import Session
from tutor.store.records import as_time, new_id
from tutor.store.schema.talks import Talk
from tutor.talks import library
from tutor.talks.comparison import Comparison
from tutor.talks.drills import Drill
from tutor.talks.journal import Heading
from tutor.talks.report import Report
from tutor.talks.script import ScriptWord, script_of
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import choose_sound_file, run_with_progress
from tutor.ui.kit.formats import time_text
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.notice import announce
from tutor.ui.kit.tasks import cancel_task, run_task
from tutor.ui.kit.voice_offer import offer_voice
from tutor.ui.kit.widgets import bar, button, card, column, confirm, label, row
from tutor.ui.rehearse.playing import Playing
from tutor.ui.rehearse.results import Results, figures_text
from tutor.ui.rehearse.script_view import ScriptView
from tutor.ui.rehearse.taking import Taking

_MUTED_AFTER_S = 5
_METER_DB = 60
_ROOMY_PX, _WIDE_PX = 560, 920


class Stage(QWidget):
    left, edit_wanted, shadow_wanted = Signal(), Signal(), Signal()
    word_wanted = Signal(int, object)  # of the take that is shown, with the error to lead with

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.talk: Talk | None = None
        self.take_id = ""  # the one that is shown
        self._words: tuple[ScriptWord, ...] = ()  # of the talk's text as it is now
        self._takes: list[library.Listed] = []
        self.taking, self.playing = Taking(desk, self), Playing(desk, self)
        self.script, self.results = ScriptView(), Results()
        self.back = button("", self.left.emit, "arrow-left", "quiet")
        self.back.setAccessibleName(tr("Your texts"))
        self.title = label("", "heading", wrap=False)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.takes = QComboBox()
        self.takes.setAccessibleName(tr("Take"))
        self.takes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.delete = button("", self._delete_take, "trash-2", "quiet")
        self.delete.setAccessibleName(tr("Delete this take"))
        self.edit = button(tr("Edit"), self.edit_wanted.emit, "pencil-line", "quiet")
        self.figures, self.status = label("", "bubble", centred=True), label("", "muted")
        self.meter = bar(tr("Loudness"), maximum=_METER_DB)
        self.meter.setFixedWidth(120)
        self.open = button("", self._choose_file, "folder-open")
        self.open.setAccessibleName(tr("Open a sound file as a take"))
        self.listen = button("", self._toggle_playing, key="L")
        self.shadow = button(tr("Shadow"), self.shadow_wanted.emit, "ear")
        self.record = button(tr("Record"), self._toggle, "mic", "primary", "Space")
        for tool in (self.back, self.delete, self.open):
            tool.setToolTip(tool.accessibleName())

        top = row(self.back, self.title, self.takes, self.delete, self.edit, spacing=6)
        middle = row(card(self.script, margin=3), self.results)
        bottom = row(self.status, self.meter, self.open, self.listen, self.shadow, self.record, spacing=6)
        self._column = column(top, self.figures, middle, bottom, spacing=6)
        for layout, stretching in ((top, 1), (middle, 0), (bottom, 0), (self._column, 2)):
            layout.setStretch(stretching, 1)
        self.setLayout(self._column)

        self.takes.activated.connect(lambda: self.show_take(self.takes.currentData()))
        self.script.chosen.connect(self._choose_word)
        self.results.picked.connect(self._choose_word)
        self.results.drill_wanted.connect(self._drill)
        self.results.earlier.activated.connect(lambda: self._compare([self.results.earlier.currentData()]))
        self.taking.state_changed.connect(self._refresh)
        self.taking.ticked.connect(self._tick)
        self.taking.reached.connect(self.script.follow)
        self.taking.judged.connect(self._show_new_take)
        self.taking.ended.connect(self._list_new_take)
        self.playing.changed.connect(self._refresh)
        self.playing.reached.connect(self.script.follow)
        desk.setting_changed.connect(self._follow_setting)

    def show_talk(self, talk: Talk, take_id: str | None = None) -> None:
        """By default with its last take. An empty `take_id` shows the script alone."""
        desk = self._desk

        def load() -> tuple[tuple[ScriptWord, ...], list[library.Listed]]:
            return Job(script_of, talk.text, desk.accent)(), library.takes_of(desk.store, talk.id)

        def show(loaded: tuple[tuple[ScriptWord, ...], list[library.Listed]]) -> None:
            self._words, self._takes = loaded
            self.show_take(self._takes[-1].id if take_id is None and self._takes else take_id or "")

        look_for_devices()
        self.talk, self._words, self._takes = talk, (), []
        self._name()
        self.show_take("")
        run_task(self, load, show, key="talk")

    def show_take(self, take_id: str) -> None:
        def show(shown: talk_jobs.Shown) -> None:
            self._show(take_id, shown.script, shown.report)
            self._offer_comparison()

        self.playing.stop()
        for key in ("take", "compare"):
            cancel_task(self, key)
        self._show("", self._words, None)
        self._list_takes(take_id)
        if take_id:
            run_task(self, Job(talk_jobs.show, self._desk.store.folder, take_id), show, key="take")

    def open_file(self, path: Path) -> None:
        if self.taking.state != "idle" or not self._words:
            return
        heading = self._heading()
        job = Job(talk_jobs.take_from_file, self._desk.store.folder, heading, path)
        title = tr("Checking {0}…", path.name)
        run_with_progress(self, title, lambda _: job(), lambda _: self._reload(heading.id))

    def hideEvent(self, event: QHideEvent) -> None:
        # The microphone is never open where nobody can see that it is. What was read is kept.
        self.taking.stop(at_once=True)
        self.playing.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._column.setContentsMargins(*(20, 12, 20, 14) if self.height() >= _ROOMY_PX else (10, 4, 10, 8))
        restyle(self.figures, role="bubble" if self.width() >= _WIDE_PX else "")
        self.results.setFixedWidth(min(max(self.width() * 3 // 10, 260), 360))
        self._column.activate()
        self._name()

    def _name(self) -> None:
        name, metrics = self.talk.name if self.talk else "", self.title.fontMetrics()
        room_px = self.width() - self.takes.sizeHint().width() - 280
        self.title.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, room_px))

    def _follow_setting(self, key: str) -> None:
        if key in ("accent", "theme") and self.taking.state == "idle":
            self._reload(self.take_id)

    def _reload(self, take_id: str | None) -> None:
        if self.talk is not None:
            self.show_talk(self.talk, take_id)

    def _heading(self) -> Heading:
        assert self.talk is not None
        return Heading(new_id(), self.talk.id, self.talk.text, self._desk.accent, as_time())

    def _toggle(self) -> None:
        if self.taking.is_recording:
            self.taking.stop()
        else:
            self._desk.notify("")
            self.show_take("")
            self.script.follow(0)
            self.taking.start(self._heading())
            self.setFocus()

    def _show(self, take_id: str, words: tuple[ScriptWord, ...], report: Report | None) -> None:
        self.take_id = take_id
        judged = report if report and report.figures.words else None
        self.script.show_script(words, judged)
        self.figures.setText(
            figures_text(judged.figures) if judged else tr_message(report.remarks) if report else ""
        )
        self.figures.setVisible(report is not None)
        self.results.setVisible(judged is not None)
        if judged:
            self.results.show_report(judged)
        self._refresh()

    def _show_new_take(self, take_id: str, report: Report) -> None:
        self._show(take_id, self._words, report)
        self.results.setCurrentIndex(0)
        announce(self, self.figures.text())

    def _list_new_take(self, take_id: str) -> None:
        if take_id and self.taking.recorder is not None:
            self._takes.append(library.Listed(take_id, self.taking.recorder.heading.at))
            self._list_takes(take_id)
            self._offer_comparison()
        elif self.script.report is None:
            self.take_id = ""
            self.script.show_script(self._words)
        self._refresh()

    def _list_takes(self, chosen_id: str) -> None:
        self.takes.clear()
        self.takes.addItem(tr("Script only"), "")
        for number, one in enumerate(self._takes, 1):
            self.takes.insertItem(1, tr("Take {0} · {1}", number, time_text(one.at)), one.id)
        self.takes.setCurrentIndex(max(self.takes.findData(chosen_id), 0))
        self._name()

    def _offer_comparison(self) -> None:
        earlier = list(takewhile(lambda one: one.id != self.take_id, self._takes))
        self.results.earlier.clear()
        for number, one in reversed(list(enumerate(earlier, 1))):
            self.results.earlier.addItem(tr("With take {0}", number), one.id)
        if earlier and self.script.report is not None:
            self._compare([one.id for one in reversed(earlier)])

    def _compare(self, earlier_ids: list[str]) -> None:
        def show(found: tuple[str, Comparison] | None) -> None:
            if found is not None:
                self.results.earlier.setCurrentIndex(self.results.earlier.findData(found[0]))
                self.results.show_comparison(found[1])
            else:
                self.results.changes.clear()
                self.results.changes.add(tr("That take could not be judged."))

        job = Job(talk_jobs.compared, self._desk.store.folder, self.take_id, earlier_ids)
        run_task(self, job, show, key="compare")

    def _refresh(self) -> None:
        state, recording = self.taking.state, self.taking.is_recording
        judged = self.script.report is not None
        is_saved = any(one.id == self.take_id for one in self._takes)
        for widget in (self.back, self.takes, self.delete, self.edit, self.open, self.shadow):
            widget.setEnabled(state == "idle")
        self.open.setEnabled(state == "idle" and bool(self._words))
        self.results.drill.setEnabled(is_saved)
        self.takes.setVisible(bool(self._takes))
        self.delete.setVisible(is_saved)
        self.open.setVisible(not recording)
        self.listen.setVisible(not recording)
        self.listen.setEnabled(state == "idle" and bool(self._words) and bool(judged or not self.take_id))
        self.listen.icon_name = "square" if self.playing.is_on else "play" if judged else "volume-2"
        self.listen.setText(tr("Yours") if judged else tr("Model"))
        self.listen.update()
        self.shadow.setVisible(not recording and bool(self.talk and self.talk.model_sound))
        self.meter.setVisible(recording)
        self.record.setEnabled(recording or (state == "idle" and bool(self._words)))
        self.record.icon_name = "square" if recording else "mic"
        self.record.setText(tr("Stop") if recording else tr("Record"))
        restyle(self.record, role="live" if state == "listening" else "primary")
        if state == "listening":
            announce(self, tr("Speak now"))
        elif state in ("starting", "judging"):
            self._say(tr("Wait…") if state == "starting" else tr("Checking…"), "heading")
        elif judged:
            self._say(tr("Click any word. ✗ wrong, ? not sure, ‖ bad pause, ↘ your tune."))
        else:
            self._say(tr("Stress the bold parts. You may pause at a |. If you stumble, say it again."))

    def _tick(self) -> None:
        recorder = self.taking.recorder
        if recorder is None or self.taking.state != "listening":
            return
        self.meter.setValue(max(round(recorder.level_db) + _METER_DB, 0))
        if not recorder.has_sound and recorder.duration_s > _MUTED_AFTER_S:
            self._say(tr("The microphone gives no sound. Check that it is not muted."), "heading", "wrong")
        else:
            times = ("{}:{:02}".format(*divmod(int(s), 60)) for s in (recorder.duration_s, MAX_DURATION_S))
            self._say(tr("Speak now · {0} of {1}", *times), "heading", "correct")

    def _say(self, text: str, role: str = "muted", tone: str = "") -> None:
        self.status.setText(text)
        restyle(self.status, role=role, tone=tone)

    def _choose_word(self, word: int, error: Finding | None = None) -> None:
        if self.script.report is not None:
            self.script.reveal(word)
            self.word_wanted.emit(word, error)
        elif self.taking.state == "idle" and not self.take_id:
            self._play_model(word, onwards=False)

    def _toggle_playing(self) -> None:
        folder, take_id = self._desk.store.folder, self.take_id
        if self.playing.is_on:
            self.playing.stop()
        elif self.script.report is None:
            self._play_model(self.script.first_in_view, onwards=True)
        else:
            fetch = partial(Job, talk_jobs.stretch_of_take, folder, take_id)
            self.playing.start(fetch, self.script.first_in_view, len(self.script.words))

    def _play_model(self, word: int, onwards: bool) -> None:
        desk = self._desk
        if self.talk is not None and (self.talk.model_sound or desk.voice.installed):
            fetch = partial(
                Job, talk_jobs.stretch_of_model, desk.store.folder, self.talk, desk.accent, onwards
            )
            self.playing.start(fetch, word, len(self._words) if onwards else word + 1)
        else:
            offer_voice(desk, self)

    def _choose_file(self) -> None:
        if path := choose_sound_file(self):
            self.open_file(path)

    def _delete_take(self) -> None:
        store, learner_id, take_id = self._desk.store, self._desk.learner_id, self.take_id
        if confirm(self, tr("Delete this take, with its recording? This cannot be undone."), tr("Delete")):
            run_task(
                self, lambda: library.delete_take(store, learner_id, take_id), lambda _: self._reload(None)
            )

    def _drill(self) -> None:
        desk, title = self._desk, self.talk.name if self.talk else ""

        def begin(drills: list[Drill]) -> None:
            exercises = [replace(exercise, context=tr_message(context)) for exercise, context in drills]
            if self.isVisible() and self.taking.state == "idle":
                desk.practise(Session(desk.store, desk.learner_id, exercises, title))

        run_task(self, Job(talk_jobs.drills, desk.store.folder, self.take_id), begin, key="drill")
