"""The end of a session."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from tutor.practice.progress import save_skips
from tutor.practice.session import Summary
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.verdicts import item_name
from tutor.ui.kit.widgets import button, card, clear, column, holder, label, row, scrolling
from tutor.ui.learner.profile import ProfileView

_NAMES_SHOWN = 14
_LONGEST_NAME = 80


class SummaryPage(QWidget):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName(tr("Summary"))
        self.headline, self.detail = label("", "display", centred=True), label("", "lead", centred=True)
        self.groups = row(spacing=14)
        self._lists = scrolling(holder(column(None, self.groups, None)))
        self.profile = ProfileView(desk)
        self.done = button(tr("Done"), self.finished.emit, "check", "primary", "Return")
        layout = column(self.headline, self.detail, spacing=8)
        layout.addWidget(self._lists, 1)
        layout.addWidget(self.profile, 1)
        layout.addLayout(row(None, self.done, None))
        layout.setContentsMargins(40, 14, 40, 12)
        self.setLayout(layout)

    def show_summary(self, summary: Summary) -> None:
        store, learner_id = self._desk.store, self._desk.learner_id
        self.profile.setVisible(summary.kind == "placement")
        self._lists.setVisible(summary.kind != "placement")
        if summary.kind == "placement":
            self.headline.setText(tr("Your starting point"))
            self.detail.setText(tr("This is a first guess. It changes as you practise."))
            return
        if summary.untried:
            run_task(self._desk, lambda: save_skips(store, learner_id, summary.untried))
        good, left = summary.right + summary.fixed, summary.missed + summary.skipped
        is_perfect = good and not left and not summary.pending
        self.headline.setText(tr("Well done!") if is_perfect else tr("Good practice!"))
        minutes = max(1, round(summary.duration_s / 60))
        self.detail.setText(tr("Tries: {0}   ·   Minutes: {1}", summary.attempts, minutes))
        clear(self.groups)
        for names, title, tone, note in (
            (summary.right, "✓  " + tr("Right"), "correct", ""),
            (summary.fixed, "↑  " + tr("Fixed"), "correct", ""),
            (summary.missed, "✗  " + tr("To practise again"), "wrong", ""),
            (summary.skipped, "–  " + tr("Not said"), "", tr("These count as missed.")),
            (summary.pending, "?  " + tr("Not sure"), "unsure", tr("These do not count yet.")),
        ):
            if names:
                self.groups.addWidget(_group(names, title, tone, note), 1)


def _group(names: tuple[str, ...], title: str, tone: str, note: str) -> QFrame:
    count, heading = label(str(len(names)), "display"), label(title, "heading")
    for widget in (count, heading):
        restyle(widget, tone=tone)
    lines = [item_name(name)[:_LONGEST_NAME] for name in names[:_NAMES_SHOWN]]
    lines += ["…"] * (len(names) > _NAMES_SHOWN)
    notes = [label(note, "muted")] if note else []
    return card(count, heading, *notes, label("\n".join(lines)), None, margin=14, spacing=4)
