"""A drop-down list."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox


def picker(name: str, choices: Mapping[Any, str]) -> QComboBox:
    """`choices` gives each value's text."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in choices.items():
        box.addItem(text, value)
    return box
