"""A word's syllables, with a dot over each."""

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.verdicts import tone_of


class StressDrawing(SyllableView):
    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        syllables = analysis.words[finding.word].expected_syllables
        self.set_word(syllables, finding.expected if len(syllables) > 1 else "")

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        word = analysis.words[finding.word]
        syllables = word.syllables
        # A word of one syllable is as strong as the sentence makes it.
        pattern = (
            str(int(word.accented)) if len(syllables) == 1 == len(word.expected) else finding.heard or ""
        )
        added = [index for index, syllable in enumerate(syllables) if syllable.expected_index is None]
        parts = [syllable.text or syllable.ipa for syllable in syllables]
        self.set_word(parts or ["–"], pattern, tone_of(finding.verdict), added)
