"""Bring the translation files up to date: `python -m tutor.ui.kit.catalogue`.

It lists every text of the program in each language's .ts file, keeps the translations that are there, and
compiles the .qm file that the window loads. Fill in new entries, in any editor, and run it again.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import tutor
from tutor.advice import templates
from tutor.practice.lessons import read_lesson
from tutor.ui.kit.i18n import CONTEXT, LANGUAGES
from tutor.ui.kit.resources import asset

# Only ever shown in a terminal.
_UNTRANSLATED = ("commands", "training", "cli.py")


def source_texts() -> list[str]:
    """The first argument of every `tr` and `say`, all advice, and the lessons' titles and rules."""
    root = Path(tutor.__file__).parent
    paths = [path for path in root.rglob("*.py") if path.relative_to(root).parts[0] not in _UNTRANSLATED]
    texts = {text for path in paths for text in _literals(path)} | set(templates().values())
    for path in asset("lessons").glob("*.txt"):
        lesson = read_lesson(path, check=False)
        texts |= {lesson.title, *lesson.rule.splitlines()}
    return sorted(texts)


def read_catalogue(language: str) -> dict[str, str]:
    path = asset("translations", f"{language}.ts")
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(language: str, known: dict[str, str]) -> list[str]:
    """Returns the texts that have no translation yet."""
    texts = source_texts()
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, " ")
    path = asset("translations", f"{language}.ts")
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    subprocess.run(
        [Path(sys.executable).with_name("pyside6-lrelease"), "-silent", path, "-qm", path.with_suffix(".qm")],
        check=True,
    )
    return [text for text in texts if not known.get(text)]


def _literals(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(func=ast.Name("tr" | "say"), args=[ast.Constant(str(text)), *_]):
                yield text
            case ast.Call(func=ast.Name("tr" | "say")):
                raise ValueError(
                    f"{path}:{node.lineno}: the text must be a literal, or it cannot be translated"
                )


if __name__ == "__main__":
    for code in sorted(LANGUAGES.keys() - {"en"}):
        for missing in write_catalogue(code, read_catalogue(code)):
            print(f"{code} lacks: {missing}")
