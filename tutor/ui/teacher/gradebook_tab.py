"""A class's gradebook, beside each skill's trend, who improved, and what to teach again."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.classroom.gradebook import Gradebook, Insights, gradebook, insights, work_on_sounds, work_on_words
from tutor.classroom.overview import Overview
from tutor.store.records import Assignment
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import percent
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, card, clear, column, holder, label, row, scrolling
from tutor.ui.teacher import common
from tutor.ui.teacher.exports import Exports
from tutor.ui.teacher.gradebook_table import GradebookTable

_SIDE_PX = 250
_SHOWN = 4


class GradebookTab(QWidget):
    noted = Signal(list)  # lines that stay until they have been read
    work_made = Signal(object)  # an Assignment that is not yet saved

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.book, self.insights = Gradebook(), Insights({}, [], [])
        self.table, self.exports = GradebookTable(), Exports(desk, self, self._view, self.noted.emit)
        self.set_words = button(tr("Set these words"), self._set_words, "plus")
        self.set_sounds = button(tr("Set these sounds"), self._set_sounds, "plus")
        self._desk = desk
        self._words, self._sounds, self._skills, self._improved = (column(spacing=3) for _ in range(4))
        self._export = common.menu_button(tr("Export"), "upload", self.exports.actions())
        self._cards = [
            card(label(title, "heading"), *parts, margin=14, spacing=8)
            for title, *parts in (
                (tr("Teach again"), self._words, self.set_words, self._sounds, self.set_sounds),
                (tr("Skills over time"), self._skills),
                (tr("Most improved"), self._improved),
            )
        ]
        side = scrolling(holder(column(self._export, *self._cards, None)))
        side.setFixedWidth(_SIDE_PX)
        signs = (common.OUTCOME_SIGNS["pending"], common.LATE_SIGN, common.BY_HAND_SIGN)
        legend = tr(
            "{0} Pending items   {1} Late   {2} By hand   Click a mark to change it or comment.", *signs
        )
        self.setLayout(row(column(self.table, label(legend, "caption"), spacing=6), side, spacing=14))
        self._show_insights(self.insights)

    def show_class(self, name: str) -> None:
        run_task(self, partial(gradebook, self._desk.store, name), self._show, key="load")

    def _show(self, book: Gradebook) -> None:
        self.book = book
        self.table.show_book(book)
        self._export.setEnabled(bool(book.lines and book.roster.assignments))
        run_task(self, partial(insights, self._desk.store, book.roster), self._show_insights, key="load")

    def _show_insights(self, found: Insights) -> None:
        self.insights = found
        common.list_figures(
            self._words, [(common.word_text(t), percent(t.accuracy)) for t in found.words[:_SHOWN]]
        )
        common.list_figures(
            self._sounds, [(common.pattern_text(t), percent(t.accuracy)) for t in found.sounds]
        )
        improved = self.book.improved[:_SHOWN]
        common.list_figures(
            self._improved, [(line.name, common.change_text(line.change)) for line in improved]
        )
        clear(self._skills)
        for skill, marks in found.skills.items():
            self._skills.addWidget(label(skill_name(skill)))
            self._skills.addWidget(
                label(" → ".join(percent(one.accuracy) for one in marks[-_SHOWN:]), "muted")
            )
        self.set_words.setVisible(bool(found.words))
        self.set_sounds.setVisible(bool(found.sounds))
        for one, filled in zip(
            self._cards, (found.words or found.sounds, found.skills, improved), strict=True
        ):
            one.setVisible(bool(filled))

    def _view(self) -> Overview:
        own = self.book.roster
        return Overview(class_name=own.name, assignments=tuple(own.assignments), is_of_class=True)

    def _set_words(self) -> None:
        work = partial(work_on_words, self.book.roster, self.insights.words, tr("Hardest words"))
        run_task(self, work, self.work_made.emit, key="new work")

    def _set_sounds(self) -> None:
        own, sounds, title = self.book.roster, self.insights.sounds, tr("Hardest sounds")

        def work() -> Assignment:
            return work_on_sounds(
                own, sounds, title, [x for lesson in self._desk.lessons() for x in lesson.exercises]
            )

        run_task(self, work, self.work_made.emit, key="new work")
