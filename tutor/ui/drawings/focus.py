"""A phrase's words, with the biggest dot over its main accent."""

from collections.abc import Sequence

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.verdicts import tone_of

_WORDS_EACH_SIDE = 3


class FocusDrawing(SyllableView):
    def show_expected(self, analysis: Analysis, finding: Finding) -> None:
        show_sentence(self, _words(analysis, finding), finding.expected, "accent")

    def show_heard(self, analysis: Analysis, finding: Finding) -> None:
        show_sentence(self, _words(analysis, finding), finding.heard or "", tone_of(finding.verdict))


def show_sentence(view: SyllableView, words: Sequence[str], stresses: Sequence[str], tone: str) -> None:
    """The words around the strongest, as many as can be read in large type."""
    centre = stresses.index("1") if "1" in stresses else 0
    start = max(0, min(centre - _WORDS_EACH_SIDE, len(words) - 2 * _WORDS_EACH_SIDE - 1))
    end = start + 2 * _WORDS_EACH_SIDE + 1
    before, after = ["…"] * (start > 0), ["…"] * (end < len(words))
    pattern = " " * len(before) + "".join(stresses[start:end])
    view.set_word([*before, *words[start:end], *after], pattern, tone, joined=False)


def _words(analysis: Analysis, finding: Finding) -> list[str]:
    return [word.text for word in analysis.words[slice(*finding.span)]]
