"""Stopping long work. It calls `checkpoint` between its steps, and need not know who runs it."""

from collections.abc import Callable
from contextvars import ContextVar


class Cancelled(Exception):
    """Raised inside work whose result is no longer wanted."""


# Set by whatever runs the work, for the thread that it runs on.
on_checkpoint: ContextVar[Callable[[], None]] = ContextVar("on_checkpoint", default=lambda: None)


def checkpoint() -> None:
    """Raises Cancelled if the work was cancelled, and may wait for more urgent work to finish."""
    on_checkpoint.get()()
