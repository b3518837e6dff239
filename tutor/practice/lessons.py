"""Lessons: plain text files of exercises. docs/lessons.md describes the format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import resources
from importlib.resources.abc import Traversable

from tutor.errors import TutorError
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import count_words, parse
from tutor.lexicon.words import Accent, Token
from tutor.messages import Message, say
from tutor.store.home import data_folder
from tutor.store.records import MAX_NAME, Exercise

SKILLS = ("stress", "sounds", "focus", "tunes", "rhythm")

_HEADING = re.compile(r"(title|level|rule|skill|contrast)\s*[:：]\s*(.*)", re.IGNORECASE)
_WORD_ITEM = re.compile(
    r"(?:(?P<pattern>(?=\d\d)[02]*1[02]*)\s+)?(?P<before>[^\[\]]*)\[(?P<word>[^\[\]\s]+)\](?P<after>[^\[\]]*)"
)
_FOR_ACCENT = re.compile(r"(?:(us|gb)\s*[:：]\s*)?(.*)", re.IGNORECASE)
_LAST_TUNE = re.compile(r"\{(rise|fall|fall-rise)\}[^{]*$")
_SENSE_NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective"}


@dataclass(frozen=True)
class Lesson:
    id: str  # the file's name
    title: str
    level: int  # from 1, the easiest
    rule: str  # two lines
    exercises: tuple[Exercise, ...]
    problems: tuple[Message, ...] = ()  # the lines that were left out, and why
    patterns: dict[str, str] = field(default_factory=dict)  # by item, where the file shows it: "010", "rise"
    british: tuple[Exercise, ...] = ()  # its items for a British accent, if they differ

    def in_accent(self, accent: Accent) -> Lesson:
        return replace(self, exercises=self.british) if accent == "gb" and self.british else self

    @cached_property
    def contrasts(self) -> frozenset[str]:
        return frozenset(phone for exercise in self.exercises for phone in exercise.expected)

    @cached_property
    def skill(self) -> str:
        """What its first item practises."""
        return next((exercise.skills[0] for exercise in self.exercises if exercise.skills), "stress")

    @property
    def of_words(self) -> bool:
        return any(exercise.target is not None for exercise in self.exercises)


def load_lessons() -> tuple[Lesson, ...]:
    """The course, easiest first. Lessons in the data folder are added, or replace ours of the same name."""
    lessons = {
        lesson.id: lesson for lesson in _read_folder(resources.files("tutor.assets") / "lessons", False)
    }
    lessons |= {lesson.id: lesson for lesson in _read_folder(data_folder() / "lessons", check=True)}
    return tuple(sorted(lessons.values(), key=lambda lesson: (lesson.level, lesson.id)))


def _read_folder(folder: Traversable, check: bool) -> Iterator[Lesson]:
    for file in folder.iterdir() if folder.is_dir() else ():
        if file.name.lower().endswith(".txt") and not file.name.startswith("."):
            yield read_lesson(file, check)


def read_lesson(file: Traversable, check: bool = True) -> Lesson:
    """Read one file. A bad line is left out and named in `problems`; `check` also consults the dictionary."""
    name = file.name[: -len(".txt")][:MAX_NAME]
    headings: dict[str, list[str]] = defaultdict(list)
    skill, contrast = "", tuple[str, ...]()  # each holds until the next heading of its kind
    items: list[tuple[str, Exercise]] = []  # each with the one accent that it is for, if any
    patterns, problems = {}, []
    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
    except OSError, UnicodeError:
        lines = []
        problems.append(
            say("{0} could not be read. Save it as plain text with the encoding UTF-8.", file.name)
        )
    for number, line in enumerate(map(str.strip, lines), 1):
        heading = _HEADING.fullmatch(line)
        try:
            match heading and heading[1].lower():
                case "skill" if heading:
                    skill = _skill(heading[2])
                case "contrast" if heading:
                    skill, contrast = "sounds", tuple(re.findall(r"[^\s\d,/]+", heading[2].upper()))
                case str(kind) if heading:
                    headings[kind].append(heading[2])
                case _ if line and not line.startswith("#"):
                    accent, line = _FOR_ACCENT.findall(line)[0]
                    exercise, pattern = _exercise(line, name, skill, contrast)
                    if check:
                        _check(exercise, pattern, "gb" if accent.lower() == "gb" else "any")
                    items.append((accent.lower(), exercise))
                    patterns[exercise.name] = pattern
        except TutorError as error:
            problems += [say("{0}, line {1}:", file.name, number), error.message]
    level = re.search("[1-9]", " ".join(headings["level"]))
    title = " ".join(headings["title"]) or name
    rule = "\n".join(headings["rule"])
    american, british = (tuple(one for accent, one in items if accent != other) for other in ("gb", "us"))
    found = american, tuple(problems), patterns, british if british != american else ()
    return Lesson(name, title, int(level[0]) if level else 1, rule, *found)


def _skill(written: str) -> str:
    name = written.lower()
    if skill := next((skill for skill in SKILLS if skill in (name, f"{name}s")), None):
        return skill
    raise TutorError(say("The skill must be one of these: {0}.", ", ".join(SKILLS)))


def _exercise(line: str, lesson: str, skill: str, contrast: tuple[str, ...]) -> tuple[Exercise, str]:
    """An item and its pattern, if written. Without a `skill`, brackets mean word stress and stars focus."""
    context, _, text = (part.strip() for part in line.rpartition("|"))
    expected = contrast if skill == "sounds" else ()
    if "[" not in text and "]" not in text:
        skills = (skill,) if skill else ("focus",) if "*" in text else ()
        tune = _LAST_TUNE.search(text) if skill == "tunes" else None
        exercise = Exercise(text, context=context, lesson=lesson, skills=skills, expected=expected)
        return exercise, tune[1] if tune else ""
    item = _WORD_ITEM.fullmatch(text)
    if item is None or not count_words(item["word"]):
        raise TutorError(say("Put square brackets around one word: She works at the [hospital]."))
    text = item["before"] + item["word"] + item["after"]
    target, skill = count_words(item["before"] + item["word"]) - 1, skill or "stress"
    label = word_label(item["word"]) if skill in ("stress", "sounds") else ""
    exercise = Exercise(text, target, label, context, lesson, skills=(skill,), expected=expected)
    return exercise, item["pattern"] or ""


def _check(exercise: Exercise, pattern: str, accent: Accent) -> None:
    tokens, target = parse(exercise.text, accent), exercise.target
    _check_sounds(tokens if target is None else [tokens[target]], exercise.expected)
    if target is not None and exercise.skills == ("stress",):
        _check_stress(tokens[target], pattern)


def _check_sounds(tokens: Sequence[Token], contrast: tuple[str, ...]) -> None:
    phones = {phone for token in tokens for phone in token.accepted[0].phones}
    if contrast and phones.isdisjoint(contrast):
        said = " ".join(phone for token in tokens for phone in token.accepted[0].phones)
        raise TutorError(
            say("None of the sounds {0} is in it. Its sounds are {1}.", " ".join(contrast), said)
        )


def word_label(written: str) -> str:
    """What a word with its markup is called in the schedule and in reports: "permit (noun)"."""
    sense = next((name for tag, name in _SENSE_NAMES.items() if f"{{{tag}}}" in written.lower()), None)
    word = without_markup(written)
    return f"{word} ({sense})" if sense else word


def _check_stress(token: Token, pattern: str) -> None:
    taught = token.accepted[0]
    if token.guessed and not token.stress_marked:
        raise TutorError(
            say(
                "“{0}” is not in the dictionary. Check its spelling, or number its stress: {0}{{1}}.",
                token.text,
            )
        )
    if len(taught.syllables) == 1:
        raise TutorError(say("“{0}” has only one syllable, so it has no stress to practise.", token.text))
    if pattern and (len(pattern) != len(taught.pattern) or pattern.index("1") not in taught.primaries):
        raise TutorError(
            say("The dictionary stresses “{0}” as {1}, not {2}.", token.text, taught.pattern, pattern)
        )
