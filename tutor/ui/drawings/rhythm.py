"""A little word between its neighbours, light or heavy; or two words, joined or parted by a pause."""

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.verdicts import tone_of


class RhythmDrawing(SyllableView):
    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        self._show(analysis, finding, finding.verdict == "correct", finding.expected, "accent")

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        self._show(analysis, finding, True, finding.heard or "", tone_of(finding.verdict))

    def _show(self, analysis: Analysis, finding: Finding, paused: bool, form: str, tone: str) -> None:
        at = finding.word
        before, own, after = (
            [word.text for word in analysis.words[max(start, 0) : start + 1]]
            for start in (at - 1, at, at + 1)
        )
        if finding.topic == "pause":
            gap = ["|", tr("{0} s", f"{finding.end_s - finding.start_s:.1f}"), "|"] if paused else []
            self.set_word([*own, *gap, *after], "", tone, range(1, 1 + len(gap)), joined=False, sign="")
        else:
            pattern = " " * len(before) + {"weak": "0", "strong": "1"}.get(form, " ")
            self.set_word([*before, *own, *after], pattern, tone, joined=False)
