import shutil

import pytest
import shiboken6
from PySide6.QtCore import Qt

from tutor.audio.files import read_audio
from tutor.engine.worker import Engine
from tutor.store.store import Store
from tutor.ui.feedback.figure import Figure
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import set_language
from tutor.ui.kit.resources import asset
from tutor.ui.kit.tasks import runner
from tutor.ui.kit.theme import apply_theme, dress
from tutor.ui.shell.window import Window


@pytest.fixture(scope="session")
def engine():
    """One process for all tests, so that the models load once."""
    engine = Engine()
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def themed(qapp):
    """For pages and parts that are tested outside the window."""
    apply_theme("light")
    dress(qapp)


@pytest.fixture
def desk(themed, qtbot, engine):
    """A real store with one learner. `desk.notices` collects what the user was told."""
    with Store() as store:
        desk = Desk(store, engine)
        desk.learner = store.add_learner("Mei")
        desk.notices = []
        desk.notified.connect(lambda text, _: text and desk.notices.append(text))
        yield desk
        desk.stop_sound()
        runner().finish()
        desk.deleteLater()
    set_language("en")


@pytest.fixture
def settle(qtbot, qapp):
    """Wait until all background work, and whatever that starts, is done."""

    def settle():
        qtbot.wait(1)
        qtbot.waitUntil(lambda: not runner().tasks, timeout=60_000)
        qtbot.waitUntil(lambda: all(w.is_drawn for w in qapp.allWidgets() if isinstance(w, Figure)))

    return settle


@pytest.fixture
def window(desk, qapp, qtbot, settle):
    qapp.setStyleSheet("")  # the window dresses its own parts
    window = Window(desk)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    settle()
    yield window
    window.close()
    shiboken6.delete(window)
    dress(qapp)


@pytest.fixture
def press(qapp, qtbot):
    """Press a key as the user would: wherever the focus is."""

    def press(key, modifier=Qt.KeyboardModifier.NoModifier):
        qtbot.keyClick(qapp.focusWidget(), getattr(Qt.Key, f"Key_{key}"), modifier)

    return press


@pytest.fixture(scope="session")
def said():
    """“I said hospital five times”, stressed right and wrong."""
    return {kind: read_audio(asset("examples", f"hospital-{kind}.flac")) for kind in ("right", "wrong")}


@pytest.fixture
def no_voice(monkeypatch):
    """Also where an installer's build has left one in the package."""
    monkeypatch.setattr("tutor.ui.kit.voice_download.voice_installed", lambda accent="us": False)


@pytest.fixture
def model_voice(desk, home, voice_folder):
    shutil.copytree(voice_folder, home / "voice")
    # The engine outlives each test's data folder, so it is told of this one.
    desk.engine.call(exec, f"import os; os.environ['STRESS_TUTOR_HOME'] = {str(home)!r}")
    yield
    shutil.rmtree(home / "voice")
