"""Sound devices, and the one thread that talks to PortAudio.

PortAudio is not thread-safe, and opening a Bluetooth device can take a second, so every call to it is queued
on `device_thread`.
"""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from tutor.errors import TutorError
from tutor.messages import say

Direction = Literal["input", "output"]

device_thread = ThreadPoolExecutor(1, thread_name_prefix="sound-devices")
_open_streams: set[Any] = set()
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
    return device_thread.submit(_list, "input", rescan=True).result()


def output_devices() -> list[Device]:
    return device_thread.submit(_list, "output", rescan=True).result()


def look_for_devices() -> None:
    """Notice, in the background, what has been plugged in or pulled out."""
    device_thread.submit(_list, "input", rescan=True)


def open_stream(direction: Direction, key: str, make_callback: Callable[[int], Callable[..., None]]) -> Any:
    """Start a float stream at the device's own rate, on the default device if `key` names none that is there.

    `make_callback` is given that rate. Call this on `device_thread`.
    """
    portaudio = _portaudio()
    # The list may be stale, so a failure or a missing device gets a second try on a fresh one.
    for rescan in (False, True):
        devices = _list(direction, rescan)
        device = max(devices, key=lambda device: (device.key == key, device.is_default), default=None)
        if device is None or (key and device.key != key and not rescan):
            continue
        stream = None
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
                callback=make_callback(device.rate_hz),
            )
            _open_streams.add(stream)
            stream.start()
            return stream
        except portaudio.PortAudioError:
            _log.warning("Cannot open %s", device.key, exc_info=True)
            if stream is not None:
                close_stream(stream)
    if direction == "output":
        raise TutorError(
            say("Cannot play sound. Plug in headphones or speakers, or choose them in Settings.")
        )
    if not devices:
        raise no_microphone()
    raise TutorError(
        say("The microphone is busy. Close other programs that use it, or choose another in Settings.")
    )


def close_stream(stream: Any) -> None:
    """Call this on `device_thread`."""
    stream.close(ignore_errors=True)
    _open_streams.discard(stream)


def no_microphone() -> TutorError:
    return TutorError(say("No microphone was found. Plug one in, or open a sound file."))


def _portaudio() -> Any:
    try:
        import sounddevice
    except Exception as error:  # a missing library is an OSError; a failed start is sounddevice's own class
        message = say("The sound library PortAudio did not start. Install it; sound files still work.")
        raise TutorError(message) from error
    return sounddevice


def _list(direction: Direction, rescan: bool) -> list[Device]:
    portaudio = _portaudio()
    try:
        # PortAudio looks for devices only when it starts, and restarting it ends every stream.
        if rescan and not _open_streams:
            with suppress(portaudio.PortAudioError):
                portaudio._terminate()
            portaudio._initialize()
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
