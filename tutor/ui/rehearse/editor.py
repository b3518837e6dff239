"""A talk's name and text, and the recording of a speaker to shadow."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.engine import talk_jobs
from tutor.engine.tasks import Job
from tutor.store.records import MAX_NAME, as_time, new_id
from tutor.store.schema.talks import Talk
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import choose_file, choose_sound_file
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.notice import announce
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, confirm, holder, label, row, text_field

TEXT_SUFFIXES = (".txt", ".docx", ".md")


class Editor(QWidget):
    saved = Signal(object)
    left = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.talk: Talk | None = None  # None for a new one
        self._speaker: Path | str = ""  # a file to read, or the name of a stored recording
        self.name = text_field(tr("Name of the text"))
        hint = tr(
            "Paste a talk, an interview answer or a reading passage, of up to 2,500 words.\n\n"
            "If you like, mark a phrase's *strongest* word, or its tune: Really{{rise}}?"
        )
        self.text = QPlainTextEdit(tabChangesFocus=True, placeholderText=hint)
        self.text.setAccessibleName(tr("Text to rehearse"))
        self.problem, self.speaker = label(), label("", "bubble")
        self.open = button(tr("Open a text file"), self._choose_text, "folder-open")
        self.add_speaker = button(tr("Add a speaker to shadow"), self._choose_speaker, "ear")
        self.add_speaker.setToolTip(tr("A recording of someone who says this text. It becomes the model."))
        self.remove_speaker = button(tr("Remove"), lambda: self._attach(""), "x")
        speaker_row = row(self.speaker, self.remove_speaker)
        speaker_row.setStretch(0, 1)
        self._speaker_row = holder(speaker_row)
        self.cancel = button(tr("Cancel"), self._leave, role="quiet")
        self.save = button(tr("Save"), self._save, "check", "primary", "Ctrl+Return")
        top = row(self.name, self.open)
        top.setStretch(0, 1)
        bottom = row(self.add_speaker, None, self.cancel, self.save)
        layout = column(top, self.text, self._speaker_row, self.problem, bottom)
        layout.setContentsMargins(24, 18, 24, 14)
        self.setLayout(layout)
        self.setFocusProxy(self.text)

    def may_leave(self) -> bool:
        old = (self.talk.name, self.talk.text, self.talk.model_sound) if self.talk else ("", "", "")
        is_same = (self.name.text(), self.text.toPlainText(), self._speaker) == old
        return is_same or confirm(self, tr("Leave without saving your changes?"), tr("Leave"))

    def show_talk(self, talk: Talk | None) -> None:
        self.talk = talk
        self.name.setText(talk.name if talk else "")
        self.text.setPlainText(talk.text if talk else "")
        self._attach(talk.model_sound if talk else "")

    def open_file(self, path: Path) -> None:
        """A text, or else a speaker's recording."""
        if path.suffix.lower() in TEXT_SUFFIXES:
            self._read(path)
        else:
            self._attach(path)

    def _read(self, path: Path) -> None:
        def fill(text: str) -> None:
            # As an edit, so that Undo brings back what was there.
            self.text.selectAll()
            self.text.insertPlainText(text)
            self.text.verticalScrollBar().setValue(0)
            self.name.setText(self.name.text() or path.stem[:MAX_NAME])
            self._say("")

        run_task(self, Job(talk_jobs.read_document, path), fill, self._complain, key="file")

    def _choose_text(self) -> None:
        if path := choose_file(self, tr("Texts"), " ".join(f"*{suffix}" for suffix in TEXT_SUFFIXES)):
            self._read(path)

    def _choose_speaker(self) -> None:
        if path := choose_sound_file(self):
            self._attach(path)

    def _attach(self, speaker: Path | str) -> None:
        self._speaker = speaker
        if isinstance(speaker, Path):
            self.speaker.setText(tr("The text must be exactly what is said in {0}.", speaker.name))
        else:
            self.speaker.setText(tr("This text has a speaker to shadow."))
        self._speaker_row.setVisible(bool(speaker))
        self.add_speaker.setVisible(not speaker)
        self._say("")

    def _say(self, text: str, tone: str = "") -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        restyle(self.problem, tone=tone)
        announce(self, text)

    def _complain(self, text: str) -> None:
        self.setEnabled(True)
        self.setFocus()
        self._say(text, "wrong")

    def _leave(self) -> None:
        if self.may_leave():
            self.left.emit()

    def _save(self) -> None:
        desk, speaker = self._desk, self._speaker
        file, stored = (speaker, "") if isinstance(speaker, Path) else (None, speaker)
        talk = self.talk or Talk(new_id(), desk.learner_id, "", "", as_time())
        talk = replace(talk, name=self.name.text(), text=self.text.toPlainText(), model_sound=stored)
        job = Job(talk_jobs.save_talk, desk.store.folder, talk, desk.accent, file)

        def done(saved: Talk) -> None:
            self.setEnabled(True)
            self.saved.emit(saved)

        self._say(tr("Listening to the speaker…") if speaker else "")
        self.setEnabled(False)
        # Not the bare job, which would be dropped if the program ended now.
        run_task(self, lambda: job(), done, self._complain)
