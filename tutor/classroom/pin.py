"""A PIN, the teacher's or a learner's. It closes pages of the window; it does not encrypt anything.

It has a file of its own, so that whoever owns the computer's account can remove a forgotten one.
"""

import hashlib
import hmac
import math
import secrets
import time
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.disk import replacing
from tutor.store.errors import explained

FILE_NAME = "pin.json"
MIN_LENGTH = 4
_FREE_TRIES = 5
_WAIT_S = 60


@dataclass(frozen=True)
class _Kept:
    salt: bytes
    digest: bytes
    failures: int = 0
    failed_at: float = 0.0
    version: int = 1


def has_pin(folder: Path) -> bool:
    return (folder / FILE_NAME).exists()


def check_length(pin: str) -> None:
    if len(pin) < MIN_LENGTH:
        raise TutorError(say("Choose a PIN of at least {0} digits or letters.", MIN_LENGTH))


def set_pin(folder: Path, pin: str) -> None:
    check_length(pin)
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    salt = secrets.token_bytes(16)
    _keep(folder, _Kept(salt, _digest(pin, salt)))


def check_pin(folder: Path, pin: str, now: float | None = None) -> None:
    """Raises TutorError unless it is right. Guessing is slowed to one try a minute, across restarts."""
    now = now or time.time()
    if not has_pin(folder):
        raise TutorError(say("That is not the PIN."))
    try:
        with explained(folder):
            kept = msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=_Kept)
    except ValueError as error:
        raise TutorError(
            say("The PIN's file is damaged. The teacher's guide says how to reset it.")
        ) from error
    if kept.failures >= _FREE_TRIES and 0 <= now - kept.failed_at < _WAIT_S:
        wait_s = math.ceil(kept.failed_at + _WAIT_S - now)
        raise TutorError(say("Too many wrong PINs. Try again in {0} seconds.", wait_s))
    if not hmac.compare_digest(_digest(pin, kept.salt), kept.digest):
        _keep(folder, replace(kept, failures=kept.failures + 1, failed_at=now))
        raise TutorError(say("That is not the PIN."))
    if kept.failures:
        _keep(folder, replace(kept, failures=0))


def is_same_pin(folder: Path, other: Path) -> bool:
    """Whether one is a copy of the other."""
    try:
        first, second = (
            msgspec.json.decode((one / FILE_NAME).read_bytes(), type=_Kept) for one in (folder, other)
        )
    except OSError, ValueError:
        return False
    return first.digest == second.digest


def _digest(pin: str, salt: bytes) -> bytes:
    # A Chinese keyboard may type the same digits at full width.
    return hashlib.pbkdf2_hmac("sha256", unicodedata.normalize("NFKC", pin).encode(), salt, 100_000)


def _keep(folder: Path, kept: _Kept) -> None:
    with replacing(folder / FILE_NAME) as temporary:
        temporary.touch(mode=0o600)
        temporary.write_bytes(msgspec.json.encode(kept))
