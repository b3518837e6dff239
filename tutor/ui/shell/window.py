"""The main window: the sidebar, the pages, and where files and sessions go."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from tutor.audio.recording import Recording
from tutor.practice.session import Session
from tutor.store.records import Learner
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.dialogs import choose_sound_file
from tutor.ui.kit.i18n import set_language, tr
from tutor.ui.kit.notice import Notice
from tutor.ui.kit.page_frame import framed
from tutor.ui.kit.theme import change_colours, dress
from tutor.ui.kit.widgets import column, row
from tutor.ui.shell.keys import show_keys
from tutor.ui.shell.pages import PAGES, import_pages, make_page
from tutor.ui.shell.sidebar import Sidebar

_WITHOUT_LEARNER = ("welcome", "teacher", "settings")
_WITHOUT_SIDEBAR = ("welcome", "first_steps", "practice", "summary")
_PAGE_FOR_SUFFIX = {
    ".stwork": "homework",
    ".stfeedback": "homework",
    ".sthandin": "teacher",
    ".zip": "teacher",
}
_SHOWN_MS, _BETWEEN_TURNS_MS = 100, 12
_NARROW_PX, _SHORT_PX = 1150, 600


class Window(QWidget):
    appeared = Signal()  # its first page is being painted
    prepared = Signal()  # every page has been imported

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.current = ""
        self._is_new = True  # not yet painted since it was built
        self._pages: dict[str, Any] = {}
        self._after_practice = "today"
        self._waiting_files: list[Path] = []  # until it is known whose they are
        self._layout = row(spacing=0)
        self.notice = Notice()
        layout = column(self.notice, spacing=0)
        layout.addLayout(self._layout, 1)
        self.setLayout(layout)
        self.setWindowTitle("Stress Tutor")
        self.setAcceptDrops(True)
        self.setMinimumSize(760, 420)
        room = self.screen().availableSize()
        self.resize(min(1280, room.width() - 16), min(760, room.height() - 48))
        QShortcut(QKeySequence.StandardKey.Open, self, self._choose_file)
        QShortcut(QKeySequence("F1"), self, lambda: show_keys(self.page(self.current)))
        desk.notified.connect(self.notice.tell)
        desk.page_requested.connect(self.show_page)
        desk.practice_requested.connect(self._practise)
        desk.rehearsal_requested.connect(self._rehearse)
        desk.learner_changed.connect(self._change_learner)
        desk.setting_changed.connect(self._apply_setting)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._rebuild("today")

    def page(self, name: str) -> Any:
        """Pages are made when first wanted."""
        if name not in self._pages:
            page = self._pages[name] = make_page(name, self.desk)
            if name == "practice":
                page.finished.connect(self._summarise)
            elif name == "summary":
                page.finished.connect(lambda: self.show_page(self._after_practice))
            elif name == "welcome":
                page.added.connect(self._greet)
            page.setProperty("place", self._stack.addWidget(frame := framed(page)))
            dress(frame)
        return self._pages[name]

    def show_page(self, name: str) -> None:
        if name == "keys":
            show_keys(self.page(self.current))
            return
        if self.desk.learner is None and name not in _WITHOUT_LEARNER:
            name = "welcome"
        self.desk.stop_sound()
        page, self.current = self.page(name), name
        self.sidebar.setVisible(name not in _WITHOUT_SIDEBAR)
        self.sidebar.mark(name)
        self._fit_sidebar()
        self._stack.setCurrentIndex(page.property("place"))
        self._dress()
        page.setFocus(Qt.FocusReason.OtherFocusReason)

    def open_files(self, paths: list[Path]) -> None:
        """Send each file to the page that it is for. Whatever is not school work is taken for sound."""
        by_page: dict[str, list[Path]] = {}
        for path in paths:
            for_teacher = path.is_dir() or self.current == "teacher"
            name = "teacher" if for_teacher else _PAGE_FOR_SUFFIX.get(path.suffix.lower(), "own_words")
            by_page.setdefault(name, []).append(path)
        for name, files in by_page.items():
            if self.desk.learner is None and name != "teacher":
                self._waiting_files += files
                self.show_page("welcome")
                self.desk.notify(tr("Say who you are first. Then {0} will open.", files[0].name))
            elif name == "own_words":
                if self.current not in ("practice", "rehearse"):
                    self.show_page(name)
                self.page(self.current).open_file(files[0])
            else:
                self.show_page(name)
                self.page(name).open_files(files)

    def come_forward(self, paths: list[Path]) -> None:
        """For files that were double-clicked while the program ran."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.open_files(paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_new:
            self._is_new = False
            self.appeared.emit()
            QTimer.singleShot(_SHOWN_MS, self.sidebar, lambda: import_pages(self.sidebar, self._prepare))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sidebar()

    def _fit_sidebar(self) -> None:
        narrow = self.width() < _NARROW_PX
        self.sidebar.fit(narrow, self.height() < _SHORT_PX, narrow and self.current == "teacher")

    def _rebuild(self, name: str) -> None:
        """Start afresh, so that nothing of one learner, or in one language, is left for the next."""
        if self._pages:
            self._discard()
        self._pages = {}
        self.sidebar, self._stack = Sidebar(self.desk, PAGES), QStackedWidget()
        self._layout.addWidget(self.sidebar)
        self._layout.addWidget(self._stack, 1)
        self._stack.show()
        self.show_page(name)
        self.notice.hide()
        self._is_new = True

    def _prepare(self) -> None:
        """The slowest page to make is made while the learner reads the first."""
        self.prepared.emit()
        figure = self.page("practice").result.figure
        QTimer.singleShot(_BETWEEN_TURNS_MS, figure, lambda: figure.plot)

    def _discard(self) -> None:
        """Deleting all pages in one turn would hold the window."""
        frames = [self._stack.widget(index) for index in range(self._stack.count())]
        for part in (self.sidebar, self._stack):
            self._layout.removeWidget(part)
            part.hide()
        for turn, old in enumerate(filter(None, (self.sidebar, *frames, self._stack)), 1):
            QTimer.singleShot(turn * _BETWEEN_TURNS_MS, old, old.deleteLater)

    def _greet(self, learner: Learner) -> None:
        self.desk.learner = learner
        self._change_learner("first_steps")

    def _change_learner(self, first_page: str = "today") -> None:
        self._rebuild(first_page)
        files, self._waiting_files = self._waiting_files, []
        self.open_files(files)

    def _apply_setting(self, key: str) -> None:
        if key == "theme":
            self._apply_theme()
        elif key == "language":
            set_language(self.desk.setting("language"))
            self._rebuild(self.current)

    def _apply_theme(self) -> None:
        change_colours(self.desk.setting("theme"))
        self._dress()

    def _dress(self) -> None:
        for part in filter(None, (self.notice, self.sidebar, self._stack.currentWidget())):
            dress(part)

    def _practise(self, session: Session, recording: Recording | None) -> None:
        if self.current != "practice":
            self._after_practice = "today" if self.current in _WITHOUT_SIDEBAR else self.current
        self.show_page("practice")
        self.page("practice").start(session)
        if recording is not None:
            self.page("practice").attempt(recording)

    def _rehearse(self, text: str) -> None:
        self.show_page("rehearse")
        self.page("rehearse").paste(text)

    def _summarise(self) -> None:
        summary = self.page("practice").session.summary()
        if summary.attempts:
            self.page("summary").show_summary(summary)
        self.show_page("summary" if summary.attempts else self._after_practice)

    def _choose_file(self) -> None:
        if path := choose_sound_file(self.page(self.current)):
            self.open_files([path])
