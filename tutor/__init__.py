"""Stress Tutor: hears a speaker's stress, sounds, melody and rhythm, offline."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# onnxruntime reports home when it is imported unless this is set. Every import of ours passes here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

if TYPE_CHECKING:
    from tutor.analysis import analyze

__all__ = ["analyze"]


def __getattr__(name: str) -> Any:
    # The pipeline loads on first use, so that the window and `--help` need not wait for it.
    if name == "analyze":
        from tutor.analysis import analyze

        return analyze
    if name in ("audio", "result", "textgrid"):
        import_module("tutor.audio.recording" if name == "audio" else f"tutor.{name}")
        return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
