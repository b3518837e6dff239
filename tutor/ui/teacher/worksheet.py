"""An assignment on paper, for a student to read into one voice memo."""

from html import escape
from pathlib import Path

from tutor.classroom.items import TUNE_ARROWS
from tutor.classroom.memos import script_of
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import parse, word_spans
from tutor.store.records import Assignment, Exercise
from tutor.ui.kit.formats import day_text
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import LIGHT
from tutor.ui.teacher.pdf import note, write_pages


def write_worksheet(assignment: Assignment, path: Path) -> None:
    parse(" ".join(script_of(assignment)), assignment.accent)  # refuses what no memo could hold
    due = tr("Due {0}", day_text(assignment.due)) if assignment.due else ""
    steps = (
        tr("Find a quiet place, and start one voice memo on your phone."),
        tr("Say your name. Then read each line aloud, with a short pause after it."),
        tr("If you slip, read the whole line again: the last try counts. Do not read the grey hints."),
        tr("Give the memo your full name, and send it to your teacher."),
    )
    html = f"<h1>{escape(assignment.title)}</h1>" + note(
        " · ".join(filter(None, (assignment.class_name, due)))
    )
    html += note(assignment.note) + "<ol>" + "".join(f"<li>{escape(step)}</li>" for step in steps) + "</ol>"
    # The lines have no numbers, which would be read aloud.
    html += "<table width=100%>" + "".join(map(_line, assignment.exercises)) + "</table>"
    write_pages([(path, html, assignment.title)])


def _line(item: Exercise) -> str:
    text, pieces, done = item.text, [], 0
    for at, (token, (start, end)) in enumerate(zip(parse(text, item.accent), word_spans(text), strict=True)):
        word = escape(without_markup(text[start:end]))
        pieces += [
            escape(without_markup(text[done:start])),
            f"<b>{word}</b>" if token.focus or at == item.target else word,
        ]
        pieces.append(f" {TUNE_ARROWS[token.tune]}" if token.tune else "")
        done = end
    # "permit (verb)" says which reading is meant, as the window's prompt does.
    hints = filter(None, (item.context, item.label if item.label.endswith(")") else ""))
    hint = "".join(f'<span style="color: {LIGHT.muted}">{escape(one)}</span><br>' for one in hints)
    line = "".join(pieces) + escape(without_markup(text[done:]))
    return f'<tr><td style="padding: 9px 5px">{hint}<span style="font-size: 19px">{line}</span></td></tr>'
