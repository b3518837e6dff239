"""Every page, in every language, on the smallest screen at each scaling."""

import pytest
from PySide6.QtWidgets import QTabWidget

from tests.ui.screens import SIZES, faults, is_in_view
from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.kit.i18n import LANGUAGES
from tutor.ui.kit.widgets import column, holder, label
from tutor.ui.shell.pages import PAGES

EXERCISE = Exercise("I said hospital five times.", 2, "hospital", "What did you say?", skills=("stress",))


@pytest.fixture
def at_each_size(window, settle):
    def at_each_size():
        for size in SIZES:
            window.resize(*size)
            settle()
            assert window.size().toTuple() == size
            yield size

    return at_each_size


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_can_be_read_and_names_its_controls(window, desk, said, settle, at_each_size, language):
    desk.set_setting("language", language)
    desk.practise(Session(desk.store, desk.learner.id, [EXERCISE]), said["wrong"])
    found = {}
    for size in at_each_size():
        for name in PAGES:
            window.show_page(name)
            tabs = window.page(name).findChild(QTabWidget)
            for tab in range(tabs.count() if tabs and tabs.isVisible() else 1):
                if tabs:
                    tabs.setCurrentIndex(tab)
                settle()
                for fault in faults(window):
                    found.setdefault(f"{name}: {fault}", size)
    assert not found, "\n".join(f"{size} {fault}" for fault, size in found.items())


@pytest.mark.parametrize("language", LANGUAGES)
def test_record_and_the_title_stay_in_view_under_a_notice(window, desk, said, at_each_size, language):
    desk.set_setting("language", language)
    desk.practise(Session(desk.store, desk.learner.id, [EXERCISE]))
    page = window.page("practice")
    desk.warn("The microphone gives no sound. Check that it is not muted. " * 3)
    for step in (lambda: None, *[lambda: page.attempt(said["wrong"])] * 2):
        step()
        for size in at_each_size():
            assert faults(window) == [], size
            assert all(map(is_in_view, (page.record, page.next, page.title, window.notice))), size


def test_sliced_text_is_noticed(themed, qtbot):
    screen = holder(column(label("A sentence that needs several lines. " * 9)))
    qtbot.addWidget(screen)
    screen.setFixedSize(200, 40)
    screen.show()
    assert "cut off" in faults(screen)[0]
