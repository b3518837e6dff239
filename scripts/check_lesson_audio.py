"""Have the detector listen to the model voice say every lesson item. docs/voice.md has the last result.

    python scripts/check_lesson_audio.py [--every N] [LESSON...]

Lists the items that fail, and exits with 1 if there are any. LESSON is the start of a file's name.
--every takes a sample: every Nth item.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from tutor.analysis import analyze
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import parse
from tutor.lexicon.weak_forms import weak_forms
from tutor.practice.lessons import load_lessons
from tutor.practice.listening import heard_word
from tutor.store.records import Exercise
from tutor.voice.speech import speak
from tutor.voice.voice_files import download_voice, voice_installed

CONTROL_EVERY = 4
OTHER_TUNE = {"rise": "{fall}", "fall": "{rise}", "fall-rise": "{fall}"}


class Trial(NamedTuple):
    kind: str
    spoken: str
    exercise: Exercise
    slow: bool = False


def _with_tags(text: str, tags: dict[int, str]) -> str:
    """The text without its markup, and with a tag after some of its words."""
    tokens = parse(text)
    return " ".join(token.text + tags.get(at, "") + token.punctuation for at, token in enumerate(tokens))


def trials(exercise: Exercise, control: bool) -> Iterator[Trial]:
    """A control says the item wrongly. The check is worth something only if those fail."""
    text, skill = exercise.text, exercise.skills[0]
    yield Trial(skill, text, exercise)
    yield Trial(f"{skill}, slow", text, exercise, slow=True)
    if skill == "focus":
        yield Trial("control: focus not marked", without_markup(text), exercise)
    elif skill == "tunes":
        other = re.sub(r"\{(rise|fall|fall-rise)\}", lambda tag: OTHER_TUNE[tag[1]], text)
        yield Trial("control: another tune", other, exercise)
    elif skill == "rhythm":
        strong = _with_tags(text, dict.fromkeys(weak_forms(parse(text)), "{1}"))
        yield Trial("control: little words strong", strong, exercise)
    elif skill == "stress" and exercise.target is not None:
        word = heard_word(exercise)
        yield Trial("stress, word alone", word.text, replace(exercise, text=word.text, target=0))
        if control:
            moved = _with_tags(text, {exercise.target: f"{{{word.stressed or 2}}}"})
            yield Trial("control: stress moved", moved, exercise)


def fault(trial: Trial) -> str:
    """What the detector did not pass, or "" if it heard all that the item teaches."""
    exercise = trial.exercise
    analysis = analyze(speak(trial.spoken, trial.slow), exercise.text)
    if analysis.status != "ok":
        return analysis.status
    judged = [
        one
        for one in analysis.findings
        if one.skill == exercise.skills[0]
        and one.verdict != "unscored"
        and exercise.target in (None, one.word)
        and (not exercise.expected or one.expected in exercise.expected)
    ]
    faults = [f"{one.label} {one.verdict}, heard {one.heard}" for one in judged if one.verdict != "correct"]
    return "; ".join(faults) if judged else "nothing was judged"


def main(names: tuple[str, ...], every: int) -> int:
    if not voice_installed():
        download_voice()
    exercises = [
        e for lesson in load_lessons() if lesson.id.startswith(names or "") for e in lesson.exercises
    ]
    passed, tried = Counter[str](), Counter[str]()
    for number, exercise in enumerate(track(exercises[::every], "Listening", console=Console(stderr=True))):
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
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("lessons", nargs="*")
    parser.add_argument("--every", type=int, default=1)
    asked = parser.parse_args()
    sys.exit(main(tuple(asked.lessons), asked.every))
