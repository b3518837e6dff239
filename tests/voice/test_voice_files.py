import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tutor.errors import TutorError
from tutor.voice import voice_files
from tutor.voice.speech import speak
from tutor.voice.voice_files import MIRROR_VARIABLE, VoiceFile, download_voice, find_voice

CONTENTS = {"test.onnx": bytes(range(256)) * 4000, "test.onnx.json": b"{}"}
BRITISH = {"gb.onnx": b"colour"}


def described(contents):
    return [VoiceFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in contents.items()]


@pytest.fixture
def hub(monkeypatch):
    """A server of our own as the voices' source. It hangs up after `most` bytes of each answer."""
    hub = SimpleNamespace(files=CONTENTS | BRITISH, most=None, resumes=True, only="", asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            data = hub.files.get(self.path.rpartition("/")[2])
            start = int(self.headers["Range"][6:-1]) if hub.resumes else 0
            hub.asked.append((self.path, start))
            if data is None or hub.only not in self.path:
                return self.send_error(404)
            self.send_response(206 if hub.resumes else 200)
            self.send_header("Content-Length", str(len(data) - start))
            self.end_headers()
            self.wfile.write(data[start:][: hub.most])

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        hub.address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_ENDPOINT", raising=False)
        monkeypatch.delenv(MIRROR_VARIABLE, raising=False)
        monkeypatch.setattr(voice_files, "SOURCE", hub.address)
        monkeypatch.setattr(voice_files, "FILES", described(CONTENTS))
        monkeypatch.setattr(voice_files, "BRITISH_FILES", described(BRITISH))
        yield hub
        server.shutdown()


def kept(home):
    return {file.name: file.read_bytes() for file in (home / "voice").iterdir()}


def cancel(done, total):
    raise KeyboardInterrupt


def test_the_voice_is_found_after_a_download_that_reports_progress(hub, home):
    with pytest.raises(TutorError, match="not installed"):
        speak("Hello")
    reports = []
    path = download_voice(lambda done, total: reports.append((done, total)))
    assert path == find_voice() == home / "voice" / "test.onnx"
    assert kept(home) == CONTENTS
    assert len(reports) > 2 and reports == sorted(reports) and reports[-1][0] == reports[-1][1]
    assert not any("/main/" in path for path, _ in hub.asked)


def test_the_british_voice_is_a_download_of_its_own(hub, home):
    download_voice()
    assert find_voice("gb") is None
    assert download_voice(accent="gb") == find_voice("gb") != find_voice("any")


@pytest.mark.parametrize("resumes", [True, False])
def test_a_cancelled_download_is_no_voice_and_goes_on_later(hub, home, resumes):
    hub.resumes = resumes
    with pytest.raises(KeyboardInterrupt):
        download_voice(cancel)
    assert find_voice() is None
    download_voice()
    assert kept(home) == CONTENTS
    assert (hub.asked[1][1] > 0) == resumes


def test_a_dropped_connection_is_taken_up_where_it_stopped(hub, home):
    hub.most = 400_000
    download_voice()
    assert kept(home) == CONTENTS
    assert [start for _, start in hub.asked] == [0, 400_000, 800_000, 0]


def test_a_connection_that_gets_no_further_is_not_called_damage(hub):
    hub.most, hub.resumes = 1000, False
    with pytest.raises(TutorError, match="broke off"):
        download_voice()


@pytest.mark.parametrize(("content", "message"), [(b"[]", "damaged"), (b"{} ", "damaged"), (None, "404")])
def test_a_wrong_or_missing_file_is_not_kept(hub, home, content, message):
    hub.files["test.onnx.json"] = content
    with pytest.raises(TutorError, match=message):
        download_voice()
    assert list(kept(home)) == ["test.onnx"]


@pytest.mark.parametrize(("variable", "only"), [("HF_ENDPOINT", "/main/"), (MIRROR_VARIABLE, "/copy/test")])
def test_a_mirror_is_used_instead(hub, home, monkeypatch, variable, only):
    hub.only = only
    monkeypatch.setenv(variable, f"{hub.address}/copy/")
    download_voice()
    assert kept(home) == CONTENTS
    assert all(path.startswith("/copy/") for path, _ in hub.asked)


def test_a_folder_can_be_the_mirror(hub, home, tmp_path, monkeypatch):
    monkeypatch.setenv(MIRROR_VARIABLE, str(download_voice(folder=tmp_path / "shared 王").parent))
    hub.files = {}
    download_voice()
    assert kept(home) == CONTENTS


def test_a_bundled_voice_comes_first(hub, tmp_path, monkeypatch):
    download_voice()
    bundled = download_voice(folder=tmp_path / "assets" / "voice")
    monkeypatch.setattr(voice_files.resources, "files", lambda package: tmp_path / "assets")
    assert find_voice() == bundled
