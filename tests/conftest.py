"""What every test gets: an empty data folder and, on request, a display, a microphone and the corpora."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

CORPORA = Path(__file__).resolve().parents[2] / "shared" / "corpora"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The data folder, so that no test touches a real learner's. Its name is an awkward one on purpose."""
    path = tmp_path_factory.mktemp("home") / "données 王芳"
    path.mkdir()
    monkeypatch.setenv("STRESS_TUTOR_HOME", str(path))
    return path


@pytest.fixture(scope="session")
def corpora():
    if not CORPORA.is_dir():
        pytest.skip("the speech corpora are not on this computer")
    return CORPORA


@pytest.fixture(scope="session")
def display():
    """A screen of the smallest size that we support. Windows and macOS use their own."""
    if sys.platform != "linux":
        return
    # Qt ends the process if its server goes first. With -terminate the server follows its last client out.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    number = server.stdout.readline().strip()
    os.environ.update(DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb")
    # A client that stays until this process ends, whether or not Qt ever starts.
    assert ctypes.CDLL("libX11.so.6").XOpenDisplay(f":{number}".encode())


@pytest.fixture(scope="session")
def qapp_args(display):
    """pytest-qt asks for this before it starts Qt, so `qtbot` and `qapp` bring the display with them."""
    return ["stress-tutor"]


class SoundServer:
    """A PulseAudio of our own, with a microphone that hears what it is told to and a silent speaker."""

    def __init__(self, folder):
        self.folder = folder
        self.speakers = []
        self.start()

    def start(self):
        modules = [
            f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1",
            # Without norewinds the first samples come a second late.
            "module-null-sink sink_name=mic rate=48000 channels=1 norewinds=1",
            "module-null-sink sink_name=speaker rate=48000 channels=1 norewinds=1",
        ]
        self.process = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)],
            env={**os.environ, "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 20
        while subprocess.run(["pactl", "set-default-sink", "speaker"], capture_output=True).returncode:
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.05)
        self.listen_to("mic")

    def stop(self):
        """As a program sees it, the headset is pulled out."""
        self.process.terminate()
        self.process.wait()

    def listen_to(self, sink):
        """Point the microphone at "mic", or at "speaker" to record what is played."""
        subprocess.run(["pactl", "set-default-source", f"{sink}.monitor"], check=True)

    def say(self, recording):
        """Start playing a Recording into the microphone, and return at once."""
        from tutor.audio.files import write_audio

        path = self.folder / f"{len(self.speakers)}.wav"
        write_audio(path, recording)
        self.speakers.append(subprocess.Popen(["paplay", "--device=mic", path]))

    def reset(self):
        for speaker in self.speakers:
            speaker.kill()
            speaker.wait()
        self.speakers.clear()
        if self.process.poll() is not None:
            self.start()
        self.listen_to("mic")


@pytest.fixture(scope="session")
def sound_server():
    if sys.platform != "linux":
        pytest.skip("the virtual microphone needs PulseAudio on Linux")
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        server = SoundServer(Path(folder))
        yield server
        server.stop()


@pytest.fixture
def virtual_microphone(sound_server):
    """The default input and output devices, for as long as the test runs."""
    yield sound_server
    sound_server.reset()


@pytest.fixture(scope="session")
def voice_folder(pytestconfig):
    """The real model voice, downloaded once into pytest's cache."""
    from tutor.errors import TutorError
    from tutor.voice.voice_files import FILES, download_voice

    folder = pytestconfig.cache.mkdir("voice")
    if not all(file.is_in(folder) for file in FILES):
        try:
            download_voice(folder=folder)
        except TutorError as error:
            pytest.skip(str(error))
    return folder
