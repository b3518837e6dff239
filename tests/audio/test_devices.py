"""The microphone and playback, through sounddevice and a real sound server."""

import time

import numpy as np
import pytest

from tutor.audio import devices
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


def test_a_busy_microphone_is_reported(monkeypatch):
    import sounddevice

    def unavailable(**_):
        raise sounddevice.PortAudioError("Device unavailable", -9985)

    # A sound server shares its devices, so this fault cannot be had from a real one.
    monkeypatch.setattr(sounddevice, "InputStream", unavailable)
    with pytest.raises(TutorError, match="busy"):
        listen(lambda: None)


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
