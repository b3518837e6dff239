from importlib.resources import files

import pytest

from tutor.audio.files import read_audio
from tutor.engine import talk_jobs
from tutor.store.schema.talks import Talk
from tutor.store.store import Store
from tutor.talks import library


@pytest.fixture(scope="session")
def said():
    """“I said hospital five times”, stressed right and wrong."""
    folder = files("tutor.assets") / "examples"
    return {kind: read_audio(folder / f"hospital-{kind}.flac") for kind in ("right", "wrong")}


@pytest.fixture
def store():
    with Store() as store:
        yield store
    talk_jobs.forget()


@pytest.fixture
def talk(store):
    text = "I said hospital five times. Then everybody went home for the evening."
    return library.save_talk(store, Talk("b" * 32, store.add_learner("Mei").id, "", text, 1e9))
