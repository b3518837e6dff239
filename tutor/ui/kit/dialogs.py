"""Choosing files, and waiting for long work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import run_task, runner
from tutor.ui.kit.widgets import bar, button, column, label, row


def choose_sound_file(parent: QWidget) -> Path | None:
    from tutor.audio.files import SUFFIXES  # the first page does not wait for FFmpeg

    return choose_file(parent, tr("Sound files"), " ".join(f"*{suffix}" for suffix in SUFFIXES))


def choose_file(parent: QWidget, kind: str, patterns: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, kind, _documents(), _filters(kind, patterns))
    return Path(name) if name else None


def ask_to_open(parent: QWidget, kind: str, patterns: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, kind, _documents(), _filters(kind, patterns))
    return [Path(name) for name in names]


def ask_to_save(parent: QWidget, kind: str, stem: str, suffix: str) -> Path | None:
    dialog = QFileDialog(parent, kind, _documents(), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)  # added before the dialog asks about overwriting
    dialog.selectFile(stem + suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def ask_for_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, _documents())
    return Path(name) if name else None


def run_with_progress(
    parent: QWidget,
    title: str,
    work: Callable[..., Any],
    done: Callable[[Any], object],
    can_cancel: bool = True,
) -> None:
    """Run `work(report)` behind a dialog that keeps the user from starting something else meanwhile."""
    dialog = _Waiting(parent, can_cancel)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(420)
    progress = bar(title, maximum=0)
    layout = column(label(title, "heading"), progress, spacing=16)
    if can_cancel:
        layout.addLayout(row(None, button(tr("Cancel"), dialog.reject)))
    layout.setContentsMargins(20, 20, 20, 20)
    dialog.setLayout(layout)

    def advance(count: int, total: int) -> None:
        progress.setMaximum(total)
        progress.setValue(count)

    def end(then: Callable[[Any], object], value: object) -> None:
        dialog.accept()
        then(value)

    task = run_task(parent, work, partial(end, done), partial(end, runner().failed.emit), advance)
    dialog.rejected.connect(task.cancel)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


class _Waiting(QDialog):
    def __init__(self, parent: QWidget, can_cancel: bool) -> None:
        super().__init__(parent)
        self._can_cancel = can_cancel

    def reject(self) -> None:
        if self._can_cancel:
            super().reject()


def _filters(kind: str, patterns: str) -> str:
    return f"{kind} ({patterns});;{tr('All files')} (*)"


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
