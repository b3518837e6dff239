"""The class's marks as CSV and XLSX."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path

from tutor.classroom.gradebook import Entry, Gradebook, gradebook
from tutor.classroom.overview import Overview, Student
from tutor.classroom.reviews import review_of
from tutor.classroom.scores import Cell
from tutor.messages import Message, printable, say
from tutor.store import rows
from tutor.store.disk import replacing
from tutor.store.records import Outcome
from tutor.store.store import Store

Translate = Callable[[Message], str]
Line = list[str | int | datetime | Message | None]

OUTCOME_NAMES: dict[Outcome, Message] = {
    "right": say("Right"),
    "fixed": say("Right after a miss"),
    "missed": say("Missed"),
    "pending": say("Pending"),
    "skipped": say("Skipped"),
}
_MAX_WORD_COLUMNS = 16_000  # Excel has 16,384 in all
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_csv(view: Overview, path: Path, translate: Translate = str) -> None:
    write_lines(_marks(view, view.labels), path, translate)


def write_lines(lines: Iterable[Line], path: Path, translate: Translate = str) -> None:
    def text(value: object) -> object:
        value = translate(value) if isinstance(value, Message) else value
        value = printable(value) if isinstance(value, str) else value
        # A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
        is_formula = isinstance(value, str) and value != "-" and re.match(r"\s*[=+\-@＝＋－＠]", value)
        return f"'{value}" if is_formula else value

    # Without the byte-order mark Excel misreads every name outside ASCII.
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(text, line) for line in lines)


def whole_percent(share: float | None) -> int | None:
    return None if share is None else round(100 * share)


def share_of_passage(cell: Cell) -> int | None:
    """In percent, where only some of an item's words were right."""
    return whole_percent(cell.credit) if cell.credit not in (None, 0, 1) else None


def outcome_of(cell: Cell) -> Message:
    share = share_of_passage(cell)
    return OUTCOME_NAMES[cell.outcome] if share is None else say("{0}% of the words right", share)


def score_note(student: Student) -> Message | None:
    """What must be said wherever the score is shown."""
    if student.pending:
        return say("Pending your review, and not in the score: {0}.", student.pending)
    return say("Entered by hand.") if student.by_hand else None


def write_xlsx(store: Store, view: Overview, path: Path, translate: Translate = str) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)

    def add_sheet(title: Message, lines: Iterable[Line], widths: dict[str, int]) -> None:
        sheet = book.create_sheet(translate(title))
        sheet.freeze_panes = "B2"
        sheet.sheet_format.defaultColWidth = 17
        for letter, width in widths.items():
            sheet.column_dimensions[letter].width = width
        for number, line in enumerate(lines):
            sheet.append([cell(sheet, value, bold=not number) for value in line])

    def cell(sheet: object, value: object, bold: bool) -> object:
        value = translate(value) if isinstance(value, Message) else value
        if not isinstance(value, str):
            return value
        made = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", value))
        made.data_type = "s"  # openpyxl takes "=..." for a formula and "#N/A" for an error
        if bold:
            made.font = Font(bold=True)
        return made

    with replacing(path) as temporary, temporary.open("wb") as file:
        add_sheet(say("Marks"), _marks(view, view.labels[:_MAX_WORD_COLUMNS]), {"A": 28})
        add_sheet(say("Attempts"), _attempts(store, view), {"A": 28, "B": 20, "C": 28, "G": 50})
        if view.is_of_class and not view.assignment:
            term, shown = gradebook(store, view.class_name), {s.id for s in (*view.students, *view.absent)}
            add_sheet(say("Gradebook"), _gradebook(term, shown), {"A": 28})
        book.save(file)


def _marks(view: Overview, labels: list[str]) -> Iterator[Line]:
    counts = [say("Score (%)"), *OUTCOME_NAMES.values(), say("Not tried"), say("Attempts")]
    about = [say("Class"), say("Late"), say("Note"), say("Comment")]
    headings = [say("Student"), say("Handed in"), *counts, *about]
    taken = set(map(str, headings))  # a program that reads by heading must not find an item's column
    yield [*headings, *(f"“{label}”" if label in taken else label for label in labels)]
    for student in view.students:
        cells = (student.cells.get(label) for label in labels)
        yield [
            *(student.name, say("Yes"), whole_percent(student.score)),
            *(student.outcomes[outcome] for outcome in OUTCOME_NAMES),
            *(student.untried, student.attempts, student.class_name or None),
            *(say("Yes") if student.late else None, score_note(student), student.comment or None),
            *(outcome_of(cell) if cell else None for cell in cells),
        ]
    for student in view.absent:
        notes = (student.class_name or None, None, None, student.comment or None)
        yield [student.name, say("No"), *[None] * len(counts), *notes, *[None] * len(labels)]


def _gradebook(book: Gradebook, learner_ids: set[str]) -> Iterator[Line]:
    def shown(entry: Entry) -> int | Message | None:
        if entry.pending:
            return say(
                "{0} (pending: {1})",
                "–" if entry.share is None else whole_percent(entry.share),
                entry.pending,
            )
        return say("Missing") if entry.state == "missing" else whole_percent(entry.share)

    yield [say("Student"), say("Score (%)"), say("Pending"), *(one.title for one in book.roster.assignments)]
    for line in (line for line in book.lines if line.id in learner_ids):
        yield [line.name, whole_percent(line.share), line.pending, *map(shown, line.entries)]


def _attempts(store: Store, view: Overview) -> Iterator[Line]:
    verdicts = {"correct": say("Right"), "wrong": say("Wrong"), "unsure": say("Not sure")}
    yield [
        *(say("Student"), say("Time"), say("Item"), say("Program's verdict")),
        *(say("Teacher's verdict"), say("Teacher heard"), say("Comment"), say("Skill"), say("Class")),
    ]
    for student, scope in ((one, scope) for one in view.students for scope in one.scopes):
        where, values = scope.condition()
        with store.database.reading() as db:
            marks = rows.marks(db, f"WHERE {where} ORDER BY m.sequence, word", values)
        for mark in marks:
            review = review_of(mark)
            yield [
                *(student.name, datetime.fromtimestamp(int(mark.at)), mark.label),
                *(verdicts.get(mark.verdict), verdicts.get(review.verdict or "")),
                None if review.heard is None else review.heard + 1,
                *(review.comment or None, mark.skill, student.class_name or None),
            ]
