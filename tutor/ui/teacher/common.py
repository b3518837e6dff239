"""Small things that the teacher's pages and the homework page share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QMenu, QVBoxLayout

from tutor.classroom.items import TUNE_ARROWS, sounds_text
from tutor.classroom.overview import Student
from tutor.classroom.rehearing import analyse_here
from tutor.engine.tasks import Job
from tutor.practice.progress import Tally
from tutor.store.records import Assignment, Outcome
from tutor.ui.drawings.tunes import tune_name
from tutor.ui.kit.buttons import Button
from tutor.ui.kit.formats import percent
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.verdicts import item_name
from tutor.ui.kit.widgets import button, clear, label, row

OUTCOME_SIGNS: dict[Outcome, str] = {
    "right": "✓",
    "fixed": "↗",
    "missed": "✗",
    "pending": "?",
    "skipped": "–",
}
LATE_SIGN, BY_HAND_SIGN = "◷", "✎"
OUTCOME_TONES: dict[Outcome, str] = {
    "right": "correct",
    "fixed": "unsure",
    "missed": "wrong",
    "pending": "",
    "skipped": "wrong",
}


def pattern_text(tally: Tally) -> str:
    if tally.name.isdigit():
        return " ".join(tally.name.translate(str.maketrans("120", "●○•")))
    if tally.skill == "sounds" and tally.name:
        return f"/{sounds_text([tally.name])}/"
    if tally.name in TUNE_ARROWS:
        return f"{TUNE_ARROWS[tally.name]} {tune_name(tally.name)}"
    return skill_name(tally.skill)


def word_text(tally: Tally) -> str:
    name = item_name(tally.name)[:60]
    return name if tally.skill in ("", "stress") else f"{name} ({skill_name(tally.skill).lower()})"


def score_text(share: float | None, pending: int = 0, late: bool = False, by_hand: bool = False) -> str:
    notes = [tr("{0} pending", pending)] * bool(pending) + [tr("late")] * late + [tr("by hand")] * by_hand
    return percent(share) + (f" ({', '.join(notes)})" if notes else "")


def short_score(share: float | None, pending: int, late: bool, by_hand: bool) -> str:
    signs = [f"{OUTCOME_SIGNS['pending']}{pending}"] * bool(pending)
    return " ".join([percent(share), *signs, *[LATE_SIGN] * late, *[BY_HAND_SIGN] * by_hand])


def student_score(student: Student) -> str:
    return score_text(student.score, student.pending, student.late, student.by_hand)


def change_text(change: float | None) -> str:
    return "" if change is None else f"{round(100 * change):+d}".replace("-", "−").replace("+0", "0")


def full_title(assignment: Assignment) -> str:
    return " · ".join(filter(None, (assignment.title, assignment.class_name)))


def list_figures(layout: QVBoxLayout, figures: Iterable[tuple[str, str]]) -> None:
    clear(layout)
    for name, figure in figures:
        line = row(label(name), label(figure, "muted", wrap=False))
        line.setStretch(0, 1)
        layout.addLayout(line)


def class_title(name: str) -> str:
    return name or tr("No class")


def in_engine[T](function: Callable[..., T], *arguments: Any) -> T:
    """For background work, whose analyses belong in the engine's process."""
    return Job(function, *arguments)()


analyse = partial(in_engine, analyse_here)


def chooser(name: str, least_characters: int = 8) -> QComboBox:
    """As wide as its place allows, whatever it holds."""
    box = QComboBox(minimumContentsLength=least_characters)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    return box


def fill(box: QComboBox, entries: Iterable[tuple[str, object]], chosen: object) -> None:
    """Each entry is a text and its data. Nothing is signalled, and a list that is open stays as it is."""
    entries = list(entries)
    with QSignalBlocker(box):
        if entries != [(box.itemText(at), box.itemData(at)) for at in range(box.count())]:
            box.clear()
            for text, data in entries:
                box.addItem(text, data)
        box.setCurrentIndex(next((at for at, entry in enumerate(entries) if entry[1] == chosen), 0))


def menu_button(text: str, icon: str, actions: Mapping[str, Callable[[], object]]) -> Button:
    result = button(text, lambda: menu.popup(result.mapToGlobal(result.rect().bottomLeft())), icon)
    menu = QMenu(result)
    for name, action in actions.items():
        menu.addAction(name, action)
    return result
