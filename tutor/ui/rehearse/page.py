"""Rehearse: which of its screens is shown, and the recovery of takes that were cut off."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.engine import talk_jobs
from tutor.engine.tasks import Job
from tutor.findings import Finding
from tutor.store.schema.talks import Talk
from tutor.talks import journal, library
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import run_with_progress
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import column
from tutor.ui.rehearse.editor import TEXT_SUFFIXES, Editor
from tutor.ui.rehearse.shadow_view import ShadowView
from tutor.ui.rehearse.shelf import Shelf
from tutor.ui.rehearse.stage import Stage
from tutor.ui.rehearse.word_view import WordView


class RehearsePage(QWidget):
    """Each screen is made when first wanted. A hidden one has no say in the page's least size."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._column = column()
        self.setLayout(self._column)
        self.setAccessibleName(tr("Rehearse"))
        self.shelf = self._added(Shelf(desk))
        self.shelf.opened.connect(self.open_talk)
        self.shelf.edit_wanted.connect(self._edit)
        self.current: QWidget = self.shelf
        self._after_editing: QWidget = self.shelf
        self._is_taking = False
        self.shelf.show()

    @cached_property
    def editor(self) -> Editor:
        editor = self._added(Editor(self._desk))
        editor.saved.connect(self._open_saved)
        editor.left.connect(lambda: self._show(self._after_editing))
        return editor

    @cached_property
    def stage(self) -> Stage:
        stage = self._added(Stage(self._desk))
        stage.left.connect(self._put_away)
        stage.edit_wanted.connect(lambda: self._edit(stage.talk))
        stage.shadow_wanted.connect(self._shadow)
        stage.word_wanted.connect(self._show_word)
        stage.taking.state_changed.connect(self._follow_take)
        # The slowest parts are made a turn apart, while the learner looks the script over.
        QTimer.singleShot(200, self, lambda: self.word_view)
        QTimer.singleShot(300, self, lambda: self.word_view.result.figure.plot)
        return stage

    @cached_property
    def word_view(self) -> WordView:
        view = self._added(WordView(self._desk))
        view.ready.connect(self._turn_to_word)
        view.left.connect(self._leave_word)
        return view

    @cached_property
    def shadow_view(self) -> ShadowView:
        view = self._added(ShadowView(self._desk))
        view.left.connect(lambda: self._show(self.stage))
        return view

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            store, learner_id = self._desk.store, self._desk.learner_id
            self.shelf.reload()
            if not self._is_taking:
                run_task(self, lambda: journal.unfinished(store, learner_id), self._recover, key="cut off")

    def open_talk(self, talk: Talk, take_id: str | None = None) -> None:
        self.stage.show_talk(talk, take_id)
        self._show(self.stage)

    def paste(self, text: str) -> None:
        """Start a new talk with this text."""
        if not self._is_taking and (not isinstance(self.current, Editor) or self.current.may_leave()):
            self._edit(None)
            self.editor.text.setPlainText(text)

    def open_file(self, path: Path) -> None:
        """A sound file is a take of the talk that is open. Anything else starts a new one."""
        if self._is_taking:
            return
        if isinstance(self.current, Stage) and path.suffix.lower() not in TEXT_SUFFIXES:
            self.stage.open_file(path)
            return
        if not isinstance(self.current, Editor):
            self._edit(None)
        self.editor.open_file(path)

    def _added[Screen: QWidget](self, screen: Screen) -> Screen:
        screen.hide()
        self._column.addWidget(screen)
        return screen

    def _show(self, screen: QWidget) -> None:
        if screen is not self.current:
            self._desk.stop_sound()
            self.current.hide()
            self.current = screen
            screen.show()
            screen.setFocus()

    def _follow_take(self) -> None:
        self._is_taking = self.stage.taking.state != "idle"

    def _edit(self, talk: Talk | None) -> None:
        self._after_editing = self.stage if isinstance(self.current, Stage) else self.shelf
        self.editor.show_talk(talk)
        self._show(self.editor)

    def _open_saved(self, talk: Talk) -> None:
        old = self.editor.talk
        self.open_talk(talk, None if old and old.text == talk.text else "")
        if talk.model_sound and not (old and old.model_sound == talk.model_sound):
            self._shadow()

    def _put_away(self) -> None:
        self._show(self.shelf)
        self.shelf.reload()
        run_task(self, Job(talk_jobs.forget))

    def _shadow(self) -> None:
        assert self.stage.talk is not None
        self._show(self.shadow_view)
        self.shadow_view.show_talk(self.stage.talk)

    def _show_word(self, word: int, error: Finding | None) -> None:
        assert self.stage.script.report is not None
        self.word_view.show_word(self.stage.take_id, self.stage.script.report, word, error)

    def _turn_to_word(self) -> None:
        if self.current is self.stage and self.stage.script.report is not None:
            self._show(self.word_view)

    def _leave_word(self) -> None:
        self._show(self.stage)
        self.stage.script.reveal(self.word_view.word)

    def _recover(self, found: list[tuple[Path, journal.Heading]]) -> None:
        store = self._desk.store

        def recover(_report: object) -> tuple[Talk | None, str]:
            kept = [heading for path, heading in found if Job(talk_jobs.keep, store.folder, path)()]
            return (library.find_talk(store, kept[-1].talk_id), kept[-1].id) if kept else (None, "")

        def show(last: tuple[Talk | None, str]) -> None:
            talk, take_id = last
            if talk is not None:
                self._desk.notify(tr("A take of “{0}” was cut off. What you had read is saved.", talk.name))
                if not isinstance(self.current, Editor):
                    self.open_talk(talk, take_id)

        if found and not self._is_taking and self.isVisible():
            run_with_progress(self, tr("Recovering a take that was cut off…"), recover, show)
