"""A word with the letters of one sound marked, and that sound's symbol over them."""

from tutor.findings import Finding
from tutor.lexicon.phones import CONSONANT_IPA, VOWEL_IPA
from tutor.result import Analysis
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.letters import LetterView
from tutor.ui.kit.verdicts import tone_of


class SoundDrawing(LetterView):
    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        word = analysis.words[finding.word].text
        if finding.expected:
            self.set_letters(word, finding.letters, f"/{finding.label}/", "accent")
        else:
            self.set_letters(word, None, "", "accent")

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        symbol = (VOWEL_IPA | CONSONANT_IPA).get(finding.heard or "")
        if not finding.expected:
            sound = f"+ /{finding.label or symbol}/"
        elif finding.verdict == "correct":
            sound = f"/{finding.label}/"
        else:
            sound = f"/{symbol}/" if symbol else tr("left out") if finding.heard == "" else "?"
        self.set_letters(analysis.words[finding.word].text, finding.letters, sound, tone_of(finding.verdict))
