"""Verdicts in words and signs, so that colour is never the only signal."""

from tutor.findings import Verdict
from tutor.lexicon.markup import without_markup
from tutor.result import Analysis
from tutor.ui.kit.i18n import tr

VERDICT_SIGNS = {"correct": "✓", "wrong": "✗", "unsure": "?", "unscored": ""}
FOCUS_SIGN = "★"


def verdict_name(verdict: Verdict) -> str:
    names = {"correct": tr("Right"), "wrong": tr("Wrong"), "unsure": tr("Not sure")}
    return names.get(verdict, tr("Not scored"))


def tone_of(verdict: Verdict) -> str:
    """The colour of what was heard."""
    return "accent" if verdict == "unscored" else verdict


def strongest_words(analysis: Analysis) -> set[int | None]:
    """One in each phrase, where there is more than one word to choose from."""
    return {focus.heard for focus in analysis.focuses} if len(analysis.words) > 1 else set()


def item_name(name: str) -> str:
    """An exercise's name as the learner reads it, with the marked word of a sentence in capitals."""
    words = (word.upper() if "*" in word else word for word in name.split())
    return without_markup(" ".join(words))
