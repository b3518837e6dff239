"""The microphone and playback, through sounddevice and a real sound server."""

import subprocess
import sys
import threading
import time

import numpy as np
import pytest

from tutor.audio import device_thread, devices
from tutor.audio.microphone import Microphone
from tutor.audio.playback import Playback
from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.errors import TutorError

pytestmark = pytest.mark.usefixtures("virtual_microphone")


def chirp(seconds=0.6):
    time_s = np.arange(int(16000 * seconds)) / 16000
    return Recording((0.8 * np.sin(2 * np.pi * (200 + 1500 * time_s) * time_s)).astype(np.float32), 16000)


def last_db(take):
    return take.levels_db[-15:].max()


def listen(start_sound, device_key=""):
    microphone = Microphone(device_key)
    try:
        while not (blocks := microphone.read()):
            time.sleep(0.02)
        take = Take(microphone.rate_hz)
        take.add(blocks)
        start_sound()
        while take.duration_s < 8 and not take.levels_db.max(initial=-120) > -40 > last_db(take):
            time.sleep(0.02)
            if blocks := microphone.read():
                take.add(blocks)
        return take.recording()
    finally:
        microphone.close()


def likeness(heard, sent):
    # At the higher rate, so that a delay of part of a sample costs little.
    heard, sent = heard.resampled(96000).samples, sent.resampled(96000).samples
    size = len(heard) + len(sent)
    correlation = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(sent, size).conj())
    return correlation.max() / np.linalg.norm(heard) / np.linalg.norm(sent)


def test_what_is_said_is_recorded_whole_also_when_the_remembered_device_is_gone(virtual_microphone):
    assert likeness(listen(lambda: virtual_microphone.say(chirp()), "USB: old headset"), chirp()) > 0.98


def test_the_chosen_part_is_played_whole(virtual_microphone):
    virtual_microphone.listen_to("speaker")
    playing = []
    heard = listen(lambda: playing.append(Playback(chirp(), 0.1, 0.4)))
    playing[0].close()
    assert likeness(heard, Recording(chirp().samples[1600:6400], 16000)) > 0.97


def test_a_microphone_pulled_out_is_reported_and_works_when_it_is_back(virtual_microphone):
    with pytest.raises(TutorError, match="stopped"):
        listen(virtual_microphone.stop)
    if devices.input_devices():
        pytest.skip("this computer has a real microphone as well")
    with pytest.raises(TutorError, match="No microphone"):
        listen(lambda: None)
    virtual_microphone.start()
    assert likeness(listen(lambda: virtual_microphone.say(chirp())), chirp()) > 0.98


@pytest.mark.parametrize(
    ("system", "code", "cause"),
    [
        ("linux", -9985, "busy"),
        ("win32", -9999, "Privacy"),
        ("darwin", -9999, "would not open.*its own words"),
    ],
)
def test_a_refused_microphone_is_reported_with_its_cause(monkeypatch, system, code, cause):
    import sounddevice

    def refuse(**_):
        raise sounddevice.PortAudioError("its own words", code)

    # A sound server shares its devices, so these faults cannot be had from a real one.
    monkeypatch.setattr(sounddevice, "InputStream", refuse)
    monkeypatch.setattr(devices, "_SYSTEM", system)
    with pytest.raises(TutorError, match=cause):
        listen(lambda: None)


@pytest.fixture
def hang(monkeypatch):
    """Makes the next call of an input stream's method wait until `hang.release()`."""
    import sounddevice

    released = threading.Event()

    def hang(method):
        real = getattr(sounddevice.InputStream, method)

        def stuck(*arguments, **options):
            monkeypatch.setattr(sounddevice.InputStream, method, real)
            released.wait()
            return real(*arguments, **options)

        monkeypatch.setattr(sounddevice.InputStream, method, stuck)

    def release():
        released.set()
        devices.device_thread.submit(lambda: None, 10).result()
        while devices.device_thread.is_stuck():
            time.sleep(0.01)

    hang.release = release
    yield hang
    release()


def test_recording_works_after_a_close_that_never_returns(virtual_microphone, hang):
    hang("close")
    Microphone().close()
    assert likeness(listen(lambda: virtual_microphone.say(chirp())), chirp()) > 0.98
    assert devices.device_thread.is_stuck()


def test_a_microphone_that_opens_too_late_is_reported_and_not_left_on(hang, monkeypatch):
    monkeypatch.setattr(device_thread, "LIMIT_S", 0.3)
    hang("start")
    with pytest.raises(TutorError, match="does not answer"):
        listen(lambda: None)
    hang.release()
    assert not devices._open_streams


def test_a_stream_has_ended_before_it_is_closed(virtual_microphone, monkeypatch):
    import sounddevice

    real, running = sounddevice.InputStream.close, []

    def close(stream, **options):
        running.append(not devices._open_streams[stream].finished.is_set())
        real(stream, **options)

    monkeypatch.setattr(sounddevice.InputStream, "close", close)
    monkeypatch.setattr(devices, "_FINISH_S", 1.8)
    listen(lambda: virtual_microphone.say(chirp()))
    devices.device_thread.submit(lambda: None).result()
    assert running == [False]


def test_the_program_ends_although_a_device_is_stuck():
    script = (
        "import sounddevice, threading\n"
        "from tutor.audio.microphone import Microphone\n"
        "sounddevice.InputStream.close = sounddevice._terminate = lambda *_, **__: threading.Event().wait()\n"
        "microphone = Microphone()\n"
        "microphone._opening.result()\n"
        "microphone.close()\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)


@pytest.mark.parametrize(("system", "scans"), [("darwin", 1), ("linux", 0)])
def test_headphones_plugged_in_meanwhile_are_looked_for_before_playing(monkeypatch, system, scans):
    import sounddevice

    devices.output_devices()
    real, started = sounddevice._initialize, []
    monkeypatch.setattr(sounddevice, "_initialize", lambda: started.append(real()))
    monkeypatch.setattr(devices, "_SYSTEM", system)
    monkeypatch.setattr(devices, "_scanned_at", -60.0)
    Playback(chirp()).close()
    devices.device_thread.submit(lambda: None).result()
    assert len(started) == scans


def test_wasapi_is_asked_to_mix_a_microphone_array_down(virtual_microphone, monkeypatch):
    import sounddevice

    real, asked = sounddevice.InputStream, []

    def as_on_windows(extra_settings, **options):
        asked.append(extra_settings._streaminfo.flags)
        return real(**options)

    monkeypatch.setattr(sounddevice, "query_hostapis", lambda _: {"name": "Windows WASAPI"})
    monkeypatch.setattr(sounddevice, "InputStream", as_on_windows)
    assert likeness(listen(lambda: virtual_microphone.say(chirp())), chirp()) > 0.98
    assert asked == [sounddevice._lib.paWinWasapiAutoConvert]


def test_undecodable_device_names_are_reported(monkeypatch):
    import sounddevice

    monkeypatch.setattr(sounddevice, "query_devices", lambda: "麦克风".encode("gbk").decode())
    with pytest.raises(TutorError, match="cannot be listed"):
        devices.input_devices()


def test_sound_still_works_after_many_rounds(virtual_microphone):
    for _ in range(30):
        Microphone().close()
        Playback(chirp()).close()
    devices.device_thread.submit(lambda: None).result()
    assert not devices._open_streams
    test_the_chosen_part_is_played_whole(virtual_microphone)
