"""The class's marks as CSV and XLSX."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from tutor.classroom.overview import Overview
from tutor.classroom.reviews import Scope, review_of
from tutor.messages import Message, say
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
    def text(value: object) -> object:
        value = translate(value) if isinstance(value, Message) else value
        # A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
        return f"'{value}" if isinstance(value, str) and re.match(r"\s*[=+\-@＝＋－＠]", value) else value

    # Without the byte-order mark Excel misreads every name outside ASCII.
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(text, line) for line in _marks(view, view.labels))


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
        book.save(file)


def _marks(view: Overview, labels: list[str]) -> Iterator[Line]:
    counts = [say("Score (%)"), *OUTCOME_NAMES.values(), say("Not tried"), say("Attempts")]
    yield [say("Student"), say("Handed in"), *counts, *labels]
    for student in view.students:
        cells = (student.cells.get(label) for label in labels)
        yield [
            student.name,
            say("Yes"),
            None if student.score is None else round(100 * student.score),
            *(student.outcomes[outcome] for outcome in OUTCOME_NAMES),
            student.untried,
            student.attempts,
            *(OUTCOME_NAMES[cell.outcome] if cell else None for cell in cells),
        ]
    for name in view.missing:
        yield [name, say("No"), *[None] * (len(counts) + len(labels))]


def _attempts(store: Store, view: Overview) -> Iterator[Line]:
    verdicts = {"correct": say("Right"), "wrong": say("Wrong"), "unsure": say("Not sure")}
    yield [
        *(say("Student"), say("Time"), say("Item"), say("Program's verdict")),
        *(say("Teacher's verdict"), say("Teacher heard"), say("Comment")),
    ]
    scope = Scope.of(view.assignment)
    for student in view.students:
        where, values = replace(scope, learner_id=student.id).condition()
        with store.database.reading() as db:
            marks = rows.marks(db, f"WHERE {where} ORDER BY m.sequence, word", values)
        for mark in marks:
            review = review_of(mark)
            yield [
                *(student.name, datetime.fromtimestamp(int(mark.at)), mark.label),
                *(verdicts.get(mark.verdict), verdicts.get(review.verdict or "")),
                None if review.heard is None else review.heard + 1,
                review.comment or None,
            ]
