"""Start the program as `stress-tutor` does, and play a scenario in it: drive MODULE.SCENARIO JSON."""

import json
import sys
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from tutor import cli


def play(scenario: str, arguments: str, files: list[Path]) -> int:
    # The window's child processes import this module too, and must not pay for Qt.
    from benchmarks.user import User
    from tutor.ui.shell import app

    open_window, users = app.open_window, []
    steps = partial(resolve_name(f"benchmarks.{scenario}"), **json.loads(arguments))

    def open_and_use(store: Any, engine: Any) -> Any:
        window = open_window(store, engine)
        users.append(User(window, steps))
        return window

    app.open_window = open_and_use
    return app.run(files)


if __name__ == "__main__":
    cli._open_window = partial(play, sys.argv[1], sys.argv[2])
    del sys.argv[1:]
    cli.main()
