"""Any word, list or text that the learner types, and sound files that need their text."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.audio.files import read_audio
from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import choose_sound_file
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, column, holder, label, page_layout, row

_TALK_CHARACTERS = 350  # about sixty words


class OwnWordsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._recording: Recording | None = None
        layout = page_layout(
            self, tr("My words"), tr("Type a word, a list of words or a sentence, or paste a text.")
        )
        self.text = QPlainTextEdit(tabChangesFocus=True, placeholderText="I said hospital five times.")
        self.text.setProperty("role", "lead")
        self.text.setAccessibleName(tr("Words to practise"))
        self.file_name, self.problem = label("", "bubble"), label()
        restyle(self.problem, tone="wrong")
        file_row = row(self.file_name, button(tr("Cancel"), lambda: self._attach(None), "x"))
        file_row.setStretch(0, 1)
        self._file_row = holder(file_row)
        self.start = button("", self._start, "arrow-right", "primary", "Ctrl+Return")
        choose = button(tr("Open a sound file"), self._choose_file, "folder-open")
        self.rehearse = button(
            tr("Rehearse it as one talk"), lambda: desk.rehearse(self.text.toPlainText()), "presentation"
        )
        self.rehearse.hide()
        self.text.textChanged.connect(
            lambda: self.rehearse.setVisible(self.text.document().characterCount() > _TALK_CHARACTERS)
        )
        tips = row(spacing=20)
        for written, meaning in (
            ("record{noun}   record{verb}", tr("Say which meaning you want.")),
            ("*Mary* bought the car.", tr("Stars mark the strongest word.")),
            ("garage{1}", tr("A number chooses the stressed syllable.")),
        ):
            tips.addLayout(column(label(written, "heading"), label(meaning, "muted"), None, spacing=2), 1)
        layout.addWidget(self._file_row)
        layout.addWidget(self.text, 1)
        layout.addWidget(self.problem)
        layout.addLayout(row(self.start, self.rehearse, choose, None))
        layout.addWidget(card(label(tr("If you like, you can mark the text"), "caption"), tips))
        self.setFocusProxy(self.text)
        self._attach(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._complain("")

    def open_file(self, path: Path) -> None:
        def attach(recording: Recording) -> None:
            self.file_name.setText(tr("Type exactly what is said in {0}.", path.name))
            self._attach(recording)

        run_task(self, lambda: read_audio(path), attach, self._complain, key="file")

    def _choose_file(self) -> None:
        if path := choose_sound_file(self):
            self.open_file(path)

    def _attach(self, recording: Recording | None) -> None:
        self._recording = recording
        self._file_row.setVisible(recording is not None)
        self.start.setText(tr("Practise") if recording is None else tr("Check the file"))
        self._complain("")

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def _start(self) -> None:
        desk, recording = self._desk, self._recording

        def begin(exercises: tuple[Exercise, ...]) -> None:
            self._attach(None)
            desk.practise(Session(desk.store, desk.learner_id, exercises, tr("My words")), recording)

        job = Job(jobs.own_exercises, self.text.toPlainText(), recording is not None)
        run_task(self, job, begin, self._complain, key="start")
