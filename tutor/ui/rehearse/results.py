"""Beside the marked script: what to fix first, and how this take compares with an earlier one."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QTabWidget

from tutor.findings import Finding
from tutor.talks.comparison import Comparison
from tutor.talks.report import FIRST_FIXES, Figures, Group, Report
from tutor.ui.drawings.tunes import tune_name
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.theme import colours, font
from tutor.ui.kit.widgets import button, column, holder

_MOST_WORDS_NAMED = 4
_MOST_COMPARED = 30  # groups under one heading


class Results(QTabWidget):
    picked = Signal(int, object)  # a word, and its error if it has one
    drill_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fixes, self.changes = _Lines(tr("What to fix first")), _Lines(tr("What has changed"))
        self.drill = button(tr("Drill these"), self.drill_wanted.emit, "rotate-ccw")
        self.earlier = QComboBox()
        self.earlier.setAccessibleName(tr("Take to compare with"))
        self.earlier.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.addTab(holder(column(self.fixes, self.drill, spacing=6)), tr("Fix first"))
        self.addTab(holder(column(self.earlier, self.changes, spacing=6)), tr("Compare"))
        self.setAccessibleName(tr("Results"))
        self.tabBar().setAccessibleName(tr("Results"))
        self.tabBar().setDrawBase(False)
        for lines in (self.fixes, self.changes):
            lines.picked.connect(self.picked.emit)

    def show_report(self, report: Report) -> None:
        self.fixes.clear()
        for number, group in enumerate(report.groups[:FIRST_FIXES], 1):
            error = group.errors[0]
            self.fixes.add(f"{number}. {_title(group)}", error.word, error, tr_message(error.advice))
        if not report.groups:
            whole = report.figures.heard == report.figures.words
            self.fixes.add(tr("No mistakes were found.") if whole else tr("No mistakes in what was heard."))
        if (more := sum(len(group.errors) for group in report.groups[FIRST_FIXES:])) > 0:
            self.fixes.add(tr("Smaller things marked in the script: {0}", more), ink="muted")
        if report.remarks:
            self.fixes.add(tr_message(report.remarks), ink="muted")
        self.drill.setVisible(bool(report.groups))
        self.changes.clear()
        self.setTabVisible(1, False)

    def show_comparison(self, comparison: Comparison) -> None:
        lines, places = self.changes, comparison.places
        lines.clear()
        lines.add("\n".join(_changes(comparison.before, comparison.after)), ink="muted")
        for heading, ink, groups, is_now in (
            (tr("✓ Mended: {0}", _count(comparison.mended)), "correct", comparison.mended, False),
            (tr("✗ New: {0}", _count(comparison.new)), "wrong", comparison.new, True),
            (tr("✗ Still to fix: {0}", _count(comparison.still)), "wrong", comparison.still, True),
            (
                tr("? Skipped or unclear this time: {0}", _count(comparison.unchecked)),
                "unsure",
                comparison.unchecked,
                False,
            ),
        ):
            if groups or ink == "correct":
                lines.add(heading, ink=ink, bold=True)
            for group in groups[:_MOST_COMPARED]:
                error = group.errors[0]
                lines.add(_title(group), error.word if is_now else places.get(error.word), error)
            if len(groups) > _MOST_COMPARED:
                lines.add("…", ink="muted")
        self.setTabVisible(1, True)


class _Lines(QListWidget):
    picked = Signal(int, object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._targets: list[tuple[int | None, Finding | None]] = []
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.itemClicked.connect(self._pick)
        self.itemActivated.connect(self._pick)

    def add(
        self,
        text: str,
        word: int | None = None,
        error: Finding | None = None,
        advice: str = "",
        ink: str = "",
        bold: bool = False,
    ) -> None:
        item = QListWidgetItem(text)
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, advice)
        item.setFont(font(13 if ink == "muted" else 15, bold))
        if ink:
            item.setForeground(QColor(colours().verdict(ink)))
        if word is None:
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self._targets[self.count() :] = [(word, error)]
        self.addItem(item)

    def _pick(self, item: QListWidgetItem) -> None:
        word, error = self._targets[self.row(item)]
        if word is not None:
            self.picked.emit(word, error)


def figures_text(figures: Figures) -> str:
    parts = [tr("Heard {0} of {1} words", figures.heard, figures.words)]
    if figures.words_per_minute is not None:
        parts.append(tr("{0} words a minute", figures.words_per_minute))
    if scores := figures.scores:
        values = (scores.overall, scores.sounds, scores.fluency, scores.prosody)
        parts.append(tr("Overall {0} of 100 · Sounds {1} · Fluency {2} · Melody {3}", *values))
    return " · ".join(parts)


def _changes(before: Figures, after: Figures) -> Iterator[str]:
    if before.heard != after.heard:
        yield tr("Words heard {0} → {1}", before.heard, after.heard)
    if before.words_per_minute and after.words_per_minute:
        yield tr("Words a minute {0} → {1}", before.words_per_minute, after.words_per_minute)
    if (old := before.scores) and (new := after.scores):
        yield tr("Overall {0} → {1} · Sounds {2} → {3}", old.overall, new.overall, old.sounds, new.sounds)
        yield tr("Fluency {0} → {1} · Melody {2} → {3}", old.fluency, new.fluency, old.prosody, new.prosody)


def _count(groups: Sequence[Group]) -> int:
    return sum(len(group.errors) for group in groups)


def _title(group: Group) -> str:
    error, more = group.errors[0], len(group.words) > _MOST_WORDS_NAMED
    words = ", ".join([*group.words[:_MOST_WORDS_NAMED], *["…"] * more])
    if error.skill == "stress":
        title = tr("Stress in “{0}”", words)
    elif error.skill == "sounds" and error.expected:
        title = tr("The sound /{0}/ in: {1}", error.label, words)
    elif error.skill == "sounds":
        title = tr("An extra /{0}/ in: {1}", error.label, words)
    elif error.skill == "focus":
        title = tr("Make these the strongest: {0}", words)
    elif error.skill == "tunes":
        title = tr("Tune ({0}): {1}", tune_name(error.expected).lower(), words)
    elif error.topic == "pause":
        title = tr("No pause inside: {0}", words)
    else:
        title = tr("Say lightly: {0}", words)
    return title if len(group.errors) == 1 else tr("{0} ({1} times)", title, len(group.errors))
