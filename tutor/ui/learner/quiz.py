"""A round of ear training: hear something, and choose what it was."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QFrame

from tutor.practice.answers import save_answer
from tutor.practice.listening import Choice, Question
from tutor.store.records import Exercise
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.notice import announce
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import bar, button, column, label, row

_BUTTONS = 3
_LONGEST_IN_A_ROW = 40  # characters in all; longer choices are stacked


class Quiz(QFrame):
    finished = Signal()

    def __init__(self, desk: Desk, last_text: str, can_skip: bool = False) -> None:
        """`last_text` is on the button that ends the round."""
        super().__init__()
        self._desk, self._last_text = desk, last_text
        self.questions: list[Question] = []
        self._answers: list[bool] = []
        self.position = 0
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Listening"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.progress, self.score = bar(tr("Progress")), label("", "muted", wrap=False)
        self.ask, self.shown = label("", "lead", centred=True), label("", "heading", centred=True)
        self.word = SyllableView(44, clickable=True)
        self.choices = [button("", partial(self._choose, index)) for index in range(_BUTTONS)]
        self._choice_box = row(*self.choices, spacing=6)
        self.feedback, self.hint = label(" ", "heading", centred=True), label(" ", "muted", centred=True)
        self.again = button(tr("Listen"), self._play, "volume-2", key="Space")
        slow = button(tr("Slow"), lambda: self._play(slow=True), "snail", key="S")
        self.skip = button(tr("Skip"), self.finished.emit, role="quiet", key="Esc")
        self.next = button(tr("Next"), self._advance, "arrow-right", "primary", "N")
        layout = column(
            row(self.progress, self.score, spacing=16),
            *(None, self.ask, self.shown, None, self.word, row(None, self._choice_box, None), None),
            *(self.feedback, self.hint, None),
            row(self.again, slow, None, self.skip, self.next),
            spacing=4,
        )
        layout.setContentsMargins(16, 10, 16, 12)
        self.setLayout(layout)
        self.skip.setVisible(can_skip)
        for index in range(9):
            QShortcut(QKeySequence(str(index + 1)), self, partial(self._choose, index))
        self.word.clicked.connect(self._choose)

    @property
    def question(self) -> Question:
        return self.questions[self.position]

    def begin(self, questions: list[Question]) -> None:
        self.questions, self._answers, self.position = questions, [], 0
        self.progress.setMaximum(len(questions))
        self._put()

    def _put(self) -> None:
        question = self.question
        texts = [_text(choice) for choice in question.choices]
        self.ask.setText(tr_message(question.ask))
        self.shown.setText(question.shown)
        self.shown.setVisible(bool(question.shown))
        self.word.setVisible(bool(question.pattern))
        self.word.set_word(texts, "", joined=question.game == "stress")
        is_short, ways = len("".join(texts)) <= _LONGEST_IN_A_ROW, QBoxLayout.Direction
        self._choice_box.setDirection(ways.LeftToRight if is_short else ways.TopToBottom)
        for index, choice in enumerate(self.choices):
            choice.setVisible(not question.pattern and index < len(texts))
            choice.setText(f"{index + 1}   {texts[index]}" if index < len(texts) else "")
            restyle(choice, role="choice" if is_short else "")
            choice.updateGeometry()
        self.feedback.setText(" ")
        self.hint.setText(tr("Click your answer, or press its number."))
        self._show_score()
        self.setFocus()
        announce(self, f"{self.ask.text()} {question.shown}")
        self._play()

    def _play(self, slow: bool = False) -> None:
        play_model(self._desk, self, Exercise(self.question.spoken), slow)

    def _choose(self, index: int) -> None:
        desk, learner_id, question = self._desk, self._desk.learner_id, self.question
        if index >= len(question.choices):
            return
        if len(self._answers) > self.position:
            play_model(desk, self, Exercise(question.choices[index].spoken))
            return
        is_right, answer = index == question.answer, _text(question.choices[question.answer])
        self._answers.append(is_right)
        run_task(desk, lambda: save_answer(desk.store, learner_id, question, index))
        if question.pattern:
            is_word = question.game == "stress"
            self.word.set_word(
                [_text(one) for one in question.choices], question.pattern, "correct", joined=is_word
            )
            answer = "".join(self.word.parts) if is_word else answer
        self.feedback.setText("✓  " + tr("Well done!") if is_right else "✗  " + tr("It was: {0}", answer))
        restyle(self.feedback, tone="correct" if is_right else "wrong")
        self.hint.setText(question.example or tr("Now choose any answer, to hear how it sounds."))
        announce(self, self.feedback.text())
        self._show_score()

    def _show_score(self) -> None:
        self.progress.setValue(len(self._answers))
        self.score.setText(
            tr("{0} of {1} right", sum(self._answers), len(self._answers)) if self._answers else ""
        )
        self.next.setEnabled(len(self._answers) > self.position)
        self.next.setText(self._last_text if len(self._answers) == len(self.questions) else tr("Next"))

    def _advance(self) -> None:
        if self.position + 1 < len(self.questions):
            self.position += 1
            self._put()
        else:
            self.finished.emit()


def _text(choice: Choice) -> str:
    return choice.shown if isinstance(choice.shown, str) else tr_message(choice.shown)
