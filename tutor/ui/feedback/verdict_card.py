"""The verdict on one finding: expected beside heard, then the advice."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame

from tutor.findings import Finding, Verdict
from tutor.result import Analysis
from tutor.ui.drawings.view import FindingView
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.verdicts import VERDICT_SIGNS
from tutor.ui.kit.widgets import card, column, holder, label, row

_LEAST_PX = 140


class VerdictCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.expected, self.heard = FindingView(), FindingView()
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

    def show_finding(self, analysis: Analysis, finding: Finding) -> None:
        self.heard.show_heard(analysis, finding)
        self.expected.show_expected(analysis, finding)
        self._expected_side.setVisible(bool(finding.expected) or finding.verdict != "unscored")
        self.set_note("")
        headline, advice = _wording(analysis, finding)
        self._say(finding.verdict, headline, tr_message(finding.advice) or advice)

    def set_note(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            # When room is short, the plot gives way and the advice does not.
            self.setFixedHeight(max(_LEAST_PX, self.heightForWidth(self.width())))
        return handled

    def _say(self, verdict: Verdict, headline: str, advice: str) -> None:
        self.headline.setText(f"{VERDICT_SIGNS[verdict]}  {headline}".strip())
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        restyle(self.headline, tone=verdict)
        restyle(self._panel, tone=verdict)
        self.setAccessibleName(f"{headline} {advice}")


def _wording(analysis: Analysis, finding: Finding) -> tuple[str, str]:
    """The headline, and what to say if the finding has no advice."""
    headlines = {"correct": tr("Well done!"), "wrong": tr("Not yet"), "unsure": tr("Not sure")}
    if finding.verdict in headlines:
        return headlines[finding.verdict], ""
    if not analysis.words[finding.word].syllables:
        return tr("This word was not heard"), tr("Say every word of the sentence.")
    if finding.skill == "stress" and len(finding.expected) == 1:
        return tr("One syllable"), tr("There is no stress to get wrong here.")
    if finding.skill == "focus" and not finding.expected:
        return tr("Your strongest word: {0}", finding.label), ""
    return tr("Not scored"), ""
