"""The end of a session."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from tutor.practice.session import Summary
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.verdicts import item_name
from tutor.ui.kit.widgets import button, card, clear, column, holder, label, row, scrolling

_NAMES_SHOWN = 14


class SummaryPage(QWidget):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setAccessibleName(tr("Summary"))
        self.headline, self.detail = label("", "display", centred=True), label("", "lead", centred=True)
        self.groups = row(spacing=14)
        self.done = button(tr("Done"), self.finished.emit, "check", "primary", "Return")
        content = column(
            None, self.headline, self.detail, self.groups, row(None, self.done, None), None, spacing=18
        )
        content.setContentsMargins(60, 20, 60, 20)
        self.setLayout(row(scrolling(holder(content))))

    def show_summary(self, summary: Summary) -> None:
        good = len(summary.right) + len(summary.fixed)
        left = summary.missed + summary.skipped
        self.headline.setText(tr("Well done!") if good and not left else tr("Good practice!"))
        minutes = max(1, round(summary.duration_s / 60))
        self.detail.setText(tr("Tries: {0}   ·   Minutes: {1}", summary.attempts, minutes))
        clear(self.groups)
        for names, title, tone in (
            (summary.right, "✓  " + tr("Right"), "correct"),
            (summary.fixed, "↑  " + tr("Fixed"), "correct"),
            (left, "✗  " + tr("To practise again"), "wrong"),
            (summary.pending, "?  " + tr("Not counted"), "unsure"),
        ):
            self.groups.addWidget(_group(names, title, tone), 1)


def _group(names: tuple[str, ...], title: str, tone: str) -> QFrame:
    count, heading = label(str(len(names)), "display"), label(title, "heading")
    for widget in (count, heading):
        restyle(widget, tone=tone if names else "")
    lines = [item_name(name) for name in names[:_NAMES_SHOWN]] + ["…"] * (len(names) > _NAMES_SHOWN)
    return card(count, heading, label("\n".join(lines)), None, spacing=6)
