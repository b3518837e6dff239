"""Printable reports on the class and on one student. Every text passes through `escape`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date
from html import escape
from pathlib import Path

from tutor.classroom.feedback import make_folder
from tutor.classroom.items import right_way
from tutor.classroom.names import student_stem
from tutor.classroom.overview import Cell, Overview, Student
from tutor.classroom.reviews import review_of, reviewed
from tutor.classroom.sheets import OUTCOME_NAMES, outcome_of
from tutor.engine.worker import Engine
from tutor.practice.progress import Tally
from tutor.store.disk import replacing
from tutor.store.records import OnProgress
from tutor.store.store import Store
from tutor.ui.kit.formats import day_text, percent
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import LIGHT
from tutor.ui.kit.typesetting import typeset
from tutor.ui.kit.verdicts import item_name
from tutor.ui.teacher.common import OUTCOME_SIGNS, OUTCOME_TONES, pattern_text, student_score, word_text

_GRID_COLUMNS = 20  # what fits across the page
_MAX_GRID_ITEMS = 100  # beyond which a spreadsheet serves better


def write_pdf(store: Store, parts: Sequence[tuple[Overview, Student | None]], path: Path) -> None:
    """Each part is on the class, or on one of its students."""
    reports = [_report(store, view, student) for view, student in parts]
    html = '<p style="page-break-after: always"></p>'.join(html for html, _ in reports)
    write_pages([(path, html, reports[0][1])])


def write_student_pdfs(store: Store, view: Overview, folder: Path, progress: OnProgress) -> int:
    """For those who did not hand in too."""
    make_folder(folder)
    students = [*view.students, *view.absent]

    def files() -> Iterator[tuple[Path, str, str]]:
        for done, one in enumerate(students, 1):
            stem = student_stem(one.name, one.id, view.assignment, view.class_name)
            yield folder / f"{stem}.pdf", *_report(store, view, one)
            progress(done, len(students))

    write_pages(files())
    return len(students)


def write_pages(files: Iterable[tuple[Path, str, str]]) -> None:
    """Each has a path, its HTML and its title."""
    # A process of its own, so that the window stays alive and the speech engine stays small.
    with closing(Engine()) as press:
        for path, html, title in files:
            with replacing(path) as temporary:
                temporary.write_bytes(press.call(typeset, f"<body>{html}</body>", title))


def _report(store: Store, view: Overview, student: Student | None) -> tuple[str, str]:
    """Its HTML and its title."""
    title = view.assignment.title if view.assignment else tr("All work")
    about = [title if student else "", student.class_name if student else view.class_name]
    title = student.name if student else title
    heading = f"<h1>{escape(title)}</h1>" + note(" · ".join(filter(None, [*about, day_text(date.today())])))
    return heading + (_student(store, view, student) if student else _class(view)), title


def _class(view: Overview) -> str:
    html = note(tr("Handed in: {0}. Not handed in: {1}.", len(view.students), ", ".join(view.missing) or 0))
    counts = [*OUTCOME_SIGNS.values(), tr("Not tried")]
    html += _table(
        tr("Marks"),
        [tr("Student"), tr("Score"), *counts, tr("Trend")],
        (
            _cells(
                s.name, student_score(s), *map(s.outcomes.__getitem__, OUTCOME_SIGNS), s.untried, _trend(s)
            )
            for s in view.students
        ),
    )
    html += _legend()
    html += _tallies(tr("Hardest words"), {word_text(t): t for t in view.hardest_words[:10]})
    html += _tallies(tr("Hardest patterns"), {pattern_text(t): t for t in view.hardest_patterns[:5]})
    for start in range(0, len(view.labels) if len(view.labels) <= _MAX_GRID_ITEMS else 0, _GRID_COLUMNS):
        labels = dict(enumerate(view.labels[start : start + _GRID_COLUMNS], start + 1))
        lines = (
            _cells(s.name) + "".join(_sign(s.cells.get(x)) for x in labels.values()) for s in view.students
        )
        key = note(" · ".join(f"{number}\u00a0{name}" for number, name in labels.items()))
        html += _table(tr("Students and words"), [tr("Student"), *labels], lines, key, len(view.students) > 8)
    return html


def _student(store: Store, view: Overview, student: Student) -> str:
    comments: dict[str, list[str]] = {}
    missed_words: set[str] = set()
    for scope in student.scopes:
        for mark in reversed(reviewed(store, scope)):
            review = review_of(mark)
            said = review.comment or (tr("(spoken)") if review.sound else "")
            comments.setdefault(mark.item, []).append(
                f"{mark.label}: {said}" if said and mark.label != mark.item else said
            )
        where, values = scope.condition()
        with store.database.reading() as db:
            found = db.execute(f"SELECT label FROM rounds WHERE {where} AND outcome = 'missed'", values)
            missed_words |= {label for (label,) in found}
    items = {item.name: item for one in view.assignments for item in one.exercises}
    lines = []
    for name in view.labels if view.assignment else student.cells:
        cell = student.cells.get(name)
        outcome = tr_message(outcome_of(cell)) if cell else tr("Not tried")
        needs_help = name in items and (not cell or cell.outcome in ("missed", "skipped"))
        how = f"<td><b>{escape(right_way(items[name], missed_words) if needs_help else '')}</b></td>"
        said = " ".join(comments.get(name, []))
        lines.append(_cells(item_name(name)) + _sign(cell) + _cells(outcome) + how + _cells(said))
    score = student_score(student) if student in view.students else tr("Not handed in")
    html = f"<h3>{escape(tr('Score'))}: {escape(score)}</h3>"
    if student.comment:
        html += f"<h3>{escape(tr('From your teacher'))}</h3><div>{escape(student.comment)}</div>"
    html += note(f"{tr('Trend')}: {_trend(student)}")
    headings = [tr("Item"), "", tr("Result"), tr("Say it like this"), tr("Teacher's comment")]
    capitals = note(tr("Capitals show the part to make strongest."))
    return html + _table(tr("Words and sentences"), headings, lines) + capitals + _legend()


def _legend() -> str:
    signs = "  ·  ".join(f"{OUTCOME_SIGNS[key]} {tr_message(name)}" for key, name in OUTCOME_NAMES.items())
    rule = tr(
        "The score is the share of items said right in the end; pending items do not count. "
        "The trend is the share right without a miss, on each day of practice."
    )
    return note(signs) + note(rule)


def _trend(student: Student) -> str:
    return " → ".join(percent(day.accuracy) for day in student.trend[-4:]) or "–"


def _tallies(title: str, tallies: dict[str, Tally]) -> str:
    lines = (_cells(name, percent(t.accuracy), t.total) for name, t in tallies.items())
    return (
        _table(title, [tr("Item"), tr("Share right without a miss"), tr("Out of")], lines) if tallies else ""
    )


def _table(
    title: str, headings: Sequence[object], lines: Iterable[str], key: str = "", new_page: bool = False
) -> str:
    head = "".join(
        f"<th align={'center' if isinstance(heading, int) else 'left'}>{escape(str(heading))}</th>"
        for heading in headings
    )
    rows = "".join(f"<tr>{line}</tr>" for line in lines)
    style = ' style="page-break-before: always"' if new_page else ""
    return (
        f"<h3{style}>{escape(title)}</h3>{key}<table width=100%><thead><tr>{head}</tr></thead>{rows}</table>"
    )


def _cells(*values: object) -> str:
    return "".join(f"<td>{escape(str(value))}</td>" for value in values)


def _sign(cell: Cell | None) -> str:
    if not cell:
        return "<td></td>"
    tone = OUTCOME_TONES[cell.outcome]
    style = f"color: {LIGHT.verdict(tone)}; background-color: {LIGHT.verdict_soft(tone)}"
    return f'<td align=center style="{style}">{OUTCOME_SIGNS[cell.outcome]}</td>'


def note(text: str) -> str:
    return f"<p>{escape(text)}</p>"
