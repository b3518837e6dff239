"""What to say: the word or the tune in large type, its sentence, and the lesson's rule."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.lexicon.markup import without_markup
from tutor.lexicon.words import Reading, Token
from tutor.practice.cue import Cue
from tutor.store.records import Exercise
from tutor.ui.drawings.focus import show_sentence
from tutor.ui.drawings.mouth import Mouth
from tutor.ui.drawings.tunes import TUNE_SIGNS, tune_name
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.letters import LetterView
from tutor.ui.kit.notice import announce
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.theme import colours
from tutor.ui.kit.widgets import button, column, holder, label, row, scrolling

_LONG_TEXT = 160
_ROOMY_PX = 270
_MOST_GUESSES_NAMED = 5


class Prompt(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._exercise, self._rule, self._hidden = Exercise(""), "", False
        self._cue: Cue | None = None
        self.setProperty("role", "card")
        self.word, self.other, self.letters = SyllableView(48), SyllableView(48), LetterView(48)
        self.mouth = Mouth()
        self._or = label(tr("or"), "muted", wrap=False)
        self.sound, self.guess, self.rule = (label("", "muted", centred=True) for _ in range(3))
        self.sentence = label(centred=True)
        self.sentence.setTextFormat(Qt.TextFormat.RichText)
        self.reveal = button(tr("Show me"), self._ask_to_see, "eye", "quiet", "H")
        large = row(None, self.word, self.letters, self._or, self.other, self.mouth, None, spacing=18)
        below = (self.guess, self.rule, row(None, self.reveal, None))
        layout = row(
            scrolling(holder(column(None, large, self.sound, self.sentence, None, *below, spacing=4)))
        )
        layout.setContentsMargins(18, 6, 18, 10)
        self.setLayout(layout)

    @property
    def spoken(self) -> str:
        """For a screen reader."""
        views = (self.word, self.letters, self.other)
        large = [view.accessibleName() for view in views if not view.isHidden()]
        return " ".join(filter(None, [self.sentence.accessibleName(), *large, self.guess.text()]))

    def show_exercise(self, exercise: Exercise, rule: str, hidden: bool = False) -> None:
        """With `hidden` the learner must recall how it is said, until `uncover`."""
        self._exercise, self._rule, self._hidden, self._cue = exercise, rule, hidden, None
        self._fill()
        run_task(self, Job(jobs.cue, exercise), self._take, key="cue")

    def uncover(self) -> None:
        if self._hidden:
            self._hidden = False
            self._fill()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._exercise.text:
            self._write_sentence()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (event.oldSize().height() < _ROOMY_PX) != (self.height() < _ROOMY_PX) or event.oldSize().isEmpty():
            for view in (self.word, self.other, self.letters):
                view.set_size(48 if self.height() >= _ROOMY_PX else 34)
            self.mouth.setFixedSize(*[130 if self.height() >= _ROOMY_PX else 84] * 2)
            self._write_sentence()

    def _ask_to_see(self) -> None:
        self.uncover()
        announce(self, self.spoken)

    def _take(self, cue: Cue) -> None:
        self._cue = cue
        self._fill()
        announce(self, f"{self._exercise.context} {self.spoken}")

    def _fill(self) -> None:
        cue = self._cue
        for view in (self.word, self.other, self.letters):
            view.set_word([], "")
        self.sound.clear()
        self.mouth.hide()
        self.guess.setText(_guesses(cue) if cue else "")
        self.rule.setText("" if self._hidden else self._rule)
        if cue is not None and cue.target is not None:
            self._show_word(cue, cue.target)
        elif cue is not None and self._shows_focus() and sum(token.focus for token in cue.tokens) == 1:
            stresses = ["1" if token.focus else "0" for token in cue.tokens]
            show_sentence(
                self.word, [token.text + token.punctuation for token in cue.tokens], stresses, "accent"
            )
        tunes = [token.tune for token in cue.tokens if token.tune] if cue else []
        if len(tunes) == 1 and cue and cue.tokens[-1].tune and not self.sound.text():
            self.sound.setText(f"{TUNE_SIGNS[tunes[0]]} {tune_name(tunes[0])}")
        for view in (self.word, self.other, self.letters):
            view.setVisible(bool(view.parts))
        for text in (self.sound, self.guess, self.rule):
            text.setVisible(bool(text.text()))
        self._or.setVisible(bool(self.other.parts))
        self.reveal.setVisible(self._hidden)
        self._write_sentence()
        all_in_large = cue is not None and len(cue.tokens) == (1 if cue.readings else len(self.word.parts))
        self.sentence.setVisible(not all_in_large or "…" in self.word.parts or bool(tunes))

    def _shows_focus(self) -> bool:
        """Only a question can call for one word, so without one there is nothing to recall."""
        return not (self._hidden and self._exercise.context)

    def _show_word(self, cue: Cue, target: int) -> None:
        token = cue.tokens[target]
        if self._hidden:
            self.letters.set_letters(token.text, None, "", "accent")
        elif target in cue.weak:
            self.word.set_word([token.text], "0")
            self.sound.setText(tr("Say it lightly: “{0}”", cue.weak[target]))
        elif cue.letters is not None:
            self.letters.set_letters(token.text, cue.letters, "", "accent")
            self.mouth.show_phone(cue.phone)
            self.mouth.show()
            self.sound.setText(f"/{cue.readings[0].ipa}/")
        else:
            for view, reading in zip((self.word, self.other), cue.readings, strict=False):
                view.set_word([syllable.text for syllable in reading.syllables], _dots(token, reading))
            self.sound.setText(f"  {tr('or')}  ".join(f"/{reading.ipa}/" for reading in cue.readings))

    def _write_sentence(self) -> None:
        text, cue, pieces, done = self._exercise.text, self._cue, [], 0
        mark = f'<b style="color: {colours().accent}">{{}}</b>'.format
        for index, (token, (start, end)) in enumerate(zip(cue.tokens, cue.spans, strict=True) if cue else ()):
            word = escape(without_markup(text[start:end]))
            marked = index == self._exercise.target or (token.focus and self._shows_focus())
            pieces += [escape(without_markup(text[done:start])), mark(word) if marked else word]
            pieces += [mark(f"&nbsp;{TUNE_SIGNS[token.tune]}")] if token.tune else []
            done = end
        pieces.append(escape(without_markup(text[done:])))
        size_px = 18 if len(text) > _LONG_TEXT else 28 if self.height() >= _ROOMY_PX else 23
        self.sentence.setText(f'<span style="font-size: {size_px}px">{"".join(pieces)}</span>')
        self.sentence.setAccessibleName(without_markup(text))


def _dots(token: Token, reading: Reading) -> str:
    return "0" if token.function_word and len(reading.pattern) == 1 and not token.focus else reading.pattern


def _guesses(cue: Cue) -> str:
    words = list(dict.fromkeys(token.text for token in cue.tokens if token.guessed))
    named = ", ".join(words[:_MOST_GUESSES_NAMED] + ["…"] * (len(words) > _MOST_GUESSES_NAMED))
    return tr("Not in the dictionary, so how to say it is a guess: {0}", named) if words else ""
