"""`stress-tutor assign`, `import` and `report`: the teacher's week without the window."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tutor.commands.options import AccentOption
from tutor.errors import TutorError
from tutor.messages import printable, say
from tutor.store.outputs import check_output, check_outside_data, check_same_kind

if TYPE_CHECKING:
    from tutor.classroom.collecting import Doubtful
    from tutor.classroom.overview import Overview
    from tutor.store.records import Assignment, OnProgress
    from tutor.store.store import Store

_DOUBTS = {
    "guessed": "a guess: in no dictionary, so not scored until you give its stress, as in word{2}",
    "several readings": "several stresses count as right; to choose, write word{noun} or word{2}",
    "one syllable": "one syllable, so not scored",
    "no weak words": "no weak forms (to, of, can), so little to score",
}
_BOM = b"\xef\xbb\xbf"
# How a file begins that `report` wrote.
_REPORTS = {
    ".csv": (
        *(b"Student,Handed in", _BOM + b"Student,Handed in", _BOM + b"Student,ID,SIS"),
        *(_BOM + key + b",Full name" for key in (b"Email address", b"ID number", b"Username")),
    ),
    ".xlsx": (b"PK",),
    ".pdf": (b"%PDF",),
}


def assign(
    wordlist: Annotated[Path, typer.Argument(help="Words or sentences: CSV, XLSX, DOCX or plain text.")],
    out: Annotated[Path, typer.Option(help="The assignment file to write, such as week1.stwork.")],
    title: Annotated[str, typer.Option(help="By default, the name of the file written.")] = "",
    class_name: Annotated[str, typer.Option("--class", help="The class that it is for.")] = "",
    note: Annotated[str, typer.Option(help="A message to the learners.")] = "",
    due: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="When it is due.")] = None,
    carrier: Annotated[str, typer.Option(help="The sentence for bare words, with ___ for the word.")] = "",
    accent: AccentOption = "any",
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook to read.")] = None,
    skill: Annotated[
        Literal["stress", "sounds", "focus", "tunes", "rhythm", "passage"] | None,
        typer.Option(help="What every item practises. By default its markup says."),
    ] = None,
    worksheet: Annotated[
        Path | None, typer.Option(help="Also write a PDF to read into a voice memo.")
    ] = None,
) -> None:
    """Make an assignment from a word list. Under the same title and class, it replaces the earlier one."""
    from tutor.classroom.assignments import as_revision, export_assignment, save_assignment
    from tutor.classroom.items import BLANK, CARRIERS, describe, with_kind
    from tutor.classroom.wordlist import read_word_list
    from tutor.store.records import MAX_NAME, Assignment, new_id
    from tutor.store.store import Store

    check_output(out, [wordlist])
    if worksheet:
        check_output(worksheet, [wordlist])
        check_same_kind(worksheet, *_REPORTS[".pdf"])
        if worksheet.resolve() == out.resolve():
            raise typer.BadParameter("Give it another name than --out.", param_hint="--worksheet")
    if carrier and BLANK not in carrier:
        raise typer.BadParameter(f"Put {BLANK} where the word goes.", param_hint="--carrier")
    found = read_word_list(wordlist, carrier or CARRIERS[0], accent=accent, sheet=sheet)
    for message in found.notes:
        print(message, file=sys.stderr)
    for name in found.other_sheets:
        print(say('The sheet “{0}” was not read. To use it, add: --sheet "{0}"', name), file=sys.stderr)
    if not found.items:
        raise TutorError(say("{0} has no words or sentences that can be set.", wordlist.name))
    lines = [describe(with_kind(item, skill)) for item in found.items] if skill else found.lines
    title, items = title or out.stem[:MAX_NAME], tuple(line.item for line in lines)
    made = Assignment(new_id(), title, 0, items, class_name, note, due and due.date(), accent)
    with Store(shared=True) as store:
        assignment = as_revision(store, made)
        _check_own_file(out, made, assignment)
        assignment = save_assignment(store, assignment)
        export_assignment(store, assignment, out)
    if worksheet:
        from tutor.ui.teacher.worksheet import write_worksheet

        write_worksheet(assignment, worksheet)
    for line in lines:
        doubt = f"   [{_DOUBTS[line.doubt]}]" if line.doubt else ""
        print(printable(f"{line.stress:24} {line.item.text}{doubt}"))
    if assignment.title != " ".join(title.split()):
        print(say("“{0}” has marks on other words, so this one is “{1}”.", title, assignment.title))
    elif assignment.id != made.id:
        print(say("This replaces the earlier “{0}”, and keeps the work done on it.", title))
    print(say("Wrote {0}. Items: {1}.", out, len(items)))


def _check_own_file(out: Path, *ours: Assignment) -> None:
    from tutor.classroom.rosters import class_key
    from tutor.store.bundle import open_bundle

    def named(one: Assignment) -> tuple[str, str]:
        return class_key(one.title), class_key(one.class_name)

    check_same_kind(out, b"PK")
    if out.is_file() and out.stat().st_size:
        try:
            with open_bundle(out) as bundle:
                held = bundle.contents.assignments[0] if bundle.contents.kind == "assignment" else None
        except TutorError:
            held = None
        if not held or not any(held.id == one.id or named(held) == named(one) for one in ours):
            raise TutorError(say("{0} already holds other work. Choose another name, or delete it.", out))


def import_files(
    files: Annotated[
        list[Path], typer.Argument(help="Hand-ins, voice memos, assignments or feedback; or folders or zips.")
    ],
    assignment: Annotated[str, typer.Option(help="The title of what the voice memos are readings of.")] = "",
    class_name: Annotated[str | None, typer.Option("--class", help="Its class, if several have it.")] = None,
    student: Annotated[str, typer.Option(help="Whose the memos are. By default, their names say.")] = "",
) -> None:
    """Take in hand-ins, voice memos, assignments or feedback. A bad file is named and the others go in."""
    from tutor.classroom.choosing import one_assignment, pupil_called
    from tutor.classroom.collecting import Owner, collect
    from tutor.store.store import Store

    if not assignment and (student or class_name):
        raise typer.BadParameter("Say which assignment the recordings are of.", param_hint="--assignment")
    with Store() as store:
        chosen = one_assignment(store, assignment, class_name, student) if assignment else None
        owner = Owner(pupil_called(store, chosen, student), student) if chosen and student.strip() else None
        with _progress("Importing") as progress:
            result = collect(store, files, chosen, progress, side="both", owner=owner)
        for receipt in result.receipts:
            print(receipt.message, file=sys.stderr if receipt.added is None else sys.stdout)
        for memo in result.doubtful:
            print(_question(store, memo, chosen), file=sys.stderr)
    if result.doubtful or any(receipt.added is None for receipt in result.receipts):
        raise typer.Exit(1)


def _question(store: Store, memo: Doubtful, assignment: Assignment | None) -> str:
    from tutor.classroom.collecting import match
    from tutor.classroom.names import student_names

    place = memo.key[1]
    if assignment is None:
        return printable(f"{place} is a recording. Say what it is a reading of, with --assignment.")
    names = student_names(store)
    likely = " or ".join(names[one] for one in match(store, memo.clue, assignment).likely)
    guess = f" It may be from {likely}." if likely else ""
    return printable(f"{place} was not imported: its name does not say whose it is.{guess} Add --student.")


@contextmanager
def _progress(title: str) -> Iterator[OnProgress]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, refresh_per_second=2, disable=not console.is_terminal) as bar:
        task = bar.add_task(title)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def report(
    out: Annotated[Path, typer.Option(help="The file to write: .csv, .xlsx or .pdf.")],
    assignment: Annotated[str, typer.Option(help="Only the assignments with this title.")] = "",
    class_name: Annotated[str | None, typer.Option("--class", help="Only this class.")] = None,
    student: Annotated[str, typer.Option(help="Only this student, named as in the class's report.")] = "",
    platform: Annotated[
        Literal["moodle", "canvas"] | None, typer.Option("--for", help="A CSV that this platform imports.")
    ] = None,
    labels: Annotated[Path | None, typer.Option(help="Also put your labels, for evaluate, here.")] = None,
    recordings: Annotated[Path | None, typer.Option(help="Also put WAVs and TextGrids here.")] = None,
) -> None:
    """Write the class's marks, after hearing any hand-in that this computer has not yet heard."""
    from tutor.classroom import corpus
    from tutor.classroom.choosing import assignments_called, class_called
    from tutor.classroom.overview import checked, combined, overview
    from tutor.store.store import Store

    if out.suffix.lower() not in ([".csv"] if platform else _REPORTS):
        endings = ".csv" if platform else ".csv, .xlsx or .pdf"
        raise typer.BadParameter(f"The name must end in {endings}.", param_hint="--out")
    with Store(shared=True) as store:
        check_output(out)
        check_same_kind(out, *_REPORTS[out.suffix.lower()])
        for folder in filter(None, (labels, recordings)):
            check_outside_data(folder)
        class_name = class_name and class_called(store, class_name)
        chosen = assignments_called(store, assignment, class_name) if assignment else [None]
        with _progress("Checking") as progress:
            views = [checked(store, overview(store, one, class_name), progress) for one in chosen]
        views = _only(student, views) if student else views
        view = combined(views)
        if not view.students and not view.absent:
            raise TutorError(say("There are no marks yet. Import the hand-ins first."))
        if platform:
            _write_for(platform, store, views, student, out)
        else:
            _write(store, views, bool(student), out)
        whose = f" Class: {view.class_name}." if view.class_name else ""
        print(
            printable(
                f"Wrote {out}.{whose} Students: {len(view.students)}. Not handed in: {len(view.absent)}."
            )
        )
        if pending := sum(one.pending > 0 for one in view.students):
            print(f"Scores with pending items, which wait for your review and are not counted: {pending}.")
        scopes = [scope for one in view.students for scope in one.scopes]
        if labels:
            count = corpus.export_labels(store, scopes, labels)
            print(say("Wrote {0}. Labelled recordings: {1}.", labels, count))
        if recordings:
            print(
                say(
                    "Wrote {0}. Recordings: {1}.",
                    recordings,
                    corpus.export_recordings(store, scopes, recordings),
                )
            )


def _only(name: str, views: list[Overview]) -> list[Overview]:
    views = [
        replace(view, students=[s for s in view.students if s.name.casefold() == name.casefold()], absent=[])
        for view in views
    ]
    if not any(view.students for view in views):
        raise TutorError(say("No student called “{0}” has handed this in.", name))
    return [view for view in views if view.students]


def _write(store: Store, views: list[Overview], of_student: bool, out: Path) -> None:
    from tutor.classroom.overview import combined
    from tutor.classroom.sheets import write_csv, write_xlsx

    if out.suffix.lower() == ".csv":
        write_csv(combined(views), out)
    elif out.suffix.lower() == ".xlsx":
        write_xlsx(store, combined(views), out)
    else:
        from tutor.ui.teacher.pdf import write_pdf

        write_pdf(store, [(view, view.students[0] if of_student else None) for view in views], out)


def _write_for(platform: str, store: Store, views: list[Overview], student: str, out: Path) -> None:
    from tutor.classroom.platforms import book_of, write_canvas, write_moodle

    if len(views) > 1:
        raise TutorError(say("A learning platform takes one class at a time. Choose one."))
    book = book_of(store, views[0])
    if student:
        book = replace(book, lines=[line for line in book.lines if line.id == views[0].students[0].id])
    for note in (write_moodle if platform == "moodle" else write_canvas)(book, views[0].assignment, out):
        print(note, file=sys.stderr)
