"""A class list as a school or a learning platform gives it, or as a teacher types it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from tutor.classroom.rosters import Listed, class_key
from tutor.errors import TutorError
from tutor.messages import Message, say
from tutor.store.records import MAX_NAME
from tutor.tables import Columns, Row, parse_table, read_table

MAX_PUPILS = 2000
_HEADINGS = {
    "name": "name names full_name student students student_name pupil pupils pupil_name learner "
    "display_name nombre_completo alumno estudiante 姓名 学生 学生姓名",
    "first": "first_name firstname first given_name given_names forename nombre 名",
    "last": "last_name lastname last surname family_name apellido apellidos apellido_s 姓",
    "student_id": "student_id studentid id_number idnumber sis_user_id sis_id student_number student_no "
    "pupil_id admission_number candidate_number número_de_id matrícula 学号",
    "id": "id",
    "email": "email e_mail email_address e_mail_address mail correo correo_electrónico dirección_de_correo "
    "邮箱 电子邮件",
    "login": "username user_name login login_id sis_login_id",
    "class": "class group form clase grupo 班级",
}
_ROLES = Columns((), {heading: role for role, all_of in _HEADINGS.items() for heading in all_of.split()})
# Any of the three makes a row of headings.
_NAMED = {heading: "name" for role in ("first", "last") for heading in _HEADINGS[role].split()}
_COLUMNS = Columns(("name",), {**(_ROLES.aliases or {}), **_NAMED}, headerless=("name",), repeats=True)
_EMAIL = re.compile(r"[^\s<>(),;]+@[^\s<>(),;]+")
_ID = re.compile(r"(?<![^\s,;(])[A-Za-z-]{0,4}\d{3,}[\w-]*")
_EXPONENT = re.compile(r"(\d)[.,](\d+)[eE]\+?(\d{1,2})")
_NOT_PUPILS = re.compile(r"(?i)points possible|student, test|test student|totals?\b.*")


@dataclass
class ClassList:
    lines: list[Listed] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)  # everything that was left out, and why


def read_class_list(path: Path, class_name: str = "") -> ClassList:
    """Of a list of several classes, only this one's lines are taken."""
    return _class_list(read_table(path, _COLUMNS), class_name)


def parse_class_list(text: str, class_name: str = "") -> ClassList:
    return _class_list(parse_table(text, _COLUMNS, name="The list"), class_name)


def _class_list(table: Iterable[Row], class_name: str) -> ClassList:
    rows = list(islice(table, MAX_PUPILS + 1))
    if len(rows) > MAX_PUPILS:
        raise TutorError(say("A class list may have {0} lines. Import one class at a time.", MAX_PUPILS))
    found, cells = ClassList(), [_cells(row) for row in rows]
    for sheet in rows[0].header.other_sheets if rows else ():
        found.notes.append(
            say("The sheet “{0}” was not read. To use it, copy its cells and paste them.", sheet)
        )
    classes = {class_key(one["class"]): one["class"] for one in cells if one.get("class")}
    if len(classes) > 1 and class_key(class_name) not in classes:
        raise TutorError(
            say(
                "The list is of several classes: {0}. Give this class one of those names, or split the list.",
                ", ".join(classes.values()),
            )
        )
    # Above bare names, "Class 7B" is a title.
    numbered = [row for row, one in zip(rows, cells, strict=True) if re.search(r"\d|:$", one.get("name", ""))]
    title = rows[0] if len(rows) > 1 and numbered == rows[:1] and not rows[0].header.headings else None
    for row, one in zip(rows, cells, strict=True):
        line = _listed(one)
        if row.problem:
            found.notes.append(row.problem)
        elif len(classes) > 1 and class_key(one.get("class", "")) != class_key(class_name):
            found.notes.append(say("Line {0} is of another class, and was left out.", row.line))
        elif not any(map(str.isalpha, line.name)) or not _is_pupil(row, line) or row is title:
            found.notes.append(say("Line {0} names no student, and was left out.", row.line))
        elif max(map(len, vars(line).values())) > MAX_NAME:
            found.notes.append(say("Line {0} is too long, and was left out.", row.line))
        elif line == Listed(line.name) or line not in found.lines:  # bare namesakes are two pupils
            if _EXPONENT.fullmatch(line.student_id):
                found.notes.append(
                    say("The id on line {0} has lost digits. Format that column as text.", row.line)
                )
                line = replace(line, student_id="")
            found.lines.append(line)
    return found


def _is_pupil(row: Row, line: Listed) -> bool:
    repeats_headings = list(row.values) == list(row.header.headings)
    return not repeats_headings and not _NOT_PUPILS.fullmatch(line.name) and not line.name.startswith("#")


def _cells(row: Row) -> dict[str, str]:
    if not row.header.headings:
        return _told_apart(row)
    cells: dict[str, str] = {}
    for heading, value in zip(row.header.headings, row.values, strict=False):
        role = _ROLES.name(heading)
        cells[role] = cells.get(role) or " ".join(value.split())
    return cells


def _told_apart(row: Row) -> dict[str, str]:
    """Without headings, an address and an id are known by their form."""
    text = re.sub(r"^\s*(\d{1,2}[.)]?|\d{3}[.)]|[-•*])\s+", "", " ".join(row.values))
    email = _EMAIL.search(text)
    number = _ID.search(text := _EMAIL.sub(" ", text))
    name = re.sub(r"<\s*>|\(\s*\)", " ", _ID.sub(" ", text))
    return {
        "name": " ".join(name.split()).strip(" ,;-"),
        "email": email[0] if email else "",
        "student_id": number[0] if number else "",
    }


def _listed(cells: dict[str, str]) -> Listed:
    whole, first, last = (cells.get(role, "") for role in ("name", "first", "last"))
    if last and last not in whole:
        whole = f"{first or whole} {last}".strip()
    own, plain = (_as_typed(cells.get(role, "")) for role in ("student_id", "id"))
    # Beside the school's id or a login, a bare "ID" is Canvas's own.
    is_canvas = "student_id" in cells or "login" in cells
    return Listed(
        whole or first,
        own if is_canvas else plain,
        cells.get("email", "").removeprefix("mailto:"),
        cells.get("login", ""),
        plain if is_canvas else "",
    )


def _as_typed(student_id: str) -> str:
    """An id that a spreadsheet has written as a number. One whose last digits are lost is left as it is."""
    student_id = unicodedata.normalize("NFKC", student_id).removeprefix("'")
    if re.fullmatch(r"\d{1,3}([ ,.'])\d{3}(\1\d{3})*", student_id):
        return re.sub(r"\D", "", student_id)
    if (number := _EXPONENT.fullmatch(student_id)) and len(number[2]) >= int(number[3]):
        return (number[1] + number[2])[: int(number[3]) + 1]
    return re.sub(r"(?<=\d)\.0$", "", student_id)
