"""Printable reports on the class and on one student. Every text passes through `escape`."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import date
from html import escape
from pathlib import Path

from tutor.classroom.names import file_stem
from tutor.classroom.overview import Cell, Overview, Student
from tutor.classroom.reviews import Scope, review_of, reviewed
from tutor.classroom.sheets import OUTCOME_NAMES
from tutor.engine.worker import Engine
from tutor.practice.progress import Tally
from tutor.store.disk import replacing
from tutor.store.records import OnProgress
from tutor.store.store import Store
from tutor.ui.kit.formats import day_text, percent
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import LIGHT
from tutor.ui.kit.typesetting import typeset
from tutor.ui.teacher.common import OUTCOME_SIGNS, OUTCOME_TONES, pattern_text

_GRID_COLUMNS = 20  # what fits across the page
_MAX_GRID_ITEMS = 100  # beyond which a spreadsheet serves better


def write_pdf(store: Store, view: Overview, path: Path, student: Student | None = None) -> None:
    _write(store, view, [(path, student)])


def write_student_pdfs(store: Store, view: Overview, folder: Path, progress: OnProgress) -> int:
    _write(store, view, [(folder / f"{file_stem(s.name, s.id)}.pdf", s) for s in view.students], progress)
    return len(view.students)


def _write(
    store: Store, view: Overview, files: list[tuple[Path, Student | None]], progress: OnProgress | None = None
) -> None:
    # A process of its own, so that the window stays alive and the speech engine stays small.
    with closing(Engine()) as press:
        for done, (path, student) in enumerate(files, 1):
            with replacing(path) as temporary:
                temporary.write_bytes(press.call(typeset, *_report(store, view, student)))
            if progress:
                progress(done, len(files))


def _report(store: Store, view: Overview, student: Student | None) -> tuple[str, str]:
    """Its HTML and its title."""
    title = view.assignment.title if view.assignment else tr("All work")
    about = [title if student else "", view.assignment.class_name if view.assignment else ""]
    title = student.name if student else title
    heading = f"<h1>{escape(title)}</h1>" + _note(" · ".join(filter(None, [*about, day_text(date.today())])))
    body = _student(store, view, student) if student else _class(view)
    return f"<body>{heading}{body}</body>", title


def _class(view: Overview) -> str:
    html = _note(tr("Handed in: {0}. Not handed in: {1}.", len(view.students), ", ".join(view.missing) or 0))
    counts = [*OUTCOME_SIGNS.values(), tr("Not tried")]
    html += _table(
        tr("Marks"),
        [tr("Student"), tr("Score"), *counts, tr("Trend")],
        (
            _cells(
                s.name, percent(s.score), *map(s.outcomes.__getitem__, OUTCOME_SIGNS), s.untried, _trend(s)
            )
            for s in view.students
        ),
    )
    html += _legend()
    html += _tallies(tr("Hardest words"), {tally.name: tally for tally in view.hardest_words[:10]})
    html += _tallies(tr("Hardest patterns"), {pattern_text(t): t for t in view.hardest_patterns[:5]})
    for start in range(0, len(view.labels) if len(view.labels) <= _MAX_GRID_ITEMS else 0, _GRID_COLUMNS):
        labels = dict(enumerate(view.labels[start : start + _GRID_COLUMNS], start + 1))
        lines = (
            _cells(s.name) + "".join(_sign(s.cells.get(x)) for x in labels.values()) for s in view.students
        )
        key = _note(" · ".join(f"{number}\u00a0{name}" for number, name in labels.items()))
        html += _table(tr("Students and words"), [tr("Student"), *labels], lines, key, len(view.students) > 8)
    return html


def _student(store: Store, view: Overview, student: Student) -> str:
    comments: dict[str, list[str]] = {}
    for mark in reversed(reviewed(store, Scope.of(view.assignment, student.id))):
        review = review_of(mark)
        comments.setdefault(mark.label, []).append(review.comment or (tr("(spoken)") if review.sound else ""))
    lines = []
    for name in view.labels if view.assignment else student.cells:
        cell = student.cells.get(name)
        outcome = tr_message(OUTCOME_NAMES[cell.outcome]) if cell else tr("Not tried")
        said = " ".join(comments.get(name, []))
        lines.append(_cells(name) + _sign(cell) + _cells(outcome, cell.attempts if cell else 0, said))
    html = f"<h3>{escape(tr('Score'))}: {percent(student.score)}</h3>"
    html += _note(f"{tr('Trend')}: {_trend(student)}")
    headings = [tr("Item"), "", tr("Result"), tr("Attempts"), tr("Teacher's comment")]
    return html + _table(tr("Words and sentences"), headings, lines) + _legend()


def _legend() -> str:
    signs = "  ·  ".join(f"{OUTCOME_SIGNS[key]} {tr_message(name)}" for key, name in OUTCOME_NAMES.items())
    rule = tr(
        "The score is the share of items said right in the end; pending items do not count. "
        "The trend is the share right without a miss, on each day of practice."
    )
    return _note(signs) + _note(rule)


def _trend(student: Student) -> str:
    return " → ".join(percent(day.accuracy) for day in student.trend[-4:]) or "–"


def _tallies(title: str, tallies: dict[str, Tally]) -> str:
    lines = (_cells(name, percent(t.accuracy), t.total) for name, t in tallies.items())
    return (
        _table(title, [tr("Item"), tr("Share right without a miss"), tr("Out of")], lines) if tallies else ""
    )


def _table(
    title: str, headings: Sequence[object], lines: Iterable[str], note: str = "", new_page: bool = False
) -> str:
    head = "".join(
        f"<th align={'center' if isinstance(heading, int) else 'left'}>{escape(str(heading))}</th>"
        for heading in headings
    )
    rows = "".join(f"<tr>{line}</tr>" for line in lines)
    style = ' style="page-break-before: always"' if new_page else ""
    return (
        f"<h3{style}>{escape(title)}</h3>{note}<table width=100%><thead><tr>{head}</tr></thead>{rows}</table>"
    )


def _cells(*values: object) -> str:
    return "".join(f"<td>{escape(str(value))}</td>" for value in values)


def _sign(cell: Cell | None) -> str:
    if not cell:
        return "<td></td>"
    tone = OUTCOME_TONES[cell.outcome]
    style = f"color: {LIGHT.verdict(tone)}; background-color: {LIGHT.verdict_soft(tone)}"
    return f'<td align=center style="{style}">{OUTCOME_SIGNS[cell.outcome]}</td>'


def _note(text: str) -> str:
    return f"<p>{escape(text)}</p>"
