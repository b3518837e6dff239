"""Small things that the teacher's pages and the homework page share."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QMenu

from tutor.practice.progress import Tally
from tutor.store.records import Outcome
from tutor.ui.kit.buttons import Button
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.widgets import button

OUTCOME_SIGNS: dict[Outcome, str] = {
    "right": "✓",
    "fixed": "↗",
    "missed": "✗",
    "pending": "?",
    "skipped": "–",
}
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
    return tally.name or skill_name(tally.skill)


def menu_button(text: str, icon: str, actions: Mapping[str, Callable[[], object]]) -> Button:
    result = button(text, lambda: menu.popup(result.mapToGlobal(result.rect().bottomLeft())), icon)
    menu = QMenu(result)
    for name, action in actions.items():
        menu.addAction(name, action)
    return result
