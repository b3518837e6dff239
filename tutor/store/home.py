"""Where the user's data lives. Quick to import: the command line and the log file start from here."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "tutor.sqlite3"
INCOMING = "incoming"  # what a zip holds, while it is being imported


def data_folder() -> Path:
    """`STRESS_TUTOR_HOME`, or the system's place for this user's data. The folder may not exist yet.

    On Windows that is the place that follows the user from one computer to the next, unless the first
    release left their data in the one that does not.
    """
    if override := os.environ.get("STRESS_TUTOR_HOME"):
        return Path(override).expanduser()
    local, roaming = (user_data_path("stress-tutor", appauthor=False, roaming=way) for way in (False, True))
    return local if (local / DATABASE).exists() else roaming
