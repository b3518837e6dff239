"""The review queue. One key gives a verdict, and the next attempt plays."""

from dataclasses import replace
from functools import partial
from threading import Lock
from typing import Any, Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent

from tutor.audio.recording import Recording
from tutor.classroom.names import student_names
from tutor.classroom.reviews import Scope, queue, review_of, save_review, waiting_count
from tutor.practice.progress import Tally
from tutor.store.records import MAX_TEXT, Mark, Review
from tutor.ui.capture.recorder import RecordButton
from tutor.ui.feedback.marks import Loaded, MarkBrowser
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import time_text
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.verdicts import verdict_name
from tutor.ui.kit.widgets import button, card, label, row, text_field
from tutor.ui.teacher.common import pattern_text


class ReviewPage(MarkBrowser):
    saved = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.heard = SyllableView(20, clickable=True)
        self.comment = text_field(tr("Comment for the student (C)"), longest=MAX_TEXT)
        self.speak = RecordButton(desk, tr("Say it"), "M")
        self.speak.capture.pause_s = 2.5  # people stop to think
        self.verdicts = label("", "muted", wrap=False)
        self._names: dict[str, str] = {}
        self._waiting = 0  # how many at the head of the queue need the teacher
        self._speaking_about: Mark | None = None
        self._wanted: dict[tuple[str, str, int], Review] = {}
        self._saving = Lock()
        self._hear_comment = button(tr("Hear"), self.play_comment, "volume-2")
        self._drop_comment = button(tr("Delete"), lambda: self._change(sound=""), "trash-2", "quiet")
        self._asked = label("", "caption")
        self._confirm = button(tr("Agree"), self.confirm, key="A")
        judging = self._judging = row(
            self._asked,
            self.heard,
            self._confirm,
            button(tr("Right"), partial(self.judge, "correct"), "check", key="R"),
            button(tr("Wrong"), partial(self.judge, "wrong"), "x", key="W"),
            spacing=8,
        )
        judging.setStretch(1, 1)
        undo = button(tr("Undo"), self.undo, role="quiet", key="U")
        commenting = row(self.comment, self.speak, self._hear_comment, self._drop_comment, undo, spacing=8)
        self.panel = card(judging, commenting, margin=8, spacing=4)
        self.right.addWidget(self.panel)
        self.top.insertWidget(1, self.verdicts)
        self._connect()

    def _connect(self) -> None:
        self.heard.clicked.connect(self.hear)
        self.comment.editingFinished.connect(self._keep_comment)
        self.comment.returnPressed.connect(self.list.setFocus)
        self.speak.state_changed.connect(self._note_subject)
        self.speak.recorded.connect(self._keep_spoken)
        QShortcut(QKeySequence("C"), self, self.comment.setFocus)
        for index in range(9):
            QShortcut(QKeySequence(str(index + 1)), self, partial(self.hear, index)).setAutoRepeat(False)

    def open(self, scopes: list[Scope]) -> None:
        store = self.desk.store

        def load() -> tuple[dict[str, str], int, list[Mark]]:
            queues = [(waiting_count(store, scope), queue(store, scope)) for scope in scopes]
            first = [mark for waiting, marks in queues for mark in marks[:waiting]]
            rest = [mark for waiting, marks in queues for mark in marks[waiting:]]
            return student_names(store), len(first), first + rest

        def show(found: tuple[dict[str, str], int, list[Mark]]) -> None:
            self._names, self._waiting, marks = found
            self.show_marks(marks)
            if not marks:
                self.result.message.setText(tr("There are no attempts here."))

        self.show_marks([])
        self.panel.setEnabled(False)
        self.verdicts.clear()
        run_task(self, load, show, key="queue")

    def describe(self, mark: Mark) -> str:
        name = self._names.get(mark.learner_id, "")
        name += "" if mark.skill in ("", "stress") else f" · {skill_name(mark.skill)}"
        return tr("{0} · reviewed", name) if review_of(mark).verdict else name

    def show_loaded(self, loaded: Loaded) -> None:
        mark = self.mark
        self.panel.setEnabled(True)
        self.title.setText(f"{self._names.get(mark.learner_id, '')} · {time_text(mark.at)}")
        self.comment.setText(review_of(mark).comment)
        self.result.show_mark(loaded.analysis, loaded.recording, mark)
        self._show_review()
        if self.speak.state == "listening":
            self.speak.toggle()
        elif self.isVisible():
            self.play()

    def showEvent(self, event: QShowEvent) -> None:
        self.list.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._keep_comment()
        self.desk.stop_sound()

    def confirm(self) -> None:
        if self.loaded and (verdict := self.mark.verdict) in ("correct", "wrong"):
            self.judge("correct" if verdict == "correct" else "wrong")

    def judge(self, verdict: Literal["correct", "wrong"]) -> None:
        if self.loaded:
            heard = review_of(self.mark).heard
            agrees = heard is not None and self.loaded.question.verdict(heard) == verdict
            self._decide(verdict=verdict, heard=heard if agrees else None)

    def hear(self, index: int) -> None:
        if self.loaded and index < len(self.loaded.question.parts):
            self._decide(verdict=self.loaded.question.verdict(index), heard=index)

    def undo(self) -> None:
        """Take back the verdict on this attempt or, if it has none, on the one just left."""
        if self.loaded:
            row = self.row if review_of(self.mark).verdict else max(self.row - 1, 0)
            if review_of(self.model.marks[row]).verdict:
                self._save(self.model.marks[row], verdict=None, heard=None)
                self.go_to(row)

    def _decide(self, **changes: Any) -> None:
        self._change(**changes, comment=self.comment.text().strip())
        self.list.setFocus()
        following = self.row + 1
        if following == len(self.model.marks):
            self.desk.notify(
                tr("That was the last one. Go back and choose Export to make the feedback files.")
            )
            return
        if following == self._waiting:
            self.desk.notify(
                tr("You have heard every attempt that was waiting for you. The rest are optional.")
            )
        self.go_to(following)

    def _keep_comment(self) -> None:
        if self.loaded and self.comment.text().strip() != review_of(self.mark).comment:
            self._change(comment=self.comment.text().strip())

    def _note_subject(self, state: str) -> None:
        # The teacher may give a verdict, and so move on, before the recording has ended.
        if state == "starting":
            self._speaking_about = self.mark

    def _keep_spoken(self, recording: Recording) -> None:
        sounds, mark = self.desk.store.sounds, self._speaking_about
        assert mark is not None
        run_task(
            self, lambda: sounds.save(mark.learner_id, recording), lambda name: self._save(mark, sound=name)
        )

    def _change(self, **changes: Any) -> None:
        if self.loaded:
            self._save(self.mark, **changes)

    def _save(self, mark: Mark, **changes: Any) -> None:
        key = mark.key
        before = self._wanted.get(key, review_of(mark))
        self._wanted[key] = replace(before, **changes)
        self._put(key, self._wanted[key])

        def write() -> None:
            with self._saving:  # whichever thread comes last writes the latest wish
                save_review(self.desk.store, self._wanted[key])

        def failed(text: str) -> None:
            self._wanted[key] = before
            self._put(key, before)
            self.desk.warn(text)

        run_task(self, write, lambda _: self.saved.emit(), failed)

    def _put(self, key: tuple[str, str, int], review: Review) -> None:
        for place, mark in enumerate(self.model.marks):
            if mark.key == key:
                self.model.put(place, replace(mark, review=review))
                break
        self._show_review()

    def _show_review(self) -> None:
        if not self.loaded:
            return
        mark, review, parts = self.mark, review_of(self.mark), self.loaded.question.parts
        pattern = "".join("1" if index == review.heard else "0" for index in range(len(parts)))
        self.heard.set_word(parts, pattern, mark.final_verdict, joined=self.loaded.question.of_syllables)
        self.heard.setVisible(bool(parts))
        self._asked.setText(tr("I heard (1–9)") if parts else self._subject(mark))
        self._judging.setStretch(0, int(not parts))
        yours = verdict_name(review.verdict) if review.verdict else "–"
        self.verdicts.setText(tr("Program: {0}    You: {1}", verdict_name(mark.verdict), yours))
        self._confirm.setEnabled(mark.verdict in ("correct", "wrong"))
        for control in (self._hear_comment, self._drop_comment):
            control.setVisible(bool(review.sound))

    def _subject(self, mark: Mark) -> str:
        """What the verdict is on, where there are no parts to choose from."""
        expected = (
            mark.pattern
            and not mark.pattern.isdigit()
            and pattern_text(Tally(mark.pattern, 0, 0, skill=mark.skill))
        )
        return " · ".join(dict.fromkeys(filter(None, (skill_name(mark.skill), expected or ""))))
