"""The verdict on one word, or on the sentence's focus: expected beside heard, then the advice."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame

from tutor.findings import Verdict
from tutor.result import Analysis, Word
from tutor.store.records import SENTENCE
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.verdicts import VERDICT_SIGNS
from tutor.ui.kit.widgets import card, column, holder, label, row

_WORDS_EACH_SIDE = 3
_LEAST_PX = 140


def show_heard(view: SyllableView, analysis: Analysis, position: int) -> None:
    """Put what was heard of a word, or of the sentence, into `view`."""
    if position == SENTENCE:
        focus = analysis.focus
        stresses = [
            "1" if i == focus.heard else "2" if w.accented else "0" for i, w in enumerate(analysis.words)
        ]
        show_sentence(view, [word.text for word in analysis.words], stresses, _tone(focus.verdict))
    elif (word := analysis.words[position]).syllables:
        added = [i for i, syllable in enumerate(word.syllables) if syllable.expected_index is None]
        view.set_word([s.text or s.ipa for s in word.syllables], word.heard, _tone(word.verdict), added)
    else:
        view.set_word(["–"], "")


def show_sentence(view: SyllableView, words: Sequence[str], stresses: Sequence[str], tone: str) -> None:
    """The words around the strongest, as many as can be read in large type."""
    centre = stresses.index("1") if "1" in stresses else 0
    start = max(0, min(centre - _WORDS_EACH_SIDE, len(words) - 2 * _WORDS_EACH_SIDE - 1))
    end = start + 2 * _WORDS_EACH_SIDE + 1
    before, after = ["…"] * (start > 0), ["…"] * (end < len(words))
    pattern = " " * len(before) + "".join(stresses[start:end])
    view.set_word([*before, *words[start:end], *after], pattern, tone, joined=False)


def _tone(verdict: Verdict) -> str:
    return "accent" if verdict == "unscored" else verdict


class VerdictCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.expected, self.heard = SyllableView(36), SyllableView(36)
        self.headline, self.advice, self.note = label("", "heading"), label(), label("", "muted")
        caption = label(tr("Say it like this"), "caption", centred=True)
        self._expected_side = holder(column(None, caption, self.expected, None, spacing=0))
        heard_side = column(None, label(tr("You said"), "caption", centred=True), self.heard, None, spacing=0)
        self._panel = card(
            None, self.headline, self.advice, self.note, None, role="panel", margin=14, spacing=4
        )
        layout = row(spacing=16)
        layout.addWidget(self._expected_side, 3)
        layout.addWidget(holder(heard_side), 3)
        layout.addWidget(self._panel, 4)
        layout.setContentsMargins(16, 10, 10, 10)
        self.setLayout(layout)

    def show_verdict(self, analysis: Analysis, position: int) -> None:
        show_heard(self.heard, analysis, position)
        self.set_note("")
        if position == SENTENCE:
            self._show_focus(analysis)
        else:
            self._show_word(analysis.words[position])

    def set_note(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            # When room is short, the plot gives way and the advice does not.
            self.setFixedHeight(max(_LEAST_PX, self.heightForWidth(self.width())))
        return handled

    def _show_word(self, word: Word) -> None:
        self._expected_side.show()
        self.expected.set_word(word.expected_syllables, word.expected)
        advice = tr_message(word.advice_parts) or word.advice
        if not word.syllables:
            self._say(
                "unscored", tr("This word was not heard"), advice or tr("Say every word of the sentence.")
            )
        elif word.verdict == "unscored" and len(word.expected) == 1:
            self._say("unscored", tr("One syllable"), advice or tr("There is no stress to get wrong here."))
        else:
            self._say(word.verdict, _headline(word.verdict), advice)

    def _show_focus(self, analysis: Analysis) -> None:
        focus, words = analysis.focus, [word.text for word in analysis.words]
        advice = tr_message(focus.advice_parts) or focus.advice
        self._expected_side.setVisible(focus.expected is not None)
        if focus.expected is None:
            self._say("unscored", tr("Your strongest word: {0}", words[focus.heard or 0]), advice)
        else:
            stresses = ["1" if index == focus.expected else "0" for index in range(len(words))]
            show_sentence(self.expected, words, stresses, "accent")
            self._say(focus.verdict, _headline(focus.verdict), advice)

    def _say(self, verdict: Verdict, headline: str, advice: str) -> None:
        self.headline.setText(f"{VERDICT_SIGNS[verdict]}  {headline}".strip())
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        restyle(self.headline, tone=verdict)
        restyle(self._panel, tone=verdict)
        self.setAccessibleName(f"{headline} {advice}")


def _headline(verdict: Verdict) -> str:
    headlines = {"correct": tr("Well done!"), "wrong": tr("Not yet"), "unsure": tr("Not sure")}
    return headlines.get(verdict, tr("Not scored"))
