"""An analysis as feedback in the terminal. Colour repeats what the words say; it is never the only signal."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from tutor.findings import Verdict
from tutor.messages import english, printable
from tutor.result import Analysis, Word

_LOOKS = {"correct": ("right", "green"), "wrong": ("wrong", "red"), "unsure": ("not sure", "yellow")}
_INDENT = 10
_PASSAGE_WORDS = 20  # a single sentence is not graded

_Line = tuple[Verdict, str, str, str]  # and its subject, detail and advice


def print_feedback(analysis: Analysis) -> None:
    console = Console(highlight=False)
    console.print(Text(printable(analysis.text), "bold"))
    for group in ([*_stress(analysis), *_mistakes(analysis)], _overall(analysis)):
        console.print()
        for verdict, subject, detail, advice in group:
            name, colour = _LOOKS.get(verdict, ("", ""))
            head = (name.ljust(_INDENT), f"bold {colour}"), (printable(subject), "bold")
            console.print(Text.assemble(*head, ": ", printable(detail)))
            if advice:
                console.print(Padding.indent(Text(advice), _INDENT))


def _stress(analysis: Analysis) -> Iterator[_Line]:
    scored = [word for word in analysis.words if word.verdict != "unscored"]
    for word in scored:
        yield word.verdict, word.text, _comparison(word), word.advice
    if not scored:
        yield "unscored", "Stress", "no word that was heard has a stress that can be right or wrong", ""
    if missing := [word.text for word in analysis.words if not word.syllables]:
        yield "unscored", "Not heard", ", ".join(missing), analysis.message


def _mistakes(analysis: Analysis) -> Iterator[_Line]:
    """Sounds and rhythm have too many findings to list the right ones."""
    for one in analysis.findings:
        if one.verdict == "wrong" and one.skill in ("sounds", "rhythm"):
            detail = {"weak-form": "said strongly", "pause": "a pause after it"}.get(one.topic)
            sound = f"the sound /{one.label}/" if one.expected else "an added sound"
            yield "wrong", analysis.words[one.word].text, detail or sound, english(one.advice)


def _overall(analysis: Analysis) -> Iterator[_Line]:
    words = analysis.words
    yield "unscored", "Accented words", ", ".join(word.text for word in words if word.accented) or "none", ""
    for focus in [one for one in analysis.focuses if one.expected is not None] or [analysis.focus]:
        places = {"expected": focus.expected, "heard": focus.heard}
        detail = ", ".join(f"{name} on “{words[at].text}”" for name, at in places.items() if at is not None)
        yield focus.verdict, "Main accent", detail, focus.advice
    heard = [tune for tune in analysis.tunes if tune.heard]
    for tune in [one for one in heard if one.expected] or heard[-1:]:
        expected = f"expected {tune.expected}, " if tune.expected else ""
        yield (
            tune.verdict,
            "Tune",
            f"{expected}heard {tune.heard} on “{words[tune.last_word].text}”",
            tune.advice,
        )
    if sum(bool(word.syllables) for word in words) >= _PASSAGE_WORDS:
        if analysis.pace:
            yield "unscored", "Pace", f"{analysis.pace.words_per_minute} words a minute", ""
        if analysis.scores:
            scores = ", ".join(f"{name} {score}" for name, score in asdict(analysis.scores).items())
            yield "unscored", "Scores out of 100", scores, ""


def _comparison(word: Word) -> str:
    expected = _spelled(word.expected_syllables, word.expected)
    heard = _spelled((syllable.text for syllable in word.syllables), word.heard)
    return heard if word.verdict == "correct" and heard == expected else f"expected {expected}, heard {heard}"


def _spelled(syllables: Iterable[str], pattern: str) -> str:
    pairs = zip(syllables, pattern, strict=True)
    return "·".join(text.upper() if stress == "1" else text.lower() for text, stress in pairs)
