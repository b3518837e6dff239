"""The sentence as a row of words, each with its verdict. Choosing one shows it in the card and the plot."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tutor.findings import Finding
from tutor.result import Analysis
from tutor.ui.drawings.tunes import TUNE_SIGNS, tune_name
from tutor.ui.feedback.choosing import Choice
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.theme import colours, font
from tutor.ui.kit.verdicts import FOCUS_SIGN, VERDICT_SIGNS, strongest_words, verdict_name

_ROW_PX = 38
_AT_ONCE = 80  # rows added in one turn, so that a long text does not hold the window
_Row = tuple[str, str, QFont, str, str]  # the arguments of `_add`
_VERDICT = Qt.ItemDataRole.UserRole
Index = QModelIndex | QPersistentModelIndex


class WordStrip(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.findings: list[Finding] = []  # one for each row
        self._to_add: Iterator[_Row] = iter(())
        self._chosen = self._phrases = 0
        self._adding = QTimer(self, singleShot=True, interval=1)
        self._adding.timeout.connect(self._add_more)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Words of the sentence"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Chip(self))
        self.setFixedHeight(_ROW_PX + 2)

    def show_words(self, analysis: Analysis, choice: Choice) -> None:
        self.clear()
        self.findings = choice.words + choice.phrases
        self._to_add, self._chosen = self._rows(analysis, choice.phrases), 0
        self._phrases = len(choice.phrases)
        self._add_more()
        self._fit()

    def _add_more(self) -> None:
        first = self.count()
        for row in islice(self._to_add, _AT_ONCE):
            self._add(*row)
        if first <= self._chosen < self.count():
            with QSignalBlocker(self):
                self.setCurrentRow(self._chosen)
        if self.count() < len(self.findings):
            self._adding.start()

    def _rows(self, analysis: Analysis, phrases: list[Finding]) -> Iterator[_Row]:
        strongest = strongest_words(analysis)
        tunes = {tune.last_word: tune.heard for tune in analysis.tunes}
        for index, (word, finding) in enumerate(zip(analysis.words, self.findings, strict=False)):
            notes = [verdict_name(finding.verdict) if word.syllables else tr("Not heard")]
            face = font(16, bold=word.accented)
            face.setStrikeOut(not word.syllables)
            text = word.text
            if index in strongest:
                text = f"{FOCUS_SIGN} {text}"
                notes.append(tr("Strongest word"))
            elif word.accented:
                notes.append(tr("Strong word"))
            if tune := tunes.get(index):
                notes.append(tune_name(tune))
            yield text, finding.verdict, face, ", ".join(notes), TUNE_SIGNS.get(tune or "", "")
        counts = Counter(finding.skill for finding in phrases)
        for finding in phrases:
            name = tr("Tune") if finding.skill == "tunes" else tr("Strongest word")
            if not finding.expected:
                name = tr("Whole sentence")
            elif counts[finding.skill] > 1:
                name = f"{name}: {analysis.words[finding.word].text}"
            yield name, finding.verdict, font(13, bold=True), verdict_name(finding.verdict), ""

    def choose(self, finding: Finding) -> None:
        rows = range(len(self.findings) - self._phrases, len(self.findings))
        self._chosen = next((row for row in rows if self.findings[row] == finding), finding.word)
        self.setCurrentRow(self._chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _add(self, text: str, verdict: str, face: QFont, notes: str, tune: str) -> None:
        item = QListWidgetItem(" ".join(filter(None, (text, VERDICT_SIGNS[verdict], tune))))
        item.setFont(face)
        item.setSizeHint(QSize(QFontMetrics(face).horizontalAdvance(item.text()) + 28, _ROW_PX))
        item.setToolTip(notes)
        item.setData(_VERDICT, verdict)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{text}, {notes}")
        self.addItem(item)  # last: once in the list, each change to it is signalled to the view

    def _fit(self) -> None:
        needed = sum(self.item(row).sizeHint().width() for row in range(min(self.count(), 60)))
        self.setFixedHeight((1 if needed < self.width() - 20 else 2) * _ROW_PX + 2)


class _Chip(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, verdict = colours(), index.data(_VERDICT)
        scored = verdict != "unscored"
        ink = c.verdict(verdict) if scored else c.text
        box = QRectF(option.rect).adjusted(1.5, 2.5, -4.5, -2.5)
        if option.state & QStyle.StateFlag.State_Selected:
            outline = QPen(QColor(c.text if option.state & QStyle.StateFlag.State_HasFocus else ink), 2)
        else:
            outline = QPen(QColor(c.border))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(outline)
        painter.setBrush(QColor(c.verdict_soft(verdict) if scored else c.surface))
        painter.drawRoundedRect(box, 9, 9)
        painter.setPen(ink)
        painter.setFont(index.data(Qt.ItemDataRole.FontRole))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()
