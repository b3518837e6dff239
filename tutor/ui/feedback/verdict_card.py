"""The verdict on one finding: expected beside heard, then the advice."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from tutor.findings import Finding, Verdict
from tutor.result import Analysis
from tutor.ui.drawings.mouth import Mouth, has_mouth
from tutor.ui.drawings.view import FindingView
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.verdicts import VERDICT_SIGNS
from tutor.ui.kit.widgets import button, card, column, holder, label, row


class VerdictCard(QFrame):
    model_wanted, own_wanted = Signal(), Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.expected, self.heard = FindingView(), FindingView()
        self.headline, self.advice, self.note = label("", "heading"), label(), label("", "muted")
        self.play_model = button(tr("Say it like this"), self.model_wanted.emit, "volume-2", "caption")
        self.play_own = button(tr("You said"), self.own_wanted.emit, "play", "caption")
        self._expected_side, heard_side = (
            holder(column(None, row(None, caption, None), drawing, None, spacing=0))
            for caption, drawing in ((self.play_model, self.expected), (self.play_own, self.heard))
        )
        self.mouth = Mouth()
        self.mouth.hide()
        self._panel = card(None, self.headline, self.advice, self.note, None, role="panel", spacing=3)
        self._panel.layout().setContentsMargins(14, 6, 14, 6)  # type: ignore[union-attr]
        layout = row(spacing=22)
        layout.addWidget(self._expected_side, 3)
        layout.addWidget(heard_side, 3)
        layout.addWidget(self._panel, 5)
        layout.addWidget(self.mouth)
        layout.setContentsMargins(12, 8, 8, 8)
        self.setLayout(layout)
        self.set_compact(False)

    def show_finding(self, analysis: Analysis, finding: Finding) -> None:
        self.heard.show_heard(analysis, finding)
        self.expected.show_expected(analysis, finding)
        nothing_asked = finding.verdict == "unscored" and (not finding.expected or len(finding.expected) == 1)
        self._expected_side.setVisible(not nothing_asked or finding.heard is None)
        to_mend = finding.skill == "sounds" and finding.verdict != "correct" and has_mouth(finding.expected)
        if to_mend:
            self.mouth.show_phone(finding.expected)
        self.mouth.setVisible(to_mend)
        self.set_note("")
        headline, advice = _wording(analysis, finding)
        self._say(finding.verdict, headline, tr_message(finding.advice) or advice)

    def set_note(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        self._name()

    def set_compact(self, compact: bool) -> None:
        self.mouth.setFixedSize(*[112 if compact else 150] * 2)
        for side in (self.expected, self.heard):
            side.set_size(28 if compact else 36)

    def _say(self, verdict: Verdict, headline: str, advice: str) -> None:
        self.headline.setText(f"{VERDICT_SIGNS[verdict]}  {headline}".strip())
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        self._name()
        restyle(self.headline, tone=verdict)
        restyle(self._panel, tone=verdict)

    def _name(self) -> None:
        headline = self.headline.text().lstrip("".join(VERDICT_SIGNS.values()))
        self.setAccessibleName(f"{headline.strip()} {self.advice.text()} {self.note.text()}".strip())


def _wording(analysis: Analysis, finding: Finding) -> tuple[str, str]:
    """The headline, and what to say if the finding has no advice."""
    if finding.verdict == "correct":
        if any(one.verdict == "wrong" for one in analysis.findings):
            return tr("This part is right"), ""
        if not all(word.syllables for word in analysis.words):
            return tr("This part is right"), tr("Say every word of the sentence.")
        return tr("Well done!"), ""
    if finding.verdict != "unscored":
        return tr("Not yet") if finding.verdict == "wrong" else tr("Not sure"), ""
    if not analysis.words[finding.word].syllables:
        return tr("This word was not heard"), tr("Say every word of the sentence.")
    if finding.skill == "stress" and len(finding.expected) == 1:
        return tr("One syllable"), tr("There is no stress to get wrong here.")
    if finding.skill == "focus" and not finding.expected:
        return tr("Your strongest word: {0}", finding.label), ""
    return tr("Not scored"), ""
