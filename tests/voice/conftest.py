import pytest

from tutor.voice.voice_files import FILES


@pytest.fixture
def model_voice(voice_folder, monkeypatch):
    monkeypatch.setattr("tutor.voice.speech.find_voice", lambda accent="us": voice_folder / FILES[0].name)
