"""A finding in words alone, for a skill that has no drawing."""

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.kit.syllables import SyllableView


class PlainDrawing(SyllableView):
    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        self.set_word([finding.expected or "–"], "", joined=False)

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        self.set_word([finding.heard or "–"], "", joined=False)
