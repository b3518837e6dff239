"""The course: each lesson's rule, its items, and how much of it the learner has."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tutor.practice.lessons import SKILLS, Lesson
from tutor.practice.progress import lesson_progress
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.feedback.word_strip import Index
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message, tr_text
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.theme import colours, font
from tutor.ui.kit.verdicts import item_name
from tutor.ui.kit.widgets import button, card, column, item_list, label, row
from tutor.ui.learner.picker import picker
from tutor.ui.learner.starting import course

_SESSION_SIZE = 12
_COUNTS = Qt.ItemDataRole.UserRole


class LessonsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._lessons: dict[int, Lesson] = {}  # by row
        self._loaded: tuple[tuple[Lesson, ...], dict[str, int]] = ((), {})
        self.setAccessibleName(tr("Lessons"))
        self.skill = picker(tr("Skill"), {skill: skill_name(skill) for skill in SKILLS})
        layout = column(row(label(tr("Lessons"), "title", wrap=False), None, self.skill))
        layout.setContentsMargins(28, 14, 28, 12)
        self.setLayout(layout)
        self.list = item_list(tr("Lessons"))
        self.list.setItemDelegate(_WithProgress(self.list))
        self.title, self.rule = label("", "heading"), label("", "bubble")
        self.problems = label("", "muted")
        self.items = item_list(tr("Items of the lesson"))
        self.items.setProperty("role", "bare")
        self.items.setFlow(QListWidget.Flow.LeftToRight)
        self.items.setWrapping(True)
        self.items.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.start = button(tr("Start"), self._start, "mic", "primary", "Space")
        hint = label(tr("Or double-click an item to begin with it."), "muted")
        body = row(spacing=16)
        body.addWidget(self.list, 5)
        body.addWidget(
            card(self.title, self.rule, self.problems, self.items, row(self.start, hint), margin=14), 6
        )
        layout.addLayout(body, 1)
        self.skill.currentIndexChanged.connect(lambda: self._fill(self._loaded, chosen=1))
        self.list.currentRowChanged.connect(self._show_lesson)
        self.list.activated.connect(lambda: self._start())
        self.items.activated.connect(lambda index: self._start(index.row()))

    def showEvent(self, event: QShowEvent) -> None:
        desk, learner_id = self._desk, self._desk.learner_id
        run_task(
            self, lambda: (course(desk), lesson_progress(desk.store, learner_id)), self._fill, key="load"
        )

    def _fill(self, loaded: tuple[tuple[Lesson, ...], dict[str, int]], chosen: int = 0) -> None:
        lessons, right = self._loaded = loaded
        chosen, level = chosen or max(self.list.currentRow(), 1), 0
        self.list.clear()
        self._lessons = {}
        for lesson in (one for one in lessons if one.skill == self.skill.currentData()):
            if lesson.level != level:
                level = lesson.level
                heading = QListWidgetItem(tr("Level {0}", level), self.list)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(font(13, bold=True))
                heading.setSizeHint(QSize(0, 36))
            self._lessons[self.list.count()] = lesson
            item = QListWidgetItem(tr_text(lesson.title), self.list)
            total = len(lesson.exercises)
            done = min(right.get(lesson.id, 0), total)
            item.setData(_COUNTS, [done, total])
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, tr("{0} of {1}", done, total))
            item.setSizeHint(QSize(0, 42))
        self.list.setCurrentRow(chosen)

    def _show_lesson(self, index: int) -> None:
        if lesson := self._lessons.get(index):
            self.title.setText(tr_text(lesson.title))
            self.rule.setText(self._desk.rule_of(lesson.id))
            self.rule.setVisible(bool(lesson.rule))
            self.problems.setText(tr_message(lesson.problems[:6]))
            self.problems.setVisible(bool(lesson.problems))
            self.start.setEnabled(bool(lesson.exercises))
            self.items.clear()
            self.items.setGridSize(QSize(170 if lesson.of_words else 480, 34))
            self.items.addItems([item_name(exercise.name) for exercise in lesson.exercises])

    def _start(self, first: int | None = None) -> None:
        desk, learner_id = self._desk, self._desk.learner_id
        lesson = self._lessons.get(self.list.currentRow())
        if lesson is None or not lesson.exercises:
            return

        def choose() -> list[Exercise]:
            if first is not None:
                return list(lesson.exercises[first : first + _SESSION_SIZE])
            # What has never been said right comes first, then what was said right longest ago.
            marks = reversed(desk.store.history(learner_id, limit=3000))
            right_at = {mark.label: mark.at if mark.final_verdict == "correct" else 0 for mark in marks}
            return sorted(lesson.exercises, key=lambda exercise: right_at.get(exercise.name, 0))[
                :_SESSION_SIZE
            ]

        def begin(exercises: list[Exercise]) -> None:
            desk.practise(Session(desk.store, learner_id, exercises, lesson.title))

        run_task(self, choose, begin, key="start")


class _WithProgress(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = option.fontMetrics.elidedText(
            option.text, Qt.TextElideMode.ElideRight, option.rect.width() - 88
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if counts := index.data(_COUNTS):
            c, (done, total) = colours(), counts
            track = QRect(option.rect.right() - 62, option.rect.center().y() + 7, 52, 4)
            painter.save()
            painter.fillRect(track, QColor(c.border))
            painter.fillRect(
                track.x(), track.y(), track.width() * done // max(total, 1), 4, QColor(c.correct)
            )
            painter.setPen(c.muted)
            painter.setFont(font(12))
            painter.drawText(
                track.adjusted(-6, -18, 6, -5), Qt.AlignmentFlag.AlignCenter, f"{done} / {total}"
            )
            painter.restore()
