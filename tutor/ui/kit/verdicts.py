"""Verdicts in words and signs, so that colour is never the only signal."""

from tutor.findings import Verdict
from tutor.lexicon.markup import without_markup
from tutor.result import Analysis, Word
from tutor.store.records import SENTENCE
from tutor.ui.kit.i18n import tr

VERDICT_SIGNS = {"correct": "✓", "wrong": "✗", "unsure": "?", "unscored": ""}
FOCUS_SIGN = "★"


def verdict_name(verdict: Verdict) -> str:
    names = {"correct": tr("Right"), "wrong": tr("Wrong"), "unsure": tr("Not sure")}
    return names.get(verdict, tr("Not scored"))


def verdict_at(analysis: Analysis, position: int) -> Verdict:
    return analysis.focus.verdict if position == SENTENCE else analysis.words[position].verdict


def leading_position(analysis: Analysis, target: int | None = None) -> int:
    """What the learner is told about first: the word practised, the marked focus, or else the worst word."""
    if target is not None and 0 <= target < len(analysis.words):
        return target
    if analysis.focus.expected is not None or (target == SENTENCE and analysis.focus.heard is not None):
        return SENTENCE
    return max(range(len(analysis.words)), key=lambda index: _urgency(analysis.words[index]))


def _urgency(word: Word) -> tuple[int, float]:
    rank = ("unscored", "correct", "unsure", "wrong").index(word.verdict)
    return rank, (word.p_wrong or 0) if rank > 1 else len(word.expected)


def item_name(name: str) -> str:
    """An exercise's name as the learner reads it, with the marked word of a sentence in capitals."""
    words = (word.upper() if "*" in word else word for word in name.split())
    return without_markup(" ".join(words))
