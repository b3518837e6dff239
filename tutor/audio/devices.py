"""Sound devices, and the one thread that talks to PortAudio.

PortAudio is not thread-safe, and opening a Bluetooth device can take a second, so every call to it is queued
on `device_thread`.
"""

import atexit
import logging
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Literal

from tutor.audio.device_thread import DeviceThread
from tutor.errors import TutorError
from tutor.messages import say

Direction = Literal["input", "output"]

_SYSTEM = sys.platform
_FRESH_S = 2.0  # how long a list of devices is trusted
_FINISH_S = 0.5  # several of a stream's buffers
_CLOSE_S = 2.0
_UNAVAILABLE, _HOST_ERROR = -9985, -9999  # PortAudio's codes


@dataclass(frozen=True)
class _Ending:
    asked: threading.Event = field(default_factory=threading.Event)
    finished: threading.Event = field(default_factory=threading.Event)


device_thread = DeviceThread()
_open_streams: dict[Any, _Ending] = {}
_scanned_at = 0.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Device:
    name: str
    host_api: str
    index: int
    rate_hz: int
    channels: int
    is_default: bool

    @property
    def key(self) -> str:
        """What to remember a device by: its index moves when another is plugged in."""
        return f"{self.host_api}: {self.name}"


def input_devices() -> list[Device]:
    """The microphones that are plugged in now. Raises TutorError if they cannot be listed."""
    return device_thread.submit(partial(_list, "input", rescan=True)).result()


def output_devices() -> list[Device]:
    return device_thread.submit(partial(_list, "output", rescan=True)).result()


def look_for_devices() -> None:
    """Notice, in the background, what has been plugged in or pulled out."""
    if not device_thread.is_stuck():
        device_thread.submit(partial(_list, "input", rescan=True))


def open_stream(direction: Direction, key: str, make_callback: Callable[[int], Callable[..., None]]) -> Any:
    """Start a float stream at the device's own rate, on the default device if `key` names none that is there.

    `make_callback` is given that rate. Call this on `device_thread`.
    """
    portaudio = _portaudio()
    # PortAudio learns the default devices only when it starts. On Linux the sound server follows them.
    stale = _SYSTEM != "linux" and time.monotonic() - _scanned_at > _FRESH_S
    failure = None
    # A failure or a missing device gets a second try on a fresh list.
    for rescan in (stale, True):
        devices = _list(direction, rescan)
        device = max(devices, key=lambda device: (device.key == key, device.is_default), default=None)
        if device is None or (key and device.key != key and not rescan):
            continue
        stream, ending = None, _Ending()
        try:
            kind = portaudio.InputStream if direction == "input" else portaudio.OutputStream
            stream = kind(
                device=device.index,
                samplerate=device.rate_hz,
                # Some interfaces have the microphone on their second channel only.
                channels=min(device.channels, 2),
                dtype="float32",
                latency=0.08,
                # WASAPI refuses any channels but the device's own, such as two of an array's four.
                extra_settings=portaudio.WasapiSettings(auto_convert=True)
                if "WASAPI" in device.host_api
                else None,
                callback=partial(_unless_ending, ending, make_callback(device.rate_hz)),
                finished_callback=ending.finished.set,
            )
            _open_streams[stream] = ending
            stream.start()
            if device_thread.gave_up_on_caller():  # nobody waits for it, and no microphone may stay on
                _close(stream)
            return stream
        except portaudio.PortAudioError as error:
            failure = error
            _log.warning("Cannot open %s", device.key, exc_info=True)
            if stream is not None:
                _close(stream)
    if direction == "output":
        raise TutorError(
            say("Cannot play sound. Plug in headphones or speakers, or choose them in Settings.")
        )
    raise _refused(failure) if devices and failure else no_microphone()


def close_stream(opening: Future[Any]) -> None:
    """Close, in the background, the stream that a job on `device_thread` opens."""
    device_thread.submit(lambda: _close(opening.result()), _CLOSE_S)


def _close(stream: Any) -> None:
    # Closing a running stream can deadlock PortAudio 19.7 on macOS, so its own callback ends it first.
    if ending := _open_streams.get(stream):
        ending.asked.set()
        with suppress(_portaudio().PortAudioError):
            if stream.active:
                ending.finished.wait(_FINISH_S)
        stream.close(ignore_errors=True)
        del _open_streams[stream]


def _unless_ending(ending: _Ending, callback: Callable[..., None], *arguments: Any) -> None:
    if ending.asked.is_set():
        raise _portaudio().CallbackAbort
    callback(*arguments)


def _refused(error: Exception) -> TutorError:
    code = error.args[1] if len(error.args) > 1 else None
    if code == _UNAVAILABLE:
        message = say(
            "The microphone is busy. Close other programs that use it, or choose another in Settings."
        )
    elif code == _HOST_ERROR and _SYSTEM == "win32":
        message = say(
            "Windows refused the microphone. In its Settings, under Privacy, then Microphone, let desktop "
            "apps use the microphone."
        )
    else:
        message = say(
            "The microphone would not open ({0}). Plug it in again, or choose another in Settings.",
            str(error),
        )
    return TutorError(message)


def no_microphone() -> TutorError:
    return TutorError(say("No microphone was found. Plug one in, or open a sound file."))


@cache
def _portaudio() -> Any:
    try:
        import sounddevice
    except Exception as error:  # a missing library is an OSError; a failed start is sounddevice's own class
        message = say("The sound library PortAudio did not start. Install it; sound files still work.")
        raise TutorError(message) from error
    # Its own farewell would wait for a stuck device for ever.
    atexit.unregister(sounddevice._exit_handler)
    atexit.register(_shut_down, sounddevice._exit_handler)
    return sounddevice


def _shut_down(terminate: Callable[[], None]) -> None:
    def unless_stuck() -> None:
        if not device_thread.is_stuck():
            for stream in list(_open_streams):
                _close(stream)
            terminate()

    with suppress(TimeoutError):
        device_thread.submit(unless_stuck).exception(_CLOSE_S + _FINISH_S)


def _list(direction: Direction, rescan: bool) -> list[Device]:
    global _scanned_at
    portaudio = _portaudio()
    try:
        # PortAudio looks for devices only when it starts, and restarting it ends every stream.
        if rescan and not _open_streams and not device_thread.is_stuck():
            with suppress(portaudio.PortAudioError):
                portaudio._terminate()
            portaudio._initialize()
            _scanned_at = time.monotonic()
        default = portaudio.default.device[direction]
        return [
            Device(
                name=info["name"],
                host_api=portaudio.query_hostapis(info["hostapi"])["name"],
                index=info["index"],
                rate_hz=round(info["default_samplerate"]),
                channels=info[f"max_{direction}_channels"],
                is_default=info["index"] == default,
            )
            for info in portaudio.query_devices()
            if info[f"max_{direction}_channels"]
        ]
    except (portaudio.PortAudioError, UnicodeError) as error:
        message = say("The sound devices cannot be listed. Plug them in again; sound files still work.")
        raise TutorError(message) from error
