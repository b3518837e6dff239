"""One attempt: its words, the verdict card and the plot."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QStackedWidget

from tutor.audio.recording import Recording
from tutor.findings import Finding
from tutor.result import Analysis
from tutor.store.records import Mark
from tutor.ui.feedback.choosing import concerns_phrase, leading, of_mark
from tutor.ui.feedback.figure import Figure
from tutor.ui.feedback.verdict_card import VerdictCard
from tutor.ui.feedback.word_strip import WordStrip
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.widgets import button, card, column, holder, label, row


class ResultView(QStackedWidget):
    def __init__(self, desk: Desk | None) -> None:
        """Without a desk it is a picture: nothing plays."""
        super().__init__()
        self.analysis: Analysis | None = None
        self.recording: Recording | None = None
        self.finding: Finding | None = None
        self._desk = desk
        self.words, self.card, self.figure = WordStrip(), VerdictCard(), Figure()
        self.message = label("", "lead", centred=True)
        self.zoom = button(tr("Zoom"), self._toggle_zoom, "zoom-in", "quiet", "Z")
        self.zoom.setCheckable(True)
        self.tools = row(self.zoom, spacing=4)
        top = row(self.words, self.tools)
        top.setAlignment(self.tools, Qt.AlignmentFlag.AlignTop)
        result = column(top, self.card, spacing=8)
        result.addWidget(card(self.figure, margin=12), 1)
        self.addWidget(card(self.message, margin=40))
        self.addWidget(holder(result))
        self.words.currentRowChanged.connect(self._choose_row)
        self.words.clicked.connect(self._play_word)
        self.words.activated.connect(self._play_word)
        self.figure.picked.connect(self._pick)
        if desk is None:
            self.zoom.hide()
        else:
            desk.player.moved.connect(self._follow)

    def show_result(
        self, analysis: Analysis, recording: Recording, target: int | None = None, skills: Sequence[str] = ()
    ) -> None:
        """Lead with what matters most, given the word and the skills that were being practised."""
        self._show(analysis, recording, leading(analysis, target, skills) if analysis.words else None, skills)

    def show_mark(self, analysis: Analysis, recording: Recording, mark: Mark) -> None:
        """Lead with what the mark is about."""
        self._show(analysis, recording, of_mark(analysis, mark) if analysis.words else None)

    def _show(
        self, analysis: Analysis, recording: Recording, finding: Finding | None, skills: Sequence[str] = ()
    ) -> None:
        self.analysis, self.recording, self.finding = analysis, recording, finding
        if finding is None:
            self.message.setText(tr_message(analysis.message_parts) or analysis.message)
            self.setCurrentIndex(0)
            return
        with QSignalBlocker(self.words):
            self.words.show_words(analysis, skills)
        self.select(finding)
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
        said = [word for word in self.analysis.words if word.syllables]
        if said and end_s is None:
            self._desk.play_speech(self.recording, said[0].start_s, said[-1].end_s)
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

    def _play_word(self) -> None:
        if self.analysis is None or self.finding is None or concerns_phrase(self.finding):
            self.play()
        elif (word := self.analysis.words[self.finding.word]).syllables:
            self.play(word.start_s, word.end_s)

    def _pick(self, word: int, start_s: float, end_s: float) -> None:
        self.words.setCurrentRow(word)
        self.play(start_s, end_s)

    def _follow(self, recording: Recording, position_s: float | None) -> None:
        self.figure.set_cursor(position_s if recording is self.recording else None)
