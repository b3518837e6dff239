import re
from importlib import resources

import pytest

from tutor.lexicon.sentence import parse
from tutor.practice.lessons import load_lessons, read_lesson
from tutor.practice.listening import heard_word

FILES = sorted((resources.files("tutor.assets") / "lessons").iterdir())
KIM_AND_BEUTNAGEL = "010 100 102 120 201 210 0100 0102 1000 1002 1020 1200 2010 2100"


def exercises():
    return [exercise for lesson in load_lessons() for exercise in lesson.exercises]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_item_agrees_with_the_dictionary(file):
    lesson = read_lesson(file)
    assert lesson.problems == ()
    assert len(lesson.rule.splitlines()) == 2
    taught = []
    for exercise in lesson.exercises:
        tokens = parse(exercise.text)
        assert not any(token.guessed for token in tokens), exercise.text
        if exercise.skills == ("focus",):
            assert exercise.context and any(token.focus for token in tokens), exercise.text
        elif exercise.skills == ("tunes",):
            assert exercise.context and any(token.tune for token in tokens), exercise.text
        elif exercise.skills == ("stress",):
            accepted = tokens[exercise.target].accepted
            taught.append(accepted[0].pattern)
            # A word that may be stressed in two places teaches nothing.
            assert len({reading.primaries for reading in accepted}) == 1, exercise.text
    assert taught == re.findall(r"(?m)^(?:us: )?(\d+)", file.read_text(encoding="utf-8"))


@pytest.mark.parametrize("accent", ["us", "gb"])
def test_every_word_has_the_stress_of_its_lesson_in_either_accent(accent):
    differing = {}
    for lesson in load_lessons():
        for exercise in lesson.in_accent(accent).exercises:
            if exercise.skills == ("stress",):
                token = parse(exercise.text, accent)[exercise.target]
                stressed = {reading.primaries for reading in token.accepted}
                if token.guessed or stressed != {(lesson.patterns[exercise.name].index("1"),)}:
                    differing[exercise.name] = stressed
    assert differing == {}


def test_a_line_may_be_for_one_accent(home):
    lesson = own_lesson(home, b"An [apple].\nUS: 10 What [color]?\ngb: 10 What [colour]?")
    for accent, spelt in (("any", "color"), ("us", "color"), ("gb", "colour")):
        assert [one.name for one in lesson.in_accent(accent).exercises] == ["apple", spelt]


def test_the_course_is_graded_and_complete():
    words = [exercise for exercise in exercises() if exercise.skills == ("stress",)]
    numbered = [file for file in FILES if file.name[0].isdigit()]
    levels = [read_lesson(file, False).level for file in numbered]
    assert levels == sorted(levels)
    assert len({exercise.label.split()[0].lower() for exercise in words}) >= 600
    assert len(exercises()) - len(words) >= 60
    named = [(e.skills, e.expected, e.name) for e in exercises() if e.skills != ("sounds",)]
    assert len(set(named)) == len(named)
    assert {heard_word(exercise).pattern for exercise in words} >= set(KIM_AND_BEUTNAGEL.split())


def own_lesson(home, content, name="mine.txt"):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / name).write_bytes(content)
    return next(lesson for lesson in load_lessons() if lesson.id == name[:-4])


def test_a_teachers_file_from_windows_joins_the_course(home):
    text = "Title : Food\r\nLEVEL: 2\r\n\r\n# mine\r\nI like - “[bananas]”.\r\n"
    text += "1 [apple], please.\r\nWho? | *I* do.\r\n"
    lesson = own_lesson(home, text.encode("utf-8-sig"), "Mine.TXT")
    assert (lesson.title, lesson.level, lesson.problems) == ("Food", 2, ())
    assert [(e.text, e.target, e.label, e.context) for e in lesson.exercises] == [
        ("I like - “bananas”.", 2, "bananas", ""),
        ("1 apple, please.", 1, "apple", ""),
        ("*I* do.", None, "", "Who?"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("A [big hotel].", "square brackets"),
        ("A [hotel.", "square brackets"),
        ("A [cat].", "one syllable"),
        ("A [hotle].", "not in the dictionary"),
        ("10 A [hotel].", "as 01, not 10"),
        ("Who? | *Mary did.", "stars"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_is_kept(home, line, cause):
    lesson = own_lesson(home, f"An [apple].\n{line}".encode())
    assert [exercise.label for exercise in lesson.exercises] == ["apple"]
    assert str(lesson.problems[0]) == "mine.txt, line 2:"
    assert cause in str(lesson.problems[1])


def test_a_lesson_names_its_skill_and_its_sounds(home):
    text = "Skill: Sound\ncontrast: th, s\nI [think] so.\nA [cat].\ncontrast:\nI [played].\n"
    text += "skill: grammar\nskill: tunes\nYou doubt it. | Really{rise}?\n"
    lesson = own_lesson(home, text.encode())
    assert [(e.name, e.skills, e.expected) for e in lesson.exercises] == [
        ("think", ("sounds",), ("TH", "S")),
        ("played", ("sounds",), ()),
        ("Really{rise}?", ("tunes",), ()),
    ]
    assert "K AE T" in str(lesson.problems[1]) and "rhythm" in str(lesson.problems[3])


def test_a_file_in_another_encoding_is_named(home):
    assert "UTF-8" in str(own_lesson(home, "An [apple].".encode("utf-16")).problems[0])


def test_a_teachers_file_replaces_ours_of_the_same_name(home):
    assert len(own_lesson(home, b"An [apple].", FILES[0].name).exercises) == 1
    assert len(load_lessons()) == len(FILES)
