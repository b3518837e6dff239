"""One attempt: its words, the verdict card and the plot."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.practice.said import said_s, sound_of
from tutor.result import Analysis
from tutor.store.records import Exercise, Mark
from tutor.ui.feedback.choosing import choose, of_mark
from tutor.ui.feedback.figure import Figure
from tutor.ui.feedback.scores import scores_text
from tutor.ui.feedback.verdict_card import VerdictCard
from tutor.ui.feedback.word_strip import WordStrip
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.model_voice import play_model_words
from tutor.ui.kit.widgets import button, card, column, holder, label, row

_ROOMY_PX = 600


class ResultView(QStackedWidget):
    details_changed = Signal()

    def __init__(self, desk: Desk | None) -> None:
        """Without a desk it is a picture: nothing plays."""
        super().__init__()
        self.analysis: Analysis | None = None
        self.recording: Recording | None = None
        self.finding: Finding | None = None
        self._desk, self._exercise = desk, Exercise("")
        self.words, self.card, self.figure = WordStrip(), VerdictCard(), Figure()
        self.message = label("", "lead", centred=True)
        self.zoom = button(tr("Zoom"), self._toggle_zoom, "zoom-in", "quiet", "Z")
        self.zoom.setCheckable(True)
        self.both = button(tr("Compare"), lambda: self._play_model(after_own=True), "ear", "quiet", "B")
        self.both.setToolTip(tr("Hear your word, then the model's"))
        self.details = button(tr("Details"), self._toggle_details, "chart-column", "quiet", "D")
        self.details.setCheckable(True)
        self.scores = label("", "bubble", centred=True)
        self.tools = row(self.zoom, self.both, self.details, spacing=4)
        top = row(self.words, self.tools)
        top.setStretch(0, 1)
        top.setAlignment(self.tools, Qt.AlignmentFlag.AlignTop)
        result = column(self.scores, top, self.card, spacing=6)
        result.addWidget(card(self.figure, margin=8), 1)
        self.addWidget(card(self.message, margin=40))
        self.addWidget(holder(result))
        self.words.currentRowChanged.connect(self._choose_row)
        self.words.clicked.connect(self._play_word)
        self.words.activated.connect(self._play_word)
        self.figure.picked.connect(self._pick)
        self.card.own_wanted.connect(self._play_word)
        self.card.model_wanted.connect(self._play_model)
        if desk is None:
            for tool in (self.zoom, self.both, self.details):
                tool.hide()
            self.card.play_model.icon_name = self.card.play_own.icon_name = ""
        else:
            desk.player.moved.connect(self._follow)
            self._show_details()

    def show_result(
        self, analysis: Analysis, recording: Recording, target: int | None = None, skills: Sequence[str] = ()
    ) -> None:
        """Lead with what matters most, given the word and the skills that were being practised."""
        self.show_attempt(analysis, recording, Exercise(analysis.text, target, skills=tuple(skills)))

    def show_attempt(self, analysis: Analysis, recording: Recording, exercise: Exercise) -> None:
        self._show(analysis, recording, exercise, None)

    def show_mark(self, analysis: Analysis, recording: Recording, mark: Mark) -> None:
        """Lead with what the mark is about."""
        exercise = Exercise(analysis.text, mark.word, skills=(mark.skill,), expected=(mark.pattern,))
        self._show(analysis, recording, exercise, of_mark(analysis, mark) if analysis.words else None)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_details()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.card.set_compact(self.window().height() < _ROOMY_PX)

    def _show(
        self, analysis: Analysis, recording: Recording, exercise: Exercise, finding: Finding | None
    ) -> None:
        self._exercise = exercise
        self.analysis, self.recording, self.finding = analysis, recording, None
        if not analysis.words:
            self.message.setText(tr_message(analysis.message_parts) or analysis.message)
            self.setCurrentIndex(0)
            return
        choice = choose(analysis, exercise)
        with QSignalBlocker(self.words):
            self.words.show_words(analysis, choice)
        self.scores.setText(scores_text(analysis, exercise.passage))
        self.scores.setVisible(bool(self.scores.text()))
        self.select(finding or choice.leading)
        self.setCurrentIndex(1)

    def select(self, finding: Finding) -> None:
        assert self.analysis is not None and self.recording is not None
        self.finding = finding
        with QSignalBlocker(self.words):
            self.words.choose(finding)
        self.card.show_finding(self.analysis, finding)
        self.figure.draw(self.analysis, self.recording, finding.word)

    def play(self, start_s: float = 0.0, end_s: float | None = None) -> None:
        if self._desk is None or self.recording is None or self.analysis is None:
            return
        if end_s is None and (span_s := said_s(self.analysis.words)):
            self._desk.play_speech(self.recording, *span_s)
        else:
            self._desk.play(self.recording, start_s, end_s)

    def clear(self) -> None:
        self.analysis = self.recording = self.finding = None
        self.message.clear()
        self.setCurrentIndex(0)

    def _toggle_zoom(self) -> None:
        self.figure.set_zoomed(self.zoom.isChecked())

    def _choose_row(self, index: int) -> None:
        if index >= 0:
            self.select(self.words.findings[index])

    def _toggle_details(self) -> None:
        if self._desk is not None:
            self._desk.toggle_details()
            self._show_details()

    def _show_details(self) -> None:
        if self._desk is not None and self._desk.shows_details != self.figure.detailed:
            self.figure.set_detailed(self._desk.shows_details)
            self.zoom.setVisible(self.figure.detailed)
            self.figure.set_zoomed(self.figure.detailed and self.zoom.isChecked())
            self.details_changed.emit()
        self.details.setChecked(self.figure.detailed)

    def _words(self) -> tuple[int, int]:
        """Those to play for the finding. A little word or a pause means nothing without its neighbours."""
        assert self.finding is not None
        start, end = self.finding.span
        return (max(start - 1, 0), end + 1) if self.finding.skill == "rhythm" else (start, end)

    def _play_word(self) -> None:
        if self.analysis and self.finding and (span_s := said_s(self.analysis.words[slice(*self._words())])):
            self.play(*span_s)

    def _play_model(self, after_own: bool = False) -> None:
        if self._desk and self.analysis and self.recording and self.finding:
            own = sound_of(self.recording, self.analysis.words[slice(*self._words())]) if after_own else None
            play_model_words(self._desk, self, self._exercise, self._words(), own)

    def _pick(self, word: int, start_s: float, end_s: float) -> None:
        if self.finding is None or self.finding.word != word:
            self.select(self.words.findings[word])
        self.play(start_s, end_s)

    def _follow(self, recording: Recording, position_s: float | None) -> None:
        self.figure.set_cursor(position_s if recording is self.recording else None)
