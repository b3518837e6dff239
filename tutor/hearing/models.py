"""A folder of trained models, loaded."""

import threading
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec

from tutor.hearing.calibration import Calibration
from tutor.hearing.detectors import Detectors


@dataclass(frozen=True)
class Provenance:
    version: str
    speakers: list[str]  # "corpus/speaker" of all who trained the models or set a threshold


@dataclass(frozen=True, eq=False)
class Models:
    folder: Traversable  # a skill loads its own files from here
    detectors: Detectors
    calibration: Calibration
    provenance: Provenance


def load_models(folder: Traversable) -> Models:
    return Models(
        folder,
        Detectors(folder),
        msgspec.json.decode((folder / "calibration.json").read_bytes(), type=Calibration),
        msgspec.json.decode((folder / "provenance.json").read_bytes(), type=Provenance),
    )


_loading = threading.Lock()


@cache
def _load_shipped() -> Models:
    return load_models(files("tutor.models"))


def shipped_models() -> Models:
    with _loading:
        return _load_shipped()
