import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tutor.errors import TutorError
from tutor.voice import voice_files
from tutor.voice.speech import speak
from tutor.voice.voice_files import VoiceFile, download_voice, find_voice

CONTENTS = {"test.onnx": bytes(range(256)) * 4000, "test.onnx.json": b"{}"}


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A folder that a server of our own offers as the voice's source."""
    for name, content in CONTENTS.items():
        (tmp_path / name).write_bytes(content)
    files = [VoiceFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in CONTENTS.items()]
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(voice_files, "SOURCE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(voice_files, "FILES", files)
        monkeypatch.setattr(voice_files, "DOWNLOAD_BYTES", sum(file.size_bytes for file in files))
        yield tmp_path
        server.shutdown()


def test_the_voice_is_found_after_a_download_that_reports_progress(served, home):
    with pytest.raises(TutorError, match="not installed"):
        speak("Hello")
    reports = []
    path = download_voice(lambda done, total: reports.append((done, total)))
    assert path == find_voice() == home / "voice" / "test.onnx"
    assert {file.name: file.read_bytes() for file in path.parent.iterdir()} == CONTENTS
    assert len(reports) > 2 and reports == sorted(reports) and reports[-1][0] == reports[-1][1]


def test_cancelling_keeps_nothing(served, home):
    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download_voice(cancel)
    assert not any((home / "voice").iterdir())


@pytest.mark.parametrize(("content", "message"), [(b"[]", "damaged"), (b"{", "damaged"), (None, "404")])
def test_a_wrong_or_missing_file_keeps_nothing(served, home, content, message):
    path = served / "test.onnx.json"
    path.unlink() if content is None else path.write_bytes(content)
    with pytest.raises(TutorError, match=message):
        download_voice()
    assert not any((home / "voice").iterdir())


def test_a_bundled_voice_comes_first(served, tmp_path, monkeypatch):
    download_voice()
    bundled = download_voice(folder=tmp_path / "assets" / "voice")
    monkeypatch.setattr(voice_files.resources, "files", lambda package: tmp_path / "assets")
    assert find_voice() == bundled
