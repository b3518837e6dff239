"""The figures for pitch accent, beside what the text alone would give."""

from collections.abc import Sequence

from tutor.lexicon.sentence import parse
from tutor.training.data.labels import word_labels
from tutor.training.evaluation.figures import Estimate, balanced_accuracy, figure
from tutor.training.evaluation.outcomes import Outcome


def _content_words(outcome: Outcome) -> list[int]:
    return [at for at, token in enumerate(parse(outcome.utterance.text)) if not token.function_word]


def prominence_figures(outcomes: Sequence[Outcome]) -> list[Estimate]:
    cases, every, last = [], [], []
    for outcome in outcomes:
        if outcome.own.status == "bad_text" or not outcome.utterance.cells.get("prominence"):
            continue
        words, content = outcome.own.words, _content_words(outcome)
        for at, label in enumerate(word_labels(outcome.utterance, parse(outcome.utterance.text))):
            if label.accented is not None:
                cases.append(
                    (outcome.utterance.speaker, bool(words) and words[at].accented == label.accented)
                )
                every.append(((at in content) == label.accented,))
                last.append(((at in content[-1:]) == label.accented,))
    baselines: dict[str, Sequence[tuple[float, ...]]] = {
        "every content word": every,
        "the last content word": last,
    }
    return figure("accents", "words rightly called accented or not", cases, baselines=baselines)


def focus_figures(group: str, outcomes: Sequence[Outcome]) -> list[Estimate]:
    cases, guesses = [], []
    for outcome in outcomes:
        label = outcome.utterance.cells.get("main_accent_word", "")
        if outcome.own.status != "bad_text" and label.isdigit():
            place = int(label) - 1
            is_last = place == len(parse(outcome.utterance.text)) - 1
            cases.append((outcome.utterance.speaker, outcome.own.focus.heard == place, is_last))
            guesses.append((place in _content_words(outcome)[-1:], is_last))
    figures = []
    for name, last in (
        ("main accent found, when on the last word", True),
        ("main accent found, when earlier", False),
    ):
        baseline: Sequence[tuple[float, ...]] = [guess for guess in guesses if guess[1] == last]
        among = [case for case in cases if case[2] == last]
        figures += figure(group, name, among, baselines={"the last content word": baseline})
    if len(figures) == 2:
        name = "main accent found, balanced accuracy"
        figures += figure(group, name, cases, balanced_accuracy, {"the last content word": guesses})
    return figures
