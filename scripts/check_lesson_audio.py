"""Have the detector listen to the model voice say every lesson item. docs/voice.md has the last result.

    python scripts/check_lesson_audio.py [LESSON...]

Lists the items that fail, and exits with 1 if there are any. LESSON is the start of a file's name.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from tutor.analysis import analyze
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import parse
from tutor.practice.lessons import load_lessons
from tutor.practice.listening import heard_word
from tutor.store.records import Exercise
from tutor.voice.speech import speak
from tutor.voice.voice_files import download_voice, voice_installed

CONTROL_EVERY = 4


class Trial(NamedTuple):
    kind: str
    spoken: str
    expected: str
    target: int | None
    slow: bool = False


def trials(exercise: Exercise, control: bool) -> Iterator[Trial]:
    """A control says the item wrongly. The check is worth something only if those fail."""
    text, target = exercise.text, exercise.target
    kind = "focus" if target is None else "word"
    yield Trial(kind, text, text, target)
    yield Trial(f"{kind}, slow", text, text, target, slow=True)
    if target is None:
        yield Trial("control: focus not marked", without_markup(text), text, None)
        return
    word = heard_word(exercise)
    yield Trial("word alone", word.text, word.text, 0)
    if control:
        moved = f"{word.word}{{{word.stressed or 2}}}"
        pieces = text.split()
        pieces[target] = moved + parse(text)[target].punctuation
        yield Trial("control: stress moved", " ".join(pieces), text, target)


def fault(trial: Trial) -> str:
    """What the detector found wrong, or "" if it heard what the item teaches and would mark it right."""
    analysis = analyze(speak(trial.spoken, trial.slow), trial.expected)
    if analysis.status != "ok":
        return analysis.status
    if trial.target is None:
        focus = analysis.focus
        return "" if focus.verdict == "correct" else f"{focus.verdict}, heard word {focus.heard}"
    word = analysis.words[trial.target]
    return "" if word.verdict == "correct" else f"{word.verdict}, heard {word.heard} for {word.expected}"


def main(names: tuple[str, ...]) -> int:
    if not voice_installed():
        download_voice()
    exercises = [
        e for lesson in load_lessons() if lesson.id.startswith(names or "") for e in lesson.exercises
    ]
    passed, tried = Counter[str](), Counter[str]()
    for number, exercise in enumerate(track(exercises, "Listening", console=Console(stderr=True))):
        for trial in trials(exercise, control=number % CONTROL_EVERY == 0):
            found = fault(trial)
            tried[trial.kind] += 1
            passed[trial.kind] += not found
            if found and not trial.kind.startswith("control"):
                print(f"{exercise.lesson}: {trial.kind}: {trial.spoken}: {found}", flush=True)
    for kind in sorted(tried):
        print(f"{kind}: {passed[kind]} of {tried[kind]} pass")
    return int(any(passed[kind] < tried[kind] for kind in tried if not kind.startswith("control")))


if __name__ == "__main__":
    sys.exit(main(tuple(sys.argv[1:])))
