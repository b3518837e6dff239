"""The figures for a whole passage. A drill gets none: one sentence says too little, and is no test."""

from tutor.result import Analysis
from tutor.ui.kit.i18n import tr

_FEWEST_WORDS = 20


def scores_text(analysis: Analysis, passage: bool) -> str:
    if not passage and len(analysis.words) < _FEWEST_WORDS:
        return ""
    parts = []
    if scores := analysis.scores:
        figures = (scores.overall, scores.sounds, scores.fluency, scores.prosody)
        parts.append(tr("Overall {0} of 100 · Sounds {1} · Fluency {2} · Melody {3}", *figures))
    if analysis.pace:
        parts.append(tr("{0} words a minute", analysis.pace.words_per_minute))
    return " · ".join(parts)
