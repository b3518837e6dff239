"""An analysis as feedback in the terminal. Colour repeats what the words say; it is never the only signal."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from tutor.findings import Verdict
from tutor.result import Analysis, Word

_LOOKS = {"correct": ("right", "green"), "wrong": ("wrong", "red"), "unsure": ("not sure", "yellow")}
_INDENT = 10


def print_feedback(analysis: Analysis) -> None:
    console = Console(highlight=False)

    def item(verdict: Verdict, subject: str, detail: str, advice: str) -> None:
        name, colour = _LOOKS.get(verdict, ("", ""))
        console.print(Text.assemble((name.ljust(_INDENT), f"bold {colour}"), (subject, "bold"), ": ", detail))
        if advice:
            console.print(Padding.indent(Text(advice), _INDENT))

    words, focus = analysis.words, analysis.focus
    console.print(Text(analysis.text, "bold"), end="\n\n")
    scored = [word for word in words if word.verdict != "unscored"]
    for word in scored:
        item(word.verdict, word.text, _comparison(word), word.advice)
    if not scored:
        console.print("No word here has a stress that can be right or wrong.")
    if missing := [word.text for word in words if not word.syllables]:
        item("unscored", "Not heard", ", ".join(missing), "")

    console.print()
    item("unscored", "Accented words", ", ".join(word.text for word in words if word.accented) or "none", "")
    if focus.heard is not None:
        detail = f"heard on “{words[focus.heard].text}”"
        if focus.expected is not None:
            detail = f"expected on “{words[focus.expected].text}”, {detail}"
        item(focus.verdict, "Main accent", detail, focus.advice)


def _comparison(word: Word) -> str:
    expected = _spelled(word.expected_syllables, word.expected)
    heard = _spelled((syllable.text for syllable in word.syllables), word.heard)
    return heard if word.verdict == "correct" and heard == expected else f"expected {expected}, heard {heard}"


def _spelled(syllables: Iterable[str], pattern: str) -> str:
    pairs = zip(syllables, pattern, strict=True)
    return "·".join(text.upper() if stress == "1" else text.lower() for text, stress in pairs)
