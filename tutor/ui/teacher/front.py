"""Teaching from the front: any word or sentence in large type, and the class's results without names."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QStackedWidget, QWidget

from tutor.audio.recording import Recording
from tutor.classroom.items import kind_of, make_item, right_way, token_of
from tutor.classroom.overview import Overview
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.lexicon.markup import without_markup
from tutor.lexicon.words import Token
from tutor.result import Analysis
from tutor.store.records import MAX_TEXT, Exercise
from tutor.ui.feedback.figure import Figure
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.theme import font
from tutor.ui.kit.verdicts import item_name
from tutor.ui.kit.widgets import bar, button, card, column, holder, label, row, scrolling, text_field
from tutor.ui.teacher.common import score_text
from tutor.view import with_findings

_MOST_RESULTS = 40
_LONG_TEXT = 120
_LINES_HIGH = 11  # the screen, in lines of the largest type


class Front(QDialog):
    def __init__(self, desk: Desk, parent: QWidget, view: Overview) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Show the class"))
        self._desk, self._at = desk, -1
        self._items = view.assignment.exercises if view.assignment else ()
        self._accent = view.assignment.accent if view.assignment else desk.accent
        self.item = Exercise("")
        self.typed = text_field(tr("Type any word or sentence"), longest=MAX_TEXT)
        self.word, self.figure = SyllableView(64), Figure()
        self.sentence, self.how = label(centred=True), label("", "lead", centred=True)
        self.results = button(tr("Results"), self._turn, "chart-column", key="F2")
        self.results.setCheckable(True)
        self.results.setEnabled(bool(view.students))
        self._plot, self._pages = card(self.figure, margin=8), QStackedWidget()
        board = column(spacing=6)
        board.addWidget(
            scrolling(holder(column(None, self.word, self.sentence, self.how, None, spacing=2))), 1
        )
        board.addWidget(self._plot, 1)
        self._pages.addWidget(holder(board))
        self._pages.addWidget(scrolling(_results(view)))
        tools = [
            button("", lambda: self.step(-1), "arrow-left", key="PgUp"),
            button("", lambda: self.step(1), "arrow-right", key="PgDown"),
            button(tr("Play"), self.play, "volume-2", key="F3"),
            button(tr("Slow"), lambda: self.play(slow=True), "snail", key="F4"),
            self.results,
            button(tr("Close"), self.close, "x"),
        ]
        for one, name in zip(tools, (tr("Previous"), tr("Next")), strict=False):
            one.setAccessibleName(name)
            one.setEnabled(len(self._items) > 1)
        for one in tools:
            one.setAutoDefault(False)  # Enter is for the text
        layout = column(self._pages, row(self.typed, *tools, spacing=6))
        layout.setContentsMargins(24, 18, 24, 14)
        self.setLayout(layout)
        self.typed.returnPressed.connect(self._show_typed)
        self.finished.connect(desk.stop_sound)
        desk.voice.arrived.connect(self._show_again)
        desk.player.moved.connect(self._follow)
        self._recording: Recording | None = None
        self.figure.set_detailed(False)
        self._plot.hide()
        self.step(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_type()

    def _fit_type(self) -> None:
        size_px = self.height() // _LINES_HIGH
        self.word.set_size(size_px)
        self.sentence.setFont(font(size_px * (3 if len(self.sentence.text()) > _LONG_TEXT else 6) // 10))

    def step(self, by: int) -> None:
        if self._items:
            self._at = (self._at + by) % len(self._items)
            self._show(self._items[self._at])

    def play(self, slow: bool = False) -> None:
        if self._recording and not slow:
            self._desk.play(self._recording)
        elif self.item.text:
            play_model(self._desk, self, self.item, slow)

    def _turn(self) -> None:
        self._pages.setCurrentIndex(int(self.results.isChecked()))

    def _follow(self, recording: Recording, position_s: float | None) -> None:
        self.figure.set_cursor(position_s if recording is self._recording else None)

    def _show_typed(self) -> None:
        work = Job(make_item, self.typed.text(), None, "", self._accent)
        run_task(self, work, lambda item: self._show(item, play=True), self.how.setText, key="item")

    def _show_again(self) -> None:
        if self.item.text:
            self._show(self.item)

    def _show(self, item: Exercise, play: bool = False) -> None:
        desk, installed = self._desk, self._desk.voice.installed
        self.item, self._recording = item, None
        self.results.setChecked(False)
        self._turn()
        self._plot.hide()

        def hear() -> tuple[Recording, Analysis] | None:
            recording = desk.store.teacher_model(item)
            recording = recording or (Job(jobs.speak, item.text, False, item.accent)() if installed else None)
            return (recording, Job(jobs.analyse, recording, item.text, item.accent)()) if recording else None

        def draw(heard: tuple[Recording, Analysis] | None) -> None:
            if heard:
                self._recording, analysis = heard
                if analysis.words:
                    self._plot.show()
                    # A model is shown, not judged.
                    unjudged = (replace(one, verdict="unscored", advice=()) for one in analysis.findings)
                    self.figure.draw(with_findings(analysis, unjudged), heard[0], item.target or 0)
            if play:
                self.play()

        def write(found: tuple[Token, str]) -> None:
            self._write(item, *found)
            run_task(self, hear, draw, self.how.setText, key="item")

        run_task(self, lambda: (token_of(item), right_way(item)), write, self.how.setText, key="item")

    def _write(self, item: Exercise, token: Token, how: str) -> None:
        reading, text = token.accepted[0], without_markup(item.text)
        self.word.set_word([syllable.text for syllable in reading.syllables], reading.pattern)
        self.word.setVisible(item.target is not None)
        self.sentence.setText(how if kind_of(item) == "focus" else text)
        self._fit_type()
        self.sentence.setVisible(text != token.text or item.target is None)
        guess = tr("Not in the dictionary, so how to say it is a guess: {0}", token.text)
        others = [f"/{one.ipa}/" for one in (reading, *token.alternatives)]
        if item.target is not None:
            self.how.setText(guess if token.guessed else f"  {tr('or')}  ".join(others))
        else:
            self.how.setText("" if kind_of(item) == "focus" else how)


def _results(view: Overview) -> QWidget:
    """The items that the fewest said right come first."""
    shares = []
    for name in view.labels:
        cells = [cell for student in view.students if (cell := student.cells.get(name))]
        if credits := [cell.credit for cell in cells if cell.credit is not None]:
            shares.append((sum(credits) / len(credits), name, len(cells) - len(credits)))
    grid = QGridLayout()
    grid.setSpacing(16)
    for at, (share, name, pending) in enumerate(sorted(shares)[:_MOST_RESULTS]):
        texts: list[QLabel] = [label(item_name(name)[:60]), label(score_text(share, pending), wrap=False)]
        for text in texts:
            text.setFont(font(28))
        for place, part in enumerate((texts[0], bar(name, round(100 * share)), texts[1])):
            grid.addWidget(part, at, place)
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 3)
    return holder(column(label(tr("How many of us said it right"), "title"), grid, None, spacing=18))
