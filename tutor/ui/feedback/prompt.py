"""What to say: the word with its stress, its sentence, and the lesson's rule."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame

from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.lexicon.markup import is_word, without_markup
from tutor.lexicon.words import Token
from tutor.store.records import Exercise
from tutor.ui.drawings.focus import show_sentence
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.theme import colours
from tutor.ui.kit.widgets import column, holder, label, row, scrolling

_LONG_TEXT = 160


class Prompt(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._exercise = Exercise("")
        self.setProperty("role", "card")
        self.word = SyllableView(48)
        self.sound = label("", "muted", centred=True)
        self.sentence = label(centred=True)
        self.sentence.setTextFormat(Qt.TextFormat.RichText)
        self.rule = label("", "muted", centred=True)
        content = column(None, self.word, self.sound, self.sentence, None, self.rule, spacing=6)
        layout = row(scrolling(holder(content)))
        layout.setContentsMargins(18, 10, 18, 14)
        self.setLayout(layout)

    def show_exercise(self, exercise: Exercise, rule: str) -> None:
        self._exercise = exercise
        self.word.set_word([], "")
        self.word.setVisible(exercise.target is not None or "*" in exercise.text)
        self.sound.clear()
        self.sound.setVisible(exercise.target is not None)
        self.rule.setText(rule)
        self.sentence.show()
        self._write_sentence()
        run_task(self, Job(jobs.tokens, exercise.text), self._show_stress, key="tokens")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._exercise.text:
            self._write_sentence()

    def _write_sentence(self) -> None:
        pieces, index = [], -1
        for written in self._exercise.text.split():
            index += is_word(written)
            piece = escape(without_markup(written))
            marked = is_word(written) and (index == self._exercise.target or "*" in written)
            pieces.append(f'<b style="color: {colours().accent}">{piece}</b>' if marked else piece)
        size_px = 18 if len(self._exercise.text) > _LONG_TEXT else 28
        self.sentence.setText(f'<span style="font-size: {size_px}px">{" ".join(pieces)}</span>')
        self.sentence.setAccessibleName(without_markup(self._exercise.text))

    def _show_stress(self, tokens: tuple[Token, ...]) -> None:
        target = self._exercise.target
        if target is not None and target < len(tokens):
            reading = tokens[target].accepted[0]
            self.word.set_word([syllable.text for syllable in reading.syllables], reading.pattern)
            ipa = "".join(("", "ˈ", "ˌ")[syllable.stress] + syllable.ipa for syllable in reading.syllables)
            self.sound.setText(f"/{ipa}/")
        else:
            stresses = ["1" if token.focus else "0" for token in tokens]
            words = [token.text + token.punctuation for token in tokens]
            show_sentence(self.word, words, stresses, "accent")
            self.sentence.setVisible(self.word.isHidden() or "…" in self.word.parts)
