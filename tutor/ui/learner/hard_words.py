"""The words missed most, each with its first try beside its latest."""

from PySide6.QtWidgets import QFrame, QWidget

from tutor.audio.recording import Recording
from tutor.practice.progress import WordProgress
from tutor.practice.session import Session
from tutor.result import Analysis
from tutor.store.records import Mark
from tutor.ui.drawings.view import FindingView
from tutor.ui.feedback.choosing import of_mark
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import time_text
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.verdicts import VERDICT_SIGNS, item_name, verdict_name
from tutor.ui.kit.widgets import button, card, column, holder, item_list, label, row


class HardWords(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._words: list[WordProgress] = []
        self.list = item_list(tr("Hardest words"))
        self.list.setFixedWidth(210)
        self.first, self.latest = _Try(desk, tr("First try"), "1"), _Try(desk, tr("Latest try"), "2")
        self.title = label("", "heading")
        model = button(tr("Model"), self._play_model, "volume-2", key="M")
        self.practise = button(tr("Practise these words"), self._practise, "mic", "primary", "Space")
        tries = row(spacing=14)
        tries.addWidget(self.first, 1)
        tries.addWidget(self.latest, 1)
        detail = column(self.title, spacing=6)
        detail.addLayout(tries, 1)
        detail.addLayout(row(model, None, self.practise))
        self._body = holder(row(self.list, detail, spacing=18))
        self._empty = card(
            label(tr("No hard words yet. Words that you miss are kept here."), "lead", centred=True)
        )
        self.setLayout(column(self._body, self._empty))
        self._body.hide()
        self.list.currentRowChanged.connect(self._show_word)

    def show_words(self, words: list[WordProgress]) -> None:
        self._words = words
        self._body.setVisible(bool(words))
        self._empty.setVisible(not words)
        self.list.clear()
        self.list.addItems([f"{item_name(w.tally.name)}   {w.tally.right}/{w.tally.total}" for w in words])
        self.list.setCurrentRow(0)

    def _show_word(self, index: int) -> None:
        if 0 <= index < len(self._words):
            word = self._words[index]
            self.title.setText(item_name(word.exercise.text)[:200])
            self.first.load(word.first)
            self.latest.load(word.latest)

    def _play_model(self) -> None:
        play_model(self._desk, self, self._words[self.list.currentRow()].exercise)

    def _practise(self) -> None:
        desk, first = self._desk, self.list.currentRow()
        exercises = [word.exercise for word in self._words[first:] + self._words[:first]]
        desk.practise(Session(desk.store, desk.learner_id, exercises, tr("Hardest words"), reviews=exercises))


class _Try(QFrame):
    def __init__(self, desk: Desk, title: str, key: str) -> None:
        super().__init__()
        self._desk = desk
        self._recording: Recording | None = None
        self.setProperty("role", "card")
        self.date, self.verdict = label("", "muted", centred=True), label("", "heading", centred=True)
        self.heard = FindingView(40)
        self.play = button(tr("Play"), self._play, "play", key=key)
        self.play.setAccessibleName(title)
        parts = (None, self.heard, self.verdict, None, row(None, self.play, None))
        layout = column(label(title, "heading", centred=True), self.date, *parts, spacing=4)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)

    def load(self, mark: Mark) -> None:
        def show(loaded: tuple[Analysis, Recording]) -> None:
            analysis, self._recording = loaded
            if analysis.words:
                self.heard.show_heard(analysis, of_mark(analysis, mark))

        store, verdict = self._desk.store, mark.final_verdict
        self._recording = None
        self.heard.clear()
        self.date.setText(time_text(mark.at))
        self.verdict.setText(f"{VERDICT_SIGNS[verdict]}  {verdict_name(verdict)}")
        restyle(self.verdict, tone=verdict)
        run_task(self, lambda: store.replay(mark.attempt_id), show, key="load")

    def _play(self) -> None:
        if self._recording is not None:
            self._desk.play(self._recording)
